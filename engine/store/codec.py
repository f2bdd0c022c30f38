"""The world's dataclasses to JSON, back again through pydantic, and cheap copies of them.

Reading is strict, so that a loaded world continues exactly as the saved one would have: order is kept, floats
keep every bit, and a value of the wrong type is refused, never converted.
"""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, TypeAdapter
from pydantic_core import SchemaValidator, core_schema

from engine.store.renames import current_id

T = TypeVar("T")
Convert = Callable[[Any], Any]

STRICT = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def parts(value: Any, *without: str) -> dict[str, Any]:
    """A dataclass's fields by name, less those that are stored elsewhere."""
    kind: Any = type(value)
    return {name: getattr(value, name) for name in _hints(kind) if name not in without}


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    return sorted(value) if isinstance(value, set | frozenset) else parts(value)


# Not pydantic's writer, which leaves a set in an order that differs from run to run.
encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain).encode


@cache
def _reader(kind: Any) -> SchemaValidator:
    # Pydantic takes no settings for a plain dataclass, but passes on those for what holds one.
    return SchemaValidator(_keeping_whole_numbers(TypeAdapter(tuple[kind], config=STRICT).core_schema))


def _keeping_whole_numbers(schema: Any) -> Any:
    """A float field may hold 100, as after `min(100, x)`. Pydantic would read 100.0, and the log would show it."""
    if isinstance(schema, list):
        return [_keeping_whole_numbers(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "float":
        return core_schema.union_schema([core_schema.int_schema(), schema], custom_error_type="float_type")
    return {key: part if key == "default" else _keeping_whole_numbers(part) for key, part in schema.items()}


def decode(kind: type[T], text: str, **stored_elsewhere: Any) -> T:
    """Raises ValueError if the text does not fit, and TypeError if it is no object. Ids follow `renames`."""
    hint: Any = kind
    value: T = _reader(hint).validate_json(encode([json.loads(text) | stored_elsewhere]), context=current_id)[0]
    return value


def detach(value: T) -> T:
    """A copy that later ticks cannot change. Frozen values are shared, which makes it cheap."""
    kind: Any = type(value)
    copy: T = _copier(kind)(value)
    return copy


def _same(value: Any) -> Any:
    return value


@cache
def _copier(hint: Any) -> Convert:
    origin, args = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and is_dataclass(hint):
        if vars(hint)["__dataclass_params__"].frozen:
            return _same
        copiers = [(name, _copier(field)) for name, field in _hints(hint).items()]
        return lambda value: hint(**{name: copy(getattr(value, name)) for name, copy in copiers})
    if (origin or hint) in (list, set, dict):
        item = _copier(args[-1]) if args else detach
        if item is _same:
            shallow: Convert = origin.copy
            return shallow
        if (origin or hint) is dict:
            return lambda value: {k: item(v) for k, v in value.items()}
        return lambda value: (origin or hint)(map(item, value))
    # Only the value tells which member of a union it is.
    mutable = origin in (Union, UnionType) and any(_copier(arg) is not _same for arg in args)
    return detach if mutable else _same
