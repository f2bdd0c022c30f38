"""How long this computer takes over a question, and so which ones the model has time for."""

from collections import deque
from statistics import fmean, median

from engine.llm.client.budget import likely_tokens
from engine.llm.client.form import Form
from engine.minds.mind import SCENE_PATIENCE
from engine.sim.base import clock

USUAL_TICK = 1 / clock.TICKS_PER_SECOND  # seconds, at 1×
PAUSE = 1.0  # seconds between ticks that mean the office had stopped
MARGIN = 0.85  # of a scene's patience, since an answer that is a moment late is wasted
USUAL_PATIENCE = MARGIN * SCENE_PATIENCE * USUAL_TICK
ROOMY = 0.4  # a model whose scenes take less of that patience also has time to plan
CAP_USED = 0.3  # how much of its output cap an answer usually takes
SECOND_CHANCE = 180.0  # seconds idle after which a model found too slow is timed again
RECENT = 20  # ticks or scenes
ENOUGH = 3  # scenes to judge by


class Sharing:
    """Starts from the speed of a short trial, in tokens a second, and corrects it by every call since."""

    def __init__(self, reads: float, writes: float) -> None:
        self._reads, self._writes = max(reads, 0.01), max(writes, 0.01)
        self._slowness = 1.0  # real time over reckoned time
        self._ticks: deque[float] = deque([USUAL_TICK], maxlen=RECENT)
        self._last_tick = 0.0
        self._scenes: deque[float] = deque(maxlen=RECENT)  # reckoned seconds of those offered
        self._taken: deque[bool] = deque(maxlen=RECENT)

    def seconds(self, form: Form) -> float:
        return self._reckoned(form) * self._slowness

    def took(self, form: Form, seconds: float) -> None:
        self._slowness = (self._slowness + seconds / self._reckoned(form)) / 2

    def ticked(self, now: float) -> None:
        gap, self._last_tick = now - self._last_tick, now
        if gap < PAUSE:
            self._ticks.append(gap)

    def takes(self, scene: Form, wait: float, idle: float) -> bool:
        """Whether it would be written in time, at the speed that the office is running, after `wait` seconds."""
        self._scenes.append(self._reckoned(scene))
        seconds = self.seconds(scene)
        taken = wait + seconds <= self._patience or (seconds > USUAL_PATIENCE and idle > SECOND_CHANCE)
        self._taken.append(taken)
        return taken

    @property
    def roomy(self) -> bool:
        """Lines come first, so nothing else is asked until scenes have been seen to leave time."""
        return bool(self._scenes) and fmean(self._scenes) * self._slowness <= ROOMY * self._patience

    @property
    def too_slow(self) -> bool:
        """For even the shortest of the recent scenes, at 1×."""
        return len(self._scenes) >= ENOUGH and min(self._scenes) * self._slowness > USUAL_PATIENCE

    def needs_shorter_scenes(self) -> bool:
        """Whether most are too long at 1×. If so they are forgotten, for the next are to be of another kind."""
        if len(self._scenes) < ENOUGH or median(self._scenes) * self._slowness <= USUAL_PATIENCE:
            return False
        self._scenes.clear()
        self._taken.clear()
        return True

    @property
    def scene_seconds(self) -> float | None:
        return fmean(self._scenes) * self._slowness if self._scenes else None

    @property
    def share(self) -> float:
        """Of the recent scenes, those that went to the model."""
        return fmean(self._taken) if self._taken else 1.0

    @property
    def _patience(self) -> float:
        return MARGIN * SCENE_PATIENCE * fmean(self._ticks)

    def _reckoned(self, form: Form) -> float:
        # The server keeps what it has read of the first message, which never changes.
        return likely_tokens(form.messages()[-1]["content"]) / self._reads + CAP_USED * form.cap / self._writes
