"""The mock server's answers when it is asked for an incident's particulars, or for an incident of its own."""

import random
from collections.abc import Mapping

THINGS = (("the spare key", "여분 열쇠"), ("the blue folder", "파란 서류철"), ("the good stapler", "새 스테이플러"))
PROPOSAL = {
    "question": ("Will {A} give {B}'s umbrella back?", "{A}는 {B}의 우산을 돌려줄까?"),
    "matter": ("the umbrella business", "우산 사건"),
    "line1": ("{A}, that umbrella looks a lot like mine.", "{A} 씨, 그 우산 제 것하고 똑같네요."),
    "line2": ("They all look alike when it rains.", "비 오면 우산은 다 비슷해 보여요."),
    "line3": ("Mine has my name on the handle.", "제 건 손잡이에 이름이 있어요."),
    "say1": ("Here. I dried it for you.", "여기요. 잘 말려 놨어요."),
    "reply1": ("You even mended the strap.", "끈까지 고쳐 놓으셨네요."),
    "tale1": ("{A} gave {B}'s umbrella back.", "{A}는 {B}에게 우산을 돌려줬다."),
    "say2": ("I seem to have left it on the bus.", "버스에 두고 내린 것 같아요."),
    "reply2": ("Then you can walk me to the station.", "그럼 역까지 씌워 주세요."),
    "tale2": ("{A} left {B}'s umbrella on a bus.", "{A}가 {B}의 우산을 버스에 두고 내렸다."),
}
ENDINGS = {
    "when1": "A is kind",
    "effects1": "B likes A +6, A feels relieved",
    "when2": "A stressed",
    "effects2": "B likes A -5, A feels guilty, B stress +4",
}


def fill(keys: Mapping[str, list[str]], chance: random.Random) -> dict[str, str]:
    """Empty for any other question."""
    texts = {}
    if "question_en" in keys:
        texts = PROPOSAL
    elif all(key.endswith(("_en", "_ko")) for key in keys):
        texts = {key[:-3]: chance.choice(THINGS) for key in keys}
    written = {
        f"{name}_{lang}": text for name, both in texts.items() for lang, text in zip(("en", "ko"), both, strict=True)
    }
    return written | (ENDINGS if texts is PROPOSAL else {})
