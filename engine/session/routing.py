"""Sends each question to the model if it will take it, and to the rule mind if not."""

from collections.abc import Callable
from dataclasses import replace

from engine.minds.mind import PLAN_PATIENCE, SCENE_PATIENCE, Call, Mind, Prompt
from engine.minds.rules import RuleMind
from engine.session.meaning import Associations, Vectors
from engine.session.records import Record, call_record
from engine.sim import rules
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Brief, IntendBrief, Intent, Script, VoiceBrief
from engine.sim.state.reports import Learned
from engine.sim.state.world import World
from engine.sim.talk.make_briefs import voice_brief


class Routing:
    def __init__(self, world: World, log: Callable[[Record], None]) -> None:
        self._world = world
        self._log = log
        self._rule_mind = RuleMind(world.deck)
        self._open: list[Brief] = []
        self.mind: Mind | None = None
        self.prompts: dict[int, Prompt] = {}  # by scene, until the store takes them
        self.vectors: Vectors = {}
        self._associations = Associations(world, self.vectors, self._log_call)

    def route(self, lang: Lang, wait: bool, stepping: bool) -> None:
        """Hand out new questions and take in replies, until an answer raises no further question.

        A model sends its queued work only when it is asked for replies. Between ticks it is not,
        so a move made in a paused office costs nothing until the clock runs again.
        """
        world = self._world
        while True:
            while world.questions:
                self._ask(world.questions.pop(0), lang)
            if stepping:
                self._collect(lang, wait)
            if not world.questions:
                return

    def associate(self, person: str, cue: str, lang: Lang) -> None:
        """With the rule mind alone this does nothing, so that wording never changes the story."""
        if self.mind and person in self._world.people:
            self._associations.add(person, cue, lang, self.mind)

    def follow_move(self, lang: Lang) -> None:
        """Withdraw the questions that a player's move has overtaken, and see what a planted idea calls to mind."""
        world = self._world
        for brief in list(self._open):
            if not rules.awaits(world, brief):
                self._give_up(brief, lang)
        for report in world.reports:
            if isinstance(report, Learned) and report.how == "planted":
                self.associate(report.person, world.facts[report.fact].what.text.en, lang)

    def abandon(self, lang: Lang) -> None:
        """Let the rule mind answer whatever is still open."""
        for brief in list(self._open):
            self._give_up(brief, lang)

    def reword(self, lang: Lang) -> None:
        """A scene's lines are drawn well before they are said. What a model or the player wrote stands."""
        for scene in self._world.scenes.values():
            drawn = sorted(n for n, line in scene.lines.items() if n >= scene.played and line.source == "phrasebook")
            if drawn:
                scene.lines = {n: line for n, line in scene.lines.items() if n not in drawn}
                brief = voice_brief(self._world, scene, {n: scene.beats[n].cue for n in drawn}, at_once=True)
                script = self._rule_mind.answer(brief, lang)
                assert isinstance(script, Script)
                scene.lines |= script.lines

    def _ask(self, brief: Brief, lang: Lang) -> None:
        at_once = isinstance(brief, VoiceBrief) and brief.at_once
        if self.mind and not at_once and isinstance(brief, VoiceBrief) and brief.scripted:
            written = RuleMind(dict(self._world.deck)).answer(brief, lang)  # on a copy, since it may never be said
            if isinstance(written, Script):
                brief = replace(brief, draft=tuple(line.text for line in written.in_order))
        if self.mind and not at_once and self.mind.ask(brief, lang):
            self._open.append(brief)
        else:
            self._stand_in(brief, lang)

    def _collect(self, lang: Lang, wait: bool) -> None:
        if not self.mind:
            return
        if not self._world.present():
            self.abandon(lang)  # and no call is made until someone comes in
            return
        for reply in self.mind.replies(wait):
            for call in reply.calls:
                self._log_call(call)
            if not self._close(reply.brief):
                continue
            if reply.answer is None or not rules.take_answer(self._world, reply.brief, reply.answer, "model"):
                self._stand_in(reply.brief, lang)
            elif isinstance(reply.brief, VoiceBrief):
                self.prompts[reply.brief.scene] = reply.prompt
            elif isinstance(reply.brief, IntendBrief) and isinstance(reply.answer, Intent):
                agenda = reply.answer.agenda
                for wish in agenda.moves if agenda else reply.answer.wishes:
                    if wish.topic:
                        self.associate(reply.brief.me.profile.id, wish.topic, lang)
        self._associations.collect(self.mind, wait)
        for brief in list(self._open):
            patience = PLAN_PATIENCE if isinstance(brief, IntendBrief) else SCENE_PATIENCE
            late = self._world.tick - brief.setting.dice.tick > patience
            if late or not rules.awaits(self._world, brief):
                self._give_up(brief, lang)

    def _log_call(self, call: Call) -> None:
        self._log(call_record(call, self._world.tick))

    def _close(self, brief: Brief) -> bool:
        still_open = [other for other in self._open if other is not brief]
        was_open = len(still_open) < len(self._open)
        self._open = still_open
        return was_open

    def _give_up(self, brief: Brief, lang: Lang) -> None:
        self._close(brief)
        if self.mind:
            self.mind.withdraw(brief)
        self._stand_in(brief, lang)

    def _stand_in(self, brief: Brief, lang: Lang) -> None:
        if rules.awaits(self._world, brief):
            rules.take_answer(self._world, brief, self._rule_mind.answer(brief, lang))
