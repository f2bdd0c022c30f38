"""Prints random conversations with the names hidden, for a reader to guess who speaks; --key prints the answers.

With --names they are shown, for a reader who labels each conversation.
"""

import argparse
import re
from dataclasses import dataclass
from random import Random

from engine.session.records import Record
from engine.sim.base.text import LANGS, Lang
from engine.sim.state.world import World
from engine.speech.grammar import grammar
from engine.speech.words import words
from tools.offices import new_session, play

HIDDEN = "○○"


@dataclass(frozen=True)
class Quiz:
    cast: list[str]  # what a player can read on each person's card
    conversations: list[list[str]]
    named: list[list[str]]  # the same, as the player reads them
    answers: list[dict[str, str]]  # for each conversation, who each letter is


def quiz(office: str, seed: int, lang: Lang, days: int, size: int) -> Quiz:
    session = new_session(office, seed, lang)
    scenes: dict[int, list[Record]] = {}
    for record in play(session, days):
        if record["type"] == "line" and record["channel"] != "thought":
            scenes.setdefault(record["scene"], []).append(record)
    talks = [lines for lines in scenes.values() if len({line["speaker"] for line in lines}) > 1]
    world = session.world
    names = {id: grammar(lang).short_name(badge) for id, badge in world.roster().items()}
    giveaways = _giveaways(world, lang)
    conversations, named, answers = [], [], []
    for lines in Random(seed).sample(talks, min(size, len(talks))):
        letters = {id: chr(ord("A") + n) for n, id in enumerate(dict.fromkeys(line["speaker"] for line in lines))}
        conversations.append([f"{letters[line['speaker']]}: {giveaways.sub(HIDDEN, line['text'])}" for line in lines])
        named.append([f"{names[line['speaker']]}: {line['text']}" for line in lines])
        answers.append({letter: names[id] for id, letter in letters.items()})
    return Quiz(_cast(world, names, lang), conversations, named, answers)


def _giveaways(world: World, lang: Lang) -> re.Pattern[str]:
    """Every name, and whatever a person is called to their face, such as a title."""
    badges, say = world.roster().values(), grammar(lang)
    names = {name for badge in badges for name in (badge.name(lang), say.short_name(badge))}
    names |= {say.address(a, b, "polite") for a in badges for b in badges if a is not b}
    return re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))


def _cast(world: World, names: dict[str, str], lang: Lang) -> list[str]:
    cards = []
    for person in (*world.people.values(), *(leaver.person for leaver in world.former.values())):
        who = person.persona
        manner = words(lang)["manner"][person.manner] if person.manner else ""
        about = (str(who.age), f"{who.rank} {who.role}", who.type, *who.traits, *(t(lang) for t in who.topics), manner)
        cards.append(f"{names[person.id]}: {', '.join(filter(None, about))}. {who.persona(lang)}".strip())
    return cards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=LANGS, default="en")
    parser.add_argument("--office", default="startup")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--size", type=int, default=60, help="how many conversations")
    parser.add_argument("--key", action="store_true", help="print the answers to the same sample instead")
    parser.add_argument("--names", action="store_true", help="show the names")
    args = parser.parse_args()
    made = quiz(args.office, args.seed, args.lang, args.days, args.size)
    if args.key:
        for number, answer in enumerate(made.answers, 1):
            print(f"{number}.", ", ".join(f"{letter} = {name}" for letter, name in answer.items()))
        return
    print(*made.cast, sep="\n")
    for number, lines in enumerate(made.named if args.names else made.conversations, 1):
        print(f"\n{number}.", *lines, sep="\n")


if __name__ == "__main__":
    main()
