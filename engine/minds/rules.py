"""The rule mind: scored draws and the phrasebook. It needs nothing, and answers at once."""

from collections.abc import Iterable

from engine.minds import interview, planning
from engine.sim.base.text import Lang
from engine.sim.state.briefs import (
    Answer,
    AnswerBrief,
    Brief,
    Decision,
    EndingBrief,
    IntendBrief,
    ReplyBrief,
    Script,
    Statement,
    VoiceBrief,
)
from engine.sim.state.scene import Cue, Line
from engine.speech.deck import Deck


class RuleMind:
    def __init__(self, deck: dict[str, int]) -> None:
        self._deck = Deck(deck)

    def answer(self, brief: Brief, lang: Lang) -> Answer:
        if isinstance(brief, IntendBrief):
            return planning.intend(brief)
        if isinstance(brief, AnswerBrief):
            return Decision(max(brief.leanings, key=brief.leanings.__getitem__))
        if isinstance(brief, EndingBrief):
            return Decision(brief.lean)
        roster, dice = brief.setting.roster, brief.setting.dice
        if isinstance(brief, VoiceBrief):
            lines: dict[int, Line] = {}
            before = [line for _, line in brief.before]
            for index, cue in brief.cues.items():
                lines[index] = self._deck.draw(cue, [*before, *lines.values()], roster, lang, dice)
            return Script(lines)
        return self._say(interview.cues(brief), brief, lang)

    def everyday(self, brief: ReplyBrief, lang: Lang) -> Statement:
        """Empty unless the question is about their own life or an open thread that they know of."""
        return self._say(interview.everyday_cues(brief), brief, lang)

    def admit_ignorance(self, brief: ReplyBrief, lang: Lang) -> Statement:
        return self._say([interview.unknown(brief)], brief, lang)

    def _say(self, cues: Iterable[Cue], brief: ReplyBrief, lang: Lang) -> Statement:
        setting = brief.setting
        return Statement(" ".join(self._deck.draw(cue, (), setting.roster, lang, setting.dice).text for cue in cues))
