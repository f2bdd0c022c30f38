"""Plays one incident to each of its endings and prints it: `python -m tools.try_incident FILE --lang ko`.

The cast is picked by lot and every condition is waived, so this shows the words and not the odds. With `--odds` it
instead looks in on running offices, and counts how often it could be cast and how it would end.
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path

from engine.office.fitting import in_the_words_of
from engine.office.incidents import load_incident
from engine.sim.base import clock
from engine.sim.base.text import LANGS, BadInput, Lang, Text
from engine.sim.social import facts
from engine.sim.state.incident import TALKERS, Incident, Turn
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.story import casting, thread_scenes, threads
from engine.sim.vocab.happenings import Happening
from engine.speech.deck import Deck
from engine.speech.grammar import grammar
from tools.offices import new_session

SAMPLE_IDEA = Text("Something is going on upstairs.", "위층에서 무슨 일이 벌어지고 있다.")
MARKS = {"say": " ", "whisper": "~", "chat": "#", "thought": "°"}


def read_out(incident: Incident, lang: Lang, casual: bool, seed: int, office: str = "startup") -> None:
    world = new_session(office, seed, lang).world
    incident = in_the_words_of(incident, world.workplace)
    people = sorted(world.people.values(), key=lambda person: world.dice.roll("cast", person.id))
    leads = [c.parts[0] for c in incident.must if c.arguments[1:] == ("lead",) and not c.negated]
    boss, others = next(filter(world.is_lead, people)), (p for p in people if not world.is_lead(p))
    cast = {part: (boss if part in leads[:1] else next(others)).id for part in incident.cast}
    rumour = incident.stake and facts.establish(world, Happening("text", text=SAMPLE_IDEA), stake=incident.stake)
    thread = threads.begin(world, incident, cast, incident.days, rumour)
    print(f"\n=== {incident.id}: {grammar(lang).narrate(thread.question, world.roster())}")
    turns = [(f"scene {number}", turn) for number, turn in enumerate(incident.turns, 1)]
    for ending in incident.endings.values():
        turns += [(f"ending {ending.id}", ending.turn), *([("later", ending.later)] if ending.later else [])]
    for title, turn in turns:
        print(f"-- {title}")
        _read_turn(world, thread, turn, lang, casual)
        if title != "later" and (tale := threads.tale_of(thread, turn)):
            print(f" * {grammar(lang).narrate(tale, world.roster())}")
    thread.cast |= {part: next(others).id for part in TALKERS}
    for title, lines in (("talk", incident.talk), ("talk, later", incident.talk_later)):
        if lines:
            print(f"-- {title}")
            _read_turn(world, thread, replace(turns[-1][1], lines=lines, channel="say"), lang, casual)


def _read_turn(world: World, thread: Thread, turn: Turn, lang: Lang, casual: bool) -> None:
    roster = world.roster()
    for beat in thread_scenes.beats(world, thread, turn):
        cue = beat.cue
        if casual and cue.listener and not roster[cue.listener].is_lead:
            cue = replace(cue, register="casual")
        line = Deck({}).draw(cue, (), roster, lang, world.dice)
        print(f"{MARKS[cue.channel]}{grammar(lang).short_name(roster[cue.speaker])}: {line.text}")


def odds(incidents: list[Incident], office: str, seeds: int, days: int) -> dict[str, Counter[str]]:
    """Each morning and afternoon, whether each incident could be cast, and how it would end if decided then."""
    counts: dict[str, Counter[str]] = {incident.id: Counter() for incident in incidents}
    for seed in range(seeds):
        session = new_session(office, seed, "en")
        world = session.world
        world.library = replace(world.library, incidents={})
        for _ in range(days * clock.DAY):
            session.step()
            if world.tick % (clock.DAY // 2) == 2 * clock.HOUR:
                for incident in incidents:
                    cast = casting.find_cast(world, incident)
                    chosen = cast and threads.choose_ending(world, incident, cast, incident.id)
                    counts[incident.id][chosen.ending.id if chosen else "(no cast)"] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--lang", choices=LANGS, default="en")
    parser.add_argument("--casual", action="store_true", help="the casual Korean, except to the lead")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--odds", action="store_true")
    parser.add_argument("--office", default="startup")
    parser.add_argument("--days", type=int, default=8, help="for --odds, in each of three seeds")
    args = parser.parse_args()
    try:
        incidents = list(map(load_incident, args.files))
    except BadInput as refusal:
        raise SystemExit(str(refusal)) from None
    if args.odds:
        for id, count in odds(incidents, args.office, 3, args.days).items():
            print(f"{id:28}", ", ".join(f"{ending} {times}" for ending, times in count.most_common()))
    else:
        for incident in incidents:
            read_out(incident, args.lang, args.casual, args.seed, args.office)


if __name__ == "__main__":
    main()
