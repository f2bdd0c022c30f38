"""Whom a script's moves name. Someone who has yet to join is kept as typed, and looked up when the move is due."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from typing import Any, get_args

from engine.office.library import shipped_library
from engine.office.mistakes import Mistake, quoted
from engine.office.names import Directory
from engine.sim.base import clock
from engine.sim.base.text import BadInput, Text
from engine.sim.company.notice import NOTICE_DAYS
from engine.sim.levers.move import PlayerMove, Someone, TimedMove
from engine.sim.levers.seat.sitting import TakeSeat, intern_id
from engine.sim.state.definitions import Office, Persona
from engine.sim.state.world import World


class Expected:
    """Everyone who could be here by the time of a move. It has to be shown the moves in order of time."""

    def __init__(self, office: Office, former: Iterable[Persona]) -> None:
        self._names = {person.id: person.name for person in (*office.people, *former)}
        self._known = Directory(self._names)
        applicants = shipped_library().applicants if office.turnover else ()
        self._applicants = Directory({each.id: each.name for each in applicants if each.id not in self._names})

    def check(self, timed: TimedMove) -> None:
        move = timed.move
        could_have_hired = clock.day_of(timed.tick) > NOTICE_DAYS
        for key, name in _named(move):
            if not (could_have_hired and self._applicants.knows(name)):
                self._known.find(name, key)
        # In a resumed office, that intern may have joined already.
        if isinstance(move, TakeSeat) and move.name and Text.of(move.name) not in self._names.values():
            self._names[intern_id(self._names)] = Text.of(move.name)
            self._known = Directory(self._names)


def as_of_now(move: PlayerMove, world: World) -> PlayerMove:
    """With an id for each name. Raises BadInput for anyone who does not work here at this moment."""
    ids = {key: _employee(name, world) for key, name in _named(move) if name not in world.people}
    changed: Any = move
    return replace(changed, **ids) if ids else move


def _named(move: Any) -> Iterator[tuple[str, str]]:
    for field in fields(move):
        if Someone in (field.type, *get_args(field.type)) and (name := getattr(move, field.name)):
            yield field.name, name


def _employee(name: str, world: World) -> str:
    staff = Directory.of(world.office)
    if staff.knows(name):
        try:
            return staff.find(name)
        except Mistake as mistake:
            raise mistake.explained() from None
    ids = ", ".join(world.people)
    if Directory({id: leaver.person.persona.name for id, leaver in world.former.items()}).knows(name):
        raise BadInput(
            f"{quoted(name)} has left. Make the move earlier, or name one of: {ids}.",
            f"{quoted(name)}: 이미 퇴사한 사람입니다. 시각을 앞당기거나 다음 중에서 골라 주세요: {ids}.",
        )
    raise BadInput(
        f"Nobody called {quoted(name)} has joined yet. Put the move after they do, or name one of: {ids}.",
        f"{quoted(name)}: 아직 입사하지 않은 사람입니다. 입사한 뒤로 미루거나 다음 중에서 골라 주세요: {ids}.",
    )
