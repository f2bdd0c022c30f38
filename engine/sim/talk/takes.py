"""A scene as a model lays it out: its own outcome, its own order of lines, and perhaps one effect."""

from dataclasses import replace
from itertools import dropwhile

from engine.sim.state.briefs import VoiceBrief
from engine.sim.state.latitude import SceneLatitude, Take
from engine.sim.state.scene import Beat, Line, Scene, Trace
from engine.sim.talk.staging import MAX_LINES

TALK = "talk"  # the step of a line that is neither the opening nor an answer to it


def lay_out(scene: Scene, brief: VoiceBrief, latitude: SceneLatitude, take: Take) -> bool:
    """Replaces the beats. One that has to be played and has no line is left for the phrasebook."""
    said = [(speaker, text) for speaker, text in take.lines if speaker in scene.cast][:MAX_LINES]
    if take.outcome not in latitude.outcomes or not any(text for _, text in said):
        return False
    if scene.words:  # the player's opening stands, whatever a model would have had them say
        said = [(scene.move.actor, scene.words), *dropwhile(lambda turn: turn[0] == scene.move.actor, said)]
    needed = _needed(scene, latitude, take.outcome, said)
    staged = scene.beats
    chosen = len(latitude.outcomes) > 1
    outcome_by = "model" if chosen else staged[0].trace.outcome_by
    as_leaned = take.outcome == latitude.lean if chosen else None
    beats: list[Beat] = []
    lines: dict[int, Line] = {}
    for index, (speaker, text) in enumerate(said):
        if not text and index not in needed:
            continue
        beat = needed.get(index) or _talk(scene, speaker, beats)
        reason = "written" if index not in needed else beat.trace.reason
        if chosen and speaker == scene.move.target and index in needed:
            reason = "decided"
        # No bid chose the speaker, and the memories that count are those that the model was shown.
        memories = brief.memories.get(speaker, ())
        trace = Trace((), memories, beat.trace.plan, reason, outcome_by=outcome_by, as_leaned=as_leaned)
        if text:
            lines[len(beats)] = Line(text, "player" if scene.words and not beats else "model")
        beats.append(replace(beat, trace=trace))
        for at, thought in enumerate(staged):
            if thought.cue.key == f"{beat.cue.key}_inner" and thought.cue.speaker == speaker and at in scene.lines:
                lines[len(beats)] = scene.lines[at]
                beats.append(replace(thought, trace=replace(thought.trace, speakers=(), outcome_by=outcome_by)))
                break
    scene.beats, scene.lines, scene.sealed = tuple(beats), lines, latitude.sealed
    scene.effect = take.effect if take.effect and take.effect.sort in latitude.effects else None
    return True


def _needed(scene: Scene, latitude: SceneLatitude, outcome: str, said: list[tuple[str, str]]) -> dict[int, Beat]:
    """The opener's first line is the opening, and each answerer's last their answer. Adds those that are missing."""
    move = scene.move
    if all(speaker != move.actor for speaker, _ in said):
        said.insert(0, (move.actor, ""))
    opens = next(index for index, (speaker, _) in enumerate(said) if speaker == move.actor)
    needed = {opens: next(beat for beat in scene.beats if beat.step == "open")}
    for cue in (latitude.outcomes[outcome], *latitude.others):
        theirs = [index for index, (speaker, _) in enumerate(said) if speaker == cue.speaker and index > opens]
        if not theirs and cue.speaker == move.target:
            theirs = [len(said)]
            said.append((cue.speaker, ""))
        if theirs:
            staged = next(beat for beat in scene.beats if beat.cue.speaker == cue.speaker)
            last = max(theirs, key=lambda index: (bool(said[index][1]), index))
            needed[last] = replace(staged, cue=cue, step=cue.key.partition(".")[2])
    return needed


def _talk(scene: Scene, speaker: str, before: list[Beat]) -> Beat:
    move = scene.move
    staged = next(beat for beat in scene.beats if beat.cue.speaker == speaker)
    listener = staged.cue.listener
    if speaker == move.actor and listener is None and before and before[-1].cue.speaker != speaker:
        listener = before[-1].cue.speaker
    cue = replace(staged.cue, key=f"{move.act}.{TALK}", listener=listener, direction="talks on", tags=())
    return Beat(cue, move, TALK, staged.trace)
