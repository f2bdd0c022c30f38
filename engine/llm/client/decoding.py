"""From a server's body to checked values: tolerant of wrapping, strict about what is inside."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Annotated, Any, TypeVar

import json_repair
from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from engine.llm.client.faults import Fault, classify
from engine.llm.client.form import Filled, Form

LONGEST_CONTENT = 40_000  # characters; far past any output cap
MOST_BRACES = 200  # tried as the start of an object
LONGEST_REPAIRED = 4000  # characters; repair is slow on nonsense
CUT = "\ue000"  # a character that no language uses
WHOLE_SENTENCES = re.compile(r".*[.!?](?= )")
THINK_END = re.compile(r"</think(?:ing)?>|<\|channel\|>final<\|message\|>")

Count = Annotated[int, Field(ge=0, lt=10**9)]
Shape = TypeVar("Shape", bound=BaseModel)


class Usage(BaseModel):
    prompt_tokens: Annotated[Count, Field(gt=0)]
    completion_tokens: Count = 0
    total_tokens: Count | None = None

    @property
    def output_tokens(self) -> int:
        """Some servers count thinking only in the total."""
        return max(self.completion_tokens, (self.total_tokens or 0) - self.prompt_tokens)


class Part(BaseModel):
    type: str = "text"
    text: str = ""


class Message(BaseModel):
    content: str | list[Part] | None = None
    reasoning_content: str | None = None
    reasoning: Any = None
    refusal: str | None = None


class Choice(BaseModel):
    message: Message = Message()
    finish_reason: str | None = None


class Completion(BaseModel):
    choices: Annotated[list[Choice], Field(min_length=1)]


class Embedding(BaseModel):
    index: int = 0
    embedding: Annotated[list[FiniteFloat], Field(min_length=1, max_length=8192)]


class Embeddings(BaseModel):
    data: list[Embedding]


class Listed(BaseModel):
    id: str


class Models(BaseModel):
    data: list[Listed] | None


def envelope(body: str) -> dict[str, Any]:
    """The JSON object of an HTTP 200, which may yet be a failure."""
    try:
        parsed = json.loads(body)
    except (ValueError, RecursionError):
        raise Fault("wrong_address" if body.lstrip().startswith("<") else "empty") from None
    if isinstance(parsed, list) and parsed:
        parsed = parsed[0]
    if not isinstance(parsed, dict):
        raise Fault("empty")
    if error := parsed.get("error"):
        code = error.get("code") if isinstance(error, dict) else None
        raise classify(code if isinstance(code, int) else 500, json.dumps(error), {})
    return parsed


def shaped(shape: type[Shape], parsed: object) -> Shape:
    try:
        return shape.model_validate(parsed)
    except ValidationError:
        raise Fault("empty") from None


def usage_of(parsed: Mapping[str, Any]) -> Usage | None:
    try:
        return Usage.model_validate(parsed.get("usage"))
    except ValidationError:
        return None


def filled_in(parsed: Mapping[str, Any], form: Form) -> Filled:
    """The form's keys from a chat completion. Raises Fault."""
    choice = shaped(Completion, parsed).choices[0]
    message, cut = choice.message, choice.finish_reason == "length"
    if choice.finish_reason == "error":
        raise Fault("server_error")
    if message.refusal or choice.finish_reason == "content_filter":
        raise Fault("refusal")
    content = _text(message)
    if not content.strip():
        if cut:
            raise Fault("thinking" if message.reasoning_content or message.reasoning or not content else "cut_off")
        content = message.reasoning_content or ""  # where LM Studio may put the answer
        if not content.strip():
            raise Fault("empty")
    return decode(content, form, cut)


def crowded_out(parsed: Mapping[str, Any], cap: int) -> bool:
    """Whether hidden thinking filled the cap: the reply was cut off, yet it is too short to have done so itself."""
    choice, usage = shaped(Completion, parsed).choices[0], usage_of(parsed)
    unseen = usage and usage.output_tokens > usage.completion_tokens
    return choice.finish_reason == "length" and (
        bool(unseen) or len(_text(choice.message).encode(errors="replace")) < cap
    )


def _text(message: Message) -> str:
    content = message.content or ""
    return content if isinstance(content, str) else "".join(part.text for part in content if part.type == "text")


def decode(content: str, form: Form, cut: bool = False) -> Filled:
    content = content[:LONGEST_CONTENT]
    try:
        answer, candidates = content, list(_objects_in(json.loads(content)))
    except (ValueError, RecursionError):
        # What is inside a think block is a draft, however much it looks like the answer.
        answer = THINK_END.split(content)[-1]
        if "<think" in answer:
            raise Fault("thinking" if cut else "not_json") from None
        candidates = [found for value in _embedded(answer) for found in _objects_in(value)]
    for candidate in chain(reversed(candidates), _repaired(answer, form)):
        if filled := _fitted(candidate, form):
            return filled
    raise Fault("cut_off" if cut else "wrong_shape" if candidates else "not_json")


def _repaired(text: str, form: Form) -> Iterator[dict[str, Any]]:
    """Nearly valid JSON. Repair would close a string that was cut off, so its end is marked first."""
    if "{" not in text:
        return
    text = text[text.index("{") :][:LONGEST_REPAIRED]
    closed = text.count("{") <= text.count("}")
    try:
        value = json_repair.loads(text[: text.rindex("}") + 1] if closed else text + CUT)
    except (ValueError, RecursionError):
        return
    for found in _objects_in(value):
        for key in form.lists:
            if isinstance(found.get(key), list):
                found[key] = [item for item in found[key] if CUT not in str(item)]
        whole = {key: words for key, words in found.items() if CUT not in str(words)}
        if sentences := WHOLE_SENTENCES.match(str(found.get(form.spare, ""))):
            whole.setdefault(form.spare, sentences[0])
        yield whole


def _fitted(candidate: Mapping[str, Any], form: Form) -> Filled | None:
    """Without a schema to hold them, models vary the case and write 2 for "2"."""
    given = {_plain(key): value for key, value in candidate.items()}
    filled = {}
    for key, allowed in form.keys.items():
        value = given.get(_plain(key))
        if isinstance(value, list) and (key in form.lists or key in form.optional):
            value = "\n".join(" ".join(_row(item).split()) for item in value)
        if allowed:
            value = next(
                (option for option in allowed if value is not None and _plain(option) == _plain(str(value))), None
            )
        if isinstance(value, str):
            filled[key] = value
        elif key not in (*form.optional, form.spare):
            return None
    return dict.fromkeys(form.keys, "") | filled if filled else None


def _row(item: object) -> str:
    """Without a schema, a model may give each part of an entry a key of its own."""
    return " | ".join(map(str, item.values())) if isinstance(item, dict) else str(item)


def _embedded(text: str) -> Iterator[object]:
    """Each JSON object in a text, whatever fences, preambles or control tokens surround it."""
    decoder, start = json.JSONDecoder(strict=False), text.find("{")
    for _ in range(MOST_BRACES):
        if start < 0:
            return
        try:
            value, end = decoder.raw_decode(text, start)
            yield value
        except (ValueError, RecursionError):
            end = start + 1
        start = text.find("{", end)


def _objects_in(value: object) -> Iterator[dict[str, Any]]:
    """The object itself, or the one that an array or a single outer key wraps."""
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        yield {key: inner for item in value for key, inner in item.items()}
    elif isinstance(value, dict):
        yield value
        if len(value) == 1 and isinstance(inner := next(iter(value.values())), dict):
            yield inner


def _plain(word: str) -> str:
    return re.sub(r"[\W_]", "", word).casefold()
