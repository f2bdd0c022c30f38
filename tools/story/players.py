"""Scripted players with an aim. Each makes only the window's moves, once they are there, on what the window shows.

One knows which choice of a dilemma is which by its ending's effects, where a player would read its words.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from engine.session import Session
from engine.session.records import Record
from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.sim.company import overtime
from engine.sim.levers import desks, nudging
from engine.sim.levers.inputs import Advise, Gift, Nudge, PlayerMove, SwapDesks
from engine.sim.state.incident import Clause
from engine.sim.state.world import World
from engine.sim.story import dilemmas, threads
from engine.sim.talk import neighbours
from engine.sim.vocab.bond_states import DATING
from game.boards.nudge import look
from game.watch.hand import has

HOPEFUL = ("willing", "unsure")
DAYS = 7
LOOKS_IN = 30 * clock.MINUTE


class Aim(NamedTuple):
    moves: Callable[[World], Iterable[PlayerMove]]  # what it would do now, best first
    met: Callable[[World, list[Record]], bool]
    for_good: bool = True  # once met, it stays met; or else once missed, it stays missed


def play(session: Session, aim: Aim) -> None:
    for move in aim.moves(session.world):
        with suppress(BadInput):  # as the window would refuse it
            session.do(move)


def _nudge(world: World, nudges: Iterable[Nudge], looks: tuple[str, ...] = ("willing",)) -> list[Nudge]:
    """The first that the dialog makes look good enough, of someone who is in and has none waiting."""

    def free(nudge: Nudge) -> bool:
        person = world.people[nudge.to]
        return person.tile is not None and not any(i.move.by == "player" for i in person.intentions)

    here = (n for n in nudges if n.to in world.people and (n.target or n.to) in world.people and n.to != n.target)
    ready = [nudge for nudge in here if free(nudge) and not nudging.closed_to(world, nudge.act)]
    return [nudge for wanted in looks for nudge in ready if look(world, nudge) == wanted][:1] * has(world, "nudge")


def _advice(world: World, worth: Callable[[Clause, list[str]], int]) -> Iterable[Advise]:
    """`worth` is that of one effect, done to these people."""
    for thread in dilemmas.asking(world):
        incident = threads.incident_of(world, thread)
        assert incident
        effects = {id: incident.endings[id].turn.effects for id in dilemmas.options(world, thread)}
        scores = {id: sum(worth(e, [thread.cast[part] for part in e.parts]) for e in effects[id]) for id in effects}
        if len(set(scores.values())) > 1:
            yield Advise(thread.concerned, max(scores, key=scores.__getitem__))


def _gone(world: World, id: str) -> bool:
    return id not in world.people or world.people[id].notice is not None


def keep(id: str) -> Aim:
    def moves(world: World) -> Iterable[PlayerMove]:
        if _gone(world, id):
            return
        person = world.people[id]
        yield from _advice(world, lambda effect, who: -(effect.verb == "leaves" and who == [id]))
        if person.stress > 45 or not any(world.tick - cup < clock.DAY for cup in person.cups):
            yield Gift(id)
        yield from _nudge(world, (Nudge(other, "praise", id) for other in world.people))

    return Aim(moves, lambda world, records: not _gone(world, id), for_good=False)


def pair(a: str, b: str) -> Aim:
    def dating(world: World) -> bool:
        return world.people.keys() >= {a, b} and world.people[a].bonds[b].state in DATING

    def worth(effect: Clause, who: list[str]) -> int:
        ours = {a, b}.intersection(who)
        return (1 if len(ours) == 2 else -len(ours)) * (effect.verb == "dates") - len(ours) * (effect.verb == "leaves")

    def moves(world: World) -> Iterable[PlayerMove]:
        if dating(world) or _gone(world, a) or _gone(world, b):
            return
        one, two = world.people[a], world.people[b]
        yield from _advice(world, worth)
        if has(world, "desks") and two not in neighbours.of(world, one):
            others = (p for p in world.people.values() if p not in (one, two))
            yield from [SwapDesks(a, p.id) for p in others if two in desks.new_neighbours(world, one, p)][:1]
        # A confession goes to someone whose card shows a crush. Until then, whoever has none needs the practice.
        smitten = {a: one.bonds[b].state == "crush", b: two.bonds[a].state == "crush"}
        ways = sorted(((a, b), (b, a)), key=lambda way: smitten[way[0]])
        confessions = [Nudge(who, "confess", whom) for who, whom in ways if smitten[whom]]
        flirts = [Nudge(who, "flirt", whom) for who, whom in ways]
        yield from _nudge(world, confessions, HOPEFUL) or _nudge(world, flirts, HOPEFUL)

    def met(world: World, records: list[Record]) -> bool:
        return any(r.get("what") == "started_dating" and set(r["people"]) == {a, b} for r in records)

    return Aim(moves, met)


def no_overtime() -> Aim:
    def moves(world: World) -> Iterable[PlayerMove]:
        if not overtime.is_off(world):
            yield from _nudge(world, (Nudge(p.id, "refuse_overtime") for p in world.present()))

    def met(world: World, records: list[Record]) -> bool:
        """Nobody works late after the first day, nor is told to."""
        return not any(r.get("kind") == "overtime" and r["day"] > 1 for r in records)

    return Aim(moves, met, for_good=False)


def oust(id: str) -> Aim:
    def moves(world: World) -> Iterable[PlayerMove]:
        if not _gone(world, id):
            yield from _advice(world, lambda effect, who: effect.verb == "leaves" and who == [id])
            yield from _nudge(world, (Nudge(other, "file_complaint", id) for other in world.people))

    return Aim(moves, lambda world, records: _gone(world, id))


AIMS = {
    "Keep Jihoon": keep("jihoon"),
    "Pair Minjae and Haeun": pair("minjae", "haeun"),
    "Pair Minjae and Yuna": pair("minjae", "yuna"),
    "No overtime after day 1": no_overtime(),
    "Get Taeho out": oust("taeho"),
}
