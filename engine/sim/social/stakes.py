"""What believing a rumour does to someone, by what it puts at stake."""

from collections.abc import Iterator

from engine.sim.base.text import Text
from engine.sim.person import bonds, stress
from engine.sim.social import versions
from engine.sim.state.person import Person
from engine.sim.state.world import Fact, World
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.claims import ACCUSATIONS, Stake
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening

# Stress on first hearing it, and again each morning until it is settled.
FRIGHT, DREAD = 17, 9
CHEER, HOPE = 13, 8
STUNG, WATCHED = 12, 4  # for the one whom it accuses
PER_TWIST = 0.25  # a story that has grown hits this much harder
SCEPTIC = 0.5
QUOTES = '"“” '
FEELINGS: dict[Stake, Emotion] = {
    "threat": "worried", "windfall": "happy", "favouritism": "jealous", "misconduct": "shocked", "romance": "curious",
}  # fmt: skip


def gist(fact: Fact) -> Text:
    """Its words in quotation marks, to stand as a noun in any sentence."""
    words = fact.what.text
    return Text(*(f"“{each.strip(QUOTES).removesuffix('.')}”" for each in (words.en, words.ko)))


def is_live(world: World, fact: Fact) -> bool:
    """Something is at stake in it, and has yet to be settled."""
    if fact.stake is None or fact.settled is not None:
        return False
    return fact.stake not in ACCUSATIONS or all(id in world.people for id in fact.about)


def believed(world: World, person: Person, among: tuple[Stake, ...]) -> Iterator[Fact]:
    return (f for f in world.facts.values() if f.stake in among and f.id in person.beliefs and is_live(world, f))


def accuses(fact: Fact, version: Happening, person: Person) -> bool:
    return fact.stake in ACCUSATIONS and person.id in (*fact.about, version.who)


def credence(person: Person, fact: Fact) -> float:
    """How much of its force reaches them. Its author knows better."""
    if person.id == fact.author:
        return 0.0
    return (SCEPTIC if person.has("verify") else 1.0) * (1 + PER_TWIST * len(versions.held(person, fact).twists))


def feeling(person: Person, fact: Fact, stake: Stake) -> Emotion:
    if accuses(fact, versions.held(person, fact), person):
        return "embarrassed" if fact.true or stake == "romance" else "hurt"
    return FEELINGS[stake]


def take_in(world: World, person: Person, fact: Fact) -> None:
    """They have just come to believe it."""
    if not is_live(world, fact):
        return
    version, force = versions.held(person, fact), credence(person, fact)
    subject = version.who or ""
    if accuses(fact, version, person):
        stress.add(person, "rumour", STUNG, world.because)
        if person.id in fact.about:
            guilt = ("guilty",) * fact.true  # only their own thoughts may presuppose it
            person.muse("think.accused", "rumour", fact=fact.id, topic=gist(fact), tags=(*tags(fact), *guilt))
    elif fact.stake == "threat":
        stress.add(person, "rumour", FRIGHT * force * _exposure(person, fact), world.because)
    elif fact.stake == "windfall":
        stress.relieve(person, CHEER * force * _exposure(person, fact))
    elif fact.stake == "misconduct":
        bonds.nudge(world, person, subject, -9 * force)
    elif fact.stake == "favouritism":
        envy = force * (1 + person.has("ambitious") + 0.5 * person.has("worker"))
        stress.add(person, "rumour", 3 * envy, world.because)
        bonds.nudge(world, person, subject, -4 * envy)
        if lead := world.lead():
            bonds.nudge(world, person, lead.id, -3 * envy)
    elif (bond := person.bonds.get(subject)) and bond.state in ("crush", *DATING):
        stress.add(person, "heartache", 12 * force, world.because)


def lie_awake(world: World, person: Person) -> None:
    """Overnight. Only the strongest rumour of each sort counts, so that ten of them are not ten times the strain."""
    threats = {f.id: credence(person, f) * _exposure(person, f) for f in believed(world, person, ("threat",))}
    hopes = [credence(person, f) * _exposure(person, f) for f in believed(world, person, ("windfall",))]
    if worst := max(threats, key=threats.__getitem__, default=None):
        stress.add(person, "rumour", DREAD * threats[worst], person.beliefs[worst].because)
    if charge := next((fact for fact in believed(world, person, ACCUSATIONS) if person.id in fact.about), None):
        stress.add(person, "rumour", WATCHED, person.beliefs[charge.id].because)
    if hopes:
        stress.relieve(person, HOPE * max(hopes))


def tags(fact: Fact) -> tuple[str, ...]:
    return (f"stake={fact.stake}",)


def _exposure(person: Person, fact: Fact) -> float:
    """A threat or a windfall with a name on it weighs most with that person."""
    return 1.0 if not fact.about else 1.5 if person.id in fact.about else 0.8
