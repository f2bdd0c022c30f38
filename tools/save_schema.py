"""Records what a save of today's format holds, for the test that notices a change."""

import argparse
import json
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import Discriminator

from engine.folders import ROOT
from engine.sim.state.world import World
from engine.sim.vocab.ids import Id
from engine.store import tables
from engine.store.renames import KNOWN

FOLDER = ROOT / "tests" / "store" / "schemas"


def snapshot_of(format: int) -> Path:
    return FOLDER / f"format-{format}.json"


def shape(root: type = World) -> dict[str, Any]:
    """Every table and every saved class, field by field. Raises TypeError for a union that has no tag."""
    classes: dict[str, dict[str, str]] = {}

    def spelt(hint: Any, tagged: bool = False) -> str:
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            if groups := [mark.group for mark in args[1:] if isinstance(mark, Id)]:
                return f"<{groups[0]}>"
            return spelt(args[0], any(isinstance(mark, Discriminator) for mark in args[1:]))
        if origin in (Union, UnionType):
            if sum(map(is_dataclass, args)) > 1 and not tagged:
                raise TypeError(f"{hint} needs a tag: a Literal field in each class, and a Discriminator that names it")
            return " | ".join(map(spelt, args))
        if origin is Literal:
            return " | ".join(map(repr, args))
        if origin:
            return f"{origin.__name__}[{', '.join(map(spelt, args))}]"
        if isinstance(hint, type) and issubclass(hint, Enum):
            return " | ".join(repr(member.value) for member in hint)
        if isinstance(hint, type) and is_dataclass(hint) and hint.__name__ not in classes:
            described = classes[hint.__name__] = {}
            hints = get_type_hints(hint, include_extras=True)
            for field in fields(hint):
                optional = field.default is not MISSING or field.default_factory is not MISSING
                described[field.name + "?" * optional] = spelt(hints[field.name])
        return "..." if hint is ... else "None" if hint is NoneType else str(hint.__name__)

    spelt(root)
    columns = {name: [f"{c.name} {c.type}" for c in table.c] for name, table in tables.metadata.tables.items()}
    return {"tables": columns, "classes": dict(sorted(classes.items()))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unreleased", action="store_true", help="no release has written this format: record it anew")
    path = snapshot_of(tables.FORMAT)
    if not parser.parse_args().unreleased and path.exists():
        raise SystemExit(f"Format {tables.FORMAT} is recorded already. Raise FORMAT in engine/store/tables.py.")
    ids = {group: " ".join(sorted(known)) for group, known in KNOWN.items()}
    path.write_text(json.dumps({"shape": shape(), "ids": ids}, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
