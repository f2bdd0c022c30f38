"""Describes what a checkout offers to Python scripts. Run in a release's checkout, it prints that release's promise.

python path/to/tools/interface.py > tests/released/<version>.json
"""

import ast
import inspect
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from typing import Any


def modules(root: Path) -> Iterator[str]:
    """All of the engine, the game's packages, and what runs an office with no window."""
    for path in sorted((root / "engine").rglob("*.py")):
        if "migrations" not in path.parts:  # Alembic runs those
            yield ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    yield from (f"game.{path.parent.name}" for path in sorted(root.glob("game/*/__init__.py")))
    yield "game.running"


def own_names(module: Any) -> list[str]:
    """What it defines or lists in `__all__`, and not what it merely imports."""
    names = list(getattr(module, "__all__", ()))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names += [part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)]
    return sorted({name for name in names if not name.startswith("_")})


def parameters(call: Any) -> list[str]:
    """As in a signature: "*" comes before the keyword-only ones, and "=" follows one that may be left out."""
    if inspect.isclass(call) and hasattr(call, "model_rebuild"):
        call.model_rebuild()  # Pydantic may put off making the signature until the model's first use.
    try:
        signature = inspect.signature(call)
    except ValueError:
        return []
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in signature.parameters.values()
    ]
    return [part.removesuffix("Ellipsis") for part in str(inspect.Signature(bare))[1:-1].split(", ") if part]


def describe(name: str, thing: Any) -> Iterator[tuple[str, list[str]]]:
    yield name, parameters(thing) if inspect.isclass(thing) or inspect.isfunction(inspect.unwrap(thing)) else []
    if inspect.isclass(thing):
        stored = [field.name for field in fields(thing)] if is_dataclass(thing) else []
        for member in sorted({*vars(thing), *stored}):
            if not member.startswith(("_", "model_")):
                value = getattr(thing, member, None)
                yield f"{name}.{member}", parameters(value) if callable(value) else []


def main() -> None:
    sys.path.insert(0, str(Path.cwd()))
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    rows = []
    for name in modules(Path.cwd()):
        module = import_module(name)
        offered = {key: value for own in own_names(module) for key, value in describe(own, getattr(module, own))}
        rows.append(f"{json.dumps(name)}: {json.dumps(offered)}")
    print("{\n" + ",\n".join(rows) + "\n}")


if __name__ == "__main__":
    main()
