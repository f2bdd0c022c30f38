"""How boards and menus name and picture people."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pygame import Rect, Surface, transform

from engine.sim.base import clock
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Badge, Roster
from engine.sim.state.definitions import Office, Persona
from engine.sim.state.workplace import Group, Workplace
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.looks import Look
from engine.speech.grammar import grammar
from engine.speech.swaps import swapper
from engine.speech.words import word
from engine.store.log import Record
from game.sprites import portrait
from game.ui import ICON, Box, Ui, language, t, theme

T = TypeVar("T")
FACE = 36  # a portrait at its own size, in its frame
BIG_FACE = 68
NOTE = 14  # the height of a line under a name
BACKDROP = theme.rgb(0xCFE3DC)
WIDE = (1180, 664)  # a board that fills a 1280×720 window but for a margin


class _Names(NamedTuple):
    office: Office
    lang: Lang
    roster: Roster
    short: dict[str, str]
    told: dict[Happening, str]


_latest: deque[_Names] = deque(maxlen=2)  # A clip of the past may be drawn beside the present.


def label(group: str, key: str) -> str:
    return word(language(), group, key)


def worded(workplace: Workplace, key: str, **values: object) -> str:
    """Interface text that speaks of the company or the lead, in the workplace's own words."""
    return swapper(workplace, language())(t(key, **values))


def job_of(workplace: Workplace, persona: Persona) -> str:
    """Their title and role, or their role and rank, with nothing said twice."""
    role, rank = term(workplace, "role", persona.role), term(workplace, "rank", persona.rank)
    parts = [persona.title(language()), role] if persona.title else [role] + [rank] * (persona.rank != persona.role)
    return " · ".join(dict.fromkeys(parts))


def term(workplace: Workplace, group: Group, id: str) -> str:
    """The name of a tool, a role, a rank or a room."""
    name = workplace.name_of(group, id)(language())
    # The player's own roles are kept in lower case, and stand in lists beside the usual ones.
    return name[:1].upper() + name[1:]


def called(who: Persona | Badge) -> str:
    """The short name. Someone whose name is still to be typed has a placeholder."""
    if not who.name(language()).strip():
        return t("boards.unnamed")
    return grammar(language()).short_name(Badge(who.id, who.name, who.rank, who.role))


def short_names(people: Iterable[Persona | Badge]) -> dict[str, str]:
    """By id. People who share a short name go by their full ones."""
    names = {who.id: (called(who), who.name(language())) for who in people}
    uses = Counter(short for short, _ in names.values())
    return {id: full if uses[short] > 1 and full else short for id, (short, full) in names.items()}


def _names(world: World) -> _Names:
    """Kept from frame to frame: names change only when the definition is replaced."""
    for names in _latest:
        if names.office is world.office and names.lang == language():
            return names
    roster = world.roster()
    _latest.appendleft(_Names(world.office, language(), roster, short_names(roster.values()), {}))
    return _latest[0]


def short_name(world: World, id: str) -> str:
    return _names(world).short[id]


def narrate(world: World, what: Happening) -> str:
    """The player's own words stand as they are, without the quotation marks of narration."""
    if what.kind == "text" and not what.twists:
        return what.text(language())
    names = _names(world)
    if what not in names.told:
        names.told[what] = grammar(language()).narrate(what, names.roster)
    return names.told[what]


def quoted(world: World, line: Record) -> str:
    return f"{short_name(world, line['speaker'])}: {line['text']}"


def when(tick: int) -> str:
    return t("boards.when", day=clock.day_of(tick), time=clock.hhmm(clock.minute_of(tick)))


def due(world: World, day: int) -> str:
    return t("boards.open.due_today") if day <= world.day else t("boards.open.due", day=day)


def face(ui: Ui, rect: Rect, persona: Persona, mood: str = "neutral") -> None:
    # At scale 1.5 a whole zoom is either too small or too large. The larger is cropped to the face.
    real, zoom = ui.real(rect), math.ceil(max(1, rect.h // 32) * ui.scale)
    ui.surface.blit(_framed(persona.look, mood, real.size, zoom, ui.dot), real)


@lru_cache(maxsize=512)
def _framed(look: Look, mood: str, size: tuple[int, int], zoom: int, edge: int) -> Surface:
    frame, picture = Surface(size), transform.scale_by(portrait(look, mood), zoom)
    inside = frame.get_rect().inflate(-2 * edge, -2 * edge)
    frame.fill(theme.CREAM.outline)
    frame.set_clip(inside)
    frame.fill(BACKDROP)
    place = picture.get_rect(center=inside.center)
    place.bottom = max(place.bottom, inside.bottom)
    frame.blit(picture, place)
    return frame


def name_tag(ui: Ui, rect: Box, persona: Persona, note: str = "", mood: str = "neutral") -> None:
    """A portrait, with the name and a small note beside it. The note may have several lines."""
    room = Box(rect)
    face(ui, room.cut_left(FACE, 6).centred(FACE, FACE), persona, mood)
    notes = note.splitlines()
    room = room.centred(room.w, 16 + NOTE * len(notes))
    full = persona.name(language())
    fits = full and ui.text_width(full, "bold") <= room.w
    ui.label(room.cut_top(16), full if fits else called(persona), "bold")
    for line in notes:
        ui.label(room.cut_top(NOTE), line, "small", "dim")


def tiles(column: Box, items: Sequence[T], width: int, height: int, gap: int = 4) -> Iterator[tuple[T, Box]]:
    """Lays items out in rows cut off the top of `column`, each at least `width` wide."""
    across = max(1, (column.w + gap) // (width + gap))
    for start in range(0, len(items), across):
        yield from zip(items[start : start + across], column.cut_top(height, gap).columns(across, gap), strict=False)


def nothing_yet(ui: Ui, rect: Box, icon: str, text: str) -> None:
    """What an empty board says."""
    room = rect.centred(min(360, rect.w - 16), 110)
    ui.icon(room.cut_top(3 * ICON, 8), icon, "line", 3)
    ui.paragraph(room, text, colour="dim", align="centre")


def counted(key: str, number: int, **slots: object) -> str:
    """The string `key.zero`, `key.one` or `key.many`, with `{n}` filled in."""
    form = "zero" if number == 0 else "one" if number == 1 else "many"
    return t(f"{key}.{form}", n=number, **slots)
