"""How the model is doing, in words that a player can act on.

A server's own error text is never shown: it may quote the key.
"""

from dataclasses import dataclass
from typing import Literal

from engine.sim.base.text import Text

# `waiting` mends itself; `stopped` and `capped` last until the player changes a setting.
State = Literal["starting", "ready", "waiting", "stopped", "capped"]

CAUSES = {
    "starting": Text("Connecting to {model}.", "{model}에 연결하는 중이에요."),
    "ok": Text("{model} is writing the lines.", "{model} 모델이 대사를 쓰고 있어요."),
    "guided": Text(
        "{model} could not keep up with deciding the plot, so it is now guided: the rules set each step, and it writes "
        "the lines. A larger model can decide for itself.",
        "{model} 모델이 줄거리까지 정하기는 버거워해서 안내 모드로 바꿨어요. 흐름은 규칙이 정하고 모델은 대사를 써요. "
        "더 큰 모델은 스스로 정할 수 있어요.",
    ),
    "no_embeddings": Text(
        "{model} is writing the lines. The embedding model fails, so memories are matched by words.",
        "{model} 모델이 대사를 쓰고 있어요. 임베딩 모델이 응답하지 않아 기억은 단어로 찾아요.",
    ),
    "unreachable": Text(
        "Cannot reach the server. Check that it is running and that the address is right.",
        "서버에 연결할 수 없어요. 서버가 켜져 있는지, 주소가 맞는지 확인해 주세요.",
    ),
    "rate_limited": Text("The server asks for fewer requests.", "서버가 요청을 줄여 달라고 해요."),
    "loading": Text("The server is busy or still loading the model.", "서버가 바쁘거나 아직 모델을 불러오는 중이에요."),
    "server_error": Text("The server reports an error.", "서버에서 오류가 났어요."),
    "empty": Text("The server sends empty replies.", "서버가 빈 응답을 보내요."),
    "timeout": Text(
        "The model did not finish its answer in time. A smaller model may be quick enough.",
        "모델이 제한 시간 안에 답을 끝내지 못했어요. 더 작은 모델을 써 보세요.",
    ),
    "slow": Text(
        "The model answers too slowly to keep up. Try 1× speed or a smaller model.",
        "모델의 답이 느려서 대화를 따라오지 못해요. 1배속이나 더 작은 모델을 써 보세요.",
    ),
    "too_long": Text(
        "The prompt does not fit the model. Set its context to 4096 tokens or more.",
        "프롬프트가 모델에 다 들어가지 않아요. 컨텍스트를 4096 토큰 이상으로 늘려 주세요.",
    ),
    "thinking": Text(
        "The model spends its whole answer on thinking. Choose one that can answer directly.",
        "모델이 생각만 하다가 답을 못 해요. 바로 답하는 모델을 골라 주세요.",
    ),
    "wrong_language": Text(
        "The model does not write the office's language. Choose a multilingual one.",
        "모델이 사무실의 언어로 쓰지 못해요. 다국어 모델을 골라 주세요.",
    ),
    "other_language": Text(
        "The ground rules ask for another language, but the game speaks only Korean and English. "
        "Take that rule out, and choose between the two in the settings or with --lang.",
        "기본 규칙에 다른 언어를 쓰라고 적혀 있지만, 게임은 한국어와 영어만 해요. "
        "그 규칙은 빼고, 언어는 설정이나 --lang에서 골라 주세요.",
    ),
    "third_language": Text(
        "The game speaks only Korean and English, and the lines come in another language. "
        "If the office's ground rules or personas ask for one, take that out.",
        "이 게임은 한국어와 영어만 쓸 수 있는데 대사가 다른 언어로 와요. "
        "사무실 규칙이나 인물 설명에서 다른 언어를 쓰라고 했다면 그 부분을 지워 주세요.",
    ),
    "unusable": Text(
        "The model's answers cannot be used. A larger model should do better.",
        "모델의 답을 쓸 수 없어요. 더 큰 모델을 써 보세요.",
    ),
    "no_model": Text("No model is named. Choose one.", "모델 이름이 비어 있어요. 모델을 골라 주세요."),
    "no_key": Text(
        "This server needs an API key. Enter one in the settings, or set {variable}.",
        "이 서버에는 API 키가 필요해요. 설정에 입력하거나 {variable} 환경 변수를 지정해 주세요.",
    ),
    "bad_key": Text(
        "The server refuses the API key. Check it in the settings, or in {variable}.",
        "서버가 API 키를 받아 주지 않아요. 설정이나 {variable} 환경 변수의 키를 확인해 주세요.",
    ),
    "forbidden": Text(
        "The server does not let this key use {model}. Check the key's permissions.",
        "이 키로는 {model} 모델을 쓸 수 없대요. 키의 권한을 확인해 주세요.",
    ),
    "unknown_model": Text(
        "The server has no model called {model}. Check the name.",
        "서버에 {model} 모델이 없어요. 이름을 확인해 주세요.",
    ),
    "wrong_address": Text(
        "No model server answers at this address. Check it: most end in /v1.",
        "이 주소에서는 모델 서버가 응답하지 않아요. 주소를 확인해 주세요. 보통 /v1로 끝나요.",
    ),
    "no_credit": Text(
        "The account is out of credit. Add some at the provider, then connect again.",
        "계정의 크레딧이 떨어졌어요. 충전한 뒤 다시 연결해 주세요.",
    ),
    "daily_limit": Text(
        "The provider's daily limit is used up. Connect again tomorrow.",
        "오늘 쓸 수 있는 한도를 다 썼어요. 내일 다시 연결해 주세요.",
    ),
    "not_in_plan": Text(
        "Your plan at this provider does not include {model}. Choose another model, or turn on billing there.",
        "지금 요금제로는 {model} 모델을 쓸 수 없어요. 다른 모델을 고르거나 제공자 사이트에서 결제를 설정해 주세요.",
    ),
    "data_policy": Text(
        "Your account's privacy settings rule out every host of {model}. "
        "Change them (openrouter.ai/settings/privacy), or choose another model.",
        "계정의 개인정보 설정 때문에 {model} 모델을 쓸 수 없어요. "
        "설정(openrouter.ai/settings/privacy)을 바꾸거나 다른 모델을 골라 주세요.",
    ),
    "too_large": Text(
        "The server finds the requests too large. Choose another model or plan.",
        "서버가 요청이 너무 크다고 해요. 다른 모델이나 요금제를 골라 주세요.",
    ),
    "rejected": Text(
        "The server rejects every form of request. Check that {model} is a chat model.",
        "서버가 어떤 형식의 요청도 받지 않아요. {model} 모델이 대화용인지 확인해 주세요.",
    ),
    "broken": Text(
        "The connection could not be set up. Check the address and any proxy settings.",
        "연결을 준비하지 못했어요. 주소와 프록시 설정을 확인해 주세요.",
    ),
    "token_cap": Text(
        "The token limit for this run is reached. Raise it to go on with the model.",
        "이번 실행의 토큰 한도에 닿았어요. 모델을 계속 쓰려면 한도를 올려 주세요.",
    ),
    "dollar_cap": Text(
        "The dollar limit for this run is reached. Raise it to go on with the model.",
        "이번 실행의 금액 한도에 닿았어요. 모델을 계속 쓰려면 한도를 올려 주세요.",
    ),
}
MEANWHILE = Text(
    " The rule mind stands in, and the model will be tried again.",
    " 그동안 규칙 엔진이 대신하고, 모델은 다시 시도할게요.",
)
FROM_NOW_ON = Text(" The rule mind carries on.", " 지금부터는 규칙 엔진이 이어 가요.")


@dataclass(frozen=True, slots=True)
class Status:
    state: State
    cause: str  # a key of CAUSES
    reason: Text  # the cause and the fix

    @property
    def working(self) -> bool:
        return self.state in ("starting", "ready")

    @property
    def text(self) -> Text:
        """The reason, and who speaks meanwhile."""
        then = Text() if self.working else MEANWHILE if self.state == "waiting" else FROM_NOW_ON
        return Text(self.reason.en + then.en, self.reason.ko + then.ko)


def explain(cause: str, model: str, key_variable: str) -> Text:
    text = CAUSES.get(cause, CAUSES["unusable"])
    return Text(*(words.format(model=model, variable=key_variable) for words in (text.en, text.ko)))
