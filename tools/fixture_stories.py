"""Plays the offices that `tools.make_fixture` keeps, and saves them in the folder that it is given.

It is run inside other versions of the game, so it uses only what the first release had, by the names it had there.
The seeds and ticks are those at which, between them, people remember everything that play can make them remember.
"""

import sys
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import Any

import tomlkit

from engine.office import from_document, to_document, without_person
from game.running import Request, Running
from tools.art.big_map import write_big_map
from tools.mock_server import MockServer

clock, inputs = (import_module(f"engine.sim.{name}") for name in ("clock", "inputs"))

ONLY_TOLD = ("released", "found_out", "became_friends", "leaked")  # events, which nobody remembers unless told to
WARD: dict[str, Any] = {
    "name": {"en": "Ward 7", "ko": "7병동"},
    "company": "The busiest ward of a city hospital.",
    "project": {"name": "The inspection", "deadline_days": 3, "tasks": ["the night rota", "the drug count"]},
    "roles": {
        "nurse": {"tools": ["write_spec", "write_code", "run_tests"], "instructions": "Checks everything twice."},
        "matron": {"tools": ["assign_task", "call_meeting", "announce_overtime", "release"]},
    },
    "people": [
        {"id": "mina", "name": {"en": "Mina O’Neil", "ko": "조민아"}, "role": "nurse", "look": {"hair": "bob"}},
        {"id": "theo", "name": "Theo Park", "role": "matron", "rank": "manager", "traits": ["hot_tempered"]},
        {"id": "ravi", "name": "Ravi Rao", "role": "nurse", "age": 41, "look": {"hair": "curly", "top": "teal"}},
        {"id": "june", "name": "June Lee", "role": "nurse", "traits": ["romantic"], "private": "Hates nights."},
        {"id": "omar", "name": "Omar Aziz", "role": "nurse", "stress": 60},
    ],
    "bonds": [
        {"from": "mina", "to": "theo", "state": "couple", "affinity": 20},
        {"from": "june", "to": "omar", "state": "crush", "affinity": 95},
        {"from": "omar", "to": "ravi", "state": "crush", "affinity": 95},
    ],
    "secrets": [{"id": "offer", "text": "Ravi has an offer from a clinic.", "about": ["ravi"], "known_by": ["june"]}],
    "past": [{"kind": kind, "who": "mina", "whom": "omar", "other": "ravi", "text": "the rota"} for kind in ONLY_TOLD],
}


def main() -> None:
    folder = Path(sys.argv[1])
    _long_story(folder / "third-week.town", seed=5, tick=40_560)
    _long_story(folder / "second-week.town", seed=2, tick=22_800)
    _long_story(folder / "fourth-day.town", seed=1, tick=10_320)
    _edited_preset(folder / "edited-preset.town")
    _edited_file(folder / "edited-file.town")
    _model(folder / "model.town")


def _long_story(save: Path, seed: int, tick: int) -> None:
    """The save is deleted an hour from the end, so the game writes it again with only that hour's log."""
    with closing(Running(Request(save, seed=seed, lang="ko"))) as running:
        _play(running, lambda world: world.tick == tick - clock.HOUR)
        running.save()
        save.unlink()
        _play(running, lambda world: world.tick == tick)


def _edited_preset(save: Path) -> None:
    """The log names the preset and no more, so nothing in it describes the one who left."""
    with closing(Running(Request(save, office="sitcom", seed=1, lang="en"))) as running:
        session = running.session
        _play(running, lambda world: world.tick == 2 * clock.HOUR)
        first, second, *_, last = session.world.people
        session.do(inputs.Plant(first, "The office is moving 🏢"))
        session.do(inputs.Plant(second, "A pizza night", gathering=clock.tick_at(2, clock.HOME_TIME + 30)))
        session.do(inputs.RewriteProject(name="The royal wedding", deadline_days=4))
        _replace_person(running, last, {"name": "Noor Haddad"})
        _play(running, lambda world: world.tick > 3 * clock.HOUR and _has_scene(world, "gathering"))


def _edited_file(save: Path) -> None:
    """Its own map and roles. The log's first record holds the office file, with the one who left in it."""
    office, map = save.with_suffix(".toml"), save.with_suffix(".tmx")
    office.write_text(tomlkit.dumps(WARD), encoding="utf-8")
    write_big_map(6, map)
    with closing(Running(Request(save, office=str(office), map=map, seed=1, lang="en"))) as running:
        _play(running, lambda world: world.tick == 2 * clock.HOUR)
        running.session.do(inputs.Gift("omar"))
        _play(running, lambda world: "broke_up" in _remembered(world))
        _replace_person(running, "ravi", {"name": "Sora Han", "role": "nurse"})
        _play(running, lambda world: "progressed" in _remembered(world))
        _play(running, lambda world: any(scene.played for scene in world.scenes.values()))


def _model(save: Path) -> None:
    """A model plays the morning. Then it falls silent, which leaves scenes waiting for it."""
    with MockServer() as server:
        request = Request(save, seed=1, lang="ko", model=server.choice(embedding_model="mock-embed"))
        with closing(Running(request, wait=True)) as running:
            _play(running, lambda world: world.tick == clock.HOUR)
            running.session.do(inputs.Plant(running.session.world.present()[0].id, "사무실이 이사한다."))
            _play(running, lambda world: world.tick > 2 * clock.HOUR and {"thought", "discussed"} <= _remembered(world))
    with MockServer(delay=60) as server, closing(Running(Request(save, model=server.choice()))) as running:
        _play(running, lambda world: _has_scene(world, "deciding") and _has_scene(world, "scripting"))


def _play(running: Running, done: Callable[[Any], bool]) -> None:
    while not done(running.session.world):
        if running.session.world.day > 20:
            sys.exit(f"The story of {running.path} never came to its end. Try another seed.")
        running.session.step()


def _replace_person(running: Running, leaver: str, newcomer: dict[str, str]) -> None:
    document = without_person(to_document(running.session.world.office), leaver)
    document["people"].append(newcomer)
    running.session.do(inputs.EditOffice(from_document(document)))


def _has_scene(world: Any, stage: str) -> bool:
    return any(scene.stage == stage for scene in world.scenes.values())


def _remembered(world: Any) -> set[str]:
    return {memory.what.kind for person in world.people.values() for memory in person.memories}


if __name__ == "__main__":
    main()
