"""The office's open questions, in words."""

from typing import NamedTuple

from engine.chronicle.prospects import Leak, Prospect, Turnout, prospects
from engine.chronicle.ties import Tie
from engine.sim.base.calendar import date_of
from engine.sim.company.work import days_left
from engine.sim.state.person import Person
from engine.sim.state.world import Project, World
from game.cast import counted, due, narrate, short_name, when
from game.tie_styles import STYLES
from game.ui import language, t


class Question(NamedTuple):
    icon: str
    text: str
    detail: str = ""
    person: str | None = None  # whose bonds tell more
    fact: str | None = None  # or which rumour does


def open_threads(world: World) -> list[Question]:
    """The one that is due first comes first."""
    return [
        Question("question", narrate(world, thread.question), due(world, thread.due_day), thread.concerned)
        for thread in sorted(world.storyline.announced, key=lambda thread: thread.due_day)
        if thread.concerned in world.people
    ]


def open_questions(world: World) -> list[Question]:
    """What is brewing, and no thread is about yet."""
    settled = world.storyline.decides_between
    loose = (each for each in prospects(world) if not (isinstance(each, Tie) and settled(each.source, each.to)))
    return [_question(world, prospect) for prospect in loose]


def _question(world: World, prospect: Prospect) -> Question:
    match prospect:
        case Leak(_, fact, knower, wrong_ears):
            text = t("boards.open.secret", a=short_name(world, knower), b=short_name(world, wrong_ears))
            return Question("whisper", text, narrate(world, world.facts[fact].what), fact=fact)
        case Tie(source, to, state, mutual):
            key = "mutual_crush" if state == "crush" and mutual else state
            text = t(f"boards.open.{key}", a=short_name(world, source), b=short_name(world, to))
            return Question(STYLES[state].icon, text, person=source)
        case Turnout(gathering, at, coming):
            text = t("boards.open.gathering", when=when(at), n=coming)
            return Question("people", text, narrate(world, gathering.what), fact=gathering.id)
        case Person():
            name = short_name(world, prospect.id)
            return Question("warning", t("boards.open.strain", a=name, n=round(prospect.stress)))
        case Project():
            done = f"{prospect.progress:.0%}"
            text = counted("boards.open.deadline", days_left(world), done=done)
            if days_left(world) == 1 and date_of(world.day).weekday == "friday":
                text = t("boards.open.deadline.monday", done=done)
            return Question("flag", text, prospect.name(language()))
