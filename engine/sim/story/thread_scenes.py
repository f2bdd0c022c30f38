"""Puts one turn of a thread on stage, in the words that its incident brings."""

from dataclasses import replace

from engine.sim.base import clock
from engine.sim.person import plans
from engine.sim.state.incident import Turn, WrittenLine
from engine.sim.state.person import Person
from engine.sim.state.scene import Beat, Channel, Move, Scene, SpeakerScore, Trace, Written
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.talk import openings, pacing, scenes
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import on_their_mind
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.solo_cues import THREAD_LINE

WORKING_DAY = range(9 * 60, 17 * 60 + 45)  # minutes after midnight
PATIENCE = clock.DAY  # with a scene that waits for its time of day


def hold(world: World, thread: Thread, turn: Turn, recalls: Happening | None, late: bool) -> bool:
    """False if this is not the moment. `recalls` is how the thread ended, if that was weeks ago."""
    speakers = [world.people[thread.cast[part]] for part in turn.speakers]
    if not (_is_time(world, thread, turn, late) and _can_meet(world, speakers, turn.channel)):
        return False
    if not all(
        world.people[thread.cast[line.listener]].tile for line in turn.lines if line.listener and not line.thought
    ):
        return False  # someone who is spoken to has to be in, even if they never answer
    laid_out = beats(world, thread, turn, recalls)
    channel = turn.channel if len(speakers) > 1 else laid_out[0].cue.channel
    cast = tuple(person.id for person in speakers)
    scene = Scene(world.count("scene"), laid_out[0].move, channel, cast, world.tick, beats=laid_out)
    scene.room = "all" if channel == "chat" else None
    scene.spot = speakers[1].spot if len(speakers) > 1 and channel != "chat" else None
    world.scenes[scene.id], thread.scene = scene, scene.id
    for person in speakers:
        person.scene = scene.id
    scenes.ask(world, scene)
    pacing.take_room(world, len(turn.lines))
    return True


def beats(world: World, thread: Thread, turn: Turn, recalls: Happening | None = None) -> tuple[Beat, ...]:
    """The first to speak goes over to the second."""
    move = Move(THREAD_LINE, thread.cast[turn.speakers[0]], thread.cast[turn.speakers[:2][-1]])
    first = replace(move, story=recalls, when=thread.closed) if recalls else move
    return tuple(_beat(world, thread, line, turn.channel, move if n else first) for n, line in enumerate(turn.lines))


def _is_time(world: World, thread: Thread, turn: Turn, late: bool) -> bool:
    waits = turn.at and world.tick - thread.next_turn < PATIENCE
    if waits and turn.at and not (late and world.minute >= clock.PHASES[turn.at]):
        return world.phase == turn.at
    return late or (world.minute in WORKING_DAY and world.tick >= world.next_scene)


def _can_meet(world: World, speakers: list[Person], channel: Channel) -> bool:
    host = speakers[:2][-1]
    return all(
        person.tile
        and openings.available(world, person)
        and person.action.activity != "meeting"
        and (channel == "chat" or openings.within_reach(world, person, host))
        for person in speakers
    )


def _beat(world: World, thread: Thread, line: WrittenLine, channel: Channel, move: Move) -> Beat:
    speaker = world.people[thread.cast[line.speaker]]
    listener = world.people[thread.cast[line.listener]] if line.listener else None
    cue = cue_for(world, THREAD_LINE, speaker, listener, "thought" if line.thought else channel, move)
    written = Written(
        thread=thread.id,
        phrase=line.id,
        wording=line.wording,
        cast=tuple(thread.cast.items()),
        particulars=thread.particulars,
        by_model=bool(thread.recipe),
    )
    decides = thread.ending is not None and thread.closed is None and speaker.id == thread.concerned
    reason = thread.reason if decides else "memory" if thread.closed else "occasion"
    memories = on_their_mind(world, speaker, cue.listener, move)
    trace = Trace((SpeakerScore(speaker.id, {"timing": 1.0}),), memories, plans.note(world, speaker), reason)
    if thread.closed is None:
        trace = replace(trace, outcome_by=thread.decided_by)
    return Beat(replace(cue, written=written, tags=()), move, THREAD_LINE.partition(".")[2], trace)
