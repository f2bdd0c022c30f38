"""A weekend passes off screen. How it was spent decides how much it restores, and is talked of on Monday."""

from typing import Literal, NamedTuple, get_args

from engine.sim.base import calendar
from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.person import stress
from engine.sim.state.person import Person
from engine.sim.state.world import World

Pastime = Literal["hobby", "bed", "errands", "work", "holiday"]
PASTIMES: tuple[Pastime, ...] = get_args(Pastime)
# The share of stress that each takes away, on top of a night's sleep.
RESTORES: dict[Pastime, float] = {"hobby": 0.16, "bed": 0.12, "errands": 0.06, "work": 0.0, "holiday": 0.22}
DUE_SOON = 2  # workdays; a deadline this near follows people home


class Weekend(NamedTuple):
    pastime: Pastime
    hobby: Text = Text()


def just_past(world: World, person: Person) -> Weekend:
    """On a Monday."""
    dice, hobbies = Dice(world.seed, world.day), person.persona.topics
    project = world.project
    due = not project.outcome and project.start_day < world.day > project.deadline_day - DUE_SOON
    weights: dict[Pastime, float] = {
        "hobby": 5.0 * bool(hobbies),
        "bed": 0.6 + person.has("slacker"),
        "errands": 1.0,
        "work": due * (0.5 + 4 * person.has("worker")),
        "holiday": 9.0 * bool(calendar.holiday_after(world.day - 1)),
    }
    pastime = dice.weighted({each: weight for each, weight in weights.items() if weight}, "weekend", person.id)
    return Weekend(pastime, dice.pick(hobbies, "weekend hobby", person.id) if pastime == "hobby" else Text())


def rest(world: World, person: Person) -> None:
    if calendar.date_of(world.day).weekday == "monday":
        stress.relieve(person, person.stress * RESTORES[just_past(world, person).pastime])
