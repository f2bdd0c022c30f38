"""Whether a memory may still be spoken of as it was felt, or something since has overtaken it."""

from engine.sim.base.clock import DAY
from engine.sim.state.memory import Memory
from engine.sim.state.person import Person
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.kinds import Kind

FIGHTS: tuple[Kind, ...] = ("quarrelled", "sniped", "blew_up", "fell_out", "rebuffed", "betrayed", "broke_up")
PEACE: tuple[Kind, ...] = ("apologised", "made_up")
SORE_FOR = DAY  # after a fight that nobody has apologised for
NEVER = float("-inf")

# Kinds that are spoken of as how things stand, with the bonds in which they still are.
WHILE: dict[Kind, tuple[str, ...]] = {
    **dict.fromkeys(("started_dating", "stole_moment", "tiff", "slipped", "went_public"), tuple(DATING)),
    "fell_for": ("crush", *DATING),
    "fell_out": ("feud",),
}
# And kinds that a later one between the same two puts an end to.
ENDED_BY: dict[Kind, tuple[Kind, ...]] = {
    "flirted": ("rejected", "moved_on", "started_dating"),
    **dict.fromkeys(("rejected", "moved_on", "broke_up"), ("started_dating",)),
}
# And kinds that concern the whole office, which later news puts an end to, whoever is in it.
OVERTAKEN_BY: dict[Kind, tuple[Kind, ...]] = {
    **dict.fromkeys(("overtime", "refused_overtime"), ("ended_overtime",)),
    "ended_overtime": ("overtime",),
    **dict.fromkeys(("project_began", "project_changed", "project_slipped"), ("project_succeeded", "project_failed")),
}


def holds(person: Person, memory: Memory, now: int) -> bool:
    """What happened between others is only ever told as the past, so it holds unless it concerns everyone."""
    what = memory.what
    if (news := OVERTAKEN_BY.get(what.kind)) and any(
        later.what.kind in news and later.tick > memory.tick and later.source is None for later in person.memories
    ):
        return False
    other = what.whom if what.who == person.id else what.who if what.whom == person.id else None
    if other is None or other not in person.bonds:
        return True
    state = person.bonds[other].state
    if what.kind in WHILE and state not in WHILE[what.kind]:
        return False
    if what.kind in ENDED_BY and _last(person, other, ENDED_BY[what.kind]) > memory.tick:
        return False
    mood = FEELINGS[memory.feeling].valence
    if mood > 0 or what.kind in PEACE:
        return state != "feud" and _unmended_fight(person, other) < min(memory.tick, now - SORE_FOR)
    return mood == 0 or what.kind in ENDED_BY or _last(person, other, PEACE) <= memory.tick


def sore(person: Person, other: str, now: int) -> bool:
    """Whether the two are in a feud, or have only just fought."""
    return person.bonds[other].state == "feud" or now - _unmended_fight(person, other) < SORE_FOR


def ousted(a: Person, b: Person) -> bool:
    """Whether one of the two is serving out a notice that the other brought on them."""
    return bool((a.notice and a.notice.by == b.id) or (b.notice and b.notice.by == a.id))


def _unmended_fight(person: Person, other: str) -> float:
    fight = _last(person, other, FIGHTS)
    return fight if fight == NEVER or fight > _last(person, other, PEACE) else NEVER


def _last(person: Person, other: str, kinds: tuple[Kind, ...]) -> float:
    two = {person.id, other}
    ours = (m.tick for m in person.memories if m.what.kind in kinds and {m.what.who, m.what.whom} == two)
    return max(ours, default=NEVER)
