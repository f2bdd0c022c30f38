"""English grammar: names, pronouns, times and punctuation around the phrasebook's slots.

Besides the plain slots, a line may use `{other.s}` (also `source`, `lead`, `you`) for a possessive, and
`{party.the}` for a party that everyone already knows about. stories.toml describes its own slots.
"""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from engine.folders import ASSETS
from engine.sim.base import calendar, clock
from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.state.briefs import Badge, Roster
from engine.sim.state.memory import Memory
from engine.sim.state.scene import Cue, PlanNote
from engine.sim.vocab import postscripts, subjects
from engine.sim.vocab.happenings import Happening
from engine.speech import own_words, twists
from engine.speech.dates import weekday_name
from engine.speech.titles import shares_title
from engine.speech.words import in_their_words, story_of, word

# A slot takes the mark after it along, because what fills it may bring an ending of its own.
SLOT = re.compile(r"\{(?P<name>\w+)(?:\.(?P<form>\w+))?\}(?P<stop>[.!?](?![.!?]))?")
UNSPLIT_NAME = re.compile(r"[가-힣\u3040-\u30ff\u4e00-\u9fff]|(?i:mr|mrs|ms|miss|dr|prof|sir)\.? ")
ARTICLE = re.compile(r"(?:A|An|The) (?=\S)")
PEOPLE = ("who", "whom", "other")
DETERMINED = re.compile(r"\b(?:the|an?|my|your|our) $", re.IGNORECASE)  # what follows needs no article of its own
TO_END_OF_STORY = re.compile(r".*?\{story\}[^.!?]*[.!]+(?= )", re.IGNORECASE)
# A title that names a post takes "the", except to its holder's face. Coach, Sister and Mr Byun stand as names do.
POST = re.compile(
    r"(?:[\w-]+ )*(?:principal|head|head(?:teacher|master|mistress)|teacher|deputy|dean|professor|director|manager|lead"
    r"|leader|supervisor|president|chair(?:man|woman)?|chief|boss|officer|nurse|doctor|resident|registrar|consultant"
    r"|intern|secretary|owner|founder|C[EFOT]O|VP)(?: of .+)?",
    re.IGNORECASE,
)
NAME_LIKE = re.compile(r"(?i)(?:the|our|mr|mrs|ms|miss|madam|dr|sir) ")
OPENING_SLOT = re.compile(r"(?:^|(?<=[\w}][.!?] ))\{(\w+)")
ENDINGS = (".", "!", "?", "…")

# The forms that a story can ask for: subject, object, possessive, a verb, and two for a second mention.
FIRST_PERSON = {"i": "I", "me": "me", "s": "my", "was": "was", "them": "me", "their": "my"}
SECOND_PERSON = {"i": "you", "me": "you", "s": "your", "was": "were", "them": "you", "their": "your"}
THIRD_PERSON = {"was": "was", "them": "them", "their": "their"}


def short_name(badge: Badge) -> str:
    name = _full_name(badge)
    return name if UNSPLIT_NAME.match(name) else name.split()[0].rstrip(",")


def address(speaker: Badge, listener: Badge, register: str) -> str:
    """First names, unless they have a form of address: in English it is mostly the wording that defers."""
    return (register != "casual" and _called(listener)) or short_name(listener)


def _called(badge: Badge) -> str:
    """A name that cannot be split may have its title already, so it takes no other."""
    if badge.title:
        return badge.title.en
    name = _full_name(badge)
    called = badge.called("en", short_name(badge), name if UNSPLIT_NAME.match(name) else name.split()[-1])
    return name if UNSPLIT_NAME.match(name) and name in called else called


def _spoken_of(badge: Badge) -> str:
    """As `_called`, behind their back: "the head nurse"."""
    called = _called(badge)
    if not POST.fullmatch(badge.title.en) or NAME_LIKE.match(called):
        return called
    return f"the {called[0].lower() + called[1:] if re.match('[A-Z][a-z-]+(?: [a-z]|$)', called) else called}"


def name_among(person: str, roster: Roster) -> str:
    """The shortest name that means nobody else in the office."""
    if person not in roster:
        return "someone"
    mine = _names(roster[person])
    alike = (b for id, b in roster.items() if _full_name(b).startswith(mine[0]) and id != person)
    namesakes = [_names(badge) for badge in alike if short_name(badge) == mine[0]]
    if own := next((name for name in mine if not any(name in theirs for theirs in namesakes)), None):
        return own
    # Numbered by id, so that nobody's number changes when someone leaves or comes back.
    full = _full_name(roster[person])
    same = sorted(id for id, badge in roster.items() if _full_name(badge) == full)
    return f"{full} ({same.index(person) + 1})" if len(same) > 1 else full


def fill(template: str, cue: Cue, roster: Roster) -> str:
    view = Viewpoint(roster, cue.speaker, cue.listener, titles=True, familiar=cue.register == "casual")
    if cue.story and cue.story.told:  # a tale has clauses of its own, and the time would seem to belong to the last
        template = re.sub(r"(?i)(?<=\{story\}) \{when\}", "", template)
    line = _filled(
        _names_capitalised(_with_twists(template, cue), cue), lambda name, form: _cue_slot(name, form, cue, view)
    )
    if "pivot" in cue.tags and cue.key.endswith(".open") and template != cue.direction:
        return f"{Dice(0, cue.now).pick(_stories()['pivots'], cue.speaker)} {line}"
    return line


def _names_capitalised(template: str, cue: Cue) -> str:
    """A sentence may open with someone's name, and "the principal" brings no capital of its own."""

    def capitalised(slot: re.Match[str]) -> str:
        return slot[0].title() if slot[1] in ("other", "source", "lead") or cue.player_of(slot[1]) else slot[0]

    return template if cue.channel == "chat" else OPENING_SLOT.sub(capitalised, template)


def _with_twists(template: str, cue: Cue) -> str:
    """They follow the story itself, so that the line still ends on the words that its reply answers."""
    told = TO_END_OF_STORY.match(template)
    end = told.end() if told else len(template)
    return template[:end] + twists.spoken("en", cue) + template[end:]


def narrate(what: Happening, roster: Roster) -> str:
    return Viewpoint(roster).sentence(what)


def retold(what: Happening, cue: Cue, roster: Roster) -> str:
    return Viewpoint(roster, cue.speaker, cue.listener).sentence(what)


def memory(memory: Memory, owner: str, roster: Roster) -> str:
    if memory.words:
        return memory.words
    view = Viewpoint(roster, owner)
    if memory.source in (None, owner):
        return view.sentence(memory.what)
    told = "told me:" if memory.what.kind == "text" else "told me that"
    return _stopped(_capital(f"{view.person(memory.source)} {told} {view.story(memory.what)}")) + view.gained(
        memory.what
    )


def plan(note: PlanNote, roster: Roster) -> str:
    if note.words:
        return note.words
    doing = word("en", "activity", note.activity)
    if note.act is None:
        return f"{doing}."
    view = Viewpoint(roster)
    intent = _filled(word("en", "intent", note.act), lambda _, form: view.person(note.target, form or "i"))
    return _stopped(f"{doing}; means to {intent}")


def reason(reason: str, cue: Cue, roster: Roster) -> str:
    view = Viewpoint(roster, cue.speaker, cue.listener)
    return _filled(word("en", "reason", reason), lambda name, form: _cue_slot(name, form, cue, view))


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """Who is "I" and who is "you". Everyone else goes by name."""

    roster: Roster
    me: str | None = None
    you: str | None = None
    titles: bool = field(default=False, kw_only=True)  # the workplace's forms of address are used
    familiar: bool = field(default=False, kw_only=True)  # but not between these two

    def person(self, person: str | None, form: str = "i") -> str:
        if person is not None and person in (self.me, self.you):
            return (FIRST_PERSON if person == self.me else SECOND_PERSON)[form]
        badge = self.roster.get(person or "") if self.titles else None
        titled = badge and not shares_title(badge, self.roster) and _spoken_of(badge)
        name = titled or name_among(person or "", self.roster)
        return THIRD_PERSON.get(form, f"{name}'s" if form == "s" else name)

    def named(self, person: str | None, form: str) -> str:
        """Even if it is "you" or "I". Nobody gives themselves a title."""
        titled = self.titles and person != self.me and not (self.familiar and person == self.you)
        if titled and person and person == self.you and (own := self.roster[person].title.en):
            return f"{own}'s" if form == "s" else THIRD_PERSON.get(form, own)
        return Viewpoint(self.roster, titles=titled).person(person, form or "i")

    def both(self, a: str | None, b: str | None) -> str:
        if self.me and self.you and {a, b} == {self.me, self.you}:
            return "we"
        first, last = sorted((a, b), key=lambda p: 0 if p is None else (p == self.me) - (p == self.you))
        return f"{self.person(first)} and {self.person(last)}"

    def story(self, what: Happening) -> str:
        """A clause in the past tense, with no capital or full stop of its own."""
        if what.kind == "text":
            return _quoted(what.text.en)
        return self._told(what.told.en or story_of(what, _stories(), self.roster, "en"), what)

    def sentence(self, what: Happening) -> str:
        return _stopped(_capital(what.text.en.strip() if what.kind == "text" else self.story(what))) + self.gained(what)

    def gained(self, what: Happening) -> str:
        return "".join(f" {self._told(sentence, what)}" for sentence in twists.narrated("en", what))

    def party(self, what: Happening) -> str:
        if template := _stories()["party"].get(what.kind):
            return self._told(in_their_words(template, self.roster, "en"), what)
        words = what.text.en.strip().rstrip(".")
        if not words:
            return "a get-together"
        return _noun(what.text, "") if ARTICLE.match(_capital(words)) else _quoted(words)

    def _told(self, template: str, what: Happening) -> str:
        def slot(name: str, form: str) -> str:
            if particular := what.particular(name):
                return _particular(particular, form)
            if name == "both":
                return self.both(what.who, what.whom)
            if name == "party":
                return self.party(what)
            if name == "text":
                return _noun(what.text, "something")
            return self.person(
                getattr(what, name) if name in PEOPLE else None, form or ("i" if name == "who" else "me")
            )

        return _filled(template, slot)


def _cue_slot(name: str, form: str, cue: Cue, view: Viewpoint) -> str:
    if person := cue.player_of(name):
        return view.named(person, form)
    if particular := cue.particular(name):
        return _particular(particular, form)
    match name:
        case "you" if cue.listener is None:
            return "everyone's" if form else "everyone"
        case "you" | "me" | "other" | "source" | "lead":
            person = getattr(cue, {"you": "listener", "me": "speaker"}.get(name, name))
            return view.named(person, form)
        case "project" | "task" | "topic":
            return _noun(getattr(cue, name), f"the {name}")
        case "story" if cue.story and cue.story.kind == "text":
            return _own_or_quoted(cue.story.text.en, view.roster.get(cue.speaker))
        case "story":
            return view.story(cue.story) if cue.story else "something happened"
        case "party":
            party = view.party(cue.party) if cue.party else "the party"
            return re.sub("^an? ", "the ", party) if form == "the" else party
        case "when":
            return "recently" if cue.when is None else _ago(clock.day_of(cue.when), clock.day_of(cue.now))
        case "at":
            return "soon" if cue.at is None else _ahead(cue.at, cue.now)
        case _ if name in subjects.SLOTS or name in postscripts.SLOTS:
            return "something"
    raise ValueError(f"English has no slot {{{name}}}")


def _own_or_quoted(sentence: str, speaker: Badge | None) -> str:
    """Nobody speaks of themselves by name."""
    names = (short_name(speaker), speaker.name.en) if speaker else ()
    if not own_words.names_in(sentence, names):
        return _quoted(sentence)
    return own_words.english(sentence, names) or f"there's a story about me, and it goes {_quoted(sentence)}"


def _ago(day: int, today: int) -> str:
    if today - day <= 1:
        return "earlier" if day >= today else "last Friday" if calendar.weeks_between(day, today) else "yesterday"
    return {0: "the other day", 1: "last week", 2: "the other week"}.get(
        calendar.weeks_between(day, today), "a while back"
    )


def _ahead(tick: int, now: int) -> str:
    days, minute = calendar.days_between(clock.day_of(now), clock.day_of(tick)), clock.minute_of(tick)
    hour, past = divmod(minute, 60)
    time = f"{(hour - 1) % 12 + 1}" + (f":{past:02}" if past else "")
    if days <= 0 and minute >= clock.HOME_TIME:
        return f"tonight at {time}"
    later = f"on {weekday_name(clock.day_of(tick), 'en')}" if days < 7 else f"{days} days from now"
    day = {0: "today", 1: "tomorrow", 2: "the day after tomorrow"}.get(max(days, 0), later)
    return f"{day} at {time} {'am' if hour < 12 else 'pm'}"


def _filled(template: str, slot: Callable[[str, str], str]) -> str:
    """One pass, so that braces in a name or in the player's text stay text."""

    def replace(found: re.Match[str]) -> str:
        words = slot(found["name"].lower(), found["form"] or "")
        if DETERMINED.search(template, 0, found.start()) and ARTICLE.match(_capital(words)):
            words = words.partition(" ")[2]
        words = _capital(words) if found["name"][0].isupper() else words
        return _stopped(words, found["stop"]) if found["stop"] else words

    return SLOT.sub(replace, template)


def _full_name(badge: Badge) -> str:
    return badge.name.en.strip() or badge.name.ko.strip() or "Someone"


def _names(badge: Badge) -> list[str]:
    short, full = short_name(badge), _full_name(badge)
    initial = [f"{short} {full.split()[-1][0]}"] if full.startswith(f"{short} ") else []
    return [short, *initial, full, f"{short} ({badge.workplace.name_of('role', badge.role).en})"]


def _particular(text: Text, form: str) -> str:
    return _noun(text, "something") + "'s" * (form == "s")


def _noun(text: Text, otherwise: str) -> str:
    """The player's noun phrase, fit for the middle of a sentence."""
    words = text.en.strip().rstrip(".")
    return (words[0].lower() + words[1:] if ARTICLE.match(words) else words) or otherwise


def _quoted(words: str) -> str:
    words = words.strip()
    if re.fullmatch(r'["“][^"“”]*["”]', words):
        words = words[1:-1]
    return f"“{words if words.endswith('..') else words.removesuffix('.')}”"


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _stopped(words: str, mark: str = ".") -> str:
    """A full stop goes inside a closing quote; a question or an exclamation is the speaker's own."""
    if words.rstrip('”"').endswith(ENDINGS if mark == "." else mark):
        return words
    return f"{words[:-1]}.”" if mark == "." and words.endswith("”") else words + mark


@cache
def _stories() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "lines" / "en" / "stories.toml").read_text(encoding="utf-8"))
