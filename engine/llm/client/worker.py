"""An asyncio loop on its own thread, draining a bounded priority queue.

The office's work is sent only in answer to a `pulse`, which comes with each tick. So when the
ticks stop, so do the calls, retries included.
"""

import asyncio
import contextlib
import sys
import threading
from typing import TYPE_CHECKING

from engine import background
from engine.llm.client.abandonable import Abandonable
from engine.llm.client.budget import Budget, Cost
from engine.llm.client.choice import ModelChoice
from engine.llm.client.faults import Fault
from engine.llm.client.form import Form
from engine.llm.client.jobs import Job, Rank, Texts
from engine.llm.client.pace import Clock, Pace
from engine.minds.mind import Call

if TYPE_CHECKING:
    from engine.llm.client.calls import Attempt, Runner
    from engine.llm.client.dialect import Dialect

QUEUE_SIZE = 32
LONGEST_DELAY = 20.0  # seconds in the queue after which a scene is better left to the phrasebook
RETRIES = {"rate_limited": 2, "loading": 2, "unreachable": 2, "server_error": 1, "empty": 1}
EMBEDDING_REST = 300.0  # seconds without embeddings after they fail
POLL = 0.05  # seconds between looks at a job that someone is waiting for
SHORT_TURNS = 0.0005  # seconds that a thread may keep the interpreter while the SDK loads
_loading = threading.Lock()


class Worker:
    def __init__(self, choice: ModelChoice, now: Clock) -> None:
        self._choice = choice
        self._now = now
        self._lock = threading.RLock()  # guards the queue, the budget and the pace
        self._queue: list[Job] = []
        self._flying: dict[Job, float] = {}  # since when
        self._pulsed = False
        self.awaited = False  # a tick is waiting for its answers, which counts as one long pulse
        self.unhurried = False  # the caller waits for replies, so no delay is too long
        self.closed = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._wake = asyncio.Event()
        self.budget = Budget(choice)
        self.pace = Pace(choice.rpm, now)
        self.embeddings_resume = 0.0
        threading.Thread(target=self._run, name="model", daemon=True).start()

    def submit(self, job: Job) -> bool:
        with self._lock:
            full = len(self._queue) >= QUEUE_SIZE - (job.rank != Rank.PLAYER)
            if self.closed or full or self.pace.resting:
                return False
            self._queue.append(job)
        self._stir()
        return True

    def withdraw(self, job: Job) -> None:
        with self._lock:
            job.wanted = False
            if job in self._queue:
                self._queue.remove(job)
                job.finish()

    def pulse(self) -> None:
        if self._queue and self._loop:
            self._pulsed = True
            self._stir()

    def delay(self, rank: Rank) -> float:
        """Seconds for which a new job would probably wait before it is sent."""
        with self._lock:
            ahead = sum(job.rank <= rank for job in self._queue)
            ages = [self._now() - since for since in self._flying.values()]
            turns = (ahead + len(ages)) // self._choice.lanes
            # A call that is already overdue says more about the server than those before it.
            oldest = max(ages, default=0.0)
            each = max(self.pace.latency, 2 * oldest - self.pace.latency)
            return max(self._ration_wait(rank, ahead), turns * each - oldest)

    def close(self) -> None:
        """Takes no lock, so that a signal handler may call it."""
        self.closed = True
        self._stir()

    def _stir(self) -> None:
        if self._loop:
            with contextlib.suppress(RuntimeError):  # the loop has ended
                self._loop.call_soon_threadsafe(self._wake.set)

    def _run(self) -> None:
        try:
            runner = self._load()
            self.budget.open(priced=runner.price is not None)
            asyncio.run(self._serve(runner))
        except Exception:  # whatever it was, the office must not wait for a dead thread
            self.pace.failed(Fault("broken"))
        with self._lock:
            self.closed = True
            for job in (*self._queue, *self._flying):
                job.finish()

    def _load(self) -> "Runner":
        """Importing the SDK is a second of pure Python. Short turns let frames be drawn meanwhile."""
        first = "engine.llm.client.calls" not in sys.modules
        with _loading, background.loading() if first else contextlib.nullcontext():
            usual = sys.getswitchinterval()
            sys.setswitchinterval(SHORT_TURNS)
            try:
                from engine.llm.client.calls import Runner

                return Runner(self._choice)
            finally:
                sys.setswitchinterval(usual)

    async def _serve(self, runner: "Runner") -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.set_default_executor(Abandonable())
        tasks: set[asyncio.Task[None]] = set()
        while not self.closed:
            self._wake.clear()
            with self._lock:
                pulsed, self._pulsed = self._pulsed or self.awaited, False
                while taken := self._take(runner, pulsed):
                    task = asyncio.create_task(self._fly(runner, runner.dialect, *taken))
                    tasks.add(task)
                    task.add_done_callback(tasks.discard)
                watched = any(self.awaited or job.rank == Rank.PLAYER for job in self._queue)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), POLL if watched else None)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await runner.close()

    def _take(self, runner: "Runner", pulsed: bool) -> tuple[Job, Cost] | None:
        """The next job that may be sent now, with its worst cost set aside."""
        # Until the server has shown that it works, one call finds out for all.
        lanes = self._choice.lanes if runner.proven and not self.pace.strikes else 1
        job = min(self._queue, key=lambda job: job.rank, default=None)
        if job and (pulsed or job.rank == Rank.PLAYER) and len(self._flying) < lanes and not self.pace.resting:
            if self._ration_wait(job.rank) > 0:
                return None
            worst = runner.worst_cost(job.errand)
            limit = self.budget.reserve(worst)
            if not limit:
                self._queue.remove(job)
                self._flying[job] = self._now()
                self.pace.sent()
                return job, worst
            if not self._flying:  # else what they hold may yet come back
                self.pace.failed(Fault(limit))
        while self._queue and self.pace.resting:
            self._queue.pop().finish()
        return None

    def _ration_wait(self, rank: Rank, ahead: int = 0) -> float:
        """A plan can wait, so on a rationed server it never takes the call that the next scene would need."""
        leaves_one = rank > Rank.SCENE and not self.unhurried
        return max(self.pace.wait(ahead), leaves_one * (self.pace.wait(ahead + 1) - LONGEST_DELAY))

    async def _fly(self, runner: "Runner", dialect: "Dialect", job: Job, worst: Cost) -> None:
        from engine.llm.client.calls import Attempt

        try:
            attempt = await runner.attempt(job.errand, dialect)
        except Exception:  # a reply that nobody foresaw is still only a bad reply
            attempt = Attempt(worst, estimated=True, fault=Fault("unreadable"))
        with self._lock:
            seconds = self._now() - self._flying.pop(job)
            fault, spent = attempt.fault, attempt.spent
            self.budget.settle(worst, spent, not fault, attempt.estimated)
            outcome = fault.kind if fault else "ok"
            job.calls.append(Call(job.errand.purpose, outcome, *spent[:2], attempt.estimated))
            if isinstance(job.errand, Form) and spent.tokens:
                self._took(job.errand, seconds)
            if self._again(runner, dialect, job, attempt) and job.wanted and not self.closed:
                self._queue.insert(0, job)
            else:
                job.finish(attempt.value)
        self._wake.set()

    def _took(self, form: Form, seconds: float) -> None:
        self.pace.took(seconds)

    def _again(self, runner: "Runner", dialect: "Dialect", job: Job, attempt: "Attempt") -> bool:
        """Learn from an attempt, and say whether the job deserves another."""
        fault = attempt.fault
        if isinstance(job.errand, Texts):
            # A missing embedding model is no reason to stop talking.
            self.embeddings_resume = self._now() + EMBEDDING_REST if fault else 0.0
            if fault and fault.kind == "rate_limited":
                self.pace.failed(fault)
            return False
        if not fault:
            self.pace.succeeded()
            return False
        if isinstance(job.errand, Form) and runner.adapt(dialect, fault, self.pace.strikes):
            return True
        if fault.kind == "bad_request" and not runner.proven:
            fault = Fault("rejected")
        elif fault.kind in ("wrong_address", "forbidden") and runner.proven:
            fault = Fault("server_error")  # a gateway's error page: these settings have worked
        self.pace.failed(fault)
        job.failures += 1
        return job.retries and job.failures <= RETRIES.get(fault.kind, 0)
