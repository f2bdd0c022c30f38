"""Korean grammar.

A slot takes its particle or ending after a colon: {task:을}, {story:잖아요}. A story is kept as a past
stem (가로챘), to which every ending attaches alike. {story.who}, {story.whom} and {story.text} are its parts.
"""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from engine.folders import ASSETS
from engine.sim.base import calendar, clock
from engine.sim.state.briefs import Badge, Roster
from engine.sim.state.memory import Memory
from engine.sim.state.scene import Cue, PlanNote
from engine.sim.vocab.happenings import Happening
from engine.speech import own_words, twists
from engine.speech.dates import weekday_name
from engine.speech.particles import attach, is_hangul
from engine.speech.swaps import retitler
from engine.speech.titles import address, from_above, from_below, mention, needs_a_name, outranks, own_title, short_name
from engine.speech.words import in_their_words, story_of, word

__all__ = ["address", "fill", "memory", "narrate", "plan", "reason", "retold", "short_name"]

SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?(?::([^}]*))?\}")
CALL = re.compile(r"\{(\w+)\}(?=[,.!?…~]|$)")  # anywhere else a bare name is part of the sentence: 너 지나갈 때
SOMEONE = "누군가"
PRONOUNS = {
    "저": {"이": "제가", "의": "제"},
    "나": {"이": "내가", "의": "내"},
    "너": {"이": "네가", "의": "네"},
}
WRITTEN = {"한테": "에게", "이랑": "과"}  # narration is written Korean
# The player's sentence cannot be conjugated, so it is quoted, and the ending goes on the quoting.
QUOTING = {
    "어요": "이라는 거예요", "어": "이라는 거야", "습니다": "이라는 겁니다", "던 거": "이라는 거",
    "잖아요": "이라잖아요", "잖아": "이라잖아", "대요": "이래요", "대": "이래", "지": "이랬지",
}  # fmt: skip
RECENT_DAYS = ("아까", "어제", "엊그제")
LEAD_INS = ("아 참, ", "그건 그렇고, ", "아 맞다, ", "그나저나 ", "참, ")
HAS_LEAD_IN = re.compile(r"저[,…]|(아|어|참|저기|근데|그런데|맞다|그나저나|있잖아요?|자|잠깐만?요?|가만)[ ,.…!?]|…")


@dataclass(frozen=True, slots=True)
class Voice:
    """Who is putting something into words, and for whom. With no speaker it is narration."""

    roster: Roster
    speaker: str | None = None
    listener: str | None = None
    register: str = "polite"
    aloud: bool = False

    def name(self, id: str | None, particle: str = "") -> str:
        person, speaker = self.roster.get(id or ""), self.roster.get(self.speaker or "")
        if person is None:
            return attach(SOMEONE, particle)
        if speaker is None:
            return attach(short_name(person), WRITTEN.get(particle, particle))
        noun = self._noun(speaker, person)
        # Speech drops the possessive: 지훈 씨 공, not 지훈 씨의 공.
        return PRONOUNS.get(noun, {}).get(particle) or attach(noun, "" if particle == "의" else particle)

    def call(self, id: str) -> str:
        if (noun := self.name(id)) != "너":
            return noun
        name = short_name(self.roster[id])
        return attach(name, "아" if is_hangul(name) else "")

    def _noun(self, speaker: Badge, person: Badge) -> str:
        casual = self.register == "casual"
        if person == speaker:
            return "저" if self.aloud and not casual and not speaker.is_lead else "나"
        if not self.aloud or person.id != self.listener:
            named = mention(speaker, person, self.register)
            return f"{short_name(person)} {named}" if needs_a_name(person, self.roster) else named
        called = address(speaker, person, self.register)
        return "너" if called == short_name(person) else called

    def honours(self, id: str | None) -> bool:
        """Whether a subject takes -시-. That goes by their rank, whoever is listening."""
        person, speaker = self.roster.get(id or ""), self.roster.get(self.speaker or "")
        if person is None or speaker is None or not self.aloud or self.register == "casual":
            return False
        return outranks(person, speaker) or (id == self.listener and not outranks(speaker, person))

    def looks_up_to(self, id: str | None) -> bool:
        person, speaker = self.roster.get(id or ""), self.roster.get(self.speaker or "")
        return bool(person and speaker and self.honours(id) and outranks(person, speaker))

    def part(self, what: Happening, part: str, particle: str) -> str:
        if particular := what.particular(part):
            return attach(particular.ko, particle)
        if part == "text":
            return attach(what.text.ko or "그 일", particle)
        return self.name(getattr(what, part) if part in ("who", "whom", "other") else None, particle)

    def about(self, template: str, what: Happening) -> str:
        return _filled(template, lambda slot, _, particle: self.part(what, slot, particle))

    def story(self, what: Happening, ending: str) -> str:
        if what.kind == "text":
            return _quoted(what.text.ko, ending)
        plain, _, honorific = (what.told.ko or story_of(what, _stories(), self.roster, "ko")).partition("/")
        if honorific and self.honours(what.who):
            plain = f"{plain.rpartition(' ')[0]} {honorific}"
        if self._goes_unsaid(what.who):
            plain = plain.removeprefix("{who:이} ")
        return self.about(plain, what) + (ending or "다")

    def sentence(self, what: Happening) -> str:
        words, gained = what.text.ko if what.kind == "text" else self.story(what, "다."), self.gained(what)
        return words + "." * bool(gained and not words.endswith(tuple(".!?…~"))) + gained

    def gained(self, what: Happening) -> str:
        return "".join(f" {self.about(sentence, what)}" for sentence in twists.narrated("ko", what))

    def _goes_unsaid(self, subject: str | None) -> bool:
        """Korean leaves out "you" to someone's face, and "I" to oneself."""
        return subject is not None and subject == (self.listener if self.aloud else self.speaker)


def fill(template: str, cue: Cue, roster: Roster) -> str:
    voice = Voice(roster, cue.speaker, cue.listener, cue.register, aloud=cue.channel != "thought")
    template += twists.spoken("ko", cue)
    if voice.aloud and cue.register == "polite" and roster[cue.speaker].is_lead:
        template = from_above(template)
    elif voice.looks_up_to(cue.listener):
        template = from_below(template)
    if (lead := roster.get(cue.lead or cue.listener or "")) and lead.title and lead.is_lead:
        template = retitler(lead.workplace, re.sub("[{}]", "", own_title(lead)))(template)
    template = CALL.sub(r"{\1.called}", template)
    line = _filled(template, lambda slot, part, ending: _slot(voice, cue, slot.lower(), part, ending))
    if "pivot" in cue.tags and re.search("[가-힣]", template) and not HAS_LEAD_IN.match(line):
        return ("그리고 " if cue.register == "formal" else LEAD_INS[cue.now % len(LEAD_INS)]) + line
    return line


def narrate(what: Happening, roster: Roster) -> str:
    if what.kind == "question" and what.told:
        return Voice(roster).about(what.told.ko, what)
    return Voice(roster).sentence(what)


def retold(what: Happening, cue: Cue, roster: Roster) -> str:
    """Titles and dropped subjects are right in speech. With nobody listening, plain names say more clearly who."""
    if what.kind == "text" or cue.listener is None:
        return narrate(what, roster)
    return Voice(roster, cue.speaker, cue.listener, cue.register, aloud=True).sentence(what)


def memory(memory: Memory, owner: str, roster: Roster) -> str:
    if memory.words:
        return memory.words
    voice = Voice(roster, owner)
    if memory.source and memory.source != owner:
        heard = f"{voice.story(memory.what, '다고')} {voice.name(memory.source, '한테')} 들었다."
        return heard + voice.gained(memory.what)
    return voice.sentence(memory.what)


def plan(note: PlanNote, roster: Roster) -> str:
    if note.words:
        return note.words
    doing = word("ko", "doing", note.activity)
    if note.act is None:
        return f"{doing}."
    return f"{doing}. {_naming(word('ko', 'intent', note.act), note.target, roster)} 생각이다."


def reason(reason: str, cue: Cue, roster: Roster) -> str:
    return _naming(word("ko", "reason", reason), cue.listener, roster)


def _naming(template: str, id: str | None, roster: Roster) -> str:
    return _filled(template, lambda _slot, _part, particle: Voice(roster).name(id, particle))


def _filled(template: str, value: Callable[[str, str, str], str]) -> str:
    """One pass, so that braces in a name or in the player's text stay text."""
    return SLOT.sub(lambda slot: value(slot[1], slot[2] or "", slot[3] or ""), template)


def _slot(voice: Voice, cue: Cue, slot: str, part: str, ending: str) -> str:
    called, part = part == "called", part.removeprefix("called")
    if person := cue.player_of(slot) or (slot == "you" and cue.listener):
        return voice.call(person) if called else voice.name(person, ending)
    if particular := cue.particular(slot):
        return attach(particular.ko, ending)
    match slot:
        case "you" | "me" | "other" | "source" | "lead":
            return voice.name(getattr(cue, {"you": "listener", "me": "speaker"}.get(slot, slot)), ending)
        case "story" if cue.story and cue.story.kind == "text" and not part:
            return _own_or_quoted(cue.story.text.ko, ending, voice)
        case "story" if cue.story:
            return voice.part(cue.story, part, ending) if part else voice.story(cue.story, ending)
        case "party" if cue.party:
            party = in_their_words(_stories()["party"].get(cue.party.kind, "모임"), voice.roster, "ko")
            return attach(voice.about(party, cue.party), ending)
        case "project" | "task" | "topic" if getattr(cue, slot):
            return attach(getattr(cue, slot).ko, ending)
        case "when":
            ago = _ago(cue.when, cue.now)
            return attach(ago, "에도" if ending == "도" and ago not in RECENT_DAYS else ending)
        case "at":
            return attach(_ahead(cue.at, cue.now), ending)
    return attach("그 일", ending)


def _own_or_quoted(sentence: str, ending: str, voice: Voice) -> str:
    """Nobody speaks of themselves by name."""
    speaker = voice.roster.get(voice.speaker or "")
    names = (short_name(speaker), speaker.name.ko) if speaker else ()
    if not own_words.names_in(sentence, names):
        return _quoted(sentence, ending)
    if own := own_words.korean(sentence, names):
        return _quoted(own, ending)
    return f"{_quoted(sentence, '다는')} 게 {voice.name(voice.speaker, '의')} 얘기였{ending or '다'}"


def _quoted(sentence: str, ending: str) -> str:
    quote = f"“{sentence.rstrip('. ')}”"
    if ending.startswith("다"):
        return attach(quote, f"이라{ending[1:]}")
    return attach(quote, ending and QUOTING.get(ending, f"이라는 얘기였{ending}"))


def _ago(tick: int | None, now: int) -> str:
    if tick is None:
        return "지난번"
    day, today = clock.day_of(tick), clock.day_of(now)
    days = calendar.days_between(day, today)
    if days < len(RECENT_DAYS):
        return RECENT_DAYS[max(days, 0)]
    if today - day == 1:
        return "지난 금요일"
    return {0: "며칠 전", 1: "지난주"}.get(calendar.weeks_between(day, today), "지난번")


def _ahead(tick: int | None, now: int) -> str:
    if tick is None:
        return "조만간"
    days = max(0, calendar.days_between(clock.day_of(now), clock.day_of(tick)))
    hour, minute = divmod(clock.minute_of(tick), 60)
    later = weekday_name(clock.day_of(tick), "ko") if days < 7 else f"{days}일 뒤"
    day = ("오늘", "내일", "모레")[days] if days < 3 else later
    time_of_day = "오전" if hour < 12 else "낮" if hour < 14 else "오후" if hour < 18 else "저녁"
    minutes = {0: "", 30: " 반"}.get(minute, f" {minute}분")
    return f"{day} {time_of_day} {(hour - 1) % 12 + 1}시{minutes}"


@cache
def _stories() -> dict[str, dict[str, str]]:
    return tomllib.loads((ASSETS / "lines" / "ko" / "stories.toml").read_text(encoding="utf-8"))
