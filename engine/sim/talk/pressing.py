"""The talk that is not left to chance, because chat would crowd it out."""

from collections.abc import Iterator

from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair
from engine.sim.base import clock
from engine.sim.person import stress
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.talk import neighbours, wants
from engine.sim.talk.openings import Option, in_reach, intended
from engine.sim.vocab.claims import FOR_EVERYONE

KICK_OFF_DUE = 9 * 60 + 40  # on the first day, in minutes after midnight: before a meeting can take the morning
SCOOP_DUE = range(3 * clock.HOUR, 2 * clock.DAY)  # after an idea is planted
FIRST_KNOWERS = 3  # until it has this many
WIDER_CIRCLE = 5  # or this many, if it is about what will happen to everyone
TELLING = [act for act in ACTS.values() if act.tells]
URGENT = [act for act in ACTS.values() if act.urgent]


def outbursts(world: World, free: list[Person]) -> list[Option]:
    bursting = (p for p in free if stress.about_to_burst(world, p))
    urges = (wants.best_urges(world, p, wants.open_acts(world, p, URGENT), in_reach(world, p, free)) for p in bursting)
    return [(urge, None) for found in urges for urge in found]


def urged(world: World, free: list[Person]) -> list[Option]:
    """What the player has put into someone's head comes even before a model's plans."""
    minded = (person for person in free if any(i.move.by == "player" for i in person.intentions))
    return [option for person in minded for option in intended(world, person, free) if option[0].move.by == "player"]


def first_in_line(world: World, free: list[Person]) -> Iterator[list[Option]]:
    """When there is room for a talk, these have it before any other, in this order."""
    return (find(world, free) for find in (_kick_offs, _cannot_wait, _scoops, _next_door))


def _kick_offs(world: World, free: list[Person]) -> list[Option]:
    """What sets a new office's first day going, such as a call for overtime, is not crowded out by chat."""
    if world.day > 1 or world.minute < KICK_OFF_DUE:
        return []
    meant = (option for person in free if world.is_lead(person) for option in intended(world, person, free))
    return [(urge, channel) for urge, channel in meant if ACTS[urge.move.act].kicks_off]


def _cannot_wait(world: World, free: list[Person]) -> list[Option]:
    options: list[Option] = []
    for person in free:
        if meant := {(i.move.act, i.move.target) for i in person.intentions if i.pressing}:
            options += [o for o in intended(world, person, free) if (o[0].move.act, o[0].move.target) in meant]
    return options


def _scoops(world: World, free: list[Person]) -> list[Option]:
    """A planted idea that the office's own dramas have kept in a few heads gets its turn."""
    options: list[Option] = []
    for fact in () if world.model_leads else world.facts.values():
        if fact.origin == "planted" and fact.at is None and world.tick - fact.tick in SCOOP_DUE:
            knowers = [person for person in world.people.values() if fact.id in person.beliefs]
            enough = WIDER_CIRCLE if fact.stake in FOR_EVERYONE else FIRST_KNOWERS
            for person in (p for p in knowers if p in free and len(knowers) < enough):
                pairs = [pair for pair in in_reach(world, person, free) if pair.you not in knowers]
                urges = wants.best_urges(world, person, wants.open_acts(world, person, TELLING), pairs)
                options += [(urge, None) for urge in urges if urge.move.fact == fact.id]
    return options


def _next_door(world: World, free: list[Person]) -> list[Option]:
    """Whatever two new neighbours have to say to each other, face to face."""
    options: list[Option] = []
    for person, other, swap in neighbours.due_a_word(world, free):
        acts = [act for act in wants.open_acts(world, person) if not (act.crowd or act.room)]
        urges = wants.best_urges(world, person, acts, [Pair(world, person, other)])
        options += [(urge.about(because=swap), None) for urge in urges]
    return options
