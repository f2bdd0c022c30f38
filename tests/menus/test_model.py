import threading

import pytest

from game.menus import SettingsScreen
from game.running import Request
from game.settings import load_settings
from tests.patience import PATIENCE
from tools.mock_server import MockServer, error

KEY = "sk-test-0123456789"


@pytest.fixture
def server():
    with MockServer() as server:
        yield server


def on_the_model_page(play, server, key=""):
    player = play()
    player.open(SettingsScreen, model=True)
    player.click("advanced")
    player.pick("provider", "Another OpenAI-compatible server")
    player.fill("url", server.url)
    player.fill("model", "mock")
    player.fill("key", key)
    return player


def test_a_model_is_listed_picked_tested_and_used_and_no_call_is_made_unasked(play, server):
    player = on_the_model_page(play, server)
    player.fill("model", "")
    player.wait(1)
    assert player.sees("goes to its provider") and not server.requests
    player.click("List models")
    player.until(lambda: player.has("pick.model"))
    player.pick("pick.model", "mock")
    player.click("Test connection")
    player.until(lambda: player.sees("It works"))
    player.fill("max_tokens", "50,000")
    player.fill("max_usd", "$0,25")
    player.click("connect")
    choice = player.host.running.session.mind.choice
    assert (choice.model, choice.url, choice.max_tokens, choice.max_usd) == ("mock", server.url, 50_000, 0.25)

    player.click("Back to the rule mind")
    assert player.host.running.session.mind is None and play(resume=True).host.mind is None
    assert load_settings().model.model == "mock"


def test_mistakes_are_named_before_any_call(play, server):
    player = on_the_model_page(play, server)
    for field, wrong, right, message in [
        ("url", "not an address", server.url, "should look like"),
        ("max_usd", "lots", "", "plain number"),
        ("key", "my key", "", "Copy it again"),
        ("model", "", "mock", "Name a model"),
    ]:
        player.fill(field, wrong)
        player.click("connect")
        assert player.sees(message)
        player.fill(field, right)
    assert player.host.mind is None and not server.requests


def test_a_refused_key_is_reported_without_being_shown(play, server):
    server.respond = lambda request: error(401, f"Incorrect API key: {KEY}")
    player = on_the_model_page(play, server, KEY)
    player.click("Test connection")
    player.until(lambda: player.sees("refuses the API key"))
    assert not player.sees(KEY)


def test_a_key_goes_to_the_keyring_and_into_no_file(play, server, pocket, home):
    player = on_the_model_page(play, server, KEY)
    player.click("connect")
    player.until(lambda: pocket.passwords == {server.url: KEY})
    again = play(resume=True)
    again.until(lambda: again.host.mind)
    assert again.host.mind.choice.api_key == KEY
    assert not [path for path in home.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]

    again.open(SettingsScreen, model=True)
    again.click("For this run only")
    again.click("connect")
    again.until(lambda: not pocket.passwords)
    assert again.host.mind.choice.api_key == KEY
    assert play(resume=True).host.mind.choice.api_key == ""


def test_a_key_stays_with_the_server_that_it_was_given_for(play, server):
    player = on_the_model_page(play, server, KEY)
    with MockServer() as other:
        player.fill("url", other.url)
        player.click("connect")
        assert (player.host.mind.choice.url, player.host.mind.choice.api_key) == (other.url, "")


def test_without_a_safe_keyring_the_key_lasts_for_the_run_and_the_player_is_told(play, server, pocket):
    pocket.priority = 0.5
    player = on_the_model_page(play, server, KEY)
    player.click("connect")
    player.until(lambda: player.sees("lasts for this run only"))
    assert player.host.mind.choice.api_key == KEY
    assert not pocket.passwords and not load_settings().model.key_in_keyring


def test_a_keyring_that_waits_for_its_password_holds_up_no_frame(play, server, pocket):
    player = on_the_model_page(play, server, KEY)
    player.click("connect")
    player.until(lambda: pocket.passwords)
    unlocked = threading.Event()
    pocket.get_password = lambda service, url: unlocked.wait(PATIENCE) and KEY
    again = play(resume=True)
    again.wait(1)
    assert again.host.mind is None
    unlocked.set()
    again.until(lambda: again.host.mind)
    assert again.host.mind.choice.api_key == KEY


def test_opening_another_office_does_not_refill_the_budget(play, server):
    player = play(model=server.choice(max_tokens=100_000))
    player.until(lambda: player.run(minutes=1) or player.host.mind.meter().tokens)
    spent = player.host.mind.meter().tokens
    player.host.open(Request(office="startup", seed=1))
    assert 0 < player.host.mind.choice.max_tokens <= 100_000 - spent
    assert load_settings().model is None, "a flag is for one run"
