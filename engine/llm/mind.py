"""The model mind, as the main thread sees it. Nothing here waits unless it is told to."""

import time
from collections.abc import Sequence
from concurrent import futures
from concurrent.futures import Future

from engine.llm.builtin.worker import BuiltinWorker
from engine.llm.client.budget import Meter
from engine.llm.client.choice import OPENAI, ModelChoice
from engine.llm.client.faults import Fault
from engine.llm.client.form import Form
from engine.llm.client.jobs import Errand, Job, Rank, Result, Texts
from engine.llm.client.pace import Clock
from engine.llm.client.worker import LONGEST_DELAY, Worker
from engine.llm.fitness import Fitness
from engine.llm.prompts.commissions import commission_form
from engine.llm.prompts.questions import form_for
from engine.llm.prompts.tongues import asks_for_another
from engine.llm.status import State, Status, explain
from engine.minds.mind import Reply
from engine.sim.base.text import Lang, Text
from engine.sim.state.briefs import Brief, IntendBrief, ReplyBrief
from engine.sim.state.commissions import Commission

LATE_TO_TELL = 3  # answers in a row that came too late, before the player hears of it
GLANCE = 0.1  # seconds between looks at whether the mind was closed meanwhile


class ModelMind:
    def __init__(self, choice: ModelChoice, now: Clock = time.monotonic) -> None:
        self.choice = choice
        self._now = now
        self._worker = (BuiltinWorker if choice.file else Worker)(choice, now)
        self._open: list[tuple[Brief, Form, Job]] = []
        self._late = 0
        self._other_language = False  # the ground rules ask for one
        self._fitness = Fitness()
        self.guided = choice.profile == "guided"
        if choice.lacks_key:
            self._worker.pace.failed(Fault("no_key"))
        elif not choice.model:
            self._worker.pace.failed(Fault("no_model"))

    @property
    def leads(self) -> bool:
        return not self.guided

    def ask(self, brief: Brief, lang: Lang) -> bool:
        self._other_language = asks_for_another(brief.setting.ground_rules(lang), lang)
        rank = Rank.PLAN if isinstance(brief, IntendBrief) else Rank.SCENE
        hurried = rank == Rank.SCENE and not self._worker.unhurried
        if self._worker.pace.resting or (hurried and self._worker.delay(rank) > LONGEST_DELAY):
            return False
        form = form_for(brief, lang, self.guided)
        job = Job(form, rank)
        taken = self._worker.submit(job)
        if taken:
            self._open.append((brief, form, job))
        elif self.choice.profile == "auto" and not self.guided and isinstance(self._worker, BuiltinWorker):
            self.guided = self._worker.needs_shorter_scenes()
        return taken

    def withdraw(self, brief: Brief) -> None:
        for asked, _, job in self._open:
            if asked is brief:
                self._worker.withdraw(job)

    def replies(self, wait: bool = False) -> list[Reply]:
        """Call it every tick: queued questions are sent only then, so a paused office makes no calls."""
        self._worker.unhurried = wait
        self._worker.pulse()
        if wait:
            self.wait_for([job.result for _, _, job in self._open])
        done = [entry for entry in self._open if entry[2].result.done()]
        self._open = [entry for entry in self._open if not any(entry is other for other in done)]
        replies = []
        for brief, form, job in done:
            result = job.result.result()
            if result.value and job.rank == Rank.SCENE:
                self._late = 0 if job.wanted else self._late + 1
            replies.append(Reply(brief, result.value, result.calls, form.prompt))
            self._learn_from(replies[-1])
        return replies

    def wait_for(self, results: Sequence[Future[Result]]) -> None:
        worker = self._worker
        worker.awaited = bool(results)
        try:
            worker.pulse()
            while results and not worker.closed and futures.wait(results, GLANCE).not_done:
                pass
        finally:
            worker.awaited = False

    def interview(self, brief: ReplyBrief, lang: Lang) -> Future[Result]:
        """The player's question goes first, paused or not. The result's value is a Statement, or None."""
        # The `ask` command is a single call, too few to find out that a local model is a weak one.
        untried = self.choice.profile == "auto" and self.choice.local and not self.meter().accepted
        return self._start(form_for(brief, lang, self.guided or untried), Rank.PLAYER)

    @property
    def has_time(self) -> bool:
        """For a commission, which can always wait or be done without."""
        return not self._worker.pace.resting and self._worker.delay(Rank.PLAN) <= LONGEST_DELAY

    def commission(self, brief: Commission, lang: Lang) -> Future[Result]:
        return self._start(commission_form(brief, lang), Rank.PLAN)

    def embed(self, texts: Sequence[str], for_player: bool = False) -> Future[Result] | None:
        """A vector of signed bytes for each text. None if there is no embedding model to ask."""
        if not self.choice.embedding_model or self._now() < self._worker.embeddings_resume:
            return None
        return self._start(Texts(tuple(texts)), Rank.PLAYER if for_player else Rank.MEANING)

    def status(self) -> Status:
        pace = self._worker.pace
        state: State
        if pace.final:
            state, cause = "capped" if pace.final.endswith("_cap") else "stopped", pace.final
        elif pace.trouble or self._late >= LATE_TO_TELL:
            state, cause = "waiting", pace.trouble or "slow"
        elif not self.meter().accepted:
            state, cause = "starting", "starting"
        else:
            state, cause = "ready", "no_embeddings" if self._worker.embeddings_resume else "ok"
            if self.guided and self.choice.profile == "auto":
                cause = "guided"
        if self._other_language and cause in ("ok", "wrong_language", "third_language"):
            cause = "other_language"
        status = Status(state, cause, in_words(cause, self.choice))
        return self._worker.explain(status) if isinstance(self._worker, BuiltinWorker) else status

    def meter(self) -> Meter:
        return self._worker.budget.meter

    def close(self) -> None:
        self._worker.close()

    def _learn_from(self, reply: Reply) -> None:
        if self.choice.profile == "auto" and not self.guided:
            self._fitness.note(reply)
            self.guided = self._fitness.failing

    def _start(self, errand: Errand, rank: Rank) -> Future[Result]:
        job = Job(errand, rank)
        if not self._worker.submit(job):
            job.finish()
        return job.result


def connect(choice: ModelChoice) -> ModelMind:
    """Returns at once, and makes no call until there is a question."""
    return ModelMind(choice)


def in_words(cause: str, choice: ModelChoice) -> Text:
    variable = choice.provider.key_variable if choice.provider else ""
    variable = OPENAI.key_variable if choice.shares_openai_settings else variable or "OFFICETOWN_API_KEY"
    return explain(cause, choice.model, variable)
