"""How bonds move, and when they change their name."""

from dataclasses import replace
from typing import Any

from engine.sim.person import particulars
from engine.sim.person.remembering import remember
from engine.sim.state.memory import Memory
from engine.sim.state.person import Bond, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.vocab.bond_states import DATING, BondState
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind

# The states that follow affinity alone, each with the range in which it lasts. The ranges overlap,
# so that a bond does not flicker between two names.
BY_AFFINITY: dict[BondState, tuple[int, int]] = {
    "wary": (0, 40),
    "colleague": (34, 68),
    "friend": (60, 84),
    "close_friend": (76, 100),
}
FEUD_BELOW = 29  # the two affinities' mean, after a quarrel
NIGHTLY_DRIFT = 0.08  # of the way back to where a bond settles
LASTING_SHARE = 0.2  # of each change that stays for good


def state_for(affinity: float) -> BondState:
    return next(state for state, (_, high) in BY_AFFINITY.items() if affinity <= high)


def change(person: Person, other: str, **fields: Any) -> None:
    person.bonds[other] = replace(person.bonds[other], **fields)


def rename(world: World, person: Person, other: str, state: BondState | None = None) -> None:
    """Without a state, the bond goes back to following its affinity."""
    state = state or state_for(person.bonds[other].affinity)
    change(person, other, state=state, since=world.tick, because=world.because)


def nudge(world: World, person: Person, other: str, amount: float) -> None:
    """Changes shrink towards either end of the scale, so that no bond sticks at 0 or 100."""
    bond = person.bonds.get(other)
    if bond is None:
        return
    room = 100 - bond.affinity if amount > 0 else bond.affinity
    moved = amount * min(1.1, room / 50) ** (1.6 if amount > 0 else 1)
    affinity = min(100.0, max(0.0, bond.affinity + moved))
    change(person, other, affinity=affinity, settles_at=min(90, max(15, bond.settles_at + LASTING_SHARE * moved)))
    low, high = BY_AFFINITY.get(bond.state, (0, 62 if bond.state == "rival" else 100))
    if not low <= affinity <= high:
        rename(world, person, other)
        if bond.state == "colleague" and affinity > high:
            world.log("friendship", Happening("became_friends", person.id, other))


def drift(person: Person) -> None:
    for other, b in person.bonds.items():
        if abs(b.settles_at - b.affinity) > 0.5 or b.spark:
            affinity = b.affinity + NIGHTLY_DRIFT * (b.settles_at - b.affinity)
            spark = b.spark * 0.97 if abs(b.spark) > 0.02 else 0.0
            person.bonds[other] = Bond(
                affinity,
                b.state,
                b.settles_at,
                b.casual,
                spark,
                b.since,
                b.talked,
                because=b.because,
                kindling=b.kindling,
            )


def both_ways(world: World, move: Move) -> tuple[tuple[Person, Person], ...]:
    actor, target = world.people[move.actor], world.people[move.target]
    return (actor, target), (target, actor)


def quarrel(world: World, move: Move) -> None:
    if not strain(world, move):
        world.log("conflict", _come_of(move, "quarrelled"), feud=False)


def _come_of(move: Move, kind: Kind) -> Happening:
    return Happening(kind, move.actor, move.target, particulars=particulars.left_by(move, kind))


def falling_out(person: Person, other: str) -> Memory | None:
    """How their latest feud began, if they remember."""
    feuds = (m for m in person.memories if m.what.kind == "fell_out" and {person.id, other} == set(m.what.people))
    return max(feuds, key=lambda m: m.tick, default=None)


def strain(world: World, move: Move) -> bool:
    """Harsh words start a feud between two who already think little of each other."""
    (a, b), _ = both_ways(world, move)
    if (a.bonds[b.id].affinity + b.bonds[a.id].affinity) / 2 >= FEUD_BELOW or not may_fall_out(world, a, b):
        return False
    fall_out(world, move)
    return True


def feuds_between(world: World, a: str, b: str) -> int:
    return world.counters.get(_of_pair("feud", a, b), 0)


def may_fall_out(world: World, a: Person, b: Person) -> bool:
    states = {a.bonds[b.id].state, b.bonds[a.id].state}
    return states.isdisjoint(("feud", *DATING)) and _of_pair("settled", a.id, b.id) not in world.counters


def settle_for_good(world: World, move: Move) -> None:
    clear_the_air(world, move)
    world.count(_of_pair("settled", move.actor, move.target))


def _of_pair(counter: str, *people: str) -> str:
    return " ".join((counter, *sorted(people)))


def fall_out(world: World, move: Move) -> None:
    pairs = both_ways(world, move)
    world.count(_of_pair("feud", move.actor, move.target))
    what = _come_of(move, "fell_out")
    for a, b in pairs:
        rename(world, a, b.id, "feud")
        change(a, b.id, spark=0.0)
        remember(world, a, what, "angry")
    for onlooker in world.present():
        if onlooker.id not in what.people and onlooker.has("mediate"):
            remember(world, onlooker, what, "worried")
    world.log("conflict", what, feud=True)


def clear_the_air(world: World, move: Move) -> None:
    """An apology takes the sting out of old wrongs, and ends a feud."""
    pairs = both_ways(world, move)
    feud = any(a.bonds[b.id].state == "feud" for a, b in pairs)
    for a, b in pairs:
        a.memories[:] = [
            replace(m, raised=True, importance=max(2, m.importance - 3))
            if m.feeling in ("hurt", "angry", "annoyed", "embarrassed") and b.id in m.what.people[:2]
            else m
            for m in a.memories
        ]
    if feud:
        began = falling_out(world.people[move.actor], move.target)
        what = _come_of(replace(move, story=began.what) if began else move, "made_up")
        for a, b in pairs:
            affinity = max(45.0, a.bonds[b.id].affinity)
            change(a, b.id, affinity=affinity, settles_at=affinity)
            rename(world, a, b.id)
            remember(world, a, what, "relieved")
        world.log("reconciliation", what)


def soften(world: World, move: Move) -> None:
    nudge(world, world.people[move.target], move.other or "", 8)


def take_sides(world: World, move: Move) -> None:
    """The listener thinks less of the absent one, who may be near enough to catch their own name."""
    nudge(world, world.people[move.target], move.other or "", -4)
    absent, place = world.people.get(move.other or ""), world.layout.place
    nearby = absent is not None and place(absent.tile) == place(world.people[move.actor].tile)
    if absent and nearby and world.dice.roll("suspects", absent.id) < 0.15:
        remember(world, absent, Happening("badmouthed", move.actor, absent.id), "hurt")
        nudge(world, absent, move.actor, -7)


def stand_up_for(world: World, move: Move) -> None:
    nudge(world, world.people[move.actor], move.other or "", 3)
    remember(world, world.people[move.target], Happening("defended", move.target, move.other), "proud")


def drop_formality(world: World, move: Move) -> None:
    for a, b in both_ways(world, move):
        change(a, b.id, casual=True)
    world.log("informal", Happening("dropped_formality", move.actor, move.target))


def unlearn_sender(world: World, move: Move) -> None:
    """Told that the guess was wrong, the receiver of a coffee stops believing it."""
    receiver = world.people[move.actor]
    receiver.memories[:] = [m for m in receiver.memories if m.id != move.memory]
