"""For the settings screen: which models a server has, and whether a choice works. Neither blocks."""

import contextlib
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass, replace
from typing import Any

from engine.llm.client.choice import ModelChoice
from engine.llm.client.jobs import Errand, Job, Listing, Rank, Result, Texts
from engine.llm.client.worker import Worker
from engine.llm.mind import in_words
from engine.llm.prompts.questions import greeting_form
from engine.sim.base.text import Lang, Text

LISTING_TIMEOUT = 10.0
NO_MODELS = Text(
    "The server answers, but has no models. Install one.",
    "서버는 응답하지만 모델이 없어요. 모델을 설치해 주세요.",
)
NO_EMBEDDINGS = Text(
    "The chat model works, but the embedding model does not answer. Check its name, or leave it empty.",
    "대화 모델은 잘 되지만 임베딩 모델이 응답하지 않아요. 이름을 확인하거나 비워 두세요.",
)


@dataclass(frozen=True, slots=True)
class Finding:
    ok: bool
    text: Text
    models: tuple[str, ...] = ()


def list_models(choice: ModelChoice) -> Future[Finding]:
    """`choice.model` may be empty. Embedding models are listed too: servers do not tell them apart."""

    def listed(names: list[str]) -> Finding:
        found = Text(f"Models on this server: {len(names)}.", f"이 서버에 모델이 {len(names)}개 있어요.")
        return Finding(bool(names), found if names else NO_MODELS, tuple(names))

    probe = Probe(replace(choice, timeout=min(choice.deadline, LISTING_TIMEOUT)))
    probe.run(Listing(), lambda names: probe.report(listed(names)))
    return probe.finding


def test_connection(choice: ModelChoice, lang: Lang = "en") -> Future[Finding]:
    """Asks for one short line in `lang`, and for one embedding if a model for them is chosen."""
    probe = Probe(choice)

    def greeted(line: str) -> None:
        works = Finding(True, Text(f"It works. The model says: {line}", f"잘 연결됐어요. 모델의 인사: {line}"))
        if choice.embedding_model:
            probe.run(Texts((line,)), lambda _: probe.report(works), NO_EMBEDDINGS)
        else:
            probe.report(works)

    if choice.model:
        probe.run(greeting_form(lang), lambda statement: greeted(statement.text))
    else:
        probe.report(Finding(False, in_words("no_model", choice)))
    return probe.finding


class Probe:
    """A worker of its own for a call or two, closed when the finding is in."""

    def __init__(self, choice: ModelChoice) -> None:
        self._choice = choice
        self._worker = Worker(replace(choice, rpm=None), time.monotonic)
        self.finding: Future[Finding] = Future()
        self.finding.add_done_callback(lambda _: self._worker.close())

    def run(self, errand: Errand, then: Callable[[Any], None], failure: Text | None = None) -> None:
        choice = self._choice

        def ended(future: Future[Result]) -> None:
            result = future.result()
            if result.value is not None:
                return then(result.value)
            cause = self._worker.pace.final or (result.calls[-1].outcome if result.calls else "broken")
            return self.report(Finding(False, failure or in_words(cause, choice)))

        if choice.lacks_key:
            self.report(Finding(False, in_words("no_key", choice)))
            return
        job = Job(errand, Rank.PLAYER, retries=False)
        job.result.add_done_callback(ended)
        if not self._worker.submit(job):
            job.finish()

    def report(self, finding: Finding) -> None:
        with contextlib.suppress(InvalidStateError):  # the screen cancelled it
            self.finding.set_result(finding)
