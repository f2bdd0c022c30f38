"""The queue, the pause and the limits."""

import subprocess
import sys
import threading

import pytest

from engine import llm
from engine.folders import ROOT
from engine.llm import ModelChoice
from engine.llm.client import budget
from engine.llm.client.budget import Price
from tests.llm.scenes import GOOD, confession, idle, morning, next_reply, question, reply_to, scene, until
from tests.patience import PATIENCE
from tools.mock_server import Response, completion, cooperate, error


@pytest.fixture
def gate(server):
    """While it is clear, the server holds every request."""
    gate = threading.Event()
    server.respond = lambda request: gate.wait() and cooperate(request)
    yield gate
    gate.set()


def purposes(server):
    return [request.body["response_format"]["json_schema"]["name"] for request in server.requests]


def test_importing_the_model_mind_loads_neither_the_sdk_nor_the_prices():
    code = "import sys, engine.llm; sys.exit('openai' in sys.modules or 'genai_prices' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_player_goes_before_scenes_and_scenes_before_plans(server, model):
    mind = model()
    for brief in (morning(), scene(), confession()):
        mind.ask(brief, "en")
    mind.interview(question(), "en")
    assert len(mind.replies(wait=True)) == 3
    assert purposes(server) == ["reply", "voice", "answer", "intend"]


@pytest.mark.parametrize(("parallel", "in_flight"), [(None, 1), (9, 4)])
def test_one_call_is_in_flight_to_a_local_server_and_never_more_than_four(server, model, gate, parallel, in_flight):
    mind = model(parallel=parallel)
    gate.set()
    reply_to(mind, scene())
    gate.clear()
    for _ in range(8):
        mind.ask(morning(), "en")
    until(lambda: len(server.requests) >= 1 + in_flight, mind)
    idle(mind)
    assert len(server.requests) == 1 + in_flight


def test_the_queue_is_bounded_and_keeps_a_place_for_the_player(model):
    mind = model()
    assert sum(mind.ask(morning(), "en") for _ in range(50)) == 31
    assert mind.interview(question(), "en").result(PATIENCE).value.text


def test_nothing_queued_is_sent_until_the_office_ticks_but_an_interview_is(server, model):
    mind = model()
    mind.ask(scene(), "en")
    for _ in range(2):
        assert mind.interview(question(), "en").result(PATIENCE).value
    assert purposes(server) == ["reply", "reply"]
    assert next_reply(mind).answer


def test_a_withdrawn_question_gets_its_reply_and_costs_nothing(server, model):
    mind, brief = model(), scene()
    mind.ask(brief, "en")
    mind.withdraw(brief)
    (reply,) = mind.replies()
    assert reply.brief is brief and reply.answer is None
    assert not server.requests


def test_nobody_queues_behind_a_stalled_call(server, model, gate, clock):
    mind = model()
    mind.ask(scene(), "en")
    until(lambda: server.requests, mind)
    clock.seconds += 30
    assert not mind.ask(scene(), "en")


def test_answers_that_keep_coming_too_late_are_explained(server, model, gate):
    mind = model()
    for sent in range(1, 4):
        gate.clear()
        mind.ask(brief := scene(), "en")
        until(lambda sent=sent: len(server.requests) == sent, mind)
        mind.withdraw(brief)
        gate.set()
        assert next_reply(mind).calls
    assert mind.status().cause == "slow"


def test_closing_releases_whoever_waits_for_a_stalled_server(server, model, gate):
    mind = model()
    mind.ask(scene(), "en")
    until(lambda: server.requests, mind)
    asked = mind.interview(question(), "en")
    mind.close()
    mind.close()
    assert all(reply.answer is None for reply in mind.replies(wait=True))
    assert asked.result(PATIENCE).value is None


def test_quitting_does_not_wait_for_a_name_lookup_that_hangs(server):
    code = f"""
import socket, threading
from engine.llm import ModelChoice
from engine.llm import list_models
looking = threading.Event()
socket.getaddrinfo = lambda *_, **__: looking.set() or threading.Event().wait()
list_models(ModelChoice("", "{server.url.replace("127.0.0.1", "localhost")}"))
assert looking.wait({PATIENCE})
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, timeout=PATIENCE).returncode == 0


def test_the_limit_a_minute_counts_retries_too(server, model, clock):
    server.respond = lambda r: error(400, "no reasoning here") if "reasoning_effort" in r.body else cooperate(r)
    mind = model(rpm=3)
    reply_to(mind, scene())
    assert not mind.ask(scene(), "en")
    assert mind.ask(morning(), "en")
    clock.seconds += 59
    assert idle(mind) == [] and len(server.requests) == 3
    clock.seconds += 2
    assert next_reply(mind).answer


def test_plans_leave_a_rationed_servers_last_call_for_a_scene(server, model, clock):
    mind = model(rpm=3)
    assert all(mind.ask(morning(), "en") for _ in range(4))
    until(lambda: mind.replies() is not None and mind.meter().accepted == 2)
    idle(mind)
    assert reply_to(mind, scene()).answer
    assert purposes(server) == ["intend", "intend", "voice"]


def spend_all(mind):
    while sum(mind.ask(scene(), "en") for _ in range(4)):
        mind.replies(wait=True)
    return mind.meter()


def greedy(request):
    return completion(GOOD, tokens=(len(request.prompt) // 2, request.body["max_tokens"]))


def test_the_token_limit_holds_with_four_greedy_calls_in_flight(server, model):
    server.respond = greedy
    mind = model(max_tokens=6000, parallel=4)
    meter = spend_all(mind)
    assert 4500 < meter.tokens <= 6000
    assert meter.calls == len(server.requests)
    assert (mind.status().state, mind.status().cause) == ("capped", "token_cap")


def test_a_player_who_sets_no_limit_spends_a_dollar_at_most(server, model, monkeypatch):
    monkeypatch.setattr(budget, "list_price", lambda *_: Price(1e-4, 5e-4))
    server.respond = greedy
    mind = model(parallel=4)
    assert 0.7 < spend_all(mind).usd <= 1
    assert "dollar limit" in mind.status().text.en


def test_an_unknown_price_is_not_zero_and_leaves_a_token_limit(model):
    mind = model(max_usd=0.5)
    reply_to(mind, scene())
    assert (mind.meter().usd, mind.meter().max_tokens) == (None, 2_000_000)


@pytest.mark.parametrize("limit", [{"max_tokens": 100}, {"max_usd": 0}])
def test_a_limit_too_small_for_one_call_sends_none(server, model, limit):
    assert reply_to(model(**limit), scene()).answer is None
    assert not server.requests


def test_the_price_list_knows_the_suggested_hosted_models_without_a_call():
    for provider in (p for p in llm.PROVIDERS if p.needs_key):
        assert budget.list_price(provider.model, ModelChoice(provider.model, provider.base_url)).output > 0
    assert budget.list_price("no-such-model", ModelChoice("no-such-model")) is None


def test_the_settings_screen_lists_models_and_tries_one(server):
    assert llm.list_models(ModelChoice("", server.url)).result(PATIENCE).models == ("mock", "mock-embed")
    finding = llm.test_connection(server.choice(embedding_model="mock-embed"), "ko").result(PATIENCE)
    assert finding.ok and "연결됐어요" in finding.text.ko


def test_the_settings_screen_says_what_is_wrong(server):
    server.respond = lambda _: error(401, "no")
    for probe in (llm.list_models, llm.test_connection):
        finding = probe(server.choice()).result(PATIENCE)
        assert not finding.ok and "API key" in finding.text.en
    server.respond = lambda r: Response("no", 404) if "embed" in r.path else cooperate(r)
    assert "embedding" in llm.test_connection(server.choice(embedding_model="x")).result(PATIENCE).text.en
