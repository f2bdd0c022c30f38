"""The rule mind: scored draws and the phrasebook. It needs nothing, and answers at once."""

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
from engine.sim.state.scene import Line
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
            for index, cue in brief.cues.items():
                lines[index] = self._deck.draw(cue, list(lines.values()), roster, lang, dice)
            return Script(lines)
        said = (self._deck.draw(cue, (), roster, lang, dice).text for cue in interview.cues(brief))
        return Statement(" ".join(said))

    def admit_ignorance(self, brief: ReplyBrief, lang: Lang) -> Statement:
        setting = brief.setting
        return Statement(self._deck.draw(interview.unknown(brief), (), setting.roster, lang, setting.dice).text)
