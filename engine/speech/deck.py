"""Draws phrasebook lines without replacement, office-wide, so that the same joke does not come twice."""

from collections.abc import Sequence

from engine.sim.base.chance import Dice
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Roster
from engine.sim.state.scene import Cue, Line
from engine.speech.grammar import grammar
from engine.speech.phrasebook import Phrase, phrasebook

DRAWN = "drawn"  # the deck's count of lines; every other key is a phrase id, with the count at its last use
TOO_SOON = 170  # lines; a little over a day
FRESH_AGAIN = 2500


class Deck:
    def __init__(self, used: dict[str, int]) -> None:
        self._used = used

    def draw(self, cue: Cue, earlier: Sequence[Line], roster: Roster, lang: Lang, dice: Dice) -> Line:
        """The best line for a cue. One written as an answer to an earlier line of the scene comes first."""
        if cue.written:
            wording = cue.written.wording(lang).split("||")[-1 if cue.register == "casual" else 0].strip()
            return Line(grammar(lang).fill(wording, cue, roster), "phrasebook", cue.written.phrase, bool(cue.story))
        book = phrasebook(lang)
        tags = frozenset((*cue.tags, cue.channel, cue.register))
        said = {line.key for line in earlier}
        answers = [book.by_id[line.key].replies for line in reversed(earlier) if line.key in book.by_id]
        # Only the first reply follows its parent directly, so an older line's replies must suit a crowd.
        pools = [*answers[: len(answers) if "also" in tags else 1], book.by_key.get(cue.key, [])]
        fitting = [[p for p in pool if p.id not in said and p.fits(cue, tags)] for pool in pools]
        # When the beat is about who told them, the line has to say so.
        naming = [[p for p in pool if "source" in p.slots] for pool in fitting]
        if "{source}" in cue.direction and any(naming):
            fitting = naming
        fresh = ([p for p in pool if self._age(p) > TOO_SOON] for pool in fitting)
        if pool := next(filter(None, fresh), None):
            phrase = max(pool, key=lambda p: self._merit(p) + dice.roll("line", p.id))
        elif spent := [p for pool in fitting for p in pool]:
            phrase = max(spent, key=self._age)
        else:
            return Line("…", "phrasebook")
        self._used[phrase.id] = self._used[DRAWN] = self._used.get(DRAWN, 0) + 1
        text = grammar(lang).fill(phrase.wording(cue.register), cue, roster)
        return Line(text, "phrasebook", phrase.id, phrase.cites)

    def _age(self, phrase: Phrase) -> int:
        return self._used.get(DRAWN, 0) - self._used.get(phrase.id, -FRESH_AGAIN)

    def _merit(self, phrase: Phrase) -> float:
        """Naming the past event is best, if there is one; then being long unheard; then being particular."""
        return 4 * phrase.cites + 3 * min(1, self._age(phrase) / FRESH_AGAIN) + 0.4 * min(2, len(phrase.needs))
