"""Checks the phrasebook against the acts, and sets what a month of play asks for beside what is written."""

import argparse
from collections import Counter
from collections.abc import Iterator

from engine.office import load_office
from engine.office.defaults import defaults
from engine.office.workplaces import WORKPLACES
from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.acts.dates import hobby_tag
from engine.sim.base.text import LANGS, Lang
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.solo_cues import CATCHPHRASE, THREAD_LINE
from engine.speech.line_checks import OPEN_FAMILIES, unknown_in
from engine.speech.phrasebook import phrasebook
from tools.offices import new_session, play

HOBBIES = {
    *defaults().hobbies,
    *(hobby for preset in ("startup", "sitcom") for person in load_office(preset).people for hobby in person.topics),
}
NAMED = {
    *map(hobby_tag, HOBBIES),
    *(f"role={role}" for role in SOFTWARE.role),
    *(f"workplace={id}" for id in WORKPLACES),
}


def faults(lang: Lang) -> Iterator[str]:
    book = phrasebook(lang)
    for key in DIRECTIONS:
        if not book.by_key.get(key) and key not in (THREAD_LINE, CATCHPHRASE):
            yield f"{key}: no line that can follow anything"
    for act in ACTS.values():
        for tag in (f"about={subject.id}" for subject in act.subjects):
            if not any(phrase.needs == ((tag,),) for phrase in book.by_key[f"{act.id}.open"]):
                yield f"{act.id}.open: no line that needs only {tag}"
    for phrase in book.by_id.values():
        tags = (tag.lstrip("!") for need in phrase.needs for tag in need)
        wrong = [
            *unknown_in(phrase, SOFTWARE),
            *(tag for tag in tags if tag.startswith(OPEN_FAMILIES) and tag not in NAMED),
        ]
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
    written = Counter(phrase.key for phrase in phrasebook(args.lang, load_office(args.office).workplace).by_id.values())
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
