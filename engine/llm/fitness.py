"""Watches whether a model can carry the free profile."""

from collections import deque

from engine.llm.client.faults import FINAL, PASSING
from engine.minds.mind import Reply
from engine.sim.state.briefs import Intent
from engine.sim.state.latitude import Take

WINDOW = 8  # replies
TOO_MANY = 4  # poor ones among those
FEWEST_LINES = 3
# These say nothing of the model's ability.
NOT_ITS_FAULT = (*FINAL, *PASSING, "bad_request", "too_long", "thinking", "refusal", "repeated", "third_language")


class Fitness:
    def __init__(self) -> None:
        self._poor: deque[bool] = deque(maxlen=WINDOW)

    @property
    def failing(self) -> bool:
        return sum(self._poor) >= TOO_MANY

    def note(self, reply: Reply) -> None:
        answer = reply.answer
        if isinstance(answer, Take):
            kept = [speaker for speaker, text in answer.lines if text]
            self._poor.append(len(kept) < max(FEWEST_LINES, 0.6 * len(answer.lines)) or len(set(kept)) < 2)
        elif isinstance(answer, Intent) and answer.agenda:
            self._poor.append(answer.agenda.unread >= max(1, len(answer.agenda.moves)))
        elif answer is None and reply.calls and reply.calls[-1].outcome not in NOT_ITS_FAULT:
            self._poor.append(True)
