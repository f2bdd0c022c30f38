"""Someone whose goal is to get to the bottom of a secret asks around, presses whoever dodges, and at last finds out."""

from engine.sim.base import clock
from engine.sim.person import plans, stress
from engine.sim.social import facts
from engine.sim.state.person import Intention, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import Fact, World

ASKS_FIRST = 4  # colleagues, before anyone is pressed
ENOUGH = 2  # times pressed in vain, after which they work it out alone
RATTLED = 6  # stress, for someone with something to hide
SINKS_IN = 2 * clock.HOUR  # between finding out and confronting


def quarry(world: World, person: Person) -> Fact | None:
    """The secret that they are after, for as long as someone whom it is about works here."""
    fact = world.facts.get(person.persona.hunt.secret) if person.persona.hunt else None
    return fact if fact and (not fact.about or any(id in world.people for id in fact.about)) else None


def unsolved(world: World, person: Person) -> Fact | None:
    fact = quarry(world, person)
    return fact if fact and fact.id not in person.beliefs else None


def to_confront(world: World, person: Person) -> Fact | None:
    """What they have found out, and have yet to put to its subject."""
    fact = quarry(world, person)
    if fact is None or (belief := person.beliefs.get(fact.id)) is None:
        return None
    settled = belief.checked or belief.how == "start" or belief.source in fact.about
    return None if settled or world.tick - belief.tick < SINKS_IN else fact


def in_on_it(person: Person, fact: Fact) -> bool:
    return fact.id in person.beliefs or person.id in fact.about


def suspects(person: Person) -> list[str]:
    """Those who have dodged the question, once enough have been asked for it to stand out."""
    asked = [id for id in person.dodges if id in person.bonds]
    return [id for id in asked if person.dodges[id]] if len(asked) >= min(ASKS_FIRST, len(person.bonds)) else []


def pursue(world: World) -> None:
    """Every few minutes: the next step stays on their mind, whatever else they plan."""
    for person in world.present():
        fact = quarry(world, person)
        minded = any(i.pressing and i.move.reason == "hunt" and i.until > world.tick for i in person.intentions)
        if fact and not minded and (move := _next_step(world, person, fact)):
            plans.intend(world, person, Intention(move, world.tick + clock.HOUR, pressing=True))


def cleared(world: World, move: Move) -> None:
    world.people[move.actor].dodges[move.target] = 0


def dodged(world: World, move: Move) -> None:
    hunter = world.people[move.actor]
    hunter.dodges[move.target] = hunter.dodges.get(move.target, 0) + 1
    stress.add(world.people[move.target], "secret", RATTLED, world.because)
    if sum(times - 1 for times in hunter.dodges.values() if times) >= ENOUGH:
        _solve(world, hunter, None)
    elif hunter.dodges[move.target] == 1:
        hunter.muse("think.suspect", "hunt", other=move.target, topic=move.topic)


def gave_in(world: World, move: Move) -> None:
    _solve(world, world.people[move.actor], move.target)


def _solve(world: World, hunter: Person, source: str | None) -> None:
    if fact := unsolved(world, hunter):
        facts.learn(world, hunter, fact, "told" if source else "seen", source)
        facts.share(world, fact, (hunter.id, source) if source else ())
        hunter.muse("think.solved", "hunt", fact=fact.id, story=fact.what)
        hunter.dodges = {}


def _next_step(world: World, person: Person, fact: Fact) -> Move | None:
    here = [other for other in world.present() if other is not person]
    if fact.id in person.beliefs:
        culprit = next((other for other in here if other.id in fact.about), None)
        if culprit is None or to_confront(world, person) is None:
            return None
        return Move("ask_if_true", person.id, culprit.id, "hunt", fact=fact.id)
    if suspected := suspects(person):
        act, open_to = "press", [other for other in here if other.id in suspected]
    else:
        act, open_to = "inquire", [other for other in here if not person.dodges.get(other.id)]

    def turn(other: Person) -> tuple[int, float]:
        # In a large office, asking at random could take weeks. The trail leads somewhere in the end.
        warm = len(person.dodges) >= ASKS_FIRST - 1 and in_on_it(other, fact)
        return person.dodges.get(other.id, -1) - 2 * warm, world.dice.roll("questions", person.id, other.id)

    return Move(act, person.id, min(open_to, key=turn).id, "hunt") if open_to else None
