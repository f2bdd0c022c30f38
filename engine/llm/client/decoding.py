"""From a server's body to checked values: tolerant of wrapping, strict about what is inside."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, FiniteFloat, TypeAdapter, ValidationError, create_model

from engine.llm.client.faults import Fault, classify
from engine.llm.client.form import Filled, Form

LONGEST_CONTENT = 40_000  # characters; far past any output cap
MOST_BRACES = 200  # tried as the start of an object
WHOLE_SENTENCES = re.compile(r'"\w+"\s*:\s*"([^"\\]*[.!?]) ')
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
    content = message.content or ""
    if not isinstance(content, str):
        content = "".join(part.text for part in content if part.type == "text")
    if not content.strip():
        if cut:
            raise Fault("thinking" if message.reasoning_content or message.reasoning or not content else "cut_off")
        content = message.reasoning_content or ""  # where LM Studio may put the answer
        if not content.strip():
            raise Fault("empty")
    return decode(content, form, cut)


def decode(content: str, form: Form, cut: bool = False) -> Filled:
    content = content[:LONGEST_CONTENT]
    if cut and form.spare and (at := content.rfind(f'"{form.spare}"')) > 0:
        whole = WHOLE_SENTENCES.match(content, at)
        content = f'{content[:at]}"{form.spare}":"{whole[1] if whole else ""}"}}'
    try:
        candidates = list(_objects_in(json.loads(content)))
    except (ValueError, RecursionError):
        # What is inside a think block is a draft, however much it looks like the answer.
        answer = THINK_END.split(content)[-1]
        if "<think" in answer:
            raise Fault("thinking" if cut else "not_json") from None
        candidates = [found for value in _embedded(answer) for found in _objects_in(value)]
    if not candidates:
        raise Fault("cut_off" if cut else "not_json")
    checker = _checker(tuple(form.keys.items()))
    for candidate in reversed(candidates):
        try:
            checked = checker.validate_python(_respelled(candidate, form))
        except ValidationError:
            continue
        return checked.model_dump(by_alias=True)
    raise Fault("cut_off" if cut else "wrong_shape")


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


def _respelled(candidate: Mapping[str, Any], form: Form) -> dict[str, Any]:
    """Without a schema to hold them, models vary the case and write 2 for "2"."""
    given = {_plain(key): value for key, value in candidate.items()}
    spelled = {}
    for key, allowed in form.keys.items():
        value = given.get(_plain(key))
        if allowed and isinstance(value, str | int):
            word = _plain(str(value))
            value = next((option for option in allowed if _plain(option) == word), value)
        spelled[key] = value
    return spelled


def _plain(word: str) -> str:
    return re.sub(r"[\W_]", "", word).casefold()


@lru_cache(maxsize=64)
def _checker(keys: tuple[tuple[str, tuple[str, ...]], ...]) -> TypeAdapter[BaseModel]:
    fields: dict[str, Any] = {
        f"key{n}": (Literal[allowed] if allowed else str, Field(alias=key)) for n, (key, allowed) in enumerate(keys)
    }
    return TypeAdapter(create_model("Filled", **fields))
