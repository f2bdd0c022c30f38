"""The legal moves open to a person, and how much they want each."""

from collections.abc import Iterable

from engine.sim.acts import ACTS
from engine.sim.acts.act import Act
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import LONG_AGO
from engine.sim.company import notice
from engine.sim.social import stakes
from engine.sim.space.layout import distance
from engine.sim.state.person import Person
from engine.sim.state.scene import Channel, Move
from engine.sim.state.world import World
from engine.sim.vocab.kinds import TOPIC_OF

CIRCLE = 9  # colleagues weighed at a time, so that a large office costs no more a head
OVERHEARS = 4  # tiles; a little further than a voice carries, to be safe
WHIM = 0.2  # how much chance sways the choice of partner


def allowed(world: World, person: Person, act: Act) -> bool:
    """The check that no persona and no model can talk its way round."""
    if act.invents and not world.office.invent:
        return False
    if act.stakes and not any(stakes.believed(world, person, act.stakes)):
        return False
    return (act.tool is None or act.tool in world.tools(person)) and (world.office.romance or not act.romantic)


def rested(world: World, person: Person, act: Act) -> bool:
    return world.tick - person.lately.get(act.id, LONG_AGO) >= act.rest


def timely(world: World, person: Person, act: Act) -> bool:
    activity = person.action.activity
    suits = activity in act.during if act.during else activity != "meeting" or act.urgent
    return suits and world.phase in act.phases


def open_acts(world: World, person: Person, among: Iterable[Act] = ACTS.values()) -> list[Act]:
    """Those that this person could start at this very moment."""
    return [
        act
        for act in among
        if rested(world, person, act) and timely(world, person, act) and allowed(world, person, act)
    ]


def circle(world: World, person: Person, among: Iterable[Person]) -> list[Person]:
    """Those on this person's mind: the strongly felt, the nearby, the lead, and a few by chance."""
    others = [p for p in among if p is not person]
    if len(others) <= CIRCLE:
        return others
    here, turn = person.tile or person.desk, int(world.dice.roll("circle", person.id) * 997)

    def pull(entry: tuple[int, Person]) -> float:
        index, other = entry
        bond = person.bonds[other.id]
        felt = abs(bond.affinity - 50) + 25 * (bond.state != "colleague") + 20 * world.is_lead(other)
        return felt - 2 * min(12, distance(here, other.tile or other.desk)) + (index * 31 + turn) % 23

    return [other for _, other in sorted(enumerate(others), key=pull, reverse=True)[:CIRCLE]]


def _unseemly(act: Act, pair: Pair) -> bool:
    """Two who have fought still pass the time of day. After a sacking, they do not, and others go easy too."""
    if act.presumes_a_future and notice.dismissed(pair.you) and not pair.urged:
        return True
    return (act.friendly and pair.sore) or (pair.ousted and act.is_idle)


def urge_for(act: Act, pair: Pair) -> Urge | None:
    urge = act.want(pair)
    if urge is None or _unseemly(act, pair):
        return None
    return urge if channels(pair.world, urge.about(act=act.id).move) else None


def best_urges(world: World, person: Person, acts: Iterable[Act], pairs: list[Pair]) -> list[Urge]:
    """For each act, the one partner it is most wanted with."""
    whims = [world.dice.roll("whim", person.id, pair.you.id) for pair in pairs]
    best = []
    for number, act in enumerate(acts):
        found = [
            (urge.strength + WHIM * ((whim + 0.382 * number) % 1), urge)
            for pair, whim in zip(pairs, whims, strict=True)
            if (urge := act.want(pair)) and not _unseemly(act, pair)
        ]
        if found:
            urge = max(found, key=lambda entry: entry[0])[1].about(act=act.id)
            if urge.strength > 0 and channels(world, urge.move):
                best.append(urge)
    return best


def leaks(world: World, move: Move) -> bool:
    """Whether it tells what they have decided to keep. To ask someone about their own secret tells them nothing."""
    if move.fact not in world.people[move.actor].keeps:
        return False
    fact = world.facts[move.fact]
    return ACTS[move.act].tells or not (fact.secret and move.target in fact.about)


def channels(world: World, move: Move) -> tuple[Channel, ...]:
    """People read the room: what was private, or concerns someone close by, is only whispered.

    What they have decided to keep is not said at all.
    """
    usual = ACTS[move.act].channels
    if leaks(world, move):
        return ()
    hushed: tuple[Channel, ...] = ("whisper",) if "whisper" in usual else ()
    memory = next((m for m in world.people[move.actor].memories if m.id == move.memory), None)
    if memory and move.story and memory.circle is not None:
        kind = memory.what.kind
        if memory.what.told:  # A thread's tale may move someone who was not there, but is not theirs to raise.
            return hushed if move.actor in memory.circle and move.target in memory.circle else ()
        if TOPIC_OF[kind] in ("romance", "gossip") or kind in ("discussed", "betrayed"):
            return hushed if move.target in memory.circle else ()
    target = world.people[move.target]
    for id in move.story.people if move.story and hushed else ():
        subject = world.people.get(id) if id not in (move.actor, move.target) else None
        if subject and subject.spot and distance(subject.spot, target.spot or target.desk) <= OVERHEARS:
            return hushed
    return usual
