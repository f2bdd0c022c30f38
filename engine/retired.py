"""Names that a release offered and that today's code has no use for where they stood. Only scripts come here."""

import codecs
import re
from typing import Any, Literal

from pydantic import create_model

from engine.llm.prompts import discretion, proofreading, tidying, unspeakable
from engine.office import script_lines
from engine.office.names import Directory
from engine.office.script import SCRIPTED
from engine.sim import catalogue
from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import MAX_IDEA
from engine.sim.company import staffing
from engine.sim.levers.ideas import LATEST_GATHERING
from engine.sim.levers.move import PlayerMove
from engine.sim.person import plans
from engine.sim.state.briefs import Badge
from engine.sim.state.workplace import SOFTWARE
from engine.sim.state.world import World
from engine.sim.talk import openings, volume
from engine.sim.vocab import bond_states, kinds, qualities, reasons, routine, solo_cues
from engine.speech.titles import LONG_SURNAMES


def _taken_from(module: object, *names: str) -> dict[str, object]:
    return {name: getattr(module, name) for name in names}


def _make(world: World, move: PlayerMove) -> None:
    move.make(world)


def _is_lead(badge: Badge) -> bool:
    return badge.is_lead


def _script_line(name: str, do: str) -> type[script_lines.Moment]:
    def move(self: script_lines.Moment, people: Directory) -> PlayerMove:
        typed = self.model_dump() | {"time": clock.hhmm(self.time)}
        return script_lines.read_move(SCRIPTED[do], typed, people).move

    arguments = script_lines.arguments(SCRIPTED[do])
    keys: dict[str, Any] = {key: (Any, ... if required else None) for key, (_, required) in arguments.items()}
    line = create_model(name, __base__=script_lines.Moment, **keys)
    line.move = move  # type: ignore[attr-defined]
    return line


_LINES = {do: _script_line(f"{do.title()}Line", do) for do in ("gift", "plant", "project")}
_KINDS = kinds.KINDS.items()
_SOLO = solo_cues.SOLO_CUES.items()
_CUES: dict[str, Any] = ACTS | solo_cues.SOLO_CUES
_EVENTS = catalogue.EVENTS.items()

# By today's path of the module that offered them.
NAMES: dict[str, dict[str, object]] = {
    "engine.llm.prompts.intending": _taken_from(discretion, "COPIED", "TELLTALE"),
    "engine.llm.prompts.voicing": _taken_from(proofreading, "SHORTEST_REPEAT"),
    "engine.sim.talk.scenes": _taken_from(volume, "SMALL_OFFICE"),
    "engine.llm.prompts.proofreading": {
        **_taken_from(tidying, "QUOTES", "STAGE_DIRECTION"),
        **_taken_from(unspeakable, "ASSISTANT", "DEED", "ECHO", "FIRST_PERSON", "HANGUL", "LATIN", "LOOP", "MARKUP"),
        **_taken_from(unspeakable, "OTHER_SCRIPTS", "SECOND_PERSON", "SHORTEST_ECHO", "UNFIT"),
        "HEADINGS": (
            "Update",
            "Reminder",
            "Question",
            "Note",
            "Warning",
            "Spoiler",
            "Translation",
            "Correction",
            "Look",
        ),
        "LABEL": re.compile(r"^(\w+(?: \w+)?):\s"),
        "MUTTERING": re.compile(r".*\bI mutter\b[^'\"“]*['\"“](.+)['\"”]\.?$"),
    },
    "engine.office.files": {
        "MARKS": (
            (codecs.BOM_UTF32_LE, "utf-32"),
            (codecs.BOM_UTF32_BE, "utf-32"),
            (codecs.BOM_UTF16_LE, "utf-16"),
            (codecs.BOM_UTF16_BE, "utf-16"),
            (codecs.BOM_UTF8, "utf-8-sig"),
        )
    },
    "engine.office.defaults": {
        "AGES_OF_RANK": {rank.id: range(rank.ages[0], rank.ages[1] + 1) for rank in SOFTWARE.ranks},
        "TEAM": SOFTWARE.usual_roles,
    },
    "engine.office.names": {"TWO_SYLLABLE_SURNAMES": LONG_SURNAMES},
    "engine.office.script": {
        "CLOCK": script_lines.CLOCK,
        "LINES": _LINES,
        **{line.__name__: line for line in _LINES.values()},
    },
    "engine.sim.acts.act": _taken_from(reasons, "REASONS"),
    "engine.sim.levers.inputs": {"MAX_IDEA": MAX_IDEA, "LATEST_GATHERING": LATEST_GATHERING, "make": _make},
    "engine.sim.person.movement": {"VENUES": SOFTWARE.rooms_for},
    "engine.sim.space.floor": {
        "ROOM_KINDS": SOFTWARE.ids("place"),
        "RoomKind": Literal["desks", "pantry", "meeting", "lounge", "toilet", "entrance"],
    },
    "engine.sim.state.briefs": _taken_from(routine, "MODES"),
    "engine.sim.state.definitions": {
        **_taken_from(bond_states, "BOND_STATES", "DATING"),
        **_taken_from(qualities, "DRIVES", "TRAITS", "TYPES"),
        "RANKS": SOFTWARE.ids("rank"),
        "STANDARD_ROLES": {role.id: role.tools for role in SOFTWARE.roles},
        "TOOLS": SOFTWARE.ids("tool"),
        "WORK_TOOLS": SOFTWARE.work_tools,
    },
    "engine.sim.state.person": _taken_from(routine, "ACTIONS", "STRESS_CAUSES"),
    "engine.sim.state.reports": _taken_from(catalogue, "BIG_MOMENTS"),
    "engine.sim.story.founding": {
        "SHARED_PAST": (
            ("had_coffee", "happy"),
            ("comforted", "grateful"),
            ("joked", "amused"),
            ("praised", "happy"),
            ("mocked", "embarrassed"),
            ("dismissed", "annoyed"),
            ("bantered", "amused"),
            ("shot_down", "embarrassed"),
        ),
        "check_desks": staffing.check_desks,
        "hire": staffing.seat,
        "start_day": plans.start_day,
    },
    "engine.sim.talk.consequences": {
        "NAMES_OTHER": tuple(kind for kind, about in _KINDS if "other" in about.parts),
        "NAMES_SUBJECT": tuple(kind for kind, about in _KINDS if "text" in about.parts),
    },
    "engine.sim.talk.cues": {"ABOUT_WORRIES": tuple(id for id, about in _CUES.items() if about.airs_worry)},
    "engine.sim.talk.pacing": _taken_from(openings, "OPENERS", "PLANNED", "PLANNERS"),
    "engine.sim.talk.musings": {"PRESSING": tuple(id for id, about in _SOLO if about.pressing)},
    "engine.sim.vocab.happenings": {
        **_taken_from(kinds, "KINDNESSES", "SECRET_KINDS", "TOPIC_OF", "WRONGS"),
        "MILESTONES": tuple(kind for kind, about in _KINDS if about.milestone),
        "KINDS_BY_TOPIC": {
            topic: {kind: about.meaning for kind, about in _KINDS if about.topic == topic}
            for topic in kinds.TOPIC_OF.values()
        },
    },
    "engine.sim.vocab.solo_cues": {"MUSINGS": {id: about.direction for id, about in _SOLO}},
    "engine.speech.titles": {
        "TITLES": {rank.id: rank.title for rank in SOFTWARE.ranks if rank.title},
        "is_lead": _is_lead,
    },
    "engine.chronicle.export.story": {
        "PLAYER_MOVES": frozenset(kind for kind, about in _EVENTS if about.by_player),
        "UNTOLD": frozenset(kind for kind, about in _EVENTS if about.shown_in == "log"),
    },
}
