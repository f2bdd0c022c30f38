"""How an id is declared, so that mypy checks each use of it and a save checks each one that it holds.

A vocabulary is a `Literal` of its ids. Where each id has more to say about itself, it is a union with a line for
each, `Annotated[Literal["id"], About(...)]`, and `declared` turns that into a table. A long one is written
as `Union[...]`: `|` builds the whole union again for each member, which slows every start.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic_core import CoreSchema, core_schema


@dataclass(frozen=True, slots=True)
class Id:
    """Marks a type as an id of a group. Whoever reads one passes a function for it as pydantic's context."""

    group: str
    checked: bool = True  # if not, it follows renames, and one that is no longer known does no harm

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        def read(id: str, info: core_schema.ValidationInfo) -> object:
            return info.context(self, id) if info.context else id

        return core_schema.with_info_after_validator_function(read, core_schema.str_schema())


def declared(vocabulary: object) -> dict[Any, Any]:
    """Each id, in order, with what is declared beside it."""
    origin, args = get_origin(vocabulary), get_args(vocabulary)
    if origin is Literal:
        return dict.fromkeys(args)
    if origin is Annotated:
        return declared(args[0]) if isinstance(args[1], Id) else dict.fromkeys(declared(args[0]), args[1])
    table = [entry for arg in args for entry in declared(arg).items()]
    if twice := [id for id in dict(table) if sum(id == other for other, _ in table) > 1]:
        raise ValueError(f"Declared twice: {', '.join(twice)}")
    return dict(table)


# An act declares its own id, in `engine.sim.acts`. This also holds a cue's key, "act.step".
ActId = Annotated[str, Id("act")]
# An act or an occasion, where only the time that it last happened is kept.
Timer = Annotated[str, Id("act", checked=False)]
