"""What a line of the phrasebook may use: its steps, tags and slots."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.acts.dates import SUBJECTS
from engine.sim.base.calendar import HOLIDAYS, SEASONS, WEEKDAYS
from engine.sim.base.clock import PHASES
from engine.sim.base.text import Lang, Text
from engine.sim.base.weather import WEATHERS
from engine.sim.person.particulars import BY_TAG
from engine.sim.person.weekends import PASTIMES
from engine.sim.state.life_story import LIFE_STORIES, PARTS
from engine.sim.state.workplace import COMMERCIAL, Workplace
from engine.sim.vocab import postscripts, subjects
from engine.sim.vocab.ambitions import AMBITIONS
from engine.sim.vocab.awards import AWARDS
from engine.sim.vocab.claims import STAKES, TWISTS
from engine.sim.vocab.happenings import MATTER
from engine.sim.vocab.kinds import TOPIC_OF
from engine.sim.vocab.levers import BALKS, NUDGE_IDS, THINGS
from engine.sim.vocab.manners import MANNERS
from engine.sim.vocab.qualities import DRIVES, TALKATIVENESS, TRAITS, TYPES, talk_tag
from engine.sim.vocab.routine import STRESS_CAUSES
from engine.sim.vocab.subjects import OWN_BIRTHDAY
from engine.speech.dates import LONG_AGO
from engine.speech.phrasebook import Phrase, Unreadable, read_page

SLOTS = {"you", "me", "other", "source", "lead", "project", "task", "topic", "story", "when", "party", "at"}
SLOTS |= {*subjects.SLOTS, *postscripts.SLOTS, MATTER}

FAMILIES = {
    "cause": STRESS_CAUSES, "you": TYPES, "past": TOPIC_OF, "during": ACTS,
    "stake": STAKES, "twist": TWISTS, "nudge": NUDGE_IDS, "balk": BALKS, "thing": THINGS,
    "tone": ("light", "work", "news", "tense"),
    "weather": WEATHERS, "talk_of": SUBJECTS, "spent": PASTIMES, "after": HOLIDAYS, "award": AWARDS,
    "ambition": AMBITIONS, "manner": MANNERS, "life": LIFE_STORIES, "part": range(1, PARTS + 1),
}  # fmt: skip
TAGS = {
    *WEEKDAYS, *SEASONS, COMMERCIAL,
    *TYPES, *DRIVES, *TRAITS, *map(talk_tag, TALKATIVENESS), *PHASES,
    *(f"{family}={name}" for family, names in FAMILIES.items() for name in names),
    "boss", "stressed", "relaxed", "to_boss", "up", "down", "close", "cold", "feud", "dating", "secret_couple", "crush",
    "meeting", "party", "crunch", "calm_days", "overtime", "group", "say", "whisper", "chat", "thought",
    "casual", "polite", "formal", "by_me", "by_you", "to_me", "to_you", "today", "again", "first", "hearsay", "seen",
    "good", "bad", "own", "bashful", "jealous", "also", "pivot", "humdrum", "liar", "guilty", "set_subject", *BY_TAG,
    OWN_BIRTHDAY, LONG_AGO,
    "clash", "secondhand", "you_saw", "invent", "out_of_the_blue", "grates", "trusting", "burnt", "not_alone",
}  # fmt: skip
# An office may bring any hobby or role, and a line may name any workplace.
OPEN_FAMILIES = ("hobby=", "role=", "workplace=")
LONGEST = 600  # characters in a line, with both its registers
WHOLE_SLOT = {"en": re.compile(r"\{\w+(?:\.(?:i|me|s|was|them|their|the))?\}"),
              "ko": re.compile(r"\{\w+(?:\.(?:who|whom|other|text))?(?::[^{}]*)?\}")}  # fmt: skip


class Fault(NamedTuple):
    number: int  # of the line, from 1
    message: Text


def unknown_in(phrase: Phrase, workplace: Workplace) -> Iterator[str]:
    if phrase.key not in DIRECTIONS and phrase.key not in postscripts.POSTSCRIPTS.values():
        yield phrase.key
    for tag in (tag.removeprefix("!") for need in phrase.needs for tag in need):
        if tag not in TAGS and not tag.startswith(OPEN_FAMILIES) and tag not in (f"at={id}" for id in workplace.room):
            yield f"[{tag}]"
    yield from (f"{{{slot}}}" for slot in sorted(phrase.slots - SLOTS))


def first_fault(workplace: Workplace, lang: Lang) -> Fault | None:
    """In the workplace's own lines."""
    page = workplace.lines(lang)
    for number, line in enumerate(page.splitlines(), 1):
        if len(line) > LONGEST:
            return Fault(
                number, Text(f"Shorten this line to {LONGEST} characters.", f"{LONGEST}자 이내로 줄여 주세요.")
            )
    try:
        for number, phrase, _ in read_page(page, workplace.id):
            if message := _wrong_with(phrase, workplace, lang):
                return Fault(number, message)
    except Unreadable as error:
        return Fault(
            error.number,
            Text(
                "Write `== act` or `step: words`, and indent an answer by two spaces more than the line above it.",
                "`== 행동`이나 `단계: 대사` 꼴로 적고, 대답은 윗줄보다 두 칸 더 들여 써 주세요.",
            ),
        )
    return None


def _wrong_with(phrase: Phrase, workplace: Workplace, lang: Lang) -> Text | None:
    stray = re.findall(r"[{}]\S*", WHOLE_SLOT[lang].sub("", " ".join(phrase.wordings)))
    if unknown := next(iter((*unknown_in(phrase, workplace), *stray)), "")[:60]:
        act = phrase.key.partition(".")[0]
        steps = [key.partition(".")[2] for key in DIRECTIONS if key.startswith(f"{act}.")]
        if unknown == phrase.key and steps:
            listed = ", ".join(steps)
            return Text(
                f"{act} has no such step. Use one of: {listed}.", f"{act}에 없는 단계입니다. 쓸 수 있는 것: {listed}."
            )
        return Text(
            f"There is no {unknown}. docs/workplaces.md lists the acts, tags and slots.",
            f"{unknown}: 쓸 수 없습니다. 행동과 태그, 칸은 docs/workplaces.md에 있습니다.",
        )
    if len(phrase.wordings) > 2 or not all(phrase.wordings):
        return Text(
            "Write one wording, or `polite || casual`.", "대사는 하나만, 또는 `존댓말 || 반말` 꼴로 적어 주세요."
        )
    return None
