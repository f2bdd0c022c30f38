"""The corner that names the running mind: an invitation to connect a model, or how that model is doing."""

from collections.abc import Hashable

from engine.llm import Meter
from game import menus
from game.menus.model_choices import progress
from game.ui import Box, Colour, Ui, language, t, theme
from game.watch.viewing import Viewing

_SIGNS: dict[str, tuple[str, Colour]] = {
    "starting": ("clock", "info"),
    "ready": ("check", "good"),
    "waiting": ("warning", "warn"),
    "stopped": ("warning", "bad"),
    "capped": ("flag", "warn"),
}


def shows(v: Viewing) -> Hashable:
    mind = v.host.mind
    return mind and (mind, mind.status(), mind.meter()), _downloading(v)


def draw(ui: Ui, rect: Box, v: Viewing) -> None:
    mind = v.host.mind
    tone: Colour
    if mind:
        status = mind.status()
        sign, tone = _SIGNS[status.state]
        icon, title, state = "robot", mind.choice.model, t(f"watch.mind.{status.state}")
        if status.state == "ready" and mind.guided:
            state, sign, tone = t("watch.mind.guided"), "flag", "info"
        note, tip = _meter(mind.meter(), free=bool(mind.choice.file)), status.text(language())
    else:
        icon, title, state, sign, tone = "dice", t("watch.mind.rules"), t("watch.mind.free"), "check", "good"
        note, tip = t("watch.mind.invite"), t("watch.mind.tip")
        if downloading := _downloading(v):
            icon, sign, tone, tip = "import", "clock", "info", t("watch.mind.download_tip")
            title, state, note = downloading
    room = ui.panel(rect, 3)
    if ui.button(room, tip=tip, key="k", id="mind"):
        v.open(menus.SettingsScreen(v.host, model=True))
    room = room.inset(6, 3).move(0, -1)
    ui.icon(room.cut_left(26, 6), icon, theme.GOLD.base, 2)
    top = room.cut_top(17)
    ui.chip(top.cut_right(ui.chip_width(state, sign), 4), state, tone, icon=sign)
    ui.label(top, title, "bold")
    ui.label(room, note, "small", "text" if mind else theme.GOLD.light)


def _downloading(v: Viewing) -> tuple[str, str, str] | None:
    """The model's name, its share and its progress in words."""
    if not (download := v.host.connecting.download):
        return None
    return download.model.name, f"{download.arrived * 100 // download.model.size}%", progress(download)


def _meter(meter: Meter, free: bool) -> str:
    tokens = ("~" if meter.estimated else "") + f"{meter.tokens:,}"
    cost = t("watch.mind.no_price") if meter.usd is None else f"${meter.usd:.3f}"
    cost = t("watch.mind.free") if free else cost
    calls = t("watch.mind.call" if meter.calls == 1 else "watch.mind.calls", count=f"{meter.calls:,}")
    return t("watch.mind.meter", calls=calls, tokens=tokens, cost=cost)
