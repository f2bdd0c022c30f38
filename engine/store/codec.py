"""The world's dataclasses to JSON and back, and cheap copies of them, all derived from their type hints.

Nothing is coerced on the way, so a loaded world continues exactly as the saved one would have:
order is kept, floats keep every bit, and a whole number stays a whole number.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Convert = Callable[[Any], Any]


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def parts(value: Any, *without: str) -> dict[str, Any]:
    """A dataclass's fields by name, less those that are stored elsewhere."""
    kind: Any = type(value)
    return {name: getattr(value, name) for name in _hints(kind) if name not in without}


def _plain(value: Any) -> Any:
    return sorted(value) if isinstance(value, set | frozenset) else parts(value)


encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain).encode


def decode(kind: type[T], text: str, **stored_elsewhere: Any) -> T:
    """Raises ValueError, TypeError, LookupError or AttributeError if the text does not fit."""
    hint: Any = kind
    return kind(**_read_fields(hint, json.loads(text)), **stored_elsewhere)


def _same(value: Any) -> Any:
    return value


@cache
def _field_readers(kind: type) -> dict[str, Convert]:
    return {name: _reader(hint) for name, hint in _hints(kind).items()}


def _read_fields(kind: type, data: dict[str, Any]) -> dict[str, Any]:
    readers = _field_readers(kind)
    return {name: readers[name](value) for name, value in data.items()}


def _reader(hint: Any) -> Convert:
    origin, args = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and is_dataclass(hint):
        kind: Any = hint
        return lambda data: kind(**_read_fields(kind, data))
    if hint in (str, int, float, bool, NoneType) or origin is Literal:
        return _same
    if origin in (Union, UnionType):
        choices = {_reader(arg) for arg in args if arg is not NoneType}
        if len(choices) == 1:
            only = choices.pop()
            return lambda data: None if data is None else only(data)
    elif origin in (dict, Mapping) and (args[0] in (str, int) or get_origin(args[0]) is Literal):
        key, item = int if args[0] is int else _same, _reader(args[1])
        return lambda data: {key(k): item(v) for k, v in data.items()}
    elif origin is tuple and args[-1] is not ...:
        items = [_reader(arg) for arg in args]
        return lambda data: tuple(read(v) for read, v in zip(items, data, strict=True))
    elif origin in (tuple, list, set, frozenset):
        item = _reader(args[0])
        return lambda data: origin(map(item, data))
    raise NotImplementedError(f"A save cannot hold a field of type {hint}")


def detach(value: T) -> T:
    """A copy that later ticks cannot change. Frozen values are shared, which makes it cheap."""
    kind: Any = type(value)
    copy: T = _copier(kind)(value)
    return copy


@cache
def _copier(hint: Any) -> Convert:
    origin, args = get_origin(hint), get_args(hint)
    if is_dataclass(hint) and not vars(hint)["__dataclass_params__"].frozen:
        kind: Any = hint
        copiers = [(name, _copier(field)) for name, field in _hints(kind).items()]
        return lambda value: kind(*[copy(getattr(value, name)) for name, copy in copiers])
    if origin in (Union, UnionType):
        mutable = [copy for copy in map(_copier, args) if copy is not _same]
        if mutable:
            return lambda value: None if value is None else mutable[0](value)
    elif origin in (list, set, dict):
        item = _copier(args[-1])
        if item is _same:
            shallow: Convert = origin.copy
            return shallow
        if origin is dict:
            return lambda value: {k: item(v) for k, v in value.items()}
        return lambda value: [item(v) for v in value]
    return _same
