"""Every kind of fault that servers are known for, against one that we start."""

import json
import time
from email.utils import formatdate

import pytest

from engine.llm import ModelChoice, ModelMind
from engine.llm.client.faults import classify
from tests.llm.scenes import GOOD, idle, morning, next_reply, reply_to, scene, until
from tools.mock_server import MockServer, Response, completion, cooperate, error, fill

JSON = json.dumps(GOOD)
DRAFT = json.dumps(GOOD | {"Mina_asks_quote": "A draft."})


def outcomes(reply):
    return [call.outcome for call in reply.calls]


def spoken(reply):
    return [line.text for line in reply.answer.lines.values()]


@pytest.mark.parametrize(
    ("response", "outcome"),
    [
        (Response({"error": {"message": "Provider returned error", "code": 502}}), "server_error"),
        (Response({"choices": []}), "empty"),
        (Response({"choices": None}), "empty"),
        (completion("", finish="error"), "server_error"),
        (Response(""), "empty"),
        (Response("null"), "empty"),
        (Response('"hello"'), "empty"),
        (Response([]), "empty"),
    ],
)
def test_a_failure_inside_a_200_is_retried_once(server, model, clock, response, outcome):
    server.respond = lambda _: response
    mind = model()
    reply = reply_to(mind, scene(), clock=clock)
    assert reply.answer is None
    assert outcomes(reply) == [outcome, outcome]
    assert mind.status().state == "waiting"


@pytest.mark.parametrize(
    "response",
    [
        Response("<!DOCTYPE html><title>Welcome</title>"),
        Response({"error": "Unexpected endpoint or method. (POST /chat/completions)"}),
        Response("404 page not found", 404),
    ],
)
def test_a_page_that_is_no_model_names_the_address_as_the_fault(server, model, response):
    server.respond = lambda _: response
    mind = model()
    assert outcomes(reply_to(mind, scene())) == ["wrong_address"]
    assert "/v1" in mind.status().text.en


def test_keep_alive_spaces_end_at_the_deadline_and_are_charged_in_full(server, model):
    server.respond = lambda _: Response("", endless=True)
    mind = model(timeout=0.3)
    reply = reply_to(mind, scene())
    assert outcomes(reply) == ["timeout"]
    assert reply.calls[0].estimated and reply.calls[0].output_tokens > 0
    assert not mind.ask(scene(), "en")


def test_output_is_always_capped_so_whitespace_ends(server, model):
    server.respond = lambda request: completion("{" + "\n" * request.body["max_tokens"], finish="length")
    assert outcomes(reply_to(model(), scene())) == ["cut_off"]


@pytest.mark.parametrize(
    "response",
    [
        completion(f"<think>Perhaps {DRAFT}? No.</think>\n{JSON}"),
        completion(f"Perhaps {DRAFT}? No.</think>{JSON}"),
        completion(f"```json\n{JSON}\n```"),
        completion(f"Sure! Here is the {{scene}} you asked for:\n{JSON}\nEnjoy."),
        completion(f"<|channel|>final<|message|>{JSON}<|im_end|>"),
        completion([{"type": "thinking", "text": DRAFT}, {"type": "text", "text": JSON}]),
        completion(f"[{JSON}]"),
        completion(JSON[:-2] + " And then, and then", finish="length"),
        completion({"scene": GOOD}),
        completion({key.lower(): value for key, value in GOOD.items()}),
        completion("", reasoning_content=JSON),
        completion(
            GOOD | {"Mina_asks_quote": 'Mina: "Got a minute for the map?"', "Theo_refuses_quote": "*sighs* Not today."}
        ),
        Response("\n\n\n" + json.dumps(completion(GOOD).body)),
    ],
)
def test_a_wrapped_answer_is_unwrapped(server, model, response):
    server.respond = lambda _: response
    assert spoken(reply_to(model(), scene())) == ["Got a minute for the map?", "Not today."]


@pytest.mark.parametrize(
    ("response", "outcome"),
    [
        (completion(None, refusal="I cannot help with that."), "refusal"),
        (completion("", finish="content_filter"), "refusal"),
        (completion(dict.fromkeys(GOOD, "As an AI, I have no paper clips.")), "refusal"),
        (completion(JSON[:30] + "well, " * 200, finish="length"), "cut_off"),
        (
            error(400, "Failed to generate JSON. Please adjust your prompt.", "json_validate_failed"),
            "not_json",
        ),
    ],
)
def test_a_missing_or_wrong_answer_is_dropped_and_the_next_is_asked_as_before(server, model, response, outcome):
    server.respond = lambda _: response
    mind = model()
    reply = reply_to(mind, scene())
    assert (reply.answer, outcomes(reply)) == (None, [outcome])
    server.respond = cooperate
    assert reply_to(mind, scene()).answer
    assert server.requests[0].body == server.requests[1].body


@pytest.mark.parametrize(
    "line",
    [
        "As an AI, I have no paper clips.",
        "Juno: I was not even there.",
        "Gregory: I do not even work here.",
        " ",
        "See Mina_asks.",
        "Theo refuses to help.",
        "오늘은 안 돼요.",
        "Remembers every birthday and never the deadline.",
        "You are a pain in the ass.",
        "Mina",
        "Quote",
        "Pushes Mina aside!",
        "Theo_refuses",
        "2",
        "#theo-refuses-quote",
        "Is it Friday? " * 6,
        GOOD["Mina_asks_quote"],
    ],
)
def test_a_bad_line_costs_that_line_only(server, model, line):
    server.respond = lambda _: completion(GOOD | {"Theo_refuses_quote": line})
    assert spoken(reply_to(model(), scene())) == [GOOD["Mina_asks_quote"], ""]


@pytest.mark.parametrize(
    ("content", "outcome"),
    [
        ("Mina walks in and asks for help.", "not_json"),
        ({"Zed_refuses_quote": "I am new here."}, "wrong_shape"),
        (dict.fromkeys(GOOD, 7), "wrong_shape"),
    ],
)
def test_an_answer_of_another_shape_is_asked_for_again_only_the_first_time(server, model, content, outcome):
    server.respond = lambda _: completion(content)
    mind = model()
    replies = [reply_to(mind, scene()) for _ in range(2)]
    assert [(reply.answer, outcomes(reply)) for reply in replies] == [(None, [outcome] * 2), (None, [outcome])]


def test_english_in_a_korean_office_is_dropped_and_the_player_is_told(server, model):
    server.respond = lambda _: completion(GOOD)
    mind = model()
    assert [reply_to(mind, scene(), "ko").answer for _ in range(3)] == [None] * 3
    assert "다국어" in mind.status().text.ko


def test_a_day_in_an_unknown_room_is_dropped(server, model):
    server.respond = lambda request: completion(fill(request) | {"day": "rooftop"})
    assert outcomes(reply_to(model(), morning())) == ["wrong_shape"] * 2


def test_a_model_that_only_talks_nonsense_is_not_paid_for_all_day(server, model, clock):
    server.respond = lambda _: completion("la la la")
    mind = model()
    while mind.ask(scene(), "en"):
        next_reply(mind)
    assert len(server.requests) == 8 + 1  # the first is asked again, with its keys spelled out
    clock.seconds += 61
    assert mind.ask(scene(), "en")


@pytest.mark.parametrize(
    "thought",
    [completion(None, "length", reasoning_content="Hmm"), completion(f"<think>{DRAFT} or", "length")],
)
def test_thinking_that_eats_the_cap_is_turned_off_once(server, model, thought):
    server.respond = lambda request: cooperate(request) if "chat_template_kwargs" in request.body else thought
    mind = model()
    assert outcomes(reply_to(mind, scene())) == ["thinking", "ok"]
    server.respond = lambda _: thought
    assert outcomes(reply_to(mind, scene())) == ["thinking"] * 2  # with the most room
    assert outcomes(reply_to(mind, scene())) == ["thinking"]


def wants_format(request):
    return request.body.get("response_format", {}).get("type")


@pytest.mark.parametrize(
    ("refused", "response", "calls"),
    [
        (lambda r: "max_tokens" in r.body, error(400, "'max_tokens' is not supported with this model."), 2),
        (
            lambda r: r.body.get("reasoning_effort") == "none",
            error(400, "reasoning_effort must be low or high"),
            2,
        ),
        (
            lambda r: "reasoning_effort" in r.body,
            Response([{"error": {"message": "Unknown: reasoning_effort"}}], 400),
            3,
        ),
        (
            lambda r: wants_format(r) == "json_schema",
            error(500, "1 validation error: response_format.type"),
            2,
        ),
        (wants_format, error(422, "response_format is unavailable"), 3),
        (wants_format, error(400, "Bad request"), 4),
        (lambda r: "temperature" in r.body or "top_p" in r.body, error(400, "temperature is fixed"), 1),
    ],
)
def test_a_refused_parameter_is_adapted_to_and_remembered(server, model, refused, response, calls):
    server.respond = lambda request: response if refused(request) else cooperate(request)
    reply = reply_to(model(), scene())
    assert reply.answer and len(reply.calls) == calls
    assert outcomes(reply_to(model(), scene())) == ["ok"]


def test_a_bare_500_for_a_schema_is_got_round_in_the_end(server, model, clock):
    server.respond = lambda r: Response("Oops", 500) if wants_format(r) == "json_schema" else cooperate(r)
    mind = model()
    assert reply_to(mind, scene(), clock=clock).answer is None
    assert reply_to(mind, scene(), clock=clock).answer


def test_a_server_that_rejects_every_form_is_left_alone(server, model):
    server.respond = lambda _: error(400, "No.")
    mind = model()
    assert len(reply_to(mind, scene()).calls) == 4
    assert (mind.status().state, mind.status().cause) == ("stopped", "rejected")


def test_retry_after_is_honoured(server, model, clock):
    server.respond = lambda _: error(429, "Slow down", Retry_After="17")
    mind = model()
    mind.ask(scene(), "en")
    until(lambda: mind.status().cause == "rate_limited", mind)
    server.respond = cooperate
    clock.seconds += 16.9
    assert idle(mind) == [] and len(server.requests) == 1
    clock.seconds += 0.2
    assert outcomes(next_reply(mind)) == ["rate_limited", "ok"]
    assert mind.status().state == "ready"


def test_retry_after_may_be_a_date_or_nonsense():
    in_a_minute = formatdate(time.time() + 60, usegmt=True)
    assert 30 < classify(429, "", {"retry-after": in_a_minute}).retry_after <= 60
    assert [classify(429, "", {"retry-after": odd}).retry_after for odd in ("soon", "-5", "nan")] == [None] * 3


def test_a_loading_server_gets_three_tries_a_rest_and_another_chance(server, model, clock):
    server.respond = lambda _: error(503, "Loading model")
    mind = model()
    assert outcomes(reply_to(mind, scene(), clock=clock)) == ["loading"] * 3
    assert not mind.ask(scene(), "en")
    assert "loading" in mind.status().text.en
    server.respond = cooperate
    clock.seconds += 5
    assert reply_to(mind, scene()).answer


def test_a_server_that_is_not_up_yet_is_found_when_it_is(clock):
    late = MockServer()
    mind = ModelMind(ModelChoice("mock", late.url), clock)
    assert outcomes(reply_to(mind, scene(), clock=clock)) == ["unreachable"] * 3
    assert "Cannot reach" in mind.status().text.en
    clock.seconds += 5
    with late:
        assert reply_to(mind, scene()).answer
    mind.close()


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (error(401, "Incorrect API key provided"), "bad_key"),
        (Response([{"error": {"message": "API key not valid."}}], 400), "bad_key"),
        (error(403, "Not in your region"), "forbidden"),
        (error(404, "The model `mock` does not exist", "model_not_found"), "unknown_model"),
        (error(400, "model 'mock' not found"), "unknown_model"),
        (error(402, "Payment required"), "no_credit"),
        (Response({"error": {"message": "Top up", "code": 402}}), "no_credit"),
        (error(429, "You exceeded your quota", "insufficient_quota"), "no_credit"),
        (error(429, "Nothing left", "credit_balance_exhausted"), "no_credit"),
        (error(429, "Rate limit exceeded: free-models-per-day"), "daily_limit"),
        (error(413, "Request too large"), "too_large"),
    ],
)
def test_when_waiting_cannot_help_calling_stops_and_the_player_is_told_why(server, model, clock, response, cause):
    server.respond = lambda _: response
    mind = model(parallel=4)
    taken = sum(mind.ask(scene(), "en") for _ in range(3))
    assert [reply.answer for reply in mind.replies(wait=True)] == [None] * taken
    clock.seconds += 3600
    assert not mind.ask(scene(), "en")
    assert len(server.requests) == 1
    status = mind.status()
    assert (status.state, status.cause) == ("stopped", cause)
    assert "rule mind" in status.text.en and "규칙" in status.text.ko


def test_a_context_overflow_does_not_change_the_request(server, model):
    server.respond = lambda _: error(500, "The request exceeds the available context size; lower max_tokens")
    mind = model()
    assert [outcomes(reply_to(mind, scene())) for _ in range(3)] == [["too_long"]] * 3
    assert "4096" in mind.status().text.en


def test_missing_usage_is_estimated_and_marked(server, model):
    server.respond = lambda _: completion(GOOD, tokens=None)
    mind = model()
    (call,) = reply_to(mind, scene()).calls
    assert call.estimated and 200 < call.input_tokens < 600 and 20 < call.output_tokens < 100
    assert mind.meter().estimated
