"""A clip as a row of panels: who is pictured, with what face, saying what."""

from dataclasses import dataclass, replace

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.catalogue import about_what, event_icon, line_face
from engine.sim.state.world import World
from engine.sim.vocab.feelings import FACE_OF
from engine.sim.vocab.pictures import Icon
from engine.speech.dates import date_name
from engine.store.clips import Clip
from engine.store.log import Record
from game.cast import label
from game.expressions import event_faces
from game.ui import language, t
from game.watch import cast
from game.watch.clips.past import Past
from game.watch.moments import spotting
from game.watch.moments.description import BigMoment, Shot
from game.watch.moments.posing import part_of
from game.watch.moments.stagings import STAGINGS, Tableau
from game.watch.story import Line

_FROM_THE_DOOR = 3  # ticks, for someone who was not in when it was logged


@dataclass(frozen=True, slots=True)
class Panel:
    """A line, or with none a caption."""

    tick: int
    text: str
    people: tuple[str, ...]  # the speaker first
    faces: tuple[str, ...]
    line: Line | None = None
    icon: Icon | None = None
    shot: Shot | None = None  # if it is part of a big moment

    @property
    def tableau(self) -> Tableau | None:
        if not self.shot:
            return None
        script = STAGINGS[self.shot.staging]
        return script.ending if self.shot.turned else script.opening


class Storyboard:
    def __init__(self, past: Past, clip: Clip) -> None:
        self.past, self.clip = past, clip
        self.ticks = clip.ticks(past.footage)  # empty if it was not recorded
        self.panels = [self._spoken(Line.of(entry), entry.record["tick"]) for entry in clip.lines]
        if event := clip.event:
            first = event["tick"] <= clip.opening["tick"] and event.get("scene") is None
            self.panels.insert(0 if first else len(self.panels), self._caption(event, first))
        self.moment = self._staged() if self.ticks else None

    @property
    def title(self) -> str:
        """It does not give the ending away."""
        asked = (
            event["question"] for event in self.clip.events if event.get("question", event["text"]) != event["text"]
        )
        if question := next(asked, None):
            return str(question)
        if self.moment and (tableau := next(filter(None, (panel.tableau for panel in self.panels)), None)):
            return t(f"moment.title.{tableau.title}")
        opening = self.clip.opening
        return label("act", opening["act"]) if opening.get("act") in ACTS else date_name(self.past.day, language())

    @property
    def shot_ticks(self) -> list[int]:
        """One for each shot of `moment`."""
        return [panel.tick for panel in self.panels if panel.shot]

    @property
    def when(self) -> str:
        return t("boards.when", day=self.past.day, time=clock.hhmm(clock.minute_of(self.panels[0].tick)))

    def _within(self, tick: int) -> int:
        return min(max(tick, self.ticks.start), self.ticks[-1]) if self.ticks else tick

    def _mood(self, who: str, tick: int) -> str:
        self.past.go_to(tick)
        person = self.past.world.people.get(who)
        if not person or not person.tile:
            return "neutral"
        # Someone who is merely at ease would smile through any news.
        return cast.passing_mood(
            self.past.world, replace(person, causes={"personal": max(person.stress, cast.AT_EASE)})
        )

    def _spoken(self, line: Line, tick: int) -> Panel:
        people = tuple(dict.fromkeys(filter(None, (line.speaker, line.to, *self.clip.people))))
        # Feelings are recorded as a scene ends, and show from each person's last word in it.
        last = max(number for number, said in self.clip.lines if said["speaker"] == line.speaker) == line.number
        face = face_of(line) or self._mood(line.speaker, self.ticks[-1] if last and self.ticks else tick)
        return Panel(self._within(tick), line.text, people, (face,), line)

    def _caption(self, event: Record, first: bool) -> Panel:
        tick = event["tick"] if first or not self.panels else max(event["tick"], self.panels[-1].tick)
        people, declared = tuple(event["people"][:2]), about_what(event.get("what")).face
        seen = self.past.footage.nearest_sight(people[0], tick) if self.ticks and people and not self.panels else None
        if seen is not None and seen != tick:
            tick = seen + (_FROM_THE_DOOR if seen > tick else -_FROM_THE_DOOR)
        tick = self._within(tick)
        moods = (self._mood(who, self.ticks[-1] if self.ticks else tick) for who in people)
        faces = event_faces(self.past.world, event)[: len(people)] if declared else tuple(moods)
        return Panel(tick, event["text"], people, faces, icon=event_icon(event["kind"], event.get("what")))

    def _staged(self) -> BigMoment | None:
        """Gives the panels of a big moment their shots, and returns all of it."""
        event = next((event for event in self.clip.events if spotting.staging_of(event)), None)
        if not event or not (staging := spotting.staging_of(event)):
            return None
        said = [panel for panel in self.panels if panel.line]
        opening = next((p for p in reversed(said) if p.line and p.line.opens and p.tick <= event["tick"]), None)
        start = self.panels.index(opening) if opening else 0
        self.past.go_to(self.panels[start].tick)
        world = self.past.world
        if cue := spotting.cue_in(world, event):
            pictured = cue.shot.cast
        elif STAGINGS[staging].ending.scenery:
            pictured = tuple(dict.fromkeys((*event["people"][:2], *self.clip.people)))
        elif event.get("staged"):
            pictured = tuple(dict.fromkeys((*event.get("pictured", ()), *self.clip.people)))
        else:
            pictured = opening.people if opening else tuple(dict.fromkeys((*event["people"], *self.clip.people)))
        moment = spotting.Live(world, spotting.Cue(Shot(staging, pictured, ""))).moment
        if not (pictured := tuple(who for who in pictured if who in moment.actors)):
            return None
        turns_at = min(event["tick"], said[-1].tick) if said else 0
        for index, panel in enumerate(self.panels[start:], start):
            line = panel.line
            if line and (line.speaker not in moment.actors or line.channel == "chat"):
                continue
            turned, thought = not line or panel.tick >= turns_at, bool(line and line.channel == "thought")
            shot = Shot(staging, pictured, panel.text, line.speaker if line else None, thought, turned)
            moment.shots.append(shot)
            panel = replace(panel, shot=shot)
            assert panel.tableau
            faces = tuple(part_of(who, shot, panel.tableau).face for who in panel.people[:2])
            self.panels[index] = replace(panel, faces=faces)
        moment.complete = True
        return moment if moment.shots else None


def speaker_of(world: World, line: Line) -> str:
    """Their name, and how they say it."""
    name = cast.name(world, line.speaker)
    keys = {"chat": "clips.chat", "whisper": "watch.bubble.whisper", "thought": "watch.bubble.thought"}
    return t(keys[line.channel], name=name) if line.channel in keys else name


def face_of(line: Line) -> str | None:
    """What the rules say that the speaker feels, if it shows."""
    act, (outcome, _, after) = ACTS.get(line.act), line.step.rpartition("_")
    if act and line.step in act.outcomes:
        return FACE_OF.get(act.outcomes[line.step].feels[1])
    if act and outcome in act.outcomes and after in ("close", "inner"):
        return FACE_OF.get(act.outcomes[outcome].feels[after == "inner"])
    face = line_face(line.act, line.step)
    return None if face == "neutral" else face
