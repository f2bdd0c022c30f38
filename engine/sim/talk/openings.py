"""Who is free to talk, and what they might start."""

from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base import clock
from engine.sim.person import movement, plans
from engine.sim.space.floor import DESKS
from engine.sim.space.layout import distance
from engine.sim.state.person import Person
from engine.sim.state.scene import Channel
from engine.sim.state.world import World
from engine.sim.talk import wants

LARGE_OFFICE = 20  # from this many, talks are frequent enough for one opener at a time to give variety
OPENERS = 2  # people who consider starting something, each time
PLANNERS = 3  # and people whose intentions are looked at
PLANNED = 0.3  # added to the want of an intention
ITCH = 0.4  # added to how eager a chatty person is to start something, and taken from a quiet one
IN_PASSING = 9  # tiles that someone walks for an unplanned word
CALLED_AWAY = "poke"  # the timer of someone who has set off for what the player poked
LONGEST_WAY = 30 * clock.MINUTE
Option = tuple[Urge, Channel | None]  # with the channel that a mind asked for


def available(world: World, person: Person) -> bool:
    kind = person.action.kind
    free = person.scene is None and kind not in ("leave", "toilet") and not called_away(world, person)
    return free and plans.minutes_left(world, person) > 5


def called_away(world: World, person: Person) -> bool:
    """They stop for no talk on the way, or they might never get there."""
    return bool(person.path) and world.tick - person.lately.get(CALLED_AWAY, clock.LONG_AGO) < LONGEST_WAY


def within_reach(world: World, person: Person, other: Person) -> bool:
    """A meeting keeps to itself, and nobody is followed into a full room."""
    if (person.action.activity == "meeting") != (other.action.activity == "meeting"):
        return False
    if (person.action.activity == "party") != (other.action.activity == "party"):
        return False
    at = world.layout.room_at
    room = at.get(other.spot or other.desk)
    if room is at.get(person.spot or person.desk) or (room and room.kind == DESKS):
        return True
    return movement.has_room(world, room, person)


def in_reach(world: World, person: Person, free: list[Person]) -> list[Pair]:
    return [Pair(world, person, p) for p in wants.circle(world, person, free) if within_reach(world, person, p)]


def wanted(world: World, free: list[Person]) -> list[Option]:
    def itch(person: Person) -> float:
        silence = min(1.0, (world.tick - person.spoke) / (3 * clock.HOUR))
        together = person.action.activity in ("meeting", "party", "lunch", "break")
        eagerness = 0.6 * silence + 0.2 * (person.mode != "focus") + 0.7 * together + ITCH * person.chattiness
        return eagerness + world.dice.roll("itch", person.id)

    options: list[Option] = []
    eager = sorted(free, key=itch, reverse=True)
    for person in eager[: OPENERS if len(world.people) < LARGE_OFFICE else 1]:
        pairs = in_reach(world, person, free)
        here = person.spot or person.desk
        near = [
            p for p in pairs if distance(here, p.you.spot or here) <= IN_PASSING and len(p.you.path) < 2 * IN_PASSING
        ]
        acts = wants.open_acts(world, person)
        anywhere = [act for act in acts if act.plannable or act.room]
        in_passing = [act for act in acts if not (act.plannable or act.room)]
        options += [(u, None) for u in wants.best_urges(world, person, anywhere, pairs)]
        options += [(u, None) for u in wants.best_urges(world, person, in_passing, near)]
    planners = [p for p in eager if p.intentions]
    for person in sorted(planners, key=lambda p: not world.is_lead(p))[: PLANNERS + 1]:
        options += intended(world, person, free)
    return options


def intended(world: World, person: Person, free: list[Person]) -> list[Option]:
    person.intentions = [i for i in person.intentions if i.until > world.tick and i.move.target in world.people]
    options = []
    for intention in person.intentions:
        target = world.people[intention.move.target]
        if ACTS[intention.move.act].crowd and target not in free:
            target = next((p for p in free if p is not person), target)
        if target in free and within_reach(world, person, target):
            for act in wants.open_acts(world, person, [ACTS[intention.move.act]]):
                if urge := wants.urge_for(act, Pair(world, person, target, intention.move)):
                    urge = urge.planned(PLANNED).about(by=intention.move.by, because=intention.move.because)
                    options.append((urge, intention.channel))
    return options
