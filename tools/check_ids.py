"""Checks the ids that mypy cannot: those spelt out in plain strings, and the text that each one needs."""

import ast
import tomllib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from engine.folders import ASSETS, ROOT
from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.base.calendar import HOLIDAYS, SEASONS, WEEKDAYS
from engine.sim.base.clock import PHASES
from engine.sim.base.text import LANGS, Lang
from engine.sim.base.weather import WEATHERS
from engine.sim.catalogue import EVENTS
from engine.sim.levers.inputs import MOVES, PlayerMove
from engine.sim.state.scene import SPEAKER_PARTS
from engine.sim.state.world import TIMERS
from engine.sim.vocab.ambitions import AMBITIONS
from engine.sim.vocab.bond_states import STATES
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.kinds import KINDS
from engine.sim.vocab.manners import MANNERS
from engine.sim.vocab.qualities import DRIVES, TALKATIVENESS, TRAITS, TYPES
from engine.sim.vocab.reasons import REASONS
from engine.sim.vocab.routine import ACTION_KINDS, ACTIONS, STRESS_CAUSES
from engine.speech.words import words
from tools import check_lines

SOURCES = ("engine", "game", "tools")
STEPS = {key.partition(".")[2] for key in DIRECTIONS}
# What may be compared with a field or a record's key of this name.
FIELDS: dict[str, Collection[str]] = {
    "state": STATES, "feeling": FEELINGS, "activity": ACTIONS, "drive": DRIVES, "step": STEPS,
}  # fmt: skip
RECORD_KEYS: dict[str, Collection[str]] = FIELDS | {"kind": EVENTS, "what": KINDS, "act": ACTS}
# What the first argument of a call, or the key of a table, of this name has to be.
TIMED = {*ACTS, *TIMERS}
TAKES: dict[str, Collection[str]] = {
    "Move": {"", *ACTS, *DIRECTIONS}, "ACTS": ACTS, "since": TIMED, "last": TIMED, "lately": TIMED,
}  # fmt: skip
NAMED: dict[str, Collection[str]] = {
    "act": sorted({key.partition(".")[0] for key in DIRECTIONS}),
    "intent": ACTS, "reason": REASONS, "feeling": FEELINGS, "cause": STRESS_CAUSES, "state": STATES,
    "type": TYPES, "trait": TRAITS, "drive": DRIVES, "phase": PHASES, "activity": ACTIONS, "action": ACTION_KINDS,
    "part": SPEAKER_PARTS, "manner": MANNERS, "talkativeness": TALKATIVENESS,
    "weekday": WEEKDAYS, "season": SEASONS, "weather": WEATHERS, "holiday": HOLIDAYS, "ambition": AMBITIONS,
    "outcome": sorted({name for act in ACTS.values() for name in act.outcomes}),
}  # fmt: skip


def faults() -> Iterator[str]:
    for path in sorted(path for folder in SOURCES for path in (ROOT / folder).rglob("*.py")):
        yield from source_faults(path.read_text(encoding="utf-8"), path.relative_to(ROOT))
    for lang in LANGS:
        yield from (f"assets/lines/{lang}: {fault}" for fault in (*_unworded(lang), *check_lines.faults(lang)))
    for path in sorted((ROOT / "assets").glob("**/incidents/**/*.toml")):
        if "invents" not in tomllib.loads(path.read_text(encoding="utf-8")):
            yield f"{path.relative_to(ROOT).as_posix()}: say what it `invents` (docs/incidents.md), or `invents = []`"
    formats, scripts = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("formats.md", "office.md"))
    yield from (f"docs/formats.md: no word of the event {kind}" for kind in EVENTS if f"`{kind}`" not in formats)
    yield from (f"docs/office.md: no word of the move {m.do}" for m in MOVES if m.do and f"`{m.do}`" not in scripts)


def source_faults(source: str, path: Path) -> Iterator[str]:
    listed = {move.__name__ for move in MOVES}
    for node in ast.walk(ast.parse(source)):
        where = f"{path.as_posix()}:{getattr(node, 'lineno', 0)}"
        for known, spelt in _references(node):
            yield from (f"{where}: “{id}” is not declared" for id in spelt if id not in known)
        if "acts" not in path.parts and path.parts[0] != "tools" and (name := _act_tested(node)):
            yield f"{where}: tests for the act “{name}” by name. Give `Act` a flag for it."
        is_move = isinstance(node, ast.ClassDef) and PlayerMove.__name__ in map(_name, node.bases)
        if is_move and (name := getattr(node, "name", "")) not in listed:
            yield f"{where}: {name} is not in MOVES, in engine/sim/levers/inputs.py"


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _strings(node: ast.AST) -> list[str]:
    parts = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
    return [part.value for part in parts if isinstance(part, ast.Constant) and isinstance(part.value, str)]


def _key(node: ast.AST) -> str:
    """That of `record["key"]` or `record.get("key")`."""
    match node:
        case ast.Subscript(slice=key) | ast.Call(func=ast.Attribute(attr="get"), args=[key, *_]):
            return "".join(_strings(key))
    return ""


def _references(node: ast.AST) -> Iterator[tuple[Collection[str], list[str]]]:
    """The ids that a node spells out, each time with those that would do."""
    match node:
        case ast.Compare(left=ast.Attribute(value=owner, attr="kind"), comparators=[other]):
            kinds: dict[str, Any] = {"what": KINDS, "story": KINDS, "action": ACTION_KINDS, "moment": EVENTS}
            if _name(owner) in kinds:
                yield kinds[_name(owner)], _strings(other)
        case ast.Compare(left=ast.Attribute(attr=field), comparators=[other]) if field in FIELDS:
            # mypy misses a slip in a tuple. Other things have a state too, so one id has to be of this sort.
            if any(id in FIELDS[field] for id in _strings(other)):
                yield FIELDS[field], _strings(other)
        case ast.Compare(left=left, comparators=[other]) if _key(left) in RECORD_KEYS:
            yield RECORD_KEYS[_key(left)], _strings(other)
        case ast.Subscript(value=table, slice=key) if _name(table) in TAKES:
            yield TAKES[_name(table)], _strings(key)
        case ast.Call(func=ast.Attribute(value=table, attr="get" | "pop"), args=[key, *_]) if _name(table) in TAKES:
            yield TAKES[_name(table)], _strings(key)
        case ast.Call(func=call, args=[first, *_]) if _name(call) in TAKES:
            yield TAKES[_name(call)], _strings(first)
        case ast.Call(func=call, keywords=keywords) if _name(call) in ("why", "wants", "_if_new", "_if_free"):
            yield REASONS, [keyword.arg for keyword in keywords if keyword.arg]
        case ast.Call(func=call, keywords=keywords) if _name(call) == "Search":
            yield EVENTS, [id for keyword in keywords if keyword.arg == "kinds" for id in _strings(keyword.value)]


def _act_tested(node: ast.AST) -> str | None:
    match node:
        case ast.Compare(left=left, comparators=[other]) | ast.Call(ast.Attribute(left, "startswith"), [other]):
            subjects = left.elts if isinstance(left, ast.Tuple) else [left]
            if any(_name(each) in ("act", "key") or _key(each) == "act" or _is_act_id(each) for each in subjects):
                return next((id for id in _strings(other) if id.partition(".")[0] in ACTS), None)
    return None


def _is_act_id(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and (_name(node.value), node.attr) == ("act", "id")


def _unworded(lang: Lang) -> Iterator[str]:
    for group, ids in NAMED.items():
        yield from (f"words.toml has no {group}.{id}" for id in ids if id not in words(lang)[group])
    stories = tomllib.loads((ASSETS / "lines" / lang / "stories.toml").read_text(encoding="utf-8"))["story"]
    yield from (f"stories.toml has no story.{kind}" for kind in KINDS if kind not in stories and kind != "text")
    yield from (f"stories.toml: story.{kind} is not declared" for kind in stories if kind not in KINDS)


if __name__ == "__main__":
    raise SystemExit("\n".join(faults()) or None)
