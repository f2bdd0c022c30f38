"""No one request works on every server. A dialect is the form of request that this one takes."""

from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

from engine.llm.client.choice import OPENAI, ModelChoice
from engine.llm.client.faults import Fault
from engine.llm.client.form import Form

FORMATS = ("json_schema", "json_object", "text")
EFFORTS = ("none", "low", "")
THINKING_ROOM = 1500  # more output tokens, for a model that thinks whatever it is told
MOST_THINKING_ROOM = 4500  # the second offer: Groq's free plan counts the cap against its tokens a minute
OLLAMA_PORT = 11434
SAMPLING = {"temperature": 0.8, "top_p": 0.9}  # Ollama's usual values, which it replaces with 1.0 unless they are sent
# How llama.cpp and vLLM, DeepSeek and OpenRouter are told not to think.
# Ollama reads `reasoning` in place of `reasoning_effort`, so the effort is said there too.
THINKING_OFF = {
    "chat_template_kwargs": {"enable_thinking": False},
    "thinking": {"type": "disabled"},
    "reasoning": {"enabled": False, "effort": "none"},
}


@dataclass(frozen=True, slots=True)
class Dialect:
    cap_name: str
    format: str = FORMATS[0]
    effort: str = EFFORTS[0]
    swapped: bool = False  # `cap_name` is already the second try
    thinks: bool = False
    hush: bool = False  # send THINKING_OFF
    thinks_long: bool = field(default=False, kw_only=True)
    unenforced: bool = field(default=False, kw_only=True)  # the server takes a schema and does not hold to it
    samples: bool = field(default=False, kw_only=True)  # send SAMPLING

    @property
    def spells_keys(self) -> bool:
        return self.unenforced or self.format != "json_schema"

    def cap(self, form: Form) -> int:
        return form.cap + (MOST_THINKING_ROOM if self.thinks_long else THINKING_ROOM * self.thinks)

    def request(self, model: str, form: Form) -> dict[str, Any]:
        messages = form.messages()
        if self.spells_keys:
            messages[-1]["content"] += "\n" + form.blank()
        # Some gateways stream unless they are told not to.
        body: dict[str, Any] = {"model": model, "messages": messages, self.cap_name: self.cap(form), "stream": False}
        if self.samples:
            body |= SAMPLING
        if self.format == "json_schema":
            schema = {"name": form.purpose, "strict": True, "schema": form.schema()}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif self.format == "json_object":
            body["response_format"] = {"type": "json_object"}
        if self.effort:
            body["reasoning_effort"] = self.effort
        return body | THINKING_OFF if self.hush else body

    def adapted(self, fault: Fault) -> "Dialect | None":
        """The next thing to try, if the fault points at the request. Every step is one way, so it ends."""
        if fault.kind == "thinking":
            if not self.thinks:
                return replace(self, thinks=True, hush=True)
            return None if self.thinks_long else replace(self, thinks_long=True)
        if fault.kind in ("wrong_shape", "not_json") and not fault.said:  # else the server did check
            return None if self.spells_keys else replace(self, unenforced=True)
        if fault.kind not in ("bad_request", "server_error"):
            return None
        said = fault.said
        if self.hush and (fault.kind == "bad_request" or any(name in said for name in THINKING_OFF)):
            return replace(self, hush=False)
        if self.effort and ("reasoning" in said or "thinking" in said):
            return replace(self, effort=EFFORTS[EFFORTS.index(self.effort) + 1])
        if any(name in said for name in ("response_format", "schema", "json_object", "grammar")):
            return self.plainer()
        if self.cap_name in said and not self.swapped:
            other = "max_tokens" if self.cap_name != "max_tokens" else "max_completion_tokens"
            return replace(self, cap_name=other, swapped=True)
        return None

    def guessed(self) -> "Dialect | None":
        """The next thing to try on a server that refuses without saying what."""
        return replace(self, effort="") if self.effort else self.plainer()

    def plainer(self) -> "Dialect | None":
        rest = FORMATS[FORMATS.index(self.format) + 1 :]
        return replace(self, format=rest[0]) if rest else None


WORKED: dict[tuple[str, str], Dialect] = {}  # by address and model, for as long as the game runs


def first_dialect(choice: ModelChoice) -> Dialect:
    cap_name = "max_completion_tokens" if choice.provider is OPENAI else "max_tokens"
    return WORKED.get((choice.url, choice.model), Dialect(cap_name, samples=urlsplit(choice.url).port == OLLAMA_PORT))
