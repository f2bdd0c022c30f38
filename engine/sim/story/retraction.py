"""Takes back something that the game made up, with the memories, tales and threads that rest on it."""

from collections.abc import Callable
from dataclasses import replace

from engine.sim.base.text import Text
from engine.sim.person import bonds
from engine.sim.social import facts, stakes
from engine.sim.state.incident import IDEA, Incident
from engine.sim.state.world import World
from engine.sim.story import founding, inventions, threads
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import TOPIC_OF, Kind

OF_ROMANCE = ("fancies", "dates", "secretly_dates", "dated")  # the conditions that presuppose one
# Where each kind of memory of a secret getting about names whose it was.
SPREADING: dict[Kind, int] = {"leaked": 2, "found_out": 1, "betrayed": 1, "confided": 0, "denied": 0}


def retract(world: World, what: Happening) -> None:
    """`what` is one of `inventions.listed`. No scene may be under way."""
    if what.twists:
        _tell_straight(world, what)
    elif TOPIC_OF[what.kind] == "romance":
        _part(world, *what.people)
    else:
        _unsay(world, what)


def retract_all(world: World) -> None:
    for invention in inventions.listed(world):
        retract(world, invention.what)


def _tell_straight(world: World, version: Happening) -> None:
    for person in world.people.values():
        person.beliefs = {
            id: replace(b, version=None) if b.version == version else b for id, b in person.beliefs.items()
        }
    _forget(world, lambda what: what == version)


def _part(world: World, a: str, b: str) -> None:
    """They go back to what the player wrote of them, if anything."""
    pair = {a, b}
    mutual = world.people[a].bonds[b].state != "crush"
    ways = [(a, b), (b, a)][: 1 + mutual]
    for one, other in ways:
        bonds.rename(world, world.people[one], other)
        bonds.change(world.people[one], other, spark=-1.0)
    written = [secret.what for secret in world.office.secrets]

    def of_it(what: Happening) -> bool:
        if what.kind == "fell_for":
            return what.people in ways and what not in written
        romantic = TOPIC_OF[what.kind] == "romance" and pair == set(what.people[:2]) and what not in written
        return romantic or (what.kind == "jealous" and what.people[:2] in ways)

    _forget(world, of_it)
    _drop_stories(world, lambda incident: any(c.verb in OF_ROMANCE and not c.negated for c in incident.must), pair)
    for bond in world.office.bonds:
        if (bond.source, bond.to) in ways and bond.state == "crush":
            founding.set_bond(world, bond)
    for one, _ in ways:
        _unburden(world, one)


def _unsay(world: World, what: Happening) -> None:
    claims = [fact for fact in world.facts.values() if fact.what == what]
    ids = {fact.id for fact in claims}
    gists: set[Text | None] = {stakes.gist(fact) for fact in claims if fact.what.text}
    teller, _ = inventions.tellers(world).get(what.told, (None, None))

    def rests_on_it(incident: Incident) -> bool:
        needs = [(clause.verb, clause.arguments[-1]) for clause in incident.must if clause.parts and not clause.negated]
        return incident is teller or incident.question.told == what.told or ("hides", what.kind) in needs

    for thread in (*world.storyline.threads, *world.storyline.echoes):
        if thread.fact in ids:
            threads.overtake(world, thread)
    _drop_stories(world, rests_on_it, set(what.people))
    _forget(world, lambda it: replace(it, twists=()) == what or not gists.isdisjoint((it.text, it.particular(IDEA))))
    if what.who in world.people:
        _unburden(world, what.who)


def _drop_stories(world: World, matches: Callable[[Incident], bool], people: set[str]) -> None:
    """Those with these people in them."""
    cast = set(people)
    for thread in (*world.storyline.threads, *world.storyline.echoes):
        incident = inventions.incidents(world).get(thread.template)
        if incident and matches(incident) and people <= set(thread.cast.values()):
            cast |= set(thread.cast.values())
            threads.overtake(world, thread)
    tales = {told for told, (incident, _) in inventions.tellers(world).items() if matches(incident)}
    _forget(world, lambda what: what.told in tales and not cast.isdisjoint(what.people))


def _unburden(world: World, id: str) -> None:
    """With no secret left, nobody remembers one of theirs getting out."""
    if not any(fact.secret and id in fact.about for fact in world.facts.values()):
        world.people[id].causes.pop("secret", None)
        _forget(world, lambda what: what.kind in SPREADING and what.people[SPREADING[what.kind] :][:1] == (id,))


def _forget(world: World, matches: Callable[[Happening], bool]) -> None:
    gone = {fact.id for fact in world.facts.values() if matches(fact.what)}
    for id in gone:
        facts.forget(world, id)
    for person in (*world.people.values(), *(leaver.person for leaver in world.former.values())):
        person.memories[:] = [
            replace(memory, evidence=tuple(each for each in memory.evidence if not matches(each.what)))
            for memory in person.memories
            if memory.fact not in gone and not matches(memory.what)
        ]
        person.marks = [mark for mark in person.marks if not matches(mark.cause)]
        person.intentions = [
            intention
            for intention in person.intentions
            if intention.move.fact not in gone and not (intention.move.story and matches(intention.move.story))
        ]
    world.storyline.legends[:] = [legend for legend in world.storyline.legends if not matches(legend.tale)]
