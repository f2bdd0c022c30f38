"""A script written against a release keeps working. Each .json here is what `tools.interface` found in one."""

import json
from dataclasses import fields, is_dataclass
from importlib import import_module
from itertools import takewhile
from pathlib import Path

import pytest

from engine.released import MOVED
from tools.interface import describe

OFFERED = [
    pytest.param(module, names, id=f"{path.stem}-{module}")
    for path in sorted(Path(__file__).parent.glob("*.json"))
    for module, names in json.loads(path.read_text(encoding="utf-8")).items()
]


def in_order(parameters):
    return [name.rstrip("=") for name in takewhile(lambda name: not name.startswith("*"), parameters)]


def takes_the_same_calls(old, new):
    kept = all(name in new or f"{name}=" in new for name in old if name != "*")
    optional = all(name in old or name.endswith("=") or name.startswith("*") for name in new)
    return kept and optional and in_order(new)[: len(in_order(old))] == in_order(old)


@pytest.mark.parametrize(("module", "offered"), OFFERED)
def test_every_released_name_is_there_and_takes_the_same_calls(module, offered):
    module = import_module(module)
    present = [name for name in offered if "." not in name and hasattr(module, name)]
    now = {key: value for name in present for key, value in describe(name, getattr(module, name))}
    assert [name for name in offered if name not in now] == []
    assert [name for name, old in offered.items() if old and not takes_the_same_calls(old, now[name])] == []


@pytest.mark.parametrize(("module", "offered"), OFFERED)
def test_a_field_added_since_a_release_is_keyword_only(module, offered):
    things = {name: getattr(import_module(module), name) for name in offered if "." not in name}
    classes = {name: thing for name, thing in things.items() if isinstance(thing, type) and is_dataclass(thing)}
    added = [(name, f) for name, kind in classes.items() for f in fields(kind) if f"{name}.{f.name}" not in offered]
    assert [f"{name}.{field.name}" for name, field in added if not field.kw_only] == []


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_an_old_path_gives_the_very_same_module(old, new):
    assert import_module(old) is import_module(new)


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        (["a", "b=", "c="], True),
        (["a=", "b=", "*", "c="], True),
        (["a", "b"], False),
        (["b=", "a="], False),
        (["a", "*", "b="], False),
        (["a", "b=", "*", "c"], False),
    ],
)
def test_the_comparison_of_signatures_tells_a_break_from_an_addition(new, fits):
    assert takes_the_same_calls(["a", "b="], new) == fits
