"""A question and its answer, between a short scene's opening and its outcome.

Only a model can write them, since the answer is a detail that no rule knows. They change nothing, so a scene
is whole without them.
"""

from collections.abc import Mapping
from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.state.scene import Beat, Cue, Line, Scene, SpeakerScore

SHORT = 4  # lines
STEPS = ("probe", "detail")


def cues(scene: Scene, spoken: Mapping[int, Cue]) -> tuple[Cue, ...]:
    """The two cues, or none. Whoever has heard it all before asks nothing."""
    act = ACTS.get(scene.move.act)
    if not act or not act.drawn_out or not {0, 1} <= set(spoken) or len(spoken) > SHORT:
        return ()
    if scene.beats[1].step == "knew":
        return ()
    return tuple(
        replace(spoken[like], key=f"{act.id}.{step}", direction=direction, tags=())
        for like, step, direction in zip((1, 0), STEPS, act.drawn_out, strict=True)
    )


def splice(scene: Scene, asked: tuple[Cue, ...], lines: tuple[Line, ...]) -> None:
    """Put them into a scene that has all its other lines."""
    opening, answer, *rest = scene.beats
    # The one who asks had won the turn after the opening, and then only the opener can answer.
    obliged = replace(opening.trace, speakers=(SpeakerScore(opening.cue.speaker, {"coherence": 1.0}),))
    added = (
        Beat(cue, opening.move, step, trace)
        for cue, step, trace in zip(asked, STEPS, (answer.trace, obliged), strict=True)
    )
    first, *later = (scene.lines[index] for index in range(len(scene.beats)))
    scene.beats = (opening, *added, answer, *rest)
    scene.lines = dict(enumerate((first, *lines, *later)))
