"""The worker for a model that the game serves itself: it owns the child, and takes what the model has time for."""

import math
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.llm.builtin.child import NAP_AFTER
from engine.llm.builtin.machine import check_file, check_memory, spare_cores
from engine.llm.builtin.process import ModelProcess
from engine.llm.builtin.sharing import Sharing
from engine.llm.builtin.troubles import TROUBLES
from engine.llm.client.choice import ModelChoice
from engine.llm.client.form import Form
from engine.llm.client.jobs import Job, Rank
from engine.llm.client.pace import Clock
from engine.llm.client.worker import Worker
from engine.llm.status import Status
from engine.sim.base.text import BadInput, Text

if TYPE_CHECKING:
    from engine.llm.client.calls import Runner

LOADING = Text("Loading the model. This can take a minute.", "모델을 불러오는 중이에요. 1분쯤 걸릴 수 있어요.")
LOADED = Text("The model is loaded, and its first lines are to come.", "모델을 불러왔고, 첫 대사를 기다리는 중이에요.")
LONGEST_LOAD = 600.0  # seconds
MOSTLY = 0.9  # of the scenes; the player is told of a smaller share


class BuiltinWorker(Worker):
    def __init__(self, choice: ModelChoice, now: Clock) -> None:
        self.process: ModelProcess | None = None
        self._sharing: Sharing | None = None  # None while the model loads
        self._failure = Text()
        self._running = False  # the clock has been seen to run
        self._last_call = now()
        super().__init__(choice, now)

    def submit(self, job: Job) -> bool:
        with self._lock:
            return self._has_time_for(job) and super().submit(job)

    def pulse(self) -> None:
        self._running = True
        if self._sharing:
            self._sharing.ticked(self._now())
        super().pulse()

    def delay(self, rank: Rank) -> float:
        if self.unhurried or rank < Rank.PLAN:
            return 0.0  # `submit` judges each scene by its own length
        return super().delay(rank) if self._sharing and self._sharing.roomy else math.inf

    def close(self) -> None:
        super().close()
        if self.process:
            self.process.stop()

    def needs_shorter_scenes(self) -> bool:
        return bool(self._sharing and self._sharing.needs_shorter_scenes())

    def explain(self, status: Status) -> Status:
        """`status` is in terms of a server, of which this player knows nothing."""
        sharing = self._sharing
        if self._failure:
            return Status("stopped", status.cause, self._failure)
        if not sharing:
            return replace(status, reason=LOADING) if status.working else status
        reason, seconds = LOADED if status.state == "starting" else status.reason, sharing.scene_seconds
        if seconds and sharing.too_slow and (status.working or status.cause in ("slow", "timeout")):
            return Status("waiting", "too_slow", _too_slow(seconds))
        if seconds and status.working:
            speed = _speed(seconds, sharing.share)
            reason = Text(f"{reason.en} {speed.en}", f"{reason.ko} {speed.ko}")
        return replace(status, reason=reason)

    def _has_time_for(self, job: Job) -> bool:
        if self.unhurried or not self._running or job.rank == Rank.PLAYER:
            return True
        if not (sharing := self._sharing) or not isinstance(job.errand, Form):
            return False
        if job.rank != Rank.SCENE:
            return sharing.roomy
        now = self._now()
        ahead = {other: now for other in self._queue if other.rank <= job.rank} | self._flying
        busy = sum(
            abs(sharing.seconds(other.errand) - (now - since))  # an overdue call may take as long again
            for other, since in ahead.items()
            if isinstance(other.errand, Form)
        )
        return sharing.takes(job.errand, busy, idle=0 if ahead else now - self._last_call)

    def _took(self, form: Form, seconds: float) -> None:
        super()._took(form, seconds)
        napped = self._now() - seconds - self._last_call > NAP_AFTER  # so the time includes loading the model again
        self._last_call = self._now()
        if self._sharing and not napped:
            self._sharing.took(form, seconds)

    def _load(self) -> "Runner":
        assert self._choice.file
        try:
            check_memory(check_file(self._choice.file))
            self.process = process = ModelProcess(self._choice.file, spare_cores())
        except (BadInput, OSError) as error:
            self._fail("unserved", error.message if isinstance(error, BadInput) else TROUBLES["no_library"])
            raise
        if self.closed:  # while it was being started
            process.stop()
        if wait([process.serving], LONGEST_LOAD).not_done:
            self._fail("never_loaded", TROUBLES["never_loaded"])
        if not (serving := process.serving.result()):
            self._ended(process.ended)
            raise ChildProcessError
        process.ended.add_done_callback(self._ended)
        self._choice = replace(self._choice, base_url=serving.url, key=process.key)
        runner = super()._load()
        self._sharing = Sharing(serving.reads, serving.writes)
        return runner

    def _ended(self, cause: Future[str]) -> None:
        if not self.closed:
            self._fail(cause.result(), TROUBLES[cause.result()])

    def _fail(self, cause: str, message: Text) -> None:
        self._failure, self.pace.final = message, cause
        self.close()


def _too_slow(seconds: float) -> Text:
    return Text(
        f"This computer is too slow for the model: a scene takes it about {seconds:.0f} seconds. "
        "Close other programs, or choose an online model.",
        f"이 컴퓨터에서는 모델이 너무 느려요. 한 장면에 {seconds:.0f}초쯤 걸려요. "
        "다른 프로그램을 닫거나 온라인 모델을 골라 주세요.",
    )


def _speed(seconds: float, share: float) -> Text:
    en, ko = f"A scene takes it about {math.ceil(seconds)} s", f"한 장면에 {math.ceil(seconds)}초쯤"
    if share >= MOSTLY:
        return Text(f"{en}.", f"{ko} 걸려요.")
    return Text(
        f"{en}, so it gets {share:.0%} of them, and the phrasebook the rest.",
        f"{ko} 걸려서 {share:.0%}는 모델이, 나머지는 규칙 엔진이 맡아요.",
    )
