"""Opens an office without a window or a save, for the reports and benchmarks here."""

from collections.abc import Iterator
from functools import cache

from engine.office import load_office
from engine.session import Session
from engine.session.records import Record
from engine.sim.base import clock
from engine.sim.base.text import Lang
from engine.sim.space.floor import Floor
from engine.sim.state.workplace import SOFTWARE, Workplace
from engine.sim.story.founding import found
from game.maps import load_floor, map_of, read_map


@cache
def shipped_floor(workplace: Workplace = SOFTWARE) -> Floor:
    return load_floor(read_map(map_of(workplace)), workplace)


def new_session(office: str = "startup", seed: int = 1, lang: Lang = "en", without: tuple[str, ...] = ()) -> Session:
    defined = load_office(office)
    return Session(found(defined, shipped_floor(defined.workplace), seed, without), lang)


def play(session: Session, days: int) -> Iterator[Record]:
    for _ in range(days * clock.DAY):
        session.step()
        yield from session.take_records()
