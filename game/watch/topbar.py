"""The bar over the map: the clock, the controls for time, and the doors to every other screen."""

from collections.abc import Callable
from typing import NamedTuple

from engine.sim.base import calendar, clock
from engine.sim.base.weather import weather_of
from engine.sim.state.world import World
from engine.speech.dates import date_name
from game import boards, menus
from game.cast import label
from game.ui import ROW, Box, Screen, Ui, language, t, theme
from game.watch.corner import CornerView
from game.watch.pace import SPEEDS
from game.watch.switches import mute_button, pause_button
from game.watch.viewing import Viewing

_GAP, _PAD, _GROUP, _CLOCK = 2, 5, 10, 256
_PROJECT = 150  # the least room in which the project is worth showing
_SKIES = {
    "arrival": 0x8FC1EE,
    "morning": 0xFCE48C,
    "lunch": 0x9BD060,
    "afternoon": 0xF5A95C,
    "evening": 0xB08CE0,
}
_SEASONS = {"spring": 0xFCC8D4, "summer": 0x9BD060, "autumn": 0xFCBC70, "winter": 0xBCE0F6}


class Door(NamedTuple):
    name: str
    icon: str
    key: str
    screen: Callable[[Viewing], Screen]


BOARDS = (
    Door("graph", "graph", "g", lambda v: boards.RelationshipGraph(v.host)),
    Door("rumours", "whisper", "r", lambda v: boards.RumourBoard(v.host)),
    Door("recap", "book", "d", lambda v: boards.Recap(v.host, explain=v.explain, catch_up=True)),
    Door("plant", "bulb", "i", lambda v: boards.PlantDialog(v.host)),
)
MENUS = (
    Door("editor", "pencil", "e", lambda v: menus.Editor(v.host)),
    Door("offices", "folder", "o", lambda v: menus.OfficeList(v.host)),
    Door("export", "export", "ctrl+e", lambda v: menus.ExportDialog(v.host)),
    Door("reset", "reset", "ctrl+r", lambda v: menus.ResetDialog(v.host)),
    Door("corner", "corner", "v", CornerView),
    Door("settings", "gear", ",", lambda v: menus.SettingsScreen(v.host)),
)


def draw(ui: Ui, bar: Box, v: Viewing) -> None:
    pace, project = v.pace, v.world.project
    progress = project.name, project.deadline_day, v.world.day, round(project.progress * 100)
    shows = progress, pace.speed, pace.paused, pace.errand, v.host.settings.sound
    ui.idle(bar, shows, lambda bar: _buttons(ui, bar, v))
    _clock(ui, bar.inset(_PAD).cut_left(_CLOCK), v)


def _buttons(ui: Ui, bar: Box, v: Viewing) -> None:
    room = ui.panel(bar, _PAD)
    room.cut_left(_CLOCK, _GROUP)
    _controls(ui, room, v)
    mute_button(ui, room.cut_right(ROW, _GAP), v)
    for door in reversed(MENUS):
        _door(ui, room.cut_right(ROW, _GAP), v, door, flat=True)
    room.cut_right(_GROUP - _GAP)
    titles = {door: t(f"watch.door.{door.name}") for door in BOARDS}
    widths = {door: ui.button_width(title, door.icon) - 6 for door, title in titles.items()}
    if sum(widths.values()) + _PROJECT + 2 * _GROUP > room.w:
        titles, widths = dict.fromkeys(BOARDS, ""), dict.fromkeys(BOARDS, ROW + 6)
    for door in reversed(BOARDS):
        _door(ui, room.cut_right(widths[door], _GAP), v, door, titles[door])
    room.cut_right(_GROUP - _GAP)
    _project(ui, room.cut_right(min(room.w, 320)), v)


def _door(ui: Ui, rect: Box, v: Viewing, door: Door, title: str = "", flat: bool = False) -> None:
    tip = t(f"watch.tip.{door.name}")
    if ui.button(rect, title, icon=door.icon, kind="flat" if flat else "plain", tip=tip, key=door.key, id=door.name):
        v.open(door.screen(v))


def _clock(ui: Ui, rect: Box, v: Viewing) -> None:
    world = v.world
    day, minute, phase = world.day, world.minute, world.phase
    date = calendar.date_of(day)

    def picture(room: Box) -> None:
        ui.box(room, "well", theme.INK)
        room = room.inset(6, 1)
        ui.label(room.cut_left(58, 2), clock.hhmm(minute), "heading", "accent")
        # The day as a strip of its five phases, lit as far as it has come.
        strip, length = room.cut_bottom(6).inset(0, 1), clock.CLOSING - clock.OPENING
        starts = [*clock.PHASES.values(), clock.CLOSING]
        for name, start, end in zip(clock.PHASES, starts, starts[1:], strict=False):
            left, now, right = (strip.w * (m - clock.OPENING) // length for m in (start, min(end, minute), end))
            ui.fill(Box(strip.x + left, strip.y, right - left - 1, 3), theme.PLUM.shade)
            ui.fill(Box(strip.x + left, strip.y, min(now, right - 1) - left, 3), theme.rgb(_SKIES[name]))
        title = t("watch.day", day=day)
        ui.label(room.cut_left(ui.text_width(title, "bold"), 6), title, "bold")
        today = f"{t(f'watch.weekday.{date.weekday}')} · {label('season', date.season)}"
        ui.label(room.cut_left(ui.text_width(today, "small"), 2), today, "small", theme.rgb(_SEASONS[date.season]))
        ui.label(room, label("phase", phase), "small", "dim", "right")

    ui.still(rect, ("clock", day, minute), picture)
    if rect.collidepoint(ui.mouse):
        ui.tip(rect, _about_today(world))


def _about_today(world: World) -> str:
    parts = [date_name(world.day, language()), label("weather", weather_of(world.seed, world.day))]
    if calendar.is_payday(world.day):
        parts.append(t("watch.today.payday"))
    if holiday := calendar.holiday_near(world.day):
        parts.append(t("watch.today.holiday", holiday=label("holiday", holiday)))
    return " · ".join(parts)


def _controls(ui: Ui, room: Box, v: Viewing) -> None:
    pace = v.pace
    pause_button(ui, room.cut_left(28, _GAP), v)
    for key, speed in enumerate(SPEEDS, 1):
        on, tip = pace.speed == speed and not pace.paused, t("watch.time.speed", speed=speed)
        if ui.button(room.cut_left(30, _GAP), f"{speed}×", on=on, tip=tip, key=str(key), id=f"speed.{speed}"):
            pace.run(speed)
    room.cut_left(6)
    on = pace.errand == "turn"
    if ui.button(room.cut_left(28, _GAP), icon="step", on=on, tip=t("watch.time.turn"), key=".", id="turn"):
        pace.start("turn")
    on = pace.errand == "skip"
    if ui.button(room.cut_left(28, _GROUP), icon="skip", on=on, tip=t("watch.time.skip"), key="n", id="skip"):
        if on:
            pace.cancel()
        else:
            pace.start("skip")


def _project(ui: Ui, rect: Box, v: Viewing) -> None:
    project = v.world.project
    left, percent = project.deadline_day - v.world.day, round(project.progress * 100)
    due = t("watch.project.days", days=left) if left > 0 else t("watch.project.today")
    name = project.name(language())
    if ui.button(
        rect,
        tip=t("watch.tip.board", name=name, percent=percent, day=project.deadline_day),
        key="b",
        id="board",
    ):
        v.open(boards.ProjectBoard(v.host))
    room = rect.inset(6, 2).move(0, -1)
    ui.icon(room.cut_left(16, 5), "board", "text")
    ui.bar(room.cut_bottom(7).move(0, -1), percent / 100, "info")
    due = f"{percent}% · {due}"
    ui.label(room.cut_right(ui.text_width(due, "small"), 6), due, "small", "warn" if left <= 1 else "dim")
    if room.w >= min(60, ui.text_width(name, "small")):
        ui.label(room, name, "small")
