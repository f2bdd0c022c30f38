"""Draws phrasebook lines without replacement, office-wide, so that the same joke does not come twice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from engine.sim.base.chance import Dice
from engine.sim.base.clock import day_of
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Roster
from engine.sim.state.scene import Cue, Line
from engine.sim.vocab.happenings import MATTER
from engine.sim.vocab.postscripts import POSTSCRIPTS, RECALL, SLOTS, attraction_in
from engine.sim.vocab.solo_cues import CATCHPHRASE
from engine.sim.vocab.subjects import AFFAIR, task_or_matter
from engine.speech.dates import LONG_AGO, age_tags
from engine.speech.grammar import grammar
from engine.speech.keywords import stems
from engine.speech.phrasebook import WHOLE_STORY, Phrase, Phrasebook, phrasebook

# The deck's keys. Each of the others is a phrase id, with the count at its last use.
DRAWN = "drawn"  # the count of lines
DAY_OF = "day:"  # and a phrase id: the day that it last opened a big moment
OWNER_OF = "owner:"  # and a phrase id: a number for the person or the two whose exchange it is
TITLED = "titled:"  # and a person: the day that they were last called by their own title
DETAIL = "detail:"  # and a number for a snag or an attraction: the count when a postscript last told it
OF_THE_TRADE = "trade"  # the count of lines that were the workplace's own

NAMING = re.compile(r"\{you|님|\bboss\b", re.IGNORECASE)  # a line with one of these may call them something already
TRADE_SHARE = 0.2  # below which an unheard line of the workplace's own is preferred
ENDEARMENT = re.compile(r"(?<!oh), (?:love|dear|pet|poppet)(?=[.,:?!])")  # not for someone senior
TOO_SOON = 170  # lines; a little over a day
VOICE_RESTS = 500  # before a line in someone's manner is preferred again
DETAIL_RESTS = 50  # before the same snag or attraction is told again
OWN_ANSWERS = 0.6  # the chance that a new answer in one's manner is given in place of a new reply to another's
FRESH_AGAIN = 2500
ROOM = {"en": 160, "ko": 80}  # characters in a line with its postscript
CLIMAX_RESTS = 30  # days
PRIVATE_JOKES = 8  # to a couple, so that the first in an office leaves some for the next


class Deck:
    def __init__(self, used: dict[str, int]) -> None:
        self._used = used

    def draw(self, cue: Cue, earlier: Sequence[Line], roster: Roster, lang: Lang, dice: Dice) -> Line:
        """The best line for a cue. One written as an answer to an earlier line of the scene comes first."""
        if cue.key == CATCHPHRASE:  # the player's words, as they are
            return Line(cue.topic(lang), "phrasebook", f"own-{crc32(cue.topic.en.encode()):08x}")
        if cue.written:
            wording = cue.written.wording(lang).split("||")[-1 if cue.register == "casual" else 0].strip()
            text = grammar(lang).fill(wording, cue, roster)
            return Line(text, "model" if cue.written.by_model else "phrasebook", cue.written.phrase, bool(cue.story))
        workplace = roster[cue.speaker].workplace
        book = phrasebook(lang, workplace)
        tags = frozenset((*cue.tags, cue.channel, cue.register, *workplace.tags, *age_tags(cue)))
        said = {line.key for line in earlier}
        heard = [book.by_id[line.key] for line in earlier if line.key in book.by_id]
        pools = [*(p.replies for p in _still_answerable(heard, "also" in tags)), book.by_key.get(cue.key, [])]
        fitting = [[p for p in pool if p.id not in said and p.fits(cue, tags)] for pool in pools]
        # When the beat is about who told them, the line has to say so.
        naming = [[p for p in pool if "source" in p.slots] for pool in fitting]
        if "{source}" in cue.direction and any(naming):
            fitting = naming
        if cue.key.startswith("chime.") and not any(_names_it(line, book, cue, lang) for line in earlier):
            fitting[-1] = [p for p in fitting[-1] if not p.cites]
        if _strays_from_its_title(cue, roster, lang):
            told = any(_tells_it(book.by_id[key]) for key in said if key in book.by_id)
            fitting = [[p for p in pool if MATTER not in p.slots or not (told or _tells_it(p))] for pool in fitting]
        fitting[-1] = self._theirs_to_say(fitting[-1], cue)
        if "climax" in cue.tags:
            fitting[-1] = self._held_back_longest(fitting[-1], day_of(cue.now))
        fresh = [[p for p in pool if self._age(p) > TOO_SOON] for pool in fitting]
        after = book.by_id.get(earlier[-1].key) if earlier else None
        own = self._in_their_own_words(fresh, after, "asking" in tags, dice)
        if pool := next(filter(None, [own, *fresh]), None):
            phrase = max(pool, key=lambda p: self._merit(p) + self._suits(p, cue, roster) + dice.roll("line", p.id))
        elif spent := [p for pool in fitting for p in pool]:
            phrase = max(spent, key=self._age)
        else:
            return Line("…", "phrasebook")
        self._note(phrase, cue)
        wording = self._with_title(phrase, cue, roster, lang)
        if "also" in tags and not NAMING.search(wording) and _answers_further_back(phrase, heard, cue):
            wording = f"@{{you}} {wording}" if (cue.channel, lang) == ("chat", "en") else _calling(wording, lang)
        if cue.key == "think.mull" and LONG_AGO in tags and "when" not in phrase.slots:
            wording = _dated(wording, cue, lang)
        if phrase.voiced and not tags.isdisjoint(("up", "to_boss")):
            wording = ENDEARMENT.sub("", wording)
        text = grammar(lang).fill(wording, cue, roster)
        if _wants_a_postscript(cue, earlier, lang) and not text.endswith("?"):  # it would leave the question hanging
            text = self._with_postscript(text, cue, tags, roster, lang, dice)
        return Line(text, "phrasebook", phrase.id, phrase.cites)

    def _with_postscript(
        self, text: str, cue: Cue, tags: frozenset[str], roster: Roster, lang: Lang, dice: Dice
    ) -> str:
        """If one is rested and there is room for it. It is not counted as a line, so it ages no other."""
        book = phrasebook(lang, roster[cue.speaker].workplace)
        cue = replace(cue, key=POSTSCRIPTS[cue.key], task=task_or_matter(cue.task, cue.story))
        if cue.snag and cue.task(lang).lower() in f"{text} {cue.snag(lang)}".lower():
            return text  # every sentence on a snag names the task, which would then be said twice
        detail = f"{DETAIL}{crc32((attraction_in(cue.tags) or cue.snag).en.encode()):08x}"
        if self._used[DRAWN] - self._used.get(detail, -FRESH_AGAIN) <= DETAIL_RESTS:
            return text
        rested = [p for p in book.by_key[cue.key] if self._age(p) > TOO_SOON and p.fits(cue, tags)]
        for phrase in sorted(rested, key=lambda p: -self._merit(p) - dice.roll("line", p.id)):
            longer = f"{text} {grammar(lang).fill(phrase.wording(cue.register), cue, roster)}"
            if len(longer) <= ROOM[lang]:
                self._used[phrase.id] = self._used[detail] = self._used[DRAWN]
                return longer
        return text

    def _theirs_to_say(self, pool: list[Phrase], cue: Cue) -> list[Phrase]:
        """A private joke is never borrowed. A signature exchange is, by someone who would else repeat themselves."""
        if private := [p for p in pool if p.private]:
            couple = _owner(private[0], cue)
            room = sum(self._used.get(OWNER_OF + p.id) == couple for p in private) < PRIVATE_JOKES
            unclaimed = couple if room else None
            pool = [p for p in pool if not p.private or self._used.get(OWNER_OF + p.id, unclaimed) == couple]
        if "signature" not in cue.tags:
            return pool
        own = [p for p in pool if self._used.get(OWNER_OF + p.id) in (None, _owner(p, cue))]
        return own if any(self._age(p) > TOO_SOON for p in own) else pool

    def _held_back_longest(self, pool: list[Phrase], today: int) -> list[Phrase]:
        """Those not heard for a month, however well another would cite the past; or else the oldest."""
        days = {p.id: self._used.get(DAY_OF + p.id) for p in pool}
        rested = [p for p in pool if (day := days[p.id]) is None or today - day > CLIMAX_RESTS]
        return rested or sorted(pool, key=self._age)[-1:]

    def _in_their_own_words(
        self, fresh: list[list[Phrase]], after: Phrase | None, asked: bool, dice: Dice
    ) -> list[Phrase]:
        """An answer in the speaker's manner comes before a written one, or takes turns with a new reply to a manner.

        It answers only the act, so it will not do after a question that the act does not ask.
        """
        written = [p for pool in fresh[:-1] for p in pool]
        if after and after.wordings[0].endswith("?") and not asked:
            return []
        own = [p for p in fresh[-1] if self._in_voice(p)] if written else []
        if after and (after.voiced or after.trade) and any(p.id not in self._used for p in written):
            their_turn = after.voiced and dice.roll("own words", after.id) < OWN_ANSWERS
            return [p for p in own if their_turn and p.id not in self._used]
        return own

    def _note(self, phrase: Phrase, cue: Cue) -> None:
        self._used[phrase.id] = self._used[DRAWN] = self._used.get(DRAWN, 0) + 1
        if phrase.trade:
            self._used[OF_THE_TRADE] = self._used.get(OF_THE_TRADE, 0) + 1
        if "climax" in cue.tags:
            self._used[DAY_OF + phrase.id] = day_of(cue.now)
        if phrase.private or ("signature" in cue.tags and phrase.replies):
            self._used.setdefault(OWNER_OF + phrase.id, _owner(phrase, cue))

    def _age(self, phrase: Phrase) -> int:
        return self._used.get(DRAWN, 0) - self._used.get(phrase.id, -FRESH_AGAIN)

    def _in_voice(self, phrase: Phrase) -> bool:
        return phrase.voiced and self._age(phrase) > VOICE_RESTS

    def _trade_is_owed(self, phrase: Phrase) -> float:
        """The trade's lines are hurried on while it is short of its share, and saved up while it is not."""
        if not phrase.trade or self._age(phrase) < FRESH_AGAIN:
            return 0
        return 3.5 if self._used.get(OF_THE_TRADE, 0) <= TRADE_SHARE * self._used.get(DRAWN, 0) else -1

    def _title_is_owed(self, cue: Cue, roster: Roster) -> bool:
        """Whoever has a title of their own is called by it on most days."""
        if cue.listener is None or not roster[cue.listener].title or cue.register == "casual":
            return False
        return cue.channel != "thought" and self._used.get(TITLED + cue.listener) != day_of(cue.now)

    def _with_title(self, phrase: Phrase, cue: Cue, roster: Roster, lang: Lang) -> str:
        """A title that has never been heard is worked into the first line said to its owner."""
        wording, key = phrase.wording(cue.register), f"{TITLED}{cue.listener}"
        if self._title_is_owed(cue, roster):
            if key not in self._used and not NAMING.search(wording) and "pivot" not in cue.tags:
                wording = _calling(wording, lang)
            if "{you" in wording.lower():
                self._used[key] = day_of(cue.now)
        return wording

    def _suits(self, phrase: Phrase, cue: Cue, roster: Roster) -> float:
        """The two people, that is. Someone quiet is brief."""
        titled = "you" in phrase.slots and self._title_is_owed(cue, roster)
        return 5 * titled - ("quiet" in cue.tags) * len(phrase.wordings[0]) / 30

    def _merit(self, phrase: Phrase) -> float:
        """Naming the past event is best, if there is one; then being long unheard, in voice, and specific."""
        freshness = 3 * min(1, self._age(phrase) / FRESH_AGAIN) + (phrase.id not in self._used)
        freshness += self._trade_is_owed(phrase)
        return (
            4 * phrase.cites
            + 2 * phrase.specific
            + freshness
            + 3 * self._in_voice(phrase)
            + 0.4 * min(2, len(phrase.needs))
        )


def _calling(wording: str, lang: Lang) -> str:
    if lang == "en":
        return re.sub(r"(?<=\w)(?=[.!?]$)", ", {you}", wording)
    after_yes, found = re.subn(r"^(네|넵|아뇨|그럼요)(?=[.,!])", r"\1, {you}", wording)
    return after_yes if found else f"{{you}}, {wording}"


def _dated(wording: str, cue: Cue, lang: Lang) -> str:
    """Or else an old story reads as today's. A tale is left alone, since it may have a time of its own."""
    if cue.story is None or cue.story.told:
        return wording
    if lang == "en":
        return re.sub(r"(?i)(?<=\{story\})(?=[.,])", " {when}", wording)
    return re.sub(r"^(?=\{story:)", "{when} ", wording)


def _names_it(line: Line, book: Phrasebook, cue: Cue, lang: Lang) -> bool:
    """A bystander knows only what they have heard, and a line written for a kind of story may not say which one."""
    phrase, affair = book.by_id.get(line.key), cue.particular(AFFAIR)
    if phrase is None or affair is None:
        return line.cites
    return _tells_it(phrase) or affair(lang).lower() in line.text.lower()


def _wants_a_postscript(cue: Cue, earlier: Sequence[Line], lang: Lang) -> bool:
    """Once in a talk, and about a past party only if somebody has just brought it up."""
    brought_up = any(line.cites for line in earlier[-2:])
    if cue.key not in POSTSCRIPTS or (POSTSCRIPTS[cue.key] == RECALL and not brought_up):
        return False
    # A full stop may have gone inside a closing quote.
    forms = (form(lang).lower().rstrip('”"') for form in map(cue.particular, SLOTS) if form)
    return not any(form in line.text.lower() for form in forms for line in earlier)


def _tells_it(phrase: Phrase) -> bool:
    return bool(WHOLE_STORY.search(phrase.wordings[0]))


def _strays_from_its_title(cue: Cue, roster: Roster, lang: Lang) -> bool:
    """An affair is named for how it began. A later turn that shares no word with the name is told without it."""
    if cue.story is None or not cue.story.told or not (title := cue.story.particular(MATTER)):
        return False
    return stems(title(lang)).isdisjoint(stems(grammar(lang).narrate(cue.story, roster)))


def _still_answerable(heard: list[Phrase], crowd: bool) -> list[Phrase]:
    """The last line, and in a crowd the opener. A retort to any other would come too late to be understood."""
    return [*heard[-1:], *(p for p in heard[:-1] if crowd and p.key.endswith(".open"))]


def _answers_further_back(phrase: Phrase, heard: list[Phrase], cue: Cue) -> bool:
    """Whether the talk has moved on from what it answers. Aloud, a crowd answers the opener as a chorus."""
    if phrase.key.endswith("_close"):
        return any(f"{p.key}_close" == phrase.key for p in heard) and f"{heard[-1].key}_close" != phrase.key
    opener = next((p for p in heard[:-1] if phrase in p.replies), None)
    return cue.channel == "chat" and opener is not None and heard[-1] not in opener.replies


def _owner(phrase: Phrase, cue: Cue) -> int:
    """A number, because the saved deck holds only numbers."""
    people = sorted((cue.speaker, cue.listener or "")) if phrase.private else [cue.speaker]
    return crc32(ascii(people).encode()) >> 3
