"""A scene waits a little for the player's answer. The one that the person's own mind gave stays ready meanwhile."""

from dataclasses import replace
from itertools import takewhile

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.state.scene import Beat, Line, Scene, SpeakerScore
from engine.sim.state.sitting import Question
from engine.sim.state.world import World
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import leanings, on_their_mind
from engine.sim.vocab.reasons import Reason

PATIENCE = 25 * clock.MINUTE
NO_CHOICE = 12 * clock.MINUTE  # when there is only one way to answer
STAGED_TAGS = ("also", "again", "first", "group")  # what staging adds to an answer's cue, whatever the answer


def put(world: World, scene: Scene) -> None:
    """As an opening is spoken, and before it has changed anything."""
    seat = world.hand.seat
    if seat is None or (at := _answer_of(seat.who, scene, scene.played)) is None:
        return
    own = scene.beats[at]
    legal = {own.step, *leanings(world, own.move)}
    outcomes = tuple(name for name in ACTS[own.move.act].outcomes if name in legal)
    until = world.tick + (PATIENCE if len(outcomes) > 1 else NO_CHOICE)
    seat.question = Question(scene=scene.id, opening=scene.played, outcomes=outcomes, since=world.tick, until=until)
    fields = {"act": own.move.act, "options": list(outcomes), "scene": scene.id}
    world.log("spoken_to", None, seat.who, own.move.actor, because=scene.because, **fields)


def waiting(world: World) -> Question | None:
    question = world.hand.seat.question if world.hand.seat else None
    return question if question and question.scene in world.scenes and world.tick < question.until else None


def fits(world: World, question: Question) -> bool:
    """Whether its scene has that opening, and the answer is still to come. For a save."""
    scene = world.scenes[question.scene]
    if not 0 <= question.opening < len(scene.beats) or not (act := ACTS.get(scene.beats[question.opening].move.act)):
        return False
    at = _answer_of(world.hand.seated or "", scene, question.opening)
    return at is not None and question.opening < scene.played <= at and set(question.outcomes) <= set(act.outcomes)


def holds_up(world: World, scene: Scene) -> bool:
    question = waiting(world)
    if question is None or question.scene != scene.id or scene.played == len(scene.beats):
        return False
    return scene.beats[scene.played].cue.speaker == world.hand.seated


def take(world: World, question: Question, who: str, outcome: str, words: str) -> bool:
    """Puts the player's answer into its scene. True if the rest was laid out afresh, and so has no lines yet."""
    scene = world.scenes[question.scene]
    at = _answer_of(who, scene, question.opening)
    assert at is not None
    own = scene.beats[at]
    if outcome == own.step and not words:
        scene.beats = (*scene.beats[:at], _chosen(world, own, "seat"), *scene.beats[at + 1 :])
        return False
    # What others say before the player's turn stands. The rest was written for another answer.
    turn = next(index for index in range(scene.played, at + 1) if scene.beats[index].cue.speaker == who)
    act = ACTS[own.move.act]
    crowd = [b for b in scene.beats[turn:] if act.crowd and b.step in act.outcomes and b.cue.speaker != who]
    scene.beats = (*scene.beats[:turn], *_answering(world, scene, own, outcome), *crowd)
    scene.lines = {index: line for index, line in scene.lines.items() if index < turn}
    if words:
        scene.lines[turn] = Line(words, "player")
    scene.effect, scene.sealed, scene.gist, scene.feelings = None, None, "", {}
    return True


def _answer_of(who: str, scene: Scene, opening: int) -> int | None:
    outcomes = ACTS[scene.beats[opening].move.act].outcomes
    exchange = takewhile(lambda index: scene.beats[index].step != "open", range(opening + 1, len(scene.beats)))
    return next((i for i in exchange if scene.beats[i].cue.speaker == who and scene.beats[i].step in outcomes), None)


def _answering(world: World, scene: Scene, own: Beat, outcome: str) -> list[Beat]:
    """The answer, and the opener's word back if it has one."""
    move, act = own.move, ACTS[own.move.act]
    me, opener = world.people[own.cue.speaker], world.people[move.actor]
    tags = tuple(tag for tag in own.cue.tags if tag in STAGED_TAGS)
    cue = cue_for(world, f"{act.id}.{outcome}", me, opener, scene.channel, move, tags)
    beats = [_chosen(world, Beat(cue, move, outcome, own.trace), "seat")]
    if act.outcomes[outcome].close:
        cue = cue_for(world, f"{act.id}.{outcome}_close", opener, me, scene.channel, move, ("also",) * act.crowd)
        trace = next(beat.trace for beat in scene.beats if beat.cue.speaker == opener.id)
        beats.append(_chosen(world, Beat(cue, move, f"{outcome}_close", trace), "last_word"))
    return beats


def _chosen(world: World, beat: Beat, reason: Reason) -> Beat:
    speaker = world.people[beat.cue.speaker]
    trace = replace(
        beat.trace,
        speakers=(SpeakerScore(speaker.id, {"coherence": 1.0}),),
        memories=on_their_mind(world, speaker, beat.cue.listener, beat.move),
        reason=reason,
        outcome_by="player",
        as_leaned=None,
    )
    return replace(beat, trace=trace)
