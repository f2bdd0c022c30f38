"""The three plain ways to a model, by mouse."""

from datetime import date

import pygame
import pytest

from engine.llm import ModelChoice
from engine.llm.builtin.catalogue import offer
from engine.llm.client.budget import Cost, list_price
from game import connecting
from game.menus import SettingsScreen, model_choices
from game.menus.model_choices import KEYED
from game.settings import load_settings
from tests.served import KEY

DAY = 31_000, 6_000  # tokens in and out, in Korean, from docs/figures.md


@pytest.fixture
def opened(monkeypatch):
    """The addresses that the browser was sent to."""
    addresses = []
    monkeypatch.setattr(connecting, "browse", addresses.append)
    monkeypatch.setattr(model_choices, "browse", addresses.append)
    return addresses


@pytest.fixture
def player(play, opened, hub):
    player = play()
    player.open(SettingsScreen, model=True)
    return player


def test_the_page_says_what_each_costs_and_asks_for_nothing_by_itself(player, hub, opened):
    player.wait(1)
    for words in ("Free and private", "Apache-2.0", "never leaves", "$0.006 a game day", "Free up to a daily limit"):
        assert player.sees(words)
    assert not player.has("url") and not hub.starts and not opened and not player.host.mind


def test_one_click_downloads_and_connects_and_the_next_start_remembers(player, play, hub, children):
    hub.faults.append("stall")
    player.click("download")
    player.until(lambda: player.sees("of 1 MB") and player.host.connecting.download.arrived)
    player.click("download.cancel")
    hub.released.set()
    player.until(lambda: player.sees("Resume") and not player.host.connecting.letting_go)
    player.click("download")
    player.click("close")
    player.until(lambda: player.host.mind)
    player.until(lambda: player.run(minutes=1) or player.host.mind.meter().accepted)
    assert hub.starts[1] > 0

    again = play(resume=True)
    assert again.host.mind.choice.file == offer().path and children[0].stopped
    again.open(SettingsScreen, model=True)
    again.click("download.remove")
    again.click("confirm.yes")
    assert not offer().downloaded and not again.host.mind and not load_settings().builtin_on


def test_a_failed_download_and_a_crash_are_told_and_can_be_tried_again(player, hub, children):
    hub.faults.append("garbled")
    player.click("download")
    player.until(lambda: player.sees("arrived damaged"))
    player.click("download")
    player.until(lambda: player.sees("The model is loaded"))
    children[0].ended.set_result("crashed")
    player.until(lambda: player.sees("stopped unexpectedly"))
    player.run(minutes=30)
    player.click("Try again")
    player.until(lambda: len(children) == 2 and player.host.mind.status().working)


def test_a_download_does_not_take_the_place_of_a_later_choice(player, hub):
    hub.faults.append("stall")
    player.click("download")
    player.host.use_rules()
    hub.released.set()
    player.until(lambda: player.has("builtin"))
    assert not player.host.mind


def test_a_model_that_was_deleted_meanwhile_is_missed_at_the_start(player, play):
    player.host.change(builtin_on=True)
    again = play(resume=True)
    again.frames(2)
    assert again.sees("has not been downloaded") and not again.host.mind


def test_signing_in_connects_and_keeps_the_key_in_the_keyring(player, router, opened, pocket, monkeypatch):
    monkeypatch.setattr(connecting, "OPENROUTER", router.provider)
    player.click("sign_in")
    router.approve(opened[0], "error=access_denied")
    player.until(lambda: player.sees("declined"))
    player.click("sign_in")
    player.click("close")
    router.approve(opened[1])
    player.until(lambda: pocket.passwords)
    assert player.host.mind.choice.api_key == KEY and pocket.passwords == {router.server.url: KEY}


def test_a_pasted_key_goes_to_the_chosen_provider(player, opened, pocket, monkeypatch):
    chosen = []
    monkeypatch.setattr("engine.llm.connect", chosen.append)  # in place of a mind for a real address
    player.click("key.get")
    assert opened == ["https://aistudio.google.com/apikey"]
    player.click("key.use")
    assert player.sees("Paste a key first")
    player.fill("key.typed", "my key")
    player.click("key.use")
    assert player.sees("Copy it again") and not chosen
    player.pick("key.provider", "Groq")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: f" {KEY}\r\n")
    player.click("key.paste")
    player.click("key.use")
    assert (chosen[0].provider.id, chosen[0].api_key) == ("groq", KEY)


@pytest.mark.parametrize("provider", KEYED, ids=lambda provider: provider.id)
def test_the_cost_of_a_day_follows_the_price_list(provider):
    price = list_price(provider.model, ModelChoice(provider.model, provider.base_url), date(2026, 12, 31))
    assert provider.day_usd == pytest.approx(Cost(*DAY, price).usd, rel=0.2) and provider.keys_url
