"""The three plain ways to a model, side by side, each with what it costs and where the text goes."""

import math
from contextlib import suppress
from typing import Literal

import pygame

from engine.llm import PROVIDERS, Provider
from engine.llm.builtin.catalogue import Offer, offer, remove
from engine.llm.builtin.download import Download
from engine.llm.builtin.machine import memory_needed
from engine.llm.builtin.troubles import in_units
from engine.llm.client.choice import OPENROUTER
from engine.sim.base.text import BadInput, Text, scrub
from game.connecting import browse
from game.host import Host
from game.menus.forms import FOOT, note, warning
from game.menus.model_form import MAX_TYPED
from game.ui import ROW, Box, Confirm, Ui, language, t, theme

# The one with a free plan comes first.
KEYED = sorted((provider for provider in PROVIDERS if provider.needs_key), key=lambda p: not p.free_plan)


class ModelChoices:
    def __init__(self, host: Host) -> None:
        self._host = host
        in_use = host.choice and host.choice.provider
        self._provider = in_use if in_use and in_use in KEYED and in_use is not OPENROUTER else KEYED[0]
        self._keys: dict[Provider, str] = {}  # as typed
        self._wrong_key = ""
        self._offer: Offer | Text
        try:
            self._offer = offer()
        except BadInput as refusal:
            self._offer = refusal.message

    def draw(self, ui: Ui, body: Box) -> None:
        here, signed_in, keyed = body.columns(3, 8)
        room = _card(ui, here, "here", "home")
        if isinstance(self._offer, Text):
            with ui.scroll(room, "here") as column:
                warning(ui, column, self._offer(language()))
        else:
            self._here_buttons(ui, room, self._offer)
            self._here(ui, room, self._offer)
        self._sign_in(ui, _card(ui, signed_in, "sign_in", "person"))
        self._key(ui, _card(ui, keyed, "key", "key"))

    def _here(self, ui: Ui, room: Box, model: Offer) -> None:
        with ui.scroll(room, "here") as column:
            warning(ui, column, self._host.connecting.setbacks.get("download", Text())(language()))
            note(ui, column, t("menus.ways.here_cost"), "text", "chart")
            note(ui, column, t("menus.ways.here_text"), "good", "lock")
            facts = {"name": model.name, "size": in_units(model.size), "licence": model.licence, "host": model.host}
            note(ui, column, t("menus.ways.here_model", **facts), icon="import")
            note(ui, column, t("menus.ways.here_needs", memory=math.ceil(memory_needed(model.size) / 1e9)))

    def _here_buttons(self, ui: Ui, room: Box, model: Offer) -> None:
        host, connecting, size = self._host, self._host.connecting, in_units(model.size)
        foot, download = room.cut_bottom(FOOT, 6), connecting.download
        if download:
            ui.label(room.cut_bottom(14, 4), t("menus.ways.plays_on"), "small", "dim")
            ui.bar(room.cut_bottom(10, 4), download.arrived / model.size)
            ui.label(room.cut_bottom(16, 6), progress(download), "bold")
            if ui.button(foot, t("ui.cancel"), id="download.cancel"):
                connecting.cancel_download()
            return
        arrived, downloaded = model.arrived, model.downloaded
        if (downloaded or arrived) and ui.button(
            foot.cut_right(FOOT, 6),
            icon="trash",
            tip=t("menus.ways.remove"),
            enabled=not connecting.letting_go,
            id="download.remove",
        ):
            question = t("menus.ways.remove_about", name=model.name, size=size if downloaded else in_units(arrived))
            verb = t("menus.ways.remove")
            host.app.push(Confirm(verb, question, verb, lambda: self._remove(model), danger=True))
        if not downloaded:
            verb = t("menus.ways.resume", share=f"{arrived / model.size:.0%}") if arrived else ""
            if ui.button(
                foot, verb or t("menus.ways.download", size=size), icon="import", kind="primary", id="download"
            ):
                connecting.start_download(model)
        elif self._use_button(ui, foot, bool(host.choice and host.choice.file == model.path), "use", "builtin"):
            host.use_builtin()

    def _remove(self, model: Offer) -> None:
        host = self._host
        if host.choice and host.choice.file == model.path:
            host.use_rules()
        host.change(builtin_on=False)
        host.connecting.setbacks.pop("download", None)
        remove(model)

    def _sign_in(self, ui: Ui, room: Box) -> None:
        host, connecting, foot = self._host, self._host.connecting, room.cut_bottom(FOOT, 6)
        if sign_in := connecting.sign_in:
            if ui.button(room.cut_bottom(FOOT, 6), t("menus.ways.copy_link"), icon="copy", id="sign_in.copy"):
                with suppress(pygame.error):  # the clipboard is locked
                    pygame.scrap.put_text(sign_in.url)
                    ui.toast(t("menus.ways.copied"), "good")
            if ui.button(foot, t("ui.cancel"), id="sign_in.cancel"):
                connecting.cancel_sign_in()
        elif self._use_button(
            ui, foot, bool(host.choice and host.choice.provider is OPENROUTER), "sign_in_do", "sign_in"
        ):
            connecting.start_sign_in(language())
        with ui.scroll(room, "sign_in.about") as column:
            warning(ui, column, connecting.setbacks.get("sign_in", Text())(language()))
            note(ui, column, t("menus.ways.sign_in_cost", cost=_day_cost(OPENROUTER)), "text", "chart")
            note(ui, column, t("menus.ways.sign_in_text"), "text", "eye")
            if sign_in:
                note(ui, column, t("menus.ways.in_browser"), "info", "clock")
            else:
                note(ui, column, t("menus.ways.sign_in_how"))

    def _key(self, ui: Ui, room: Box) -> None:
        foot, row = room.cut_bottom(FOOT, 6), room.cut_top(ROW, 6)
        verb = t("menus.ways.get_key")
        if ui.button(row.cut_right(ui.button_width(verb), 4), verb, tip=self._provider.keys_url, id="key.get"):
            browse(self._provider.keys_url)
        provider = ui.dropdown(row, {each: each.name for each in KEYED}, self._provider, id="key.provider")
        row, held = room.cut_top(ROW, 8), self._keys.get(provider, self._host.keys.held.get(provider.base_url, ""))
        pasted = ui.button(row.cut_right(ROW, 4), icon="copy", tip=t("menus.ways.paste"), id="key.paste")
        hint, wrong = t("menus.model.key_needed"), bool(self._wrong_key)
        key = ui.field(
            row,
            held,
            id="key.typed",
            placeholder=hint,
            limit=MAX_TYPED,
            invalid=wrong,
            password=True,
            tip=t("menus.ways.key_kept"),
        )
        if pasted:
            with suppress(pygame.error, UnicodeError):
                key = scrub(pygame.scrap.get_text()[:MAX_TYPED])
        if key != held:
            self._keys[provider] = key
        if key != held or provider != self._provider:
            self._provider, self._wrong_key = provider, ""
        with ui.scroll(room, "key.about") as column:
            warning(ui, column, self._wrong_key)
            cost = t("menus.ways.key_free" if provider.free_plan else "menus.ways.key_cost", cost=_day_cost(provider))
            note(ui, column, cost, "text", "chart")
            note(ui, column, t("menus.ways.key_text", name=provider.name), "text", "eye")
            note(ui, column, provider.terms(language()))
        choice = self._host.choice
        in_use = bool(choice and choice.provider is provider and choice.key == key.strip())
        if self._use_button(ui, foot, in_use, "key_do", "key.use") or ui.submitted("key.typed"):
            self._use_key(provider, key.strip())

    def _use_key(self, provider: Provider, key: str) -> None:
        if not key:
            self._wrong_key = t("menus.ways.no_key")
            return
        try:
            self._host.use_key(provider.model, provider.base_url, key)
        except BadInput as refusal:
            self._wrong_key = refusal.message(language())

    def _use_button(self, ui: Ui, place: Box, chosen: bool, verb: str, id: str) -> bool:
        """The choice in force can be made again once its model has stopped."""
        mind = self._host.mind
        if chosen and mind and mind.status().state not in ("stopped", "capped"):
            ui.button(place, t("menus.ways.in_use"), icon="check", on=True, id=id)
            return False
        return ui.button(place, t("menus.ways.again" if chosen else f"menus.ways.{verb}"), kind="primary", id=id)


def _card(ui: Ui, rect: Box, way: Literal["here", "sign_in", "key"], icon: str) -> Box:
    room = ui.card(rect, 10, theme.WHITE)
    ui.label(room.cut_top(20, 2), t(f"menus.ways.{way}"), "bold", "accent", icon=icon)
    ui.label(room.cut_top(16, 8), t(f"menus.ways.{way}_about"), colour="dim")
    return room


def progress(download: Download) -> str:
    if download.checking:
        return t("menus.ways.checking")
    return t("menus.ways.progress", arrived=in_units(download.arrived), size=in_units(download.model.size))


def _day_cost(provider: Provider) -> str:
    return f"${provider.day_usd:g}"
