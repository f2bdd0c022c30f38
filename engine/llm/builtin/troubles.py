"""What can go wrong with a model on this computer, in words that a player can act on."""

from engine.sim.base.text import BadInput, Text

TROUBLES = {
    "not_downloaded": Text(
        "The built-in model has not been downloaded. Click the badge in the game's window, or run: "
        "officetown model download",
        "내장 모델을 아직 내려받지 않았어요. 게임 창의 배지를 누르거나 이 명령을 실행해 주세요: "
        "officetown model download",
    ),
    "bad_source": Text(
        "{file} does not describe a model ({what}). Mend it, or unset OFFICETOWN_MODEL_SOURCE.",
        "모델 정보를 읽을 수 없어요: {file} ({what}). 파일을 고치거나 OFFICETOWN_MODEL_SOURCE 설정을 지워 주세요.",
    ),
    "offline": Text(
        "Cannot reach {host}. Check your internet connection, then try again.",
        "{host}에 연결할 수 없어요. 인터넷 연결을 확인하고 다시 시도해 주세요.",
    ),
    "refused": Text(
        "{host} did not send the model (error {status}). Try again later, or choose another way to connect.",
        "{host}에서 모델을 보내 주지 않았어요(오류 {status}). 나중에 다시 시도하거나 다른 연결 방법을 골라 주세요.",
    ),
    "not_the_model": Text(
        "{host} sent something other than the model. If this network has a sign-in page, sign in and try again.",
        "{host}에서 모델이 아닌 다른 것이 왔어요. 로그인이 필요한 와이파이라면 로그인한 뒤 다시 시도해 주세요.",
    ),
    "cut": Text(
        "The download was cut off. What has arrived is kept, so trying again carries on from there.",
        "내려받다가 연결이 끊겼어요. 받은 부분은 그대로 있으니 다시 시도하면 이어서 받아요.",
    ),
    "wrong_hash": Text(
        "The download arrived damaged, so it was deleted. Download it again.",
        "받은 파일이 손상되어 있어서 지웠어요. 다시 내려받아 주세요.",
    ),
    "disk_full": Text(
        "The disk is too full: the model needs {size} more. Make room, then try again. Its folder is {folder}",
        "디스크 공간이 {size} 모자라요. 공간을 비운 뒤 다시 시도해 주세요. 모델 폴더: {folder}",
    ),
    "unwritable": Text(
        "The model's folder cannot be changed ({what}). Close whatever uses it, and check its permissions: {folder}",
        "모델 폴더에 쓸 수 없어요({what}). 폴더를 쓰는 프로그램을 닫고 권한을 확인해 주세요: {folder}",
    ),
    "busy": Text(
        "Another Office Town is downloading the model. Let it finish, or close it.",
        "다른 오피스 타운 창에서 모델을 내려받고 있어요. 끝날 때까지 기다리거나 그 창을 닫아 주세요.",
    ),
    "little_memory": Text(
        "This model needs a computer with {needed} of memory, and this one has {size}. Choose an online model.",
        "이 모델에는 메모리가 {needed} 필요한데 이 컴퓨터는 {size}예요. 온라인 모델을 골라 주세요.",
    ),
    "memory_in_use": Text(
        "This model needs {needed} of free memory, and only {size} is free. Close other programs, then try again.",
        "이 모델에는 여유 메모리가 {needed} 필요한데 지금은 {size}뿐이에요. 다른 프로그램을 닫고 다시 시도해 주세요.",
    ),
    "memory_ran_out": Text(
        "The model ran out of memory. Close other programs, then try again.",
        "모델이 쓸 메모리가 모자라요. 다른 프로그램을 닫고 다시 시도해 주세요.",
    ),
    "no_file": Text(
        "The model file cannot be opened ({what}): {file}",
        "모델 파일을 열 수 없어요({what}): {file}",
    ),
    "not_gguf": Text(
        "This is not a model in the GGUF format: {file}. Choose a file whose name ends in .gguf.",
        "GGUF 형식의 모델이 아니에요: {file}. 이름이 .gguf로 끝나는 파일을 골라 주세요.",
    ),
    "bad_file": Text(
        "The model file is damaged, or of a kind that the game cannot run. Remove it and download it again.",
        "모델 파일이 손상됐거나 게임에서 돌릴 수 없는 종류예요. 지우고 다시 내려받아 주세요.",
    ),
    "too_old": Text(
        "This computer's processor is too old to run a model (it lacks AVX2). Choose an online model.",
        "이 컴퓨터의 프로세서는 오래돼서 모델을 돌릴 수 없어요(AVX2 미지원). 온라인 모델을 골라 주세요.",
    ),
    "no_library": Text(
        "The part of the game that runs models would not start. Install the game again; on Linux, install libgomp.",
        "모델을 돌리는 프로그램이 시작되지 않아요. 게임을 다시 설치해 주세요. 리눅스에서는 libgomp가 필요해요.",
    ),
    "no_port": Text(
        "The model could not open its connection to the game. Allow the game in your firewall, then try again.",
        "모델이 게임과 통신할 포트를 열지 못했어요. 방화벽에서 게임을 허용하고 다시 시도해 주세요.",
    ),
    "never_loaded": Text(
        "The model did not finish loading. Close other programs and try again, or choose an online model.",
        "모델을 끝내 불러오지 못했어요. 다른 프로그램을 닫고 다시 시도하거나 온라인 모델을 골라 주세요.",
    ),
    "crashed": Text(
        "The model stopped unexpectedly, perhaps for lack of memory. Close other programs, then try again.",
        "모델이 갑자기 멈췄어요. 메모리가 모자랐을 수 있으니 다른 프로그램을 닫고 다시 시도해 주세요.",
    ),
}


def refusal(cause: str, **details: object) -> BadInput:
    text = TROUBLES[cause]
    return BadInput(text.en.format(**details), text.ko.format(**details))


def in_units(size: float) -> str:
    return f"{size / 1e9:.2f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
