"""Tells from the declared flags that a big moment has begun, and describes it as it goes on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from engine.sim.acts import ACTS
from engine.sim.catalogue import about_what
from engine.sim.space.layout import distance
from engine.sim.state.person import Person
from engine.sim.state.scene import Scene
from engine.sim.state.world import World
from engine.sim.story import effects, seasons, threads
from engine.sim.vocab.feelings import FACE_OF
from engine.sim.vocab.pictures import Face, Staging
from engine.store.log import Record, in_language
from game.ui import language, t
from game.watch import cast
from game.watch.figures import is_seeing_out
from game.watch.moments.clearing import lined_up
from game.watch.moments.description import Actor, BigMoment, Shot
from game.watch.moments.stagings import STAGINGS

_TEAM = 10  # portraits
_BESIDE = 2  # tiles
Wording = Callable[[], str]  # a caption, in whichever language is chosen by then


@dataclass(slots=True)
class Cue:
    """A big moment that has just begun."""

    shot: Shot  # its staging and its cast
    scene: Scene | None = None  # that plays it
    turns_at: int = 0  # the beat that tells the outcome
    faces: tuple[Face | None, ...] = ()  # from then on
    wording: Wording | None = None


def cue_in(world: World, record: Record) -> Cue | None:
    if record["type"] == "line":
        scene = world.scenes.get(record["scene"])
        if scene and scene.channel != "chat":
            return _of_thread(world, scene) if record["thread"] else of_exchange(scene, scene.played - 1)
    elif record["type"] == "event" and (shot := _announcement(world, record)):
        return Cue(shot, wording=partial(_told, record))
    return None


def staging_of(event: Record) -> Staging | None:
    """As its incident said, or as its kind is declared."""
    said: Staging | None = event.get("staged")
    return said if isinstance(said, str) and said in STAGINGS else about_what(event.get("what")).staged


def farewells(world: World) -> Iterator[Cue]:
    """The log tells of a departure at night, when there is nobody to wave. So it is staged on their way out."""
    for person in world.people.values():
        if person.notice and person.tile and is_seeing_out(world, person):
            others = [other for other in world.present() if other is not person]
            if len(person.path) < _BESIDE or any(_apart(person, other) <= _BESIDE for other in others):
                others.sort(key=lambda other: -other.bonds[person.id].affinity)
                wording, pictured = partial(_goodbye, world, person.id), tuple(p.id for p in (person, *others))
                yield Cue(Shot("farewell", pictured[:_TEAM], wording(), turned=True), wording=wording)


class Live:
    """Adds to a moment what the log says of it, until it is complete."""

    def __init__(self, world: World, cue: Cue) -> None:
        self.moment = BigMoment(_actors(world), [], world.minute, complete=False)
        if STAGINGS[cue.shot.staging].ending.scenery:
            self.moment.actors = lined_up(self.moment.actors, cue.shot.cast, world)
        self._cue = cue
        self._outcome: Record | None = None
        self._wordings: dict[int, Wording] = {}  # by shot
        self._language = language()

    def translate(self, world: World) -> None:
        """Names and captions follow the player's language. Lines stay as they were spoken."""
        if self._language != language():
            self._language, moment = language(), self.moment
            moment.actors = {who: replace(actor, name=cast.name(world, who)) for who, actor in moment.actors.items()}
            for index, wording in self._wordings.items():
                moment.shots[index] = replace(moment.shots[index], text=wording())

    def hear(self, world: World, records: list[Record]) -> None:
        """One tick's."""
        if self._cue.scene:
            self._follow_scene(world, self._cue.scene, records)
        else:
            self._follow_ceremony(world, records)

    def _add(self, shot: Shot, wording: Wording | None = None) -> None:
        if {*shot.cast, shot.speaker} - {None} <= self.moment.actors.keys():
            if wording:
                self._wordings[len(self.moment.shots)] = wording
            self.moment.shots.append(shot)

    def _follow_scene(self, world: World, scene: Scene, records: list[Record]) -> None:
        cue = self._cue
        turned = replace(cue.shot, turned=True, faces=cue.faces)
        for record in records:
            if record["type"] == "line" and record["scene"] == scene.id:
                self._add(_spoken(turned if scene.played > cue.turns_at else cue.shot, record))
            elif record["type"] == "event" and not self._outcome:
                about_them = cue.shot.cast[0] in record["people"] and about_what(record["what"]).staged
                self._outcome = record if record["text"] and (about_them or record.get("scene") == scene.id) else None
        if scene.id not in world.scenes:
            if self._outcome:
                self._add(replace(turned, text=_told(self._outcome)), partial(_told, self._outcome))
            self.moment.complete = True

    def _follow_ceremony(self, world: World, records: list[Record]) -> None:
        """One announcement is all there is to it, but for the awards, which lead up to the season's result."""
        shots = self.moment.shots
        for record in records if shots else ():
            if record["type"] == "event" and (shot := _announcement(world, record)):
                self.moment.actors = {**self.moment.actors, **_actors(world)}  # with the latecomers
                self._add(shot, partial(_told, record))
            elif record["type"] == "line" and record["channel"] == "say" and record["speaker"] == shots[-1].cast[0]:
                self._add(_spoken(shots[-1], record))
        if not shots:
            self._add(self._cue.shot, self._cue.wording)
        self.moment.complete = not shots or shots[-1].staging != "award" or world.minute > seasons.RESULT_AT


def _actors(world: World) -> dict[str, Actor]:
    return {
        p.id: Actor(cast.name(world, p.id), p.persona.look, p.tile, "think" if p.path else p.action.kind)
        for p in world.people.values()
        if p.tile
    }


def _told(event: Record) -> str:
    return str(in_language(event, language())["text"])


def _goodbye(world: World, who: str) -> str:
    return t("moment.farewell", name=cast.name(world, who))


def _apart(one: Person, other: Person) -> int:
    return distance(one.tile or one.desk, other.tile or other.desk)


def _spoken(shot: Shot, line: Record) -> Shot:
    return replace(shot, text=line["text"], speaker=line["speaker"], thought=line["channel"] == "thought")


def of_exchange(scene: Scene, opens_at: int) -> Cue | None:
    opening = scene.beats[opens_at]
    if opening.step != "open" or (act := ACTS.get(opening.move.act)) is None:
        return None
    for index, beat in enumerate(scene.beats):
        outcome = act.outcomes.get(beat.step) if beat.move == opening.move else None
        if outcome and (staging := about_what(outcome.leaves).staged):
            shot = Shot(staging, (beat.move.actor, beat.move.target), "")
            return Cue(shot, scene, index, tuple(map(FACE_OF.get, outcome.feels)))
    return None


def _of_thread(world: World, scene: Scene) -> Cue | None:
    thread = next((thread for thread in world.storyline.threads if thread.scene == scene.id), None)
    incident = thread and threads.incident_of(world, thread)
    if not thread or not incident or scene.played != 1:
        return None
    turn = incident.endings[thread.ending].turn if thread.ending else incident.turns[thread.turns]
    if turn.staged:
        couple = turn.tale.parts[:2] if turn.tale and STAGINGS[turn.staged].ending.scenery else ()
        staging: Staging = turn.staged
        first = [thread.cast[part] for part in couple]
    elif implied := effects.staged(world, turn.effects, thread.cast):
        staging, first = implied
    else:
        return None
    felt: dict[str, Any] = {thread.cast[c.parts[0]]: c.arguments[-1] for c in turn.effects if c.verb == "feels"}
    pictured = tuple(dict.fromkeys((*first, *scene.cast)))
    faces = tuple(FACE_OF.get(felt.get(who, "neutral")) for who in pictured)
    return Cue(Shot(staging, pictured, ""), scene, len(scene.beats) - 1, faces)


def _announcement(world: World, event: Record) -> Shot | None:
    """Of something that is the whole team's affair."""
    staging, present = about_what(event["what"]).staged, world.present()
    if not staging or not STAGINGS[staging].ending.wide or not present:
        return None

    named = [person for person in present if person.id in event["people"]]
    if event["people"] and not named:
        return None
    first = named[0] if named else min(present, key=lambda one: sum(_apart(one, other) for other in present))
    nearest = sorted(present, key=lambda other: (other is not first, _apart(first, other)))
    return Shot(staging, tuple(person.id for person in nearest[:_TEAM]), event["text"], turned=True)
