"""`show`: an office's present state, to read or as JSON."""

from argparse import Namespace
from typing import Any

from engine.sim.base import calendar, clock
from engine.sim.base.text import Lang
from engine.sim.base.weather import weather_of
from engine.sim.person import ambitions
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.speech.dates import date_name
from engine.speech.grammar import grammar
from engine.speech.words import word
from engine.store import shelf
from game.cli.console import Console
from game.cli.tables import aligned

STRESS_BAR = 10  # characters


def run(args: Namespace, console: Console) -> int:
    state = shelf.load(args.save).state
    world, lang = state.world, args.lang or state.lang
    console.speak(lang)
    if args.json:
        console.emit_json(as_json(world, lang))
        return 0
    when = console.pick(f"day {world.day}", f"{world.day}일차")
    phase = word(console.lang, "phase", world.phase)
    console.show(f"{world.office.name(console.lang)}: {when} {clock.hhmm(world.minute)} ({phase})")
    console.show(date_name(world.day, console.lang), "")
    console.show(*overview(world, console))
    for thread in world.storyline.announced:
        due = console.pick(f"by day {thread.due_day}", f"{thread.due_day}일차까지")
        console.show(f"? {grammar(console.lang).narrate(thread.question, world.roster())} ({due})")
    return 0


def overview(world: World, console: Console) -> list[str]:
    """The project, and a row for each person."""
    lang, project = console.lang, world.project
    name, done, due = project.name(lang), f"{project.progress:.0%}", project.deadline_day
    heads = console.pick("Name|Role|Stress|Ties", "이름|역할|스트레스|관계").split("|")
    rows = [heads, *(_row(world, person, lang) for person in world.people.values())]
    return [
        console.pick(
            f"Project: {name}, {done} done, due on day {due}",
            f"프로젝트: {name}, {done} 완료, {due}일차 마감",
        ),
        *aligned(rows),
    ]


def _row(world: World, person: Person, lang: Lang) -> list[str]:
    roster = world.roster()
    ties: dict[str, list[str]] = {}
    for other, bond in person.bonds.items():
        if bond.state != "colleague":
            ties.setdefault(bond.state, []).append(grammar(lang).short_name(roster[other]))
    bar = ("#" * round(person.stress / 100 * STRESS_BAR)).ljust(STRESS_BAR, ".")
    return [
        person.persona.name(lang),
        world.workplace.name_of("role", person.persona.role)(lang),
        f"{bar} {person.stress:3.0f}",
        "; ".join(f"{word(lang, 'state', state)}: {', '.join(names)}" for state, names in ties.items()),
    ]


def as_json(world: World, lang: Lang) -> dict[str, Any]:
    roster, project, date = world.roster(), world.project, calendar.date_of(world.day)
    return {
        "day": world.day,
        "time": clock.hhmm(world.minute),
        "phase": world.phase,
        "tick": world.tick,
        "office": world.office.name(lang),
        "language": lang,
        "seed": world.seed,
        "invent": world.office.invent,
        "date": {
            "weekday": date.weekday,
            "season": date.season,
            "year": date.year,
            "day_of_season": date.day_of_season,
            "weather": weather_of(world.seed, world.day),
        },
        "company": {"money": round(world.company.money, 1), "reputation": round(world.company.reputation)},
        "project": {
            "name": project.name(lang),
            "description": project.description(lang),
            "deadline_day": project.deadline_day,
            "progress": round(project.progress, 3),
            "tasks": [
                {"name": task.name(lang), "owner": task.owner, "progress": round(task.progress, 3)}
                for task in project.tasks
            ],
        },
        "people": [
            {
                "id": id,
                "name": person.persona.name(lang),
                "role": person.persona.role,
                "rank": person.persona.rank,
                "title": person.persona.title(lang),
                "type": person.persona.type,
                "talkativeness": person.persona.talkativeness,
                "catchphrases": [phrase(lang) for phrase in person.persona.catchphrases],
                "ambition": ambitions.of(world, person),
                "marks": [
                    {
                        "id": mark.id,
                        "name": mark.name(lang),
                        "cause": grammar(lang).narrate(mark.cause, roster),
                        "day": clock.day_of(mark.tick),
                    }
                    for mark in person.marks
                ],
                "stress": round(person.stress),
                "causes": {cause: round(amount, 1) for cause, amount in person.causes.items()},
                "tile": person.tile,
                "tools": world.tools(person),
                "knows": list(person.beliefs),
                "memories": [
                    {
                        "text": grammar(lang).memory(memory, id, roster),
                        "importance": memory.importance,
                        "day": clock.day_of(memory.tick),
                    }
                    for memory in person.memories
                ],
            }
            for id, person in world.people.items()
        ],
        "former": [
            {"id": id, "name": leaver.name(lang), "reason": leaver.reason, "day": clock.day_of(leaver.tick)}
            for id, leaver in world.former.items()
        ],
        "threads": [
            {
                "id": thread.id,
                "question": grammar(lang).narrate(thread.question, roster),
                "people": list(thread.cast.values()),
                "due_day": thread.due_day,
            }
            for thread in world.storyline.announced
        ],
        "bonds": [
            {
                "from": id,
                "to": other,
                "affinity": round(bond.affinity),
                "state": bond.state,
                "casual": bond.casual,
            }
            for id, person in world.people.items()
            for other, bond in person.bonds.items()
        ],
        "facts": [
            {
                "id": id,
                "text": grammar(lang).narrate(fact.what, roster),
                "about": fact.about,
                "secret": fact.secret,
                "origin": fact.origin,
                "stake": fact.stake,
                "true": fact.true,
            }
            for id, fact in world.facts.items()
        ],
    }
