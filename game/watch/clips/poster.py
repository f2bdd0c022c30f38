"""A season in one picture: the team, how it ended, a moment from each week, and the awards."""

from heapq import nlargest

from pygame import Rect, Surface

from engine.chronicle import annals
from engine.chronicle.stories import Log, read_in, worth_of
from engine.sim.base import calendar, clock
from engine.sim.state.definitions import Persona
from engine.sim.state.world import World
from engine.sim.vocab.awards import AWARDS
from engine.speech.dates import season_name
from engine.store.log import Record, Search
from game.boards.chronicle.rows import event_pictures
from game.boards.chronicle.seasons import span_of
from game.boards.season import GRADES
from game.cast import FACE, face, short_name
from game.sprites import portrait
from game.ui import Box, Ui, language, t, theme
from game.watch.clips.sheet import MARGIN, WIDTH, Sheet, burst, sticker

MOST_PICTURED = 30
MOMENTS = 4  # shared among the weeks
_SEAT, _WIDEST_SEAT, _LEFT = 48, 82, 13
_GROUNDS = {"thrive": 0xF8D468, "shrink": 0x98B2D0, "close": 0x98B2D0, "bought": 0xC4A4E8}
_FINALE = ("season", "award", "epilogue")


def poster(world: World, log: Log, season: int) -> Surface:
    """Of a season that has begun. It is read from the log, which outlasts the company's own records."""
    days, sheet, lang = annals.season_days(season), Sheet(), language()
    entries = read_in(log, lang)(Search(kinds=annals.CHRONICLED, days=days))
    events = [entry.record for entry in entries]
    finale = next((event for event in events if event["kind"] == "season"), None)
    key = f"boards.season.result.{finale['result']}" if finale else "boards.season.so_far"
    sheet.masthead(world.office.name(lang), span_of(world, days), t(key, season=season_name(days.start, lang)))
    _team(sheet, world, days, finale, {who for event in events if event["kind"] == "left" for who in event["people"]})
    weeks = annals.weeks(entry for entry in entries if entry.record["kind"] not in _FINALE)
    for week in weeks:
        number = (calendar.date_of(week.days.start).day_of_season - 1) // calendar.WEEK + 1
        best = nlargest(MOMENTS // len(weeks), week.moments, key=lambda entry: worth_of(entry.record))
        for _, event in sorted(best, key=lambda entry: entry.number):
            _moment(sheet, world, t("clips.week", week=number), event)
    _awards(sheet, world, [event for event in events if event["kind"] == "award" and event["award"] in AWARDS])
    if finale:
        plate = sheet.cut(sheet.ui.text_height(finale["text"], WIDTH - 4 * MARGIN, "bold", 4) + 12)
        sheet.ui.box(plate, theme.INK, theme.GOLD.base)
        sheet.ui.paragraph(plate.inset(MARGIN), finale["text"], "bold", theme.GOLD.light, "centre")
    return sheet.finished()


def _staff(world: World, days: range) -> list[Persona]:
    leavers = (leaver.person for leaver in world.former.values() if clock.day_of(leaver.tick) >= days.start)
    return [each.persona for each in (*world.people.values(), *leavers) if clock.day_of(each.joined) < days.stop]


def _team(sheet: Sheet, world: World, days: range, finale: Record | None, gone: set[str]) -> None:
    """A class photograph, in which each has the face that their review left them with."""
    ui, staff = sheet.ui, _staff(world, days)[:MOST_PICTURED]
    names = (ui.text_width(short_name(world, persona.id), "small") + 4 for persona in staff)
    width = min(_WIDEST_SEAT, max([_SEAT, *names])) + 2
    across = (WIDTH - 2 * MARGIN - 2) // width
    rows = [staff[start : start + across] for start in range(0, len(staff), across)]
    gaps = [2 + _LEFT * any(persona.id in gone for persona in people) for people in rows]
    box = sheet.cut(len(rows) * _SEAT + sum(gaps) + 10)
    burst(ui, box, box.center, theme.rgb(_GROUNDS.get(finale["result"] if finale else "", 0xA9D4C8)))
    ui.outline(box, theme.INK)
    box.cut_top(6)
    for people, gap in zip(rows, gaps, strict=True):
        row = box.cut_top(_SEAT, gap).centred(len(people) * width - 2, _SEAT)
        for persona, seat in zip(people, row.columns(len(people), 2), strict=True):
            grade = finale["reviews"].get(persona.id) if finale else None
            left = persona.id in gone
            mood = "sad" if left else GRADES[grade][1] if grade in GRADES else "happy"
            ui.image(Box(seat).cut_top(34), sticker(portrait(persona.look, mood), 1), 1)
            ui.tag(seat.cut_bottom(14), short_name(world, persona.id), theme.RED.base if left else theme.FRAME)
            if left:  # Under their own name: over their head, it would seem to belong to the row above.
                ui.tag(Rect(seat.centerx - 15, seat.bottom + 13, 30, _LEFT), t("clips.left"), theme.RED.shade)


def _moment(sheet: Sheet, world: World, heading: str, event: Record) -> None:
    ui, width = sheet.ui, WIDTH - 2 * MARGIN - 2 * FACE - 18
    room = _card(ui, sheet.cut(max(FACE, 14 + ui.text_height(event["text"], width, max_lines=5)) + 10))
    event_pictures(ui, room.cut_left(2 * FACE + 2, 6), world, event)
    ui.label(room.cut_top(14), heading, "small", "accent")
    ui.paragraph(room, event["text"])


def _awards(sheet: Sheet, world: World, events: list[Record]) -> None:
    ui = sheet.ui
    for start in range(0, len(events), 2):
        pair = events[start : start + 2]
        for event, place in zip(pair, sheet.cut(FACE + 16).columns(len(pair), 4), strict=True):
            about, room = AWARDS[event["award"]], _card(ui, place, theme.GOLD.light)
            if persona := world.persona(event["people"][0]):
                face(ui, room.cut_left(FACE, 4).centred(FACE, FACE), persona, "happy" if about.honour else "shy")
                ui.label(room.cut_bottom(14), short_name(world, persona.id), "bold")
            name = about.name(language())
            ui.paragraph(room, name[:1].upper() + name[1:], "small", "warn")


def _card(ui: Ui, place: Box, fill: theme.RGB = theme.WHITE) -> Box:
    ui.box(place, fill, theme.INK)
    return place.inset(5)
