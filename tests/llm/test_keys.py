"""A key goes to the server that it was given for, and nowhere else."""

import logging

import pytest

from engine.llm import PROVIDERS, ModelChoice
from engine.sim.base.text import BadInput
from tests.llm.scenes import GOOD, reply_to, scene
from tools.mock_server import MockServer, Response, completion, error

KEY = "sk-made-up-for-this-test"


def test_openais_settings_do_not_go_to_another_server(server, model, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENROUTER_API_KEY"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway: {KEY}\nAuthorization: Bearer {KEY}")
    assert reply_to(model(), scene()).answer
    assert KEY not in repr(server.requests)


def test_the_players_own_openai_address_gets_their_openai_key(server, model, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url + "/")
    monkeypatch.setenv("OPENAI_API_KEY", KEY + "\n")
    assert ModelChoice("mock").url == server.url
    reply_to(model(), scene())
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"


def test_each_preset_takes_its_own_variable(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENROUTER_API_KEY", "OFFICETOWN_API_KEY"):
        monkeypatch.setenv(name, name)
    keys = {provider.id: ModelChoice("m", provider.base_url).api_key for provider in PROVIDERS}
    assert (keys["openai"], keys["openrouter"]) == ("OPENAI_API_KEY", "OPENROUTER_API_KEY")
    assert keys["ollama"] == "OFFICETOWN_API_KEY"
    assert ModelChoice("m", "https://api.openai.com.example.test/v1").api_key == "OFFICETOWN_API_KEY"
    assert ModelChoice("m", key="typed").api_key == "typed"


def test_a_hosted_preset_without_a_key_is_known_to_lack_one():
    lacking = [p.id for p in PROVIDERS if ModelChoice("m", p.base_url).lacks_key]
    assert lacking == ["openai", "openrouter", "gemini", "anthropic", "groq", "deepseek"]


def test_a_redirect_is_not_followed(server, model):
    with MockServer() as elsewhere:
        server.respond = lambda _: Response("", 307, {"Location": elsewhere.url + "/chat/completions"})
        assert reply_to(model(key=KEY), scene()).answer is None
        assert not elsewhere.requests


@pytest.mark.parametrize(
    "response", [error(401, f"Bad key: {KEY}"), completion(GOOD | {"Theo_refuses_quote": f"Use {KEY}."})]
)
def test_a_server_that_quotes_the_key_gets_it_into_nothing(server, model, response, caplog):
    caplog.set_level(logging.INFO)
    server.respond = lambda _: response
    mind = model(key=KEY)
    reply = reply_to(mind, scene())
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in repr((reply, mind.status(), mind.meter(), mind.choice, caplog.text))


@pytest.mark.parametrize(
    "settings",
    [
        {"base_url": "localhost:11434"},
        {"base_url": "ftp://localhost/v1"},
        {"base_url": "http://localhost:99999/v1"},
        {"base_url": "http://[::1/v1"},
        {"base_url": f"http://me:{KEY}@localhost/v1"},
        {"base_url": f"http://localhost/v1?key={KEY}"},
        {"key": f"{KEY} 키"},
        {"rpm": 0},
        {"max_tokens": -1},
        {"max_usd": float("nan")},
        {"timeout": 0},
    ],
)
def test_a_bad_setting_is_refused_in_both_languages_without_quoting_it(settings):
    with pytest.raises(BadInput) as refusal:
        ModelChoice("m", **settings)
    message = refusal.value.message
    assert message.en != message.ko and KEY not in repr(message)
