"""The player asks someone a question. Nothing in the office changes."""

import re
from concurrent import futures
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Literal

from engine.llm.client.jobs import Result
from engine.minds.rules import RuleMind
from engine.session import Session
from engine.session.meaning import Comparison, memory_texts
from engine.session.model import model_of
from engine.session.records import Record, recalled_record
from engine.sim.base.text import LANGS, MAX_IDEA, BadInput, scrub
from engine.sim.state.briefs import ReplyBrief, Statement
from engine.sim.talk.make_briefs import reply_brief
from engine.speech.grammar import grammar


@dataclass(frozen=True, slots=True)
class Testimony:
    text: str
    source: Literal["phrasebook", "model"]
    memories: tuple[Record, ...]  # best first, each with text, day, sim, rec, imp and score
    unknown: bool = False  # none of the model's answer was founded, so the phrasebook said that they do not know


class Interview:
    """Raises BadInput for an unknown person, or a question that is empty or too long."""

    def __init__(self, session: Session, person_id: str, question: str) -> None:
        world = session.world
        self.question = scrub(question)
        self._person = person_id
        self._session = session
        self._lang = session.lang
        self._check()
        self._brief = reply_brief(world, person_id, self.question, self._colleague_named())
        memories = memory_texts(world, person_id, self._lang)
        self._comparison = Comparison(self.question, memories, session.vectors, session.mind, urgent=True)
        self._asked = False
        self._call: Future[Result] | None = None
        self._testimony: Testimony | None = None
        self.poll()

    def poll(self) -> Testimony | None:
        """The answer, or None while the model is still at work. It works while the office is paused."""
        if not self._asked and self._comparison.ready:
            self._ask()
        if self._asked and not self._testimony and (not self._call or self._call.done()):
            self._testimony = self._testify(self._brief, self._call.result().value if self._call else None)
        return self._testimony

    def wait(self) -> Testimony:
        while not (testimony := self.poll()):
            # In short waits, so that Ctrl-C gets through on Windows.
            futures.wait([call for call in [self._call or self._comparison.call] if call], timeout=0.2)
        return testimony

    def _check(self) -> None:
        people = self._session.world.people
        if self._person not in people:
            ids = ", ".join(people)
            raise BadInput(
                f"Nobody here is called {self._person}. Ask one of: {ids}.",
                f"{self._person}(이)라는 직원은 없어요. 이 중에서 골라 주세요: {ids}.",
            )
        if not 0 < len(self.question) <= MAX_IDEA:
            raise BadInput(f"Write a question of 1 to {MAX_IDEA} characters.", f"질문은 1~{MAX_IDEA}자로 써 주세요.")

    def _colleague_named(self) -> str | None:
        """The first that the question names, in either language. A Korean name may carry a particle."""
        found = []
        for badge in self._session.world.roster().values():
            names = {name for lang in LANGS for name in (badge.name(lang), grammar(lang).short_name(badge))}
            for name in filter(None, names):
                pattern = rf"(?<!\w){re.escape(name)}(?![A-Za-z])"
                if badge.id != self._person and (match := re.search(pattern, self.question, re.IGNORECASE)):
                    found.append((match.start(), -len(name), badge.id))
        return min(found)[2] if found else None

    def _ask(self) -> None:
        self._asked = True
        world, mind = self._session.world, self._session.mind
        if self._person in world.people:  # else they left meanwhile, and the first brief has to do
            about = self._brief.about if self._brief.about in world.roster() else None
            self._brief = reply_brief(world, self._person, self.question, about, self._comparison.likeness())
        if model := model_of(mind):
            self._call = model.interview(self._brief, self._lang)

    def _testify(self, brief: ReplyBrief, by_model: Statement | None) -> Testimony:
        roster, lang = brief.setting.roster, self._lang
        memories = tuple(recalled_record(r, self._person, roster, lang) for r in brief.me.memories)
        if by_model and by_model.text:
            return Testimony(by_model.text, "model", memories)
        rule_mind = RuleMind(dict(self._session.world.deck))
        statement = rule_mind.admit_ignorance(brief, lang) if by_model else rule_mind.answer(brief, lang)
        assert isinstance(statement, Statement)
        return Testimony(statement.text, "phrasebook", memories, unknown=bool(by_model))
