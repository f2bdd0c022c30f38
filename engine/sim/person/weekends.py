"""A weekend passes off screen. How it was spent decides how much it restores, and is talked of on Monday."""

from typing import NamedTuple, get_args

from engine.sim.base import calendar
from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.person import stress
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.routine import Pastime

PASTIMES: tuple[Pastime, ...] = get_args(Pastime)
# The share of stress that each takes away, on top of a night's sleep.
RESTORES: dict[Pastime, float] = {"hobby": 0.16, "bed": 0.12, "errands": 0.06, "work": 0.0, "holiday": 0.22}
DUE_SOON = 2  # workdays; a deadline this near follows people home


class Weekend(NamedTuple):
    pastime: Pastime
    hobby: Text = Text()


def just_past(world: World, person: Person) -> Weekend:
    """The same all week."""
    monday = world.day - (world.day - 1) % calendar.WEEK
    hobbies, pastime = person.persona.topics, person.weekend or _drawn(world, person, monday, due=False)
    if pastime != "hobby":
        return Weekend(pastime)
    return (
        Weekend(pastime, Dice(world.seed, monday).pick(hobbies, "weekend hobby", person.id))
        if hobbies
        else Weekend("bed")
    )


def _drawn(world: World, person: Person, monday: int, due: bool) -> Pastime:
    weights: dict[Pastime, float] = {
        "hobby": 5.0 * bool(person.persona.topics),
        "bed": 0.6 + person.has("slacker"),
        "errands": 1.0,
        "work": due * (0.5 + 4 * person.has("worker")),
        "holiday": 9.0 * bool(calendar.holiday_after(monday - 1)),
    }
    return Dice(world.seed, monday).weighted({each: w for each, w in weights.items() if w}, "weekend", person.id)


def rest(world: World, person: Person) -> None:
    if calendar.date_of(world.day).weekday == "monday":
        project = world.project
        due = not project.outcome and project.start_day < world.day > project.deadline_day - DUE_SOON
        person.weekend = _drawn(world, person, world.day, due)
        stress.relieve(person, person.stress * RESTORES[person.weekend])
