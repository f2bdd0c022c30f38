"""Everything that one person can do to another. To add an act, define it here and write its lines."""

from engine.sim.acts import (
    business,
    career,
    conflict,
    dates,
    everyday,
    gossip,
    hunting,
    life,
    love,
    messenger,
    old_times,
    rumours,
    standing_up,
)
from engine.sim.acts.act import Act
from engine.sim.vocab.solo_cues import CHIMES, INTERVIEW, SOLO_CUES, THREAD_LINE

_MODULES = (
    everyday, dates, business, gossip, rumours, conflict, love, messenger, old_times, life, career, standing_up,
    hunting,
)  # fmt: skip
ACTS: dict[str, Act] = {act.id: act for module in _MODULES for act in module.ACTS}


def _directions() -> dict[str, str]:
    directions = {key: about.direction for key, about in SOLO_CUES.items()} | INTERVIEW
    directions[THREAD_LINE] = "says what the story has come to"
    for name, (says, back) in CHIMES.items():
        directions |= {f"chime.{name}": says, f"chime.{name}_close": back}
    for act in ACTS.values():
        directions[f"{act.id}.open"] = act.says
        if act.prompt:
            directions[f"{act.id}.prompt"] = act.prompt
        for name, outcome in act.outcomes.items():
            steps = {name: outcome.says, f"{name}_close": outcome.close, f"{name}_inner": outcome.inner}
            directions |= {f"{act.id}.{step}": says for step, says in steps.items() if says}
    return directions


# Every cue that a line may be needed for, with what that line has to do.
DIRECTIONS = _directions()
