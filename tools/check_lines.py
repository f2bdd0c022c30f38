"""Checks the phrasebook against the acts, and sets what a month of play asks for beside what is written."""

import argparse
from collections import Counter
from collections.abc import Iterator

from engine.office import load_office
from engine.office.defaults import defaults
from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.acts.dates import SUBJECTS, hobby_tag
from engine.sim.base.calendar import HOLIDAYS, SEASONS, WEEKDAYS
from engine.sim.base.clock import PHASES
from engine.sim.base.text import LANGS, Lang
from engine.sim.base.weather import WEATHERS
from engine.sim.person.particulars import BY_TAG
from engine.sim.person.weekends import PASTIMES
from engine.sim.state.life_story import LIFE_STORIES, PARTS
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab import subjects
from engine.sim.vocab.awards import AWARDS
from engine.sim.vocab.claims import STAKES, TWISTS
from engine.sim.vocab.happenings import MATTER
from engine.sim.vocab.kinds import TOPIC_OF
from engine.sim.vocab.manners import MANNERS
from engine.sim.vocab.qualities import DRIVES, TRAITS, TYPES
from engine.sim.vocab.routine import STRESS_CAUSES
from engine.sim.vocab.solo_cues import THREAD_LINE
from engine.speech.phrasebook import phrasebook
from tools.offices import new_session, play

SLOTS = {"you", "me", "other", "source", "lead", "project", "task", "topic", "story", "when", "party", "at"}
SLOTS |= {*subjects.SLOTS, MATTER}

FAMILIES = {
    "role": SOFTWARE.role, "cause": STRESS_CAUSES, "you": TYPES, "at": SOFTWARE.room, "past": TOPIC_OF, "during": ACTS,
    "stake": STAKES, "twist": TWISTS,
    "tone": ("light", "work", "news", "tense"),
    "weather": WEATHERS, "talk_of": SUBJECTS, "spent": PASTIMES, "after": HOLIDAYS, "award": AWARDS,
    "manner": MANNERS, "life": LIFE_STORIES, "part": range(1, PARTS + 1),
}  # fmt: skip
HOBBIES = {
    *defaults().hobbies,
    *(hobby for preset in ("startup", "sitcom") for person in load_office(preset).people for hobby in person.topics),
}
TAGS = {
    *WEEKDAYS, *SEASONS, *map(hobby_tag, HOBBIES),
    *TYPES, *DRIVES, *TRAITS, *PHASES, *(f"{family}={name}" for family, names in FAMILIES.items() for name in names),
    "boss", "stressed", "relaxed", "to_boss", "up", "down", "close", "cold", "feud", "dating", "secret_couple", "crush",
    "meeting", "party", "crunch", "calm_days", "overtime", "group", "say", "whisper", "chat", "thought",
    "casual", "polite", "formal", "by_me", "by_you", "to_me", "to_you", "today", "again", "first", "hearsay", "seen",
    "good", "bad", "own", "bashful", "jealous", "also", "pivot", "humdrum", "liar", "guilty", "set_subject", *BY_TAG,
    "clash", "secondhand",
}  # fmt: skip


def faults(lang: Lang) -> Iterator[str]:
    book = phrasebook(lang)
    for key in DIRECTIONS:
        if not book.by_key.get(key) and key != THREAD_LINE:
            yield f"{key}: no line that can follow anything"
    for act in ACTS.values():
        for tag in (f"about={subject.id}" for subject in act.subjects):
            if not any(phrase.needs == ((tag,),) for phrase in book.by_key[f"{act.id}.open"]):
                yield f"{act.id}.open: no line that needs only {tag}"
    for phrase in book.by_id.values():
        wrong = [tag for need in phrase.needs for tag in need if tag.lstrip("!") not in TAGS]
        wrong += [f"{{{slot}}}" for slot in phrase.slots - SLOTS]
        wrong += [phrase.key] * (phrase.key not in DIRECTIONS)
        if wrong:
            yield f"{phrase.key}: unknown {', '.join(wrong)} in “{phrase.wordings[0]}”"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=LANGS, default="en")
    parser.add_argument("--days", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--office", default="startup")
    args = parser.parse_args()
    print(*faults(args.lang), sep="\n")
    written = Counter(phrase.key for phrase in phrasebook(args.lang).by_id.values())
    said: Counter[str] = Counter()
    again: Counter[str] = Counter()
    unfit: Counter[str] = Counter()
    heard: set[str] = set()
    for record in play(new_session(args.office, args.seed, args.lang), args.days):
        if record["type"] == "line":
            key = f"{record['act']}.{record['step']}"
            said[key] += 1
            unfit[key] += "phrase" not in record
            again[key] += record.get("phrase") in heard
            heard.add(record.get("phrase", ""))
    print(f"{written.total()} lines written\n{'cue':36}written  said  heard before  nothing fitted")
    for key, count in said.most_common():
        if again[key] or unfit[key]:
            print(f"{key:36}{written[key]:7}{count:6}{again[key]:14}{unfit[key] or '':16}")


if __name__ == "__main__":
    main()
