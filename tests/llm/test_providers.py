"""Each provider's known ways, imitated on loopback from its documentation and its users' reports."""

import json
import socket
import socketserver
import threading
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

import openai
import pytest

from engine import llm
from engine.llm import PROVIDERS, ModelChoice, ModelMind
from engine.llm.client.budget import DEFAULT_MAX_USD, list_price
from engine.llm.client.dialect import first_dialect
from engine.llm.prompts.questions import form_for
from engine.sim.base.text import Text
from tests.llm.scenes import SETTING, confession, idle, next_reply, reply_to, scene, until
from tests.patience import PATIENCE
from tools.mock_server import Response, completion, cooperate, error, fill

KEY = "made-up-for-this-test"
PRESETS = {provider.id: provider for provider in PROVIDERS}


@pytest.fixture(autouse=True)
def no_proxy_of_the_players(monkeypatch):
    for name in ("all_proxy", "http_proxy", "https_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def preset(server, clock, monkeypatch):
    """`preset(id)` connects a mind that believes it has that provider, and whose calls go to the imitation."""
    real, minds = openai.AsyncOpenAI, []
    monkeypatch.setattr(openai, "AsyncOpenAI", lambda **given: real(**given | {"base_url": server.url}))

    def connect(id, model="", **settings):
        minds.append(ModelMind(ModelChoice(model or PRESETS[id].model, PRESETS[id].base_url, **settings), clock))
        until(lambda: minds[-1].meter().max_usd or minds[-1].meter().max_tokens)
        return minds[-1]

    yield connect
    for mind in minds:
        mind.close()


def outcomes(reply):
    return [call.outcome for call in reply.calls]


def google_error(status, message, *details):
    return Response([{"error": {"code": status, "message": message, "details": details}}], status)


def gemini_flash(thinking, reports_it=True):
    def respond(request):
        if unknown := {"chat_template_kwargs", "thinking", "reasoning"} & set(request.body):
            return google_error(400, f'Invalid JSON payload received. Unknown name "{min(unknown)}"')
        if request.body.get("reasoning_effort") == "none":
            return google_error(400, "Thinking cannot be turned off for this model.")
        whole, cap = json.dumps(fill(request)), request.body["max_tokens"]
        cut = cap < thinking + 100
        body = completion(whole[:30] if cut else whole, "length" if cut else "stop").body
        usage = {"prompt_tokens": 400, "completion_tokens": 25, "total_tokens": 425 + min(cap - 25, thinking)}
        return Response(body | {"usage": usage if reports_it else None})

    return respond


@pytest.mark.parametrize(("thinking", "reports_it"), [(900, True), (3000, True), (3000, False)])
def test_gemini_flash_gets_room_for_its_hidden_thinking(server, model, thinking, reports_it):
    server.respond = gemini_flash(thinking, reports_it)
    mind = model()
    assert len(reply_to(mind, scene()).answer.lines) == 2
    assert outcomes(reply_to(mind, scene())) == ["ok"]


def test_thinking_that_no_room_satisfies_is_named_as_the_cause(server, model):
    server.respond = gemini_flash(50_000)
    mind = model()
    assert [reply_to(mind, confession()).answer for _ in range(3)] == [None] * 3
    assert mind.status().cause == "thinking"


def test_groqs_gpt_oss_gets_room_to_think_within_the_free_plan(server, model):
    def groq(request):
        body = request.body
        if "chat_template_kwargs" in body:
            return error(400, "property 'chat_template_kwargs' is unsupported")
        if body.get("reasoning_effort") == "none":
            return error(400, "`reasoning_effort` must be one of `low`, `medium`, or `high`")
        if body["max_tokens"] < 900:
            reason = "max completion tokens reached before generating a valid document"
            return Response({"error": {"code": "json_validate_failed", "failed_generation": reason}}, 400)
        return cooperate(request)

    server.respond = groq
    mind = model()
    assert reply_to(mind, scene()).answer
    assert outcomes(reply_to(mind, scene())) == ["ok"]
    assert server.requests[-1].body["max_tokens"] < 8000 / 3


@pytest.mark.parametrize(
    ("response", "cause", "words"),
    [
        (google_error(400, "Please pass a valid API key"), "bad_key", "API key"),
        (
            google_error(
                429,
                "Quota exceeded for metric: generate_content_free_tier_requests, limit: 0, model: mock",
                {"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}]},
            ),
            "not_in_plan",
            "plan",
        ),
        (
            google_error(
                429,
                "Quota exceeded for metric: generate_content_free_tier_requests, limit: 20, model: mock",
                {"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}]},
            ),
            "daily_limit",
            "tomorrow",
        ),
        (
            error(404, "No endpoints found matching your data policy (Free model publication)."),
            "data_policy",
            "privacy",
        ),
    ],
)
def test_gemini_and_openrouter_refusals_are_told_as_what_they_are(server, model, response, cause, words):
    server.respond = lambda _: response
    mind = model()
    assert outcomes(reply_to(mind, scene())) == [cause]
    assert mind.status().state == "stopped" and words in mind.status().text.en


def test_a_gemini_model_as_listed_keeps_the_dollar_cap(server, preset):
    listed = "models/" + PRESETS["gemini"].model
    assert preset("gemini", listed, key=KEY).meter().max_usd == DEFAULT_MAX_USD
    mind = preset("gemini", listed, key=KEY, max_usd=0.01)
    for _ in range(200):
        if mind.ask(scene(), "en"):
            next_reply(mind)
    assert mind.status().cause == "dollar_cap" and 0 < mind.meter().usd <= 0.01


def test_geminis_wait_is_read_from_the_body(server, model, clock):
    server.respond = lambda _: google_error(429, "Quota exceeded, limit: 15", {"retryDelay": "37s"})
    mind = model()
    mind.ask(scene(), "en")
    until(lambda: mind.status().cause == "rate_limited", mind)
    server.respond = cooperate
    clock.seconds += 36.9
    assert idle(mind) == [] and len(server.requests) == 1
    clock.seconds += 0.2
    assert next_reply(mind).answer


def test_a_gateway_that_streams_by_default_is_told_not_to(server, model):
    streamed = Response('data: {"choices":[{"delta":{"content":"{"}}]}\n\ndata: [DONE]\n\n')
    server.respond = lambda request: cooperate(request) if request.body.get("stream") is False else streamed
    assert outcomes(reply_to(model(), scene())) == ["ok"]


@pytest.mark.parametrize("refuses_schemas", [True, False], ids=["deepseek", "ollama_cloud"])
def test_a_server_that_enforces_no_schema_has_the_keys_spelled_out(server, model, refuses_schemas):
    keys = form_for(confession(), "en").keys

    def respond(request):
        if refuses_schemas and request.schema:
            return error(400, "This response_format type is unavailable now")
        if all(f'"{key}"' in request.prompt for key in keys) and "accept|reject" in request.prompt:
            return completion({key: allowed[0] if allowed else "Well, why not." for key, allowed in keys.items()})
        return completion({"decision": "yes"})

    server.respond = respond
    mind = model()
    assert reply_to(mind, confession()).answer
    assert outcomes(reply_to(mind, confession())) == ["ok"]


def ollama(request):
    """`reasoning` wins over `reasoning_effort`, and with no effort in it the model thinks."""
    body = request.body
    effort = body["reasoning"].get("effort") if "reasoning" in body else body.get("reasoning_effort")
    response = cooperate(request) if effort == "none" else completion("", "length", reasoning="Hmm")
    return Response(response.body | {"system_fingerprint": "fp_ollama"})


def test_asking_not_to_think_does_not_turn_ollamas_thinking_on(server, model):
    server.respond = lambda r: ollama(r) if server.requests[1:] else completion("", "length", reasoning="Hmm")
    assert outcomes(reply_to(model(), scene())) == ["thinking", "ok"]


def test_ollama_is_sent_its_usual_sampling_and_given_time_to_load(server, model):
    choice = ModelChoice("m", PRESETS["ollama"].base_url)
    assert first_dialect(choice).request("m", form_for(scene(), "en"))["temperature"] < 1
    assert choice.deadline > 5 * 60
    server.respond = ollama
    mind = model()
    assert reply_to(mind, scene()).answer and reply_to(mind, scene()).answer
    assert server.requests[-1].body["temperature"] < 1 and server.requests[-1].body["top_p"] < 1


@pytest.mark.parametrize(("key", "found"), [(KEY, ("mock", "mock-embed")), ("wrong", ())])
def test_anthropic_lists_its_models_for_its_own_headers(server, key, found):
    def anthropic(request):
        headers = request.headers
        sound = "authorization" not in headers and headers.get("x-api-key") == KEY and "anthropic-version" in headers
        return cooperate(request) if sound else error(401, "Invalid bearer token")

    server.respond = anthropic
    finding = llm.list_models(server.choice(key=key)).result(PATIENCE)
    assert finding.models == found and ("API key" in finding.text.en) != finding.ok


@pytest.mark.parametrize("status", [400, 429])
def test_anthropics_limit_on_new_schemas_is_waited_out_and_the_schema_kept(server, model, clock, status):
    limited = error(status, "Grammar compilation rate limit exceeded. Reuse a schema, or try again in a minute.")
    server.respond = lambda request: cooperate(request) if server.requests[1:] else limited
    assert outcomes(reply_to(model(), scene(), clock=clock)) == ["rate_limited", "ok"]
    assert server.requests[-1].schema


def test_openais_cache_is_not_counted_on(server, preset):
    def openai_(request):
        body = cooperate(request).body
        return Response(body | {"usage": body["usage"] | {"prompt_tokens_details": {"cached_tokens": 0}}})

    server.respond = openai_
    mind = preset("openai", key=KEY)
    assert reply_to(mind, scene()).answer and reply_to(mind, scene()).answer
    meter, price = mind.meter(), list_price(mind.choice.model, mind.choice)
    assert meter.usd == pytest.approx(meter.input_tokens * price.input + meter.output_tokens * price.output)


@pytest.mark.parametrize("pasted", [f'"{KEY}"', f" '{KEY}'\n", f"“{KEY}”"])
def test_a_key_in_quotes_is_the_key(server, model, pasted):
    assert reply_to(model(key=pasted), scene()).answer
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"


def test_a_socks_proxy_is_used(server, clock, monkeypatch):
    asked = []

    class Socks(socketserver.BaseRequestHandler):
        """Notes the host that it is asked for, and connects to the imitation whatever that is."""

        def handle(self):
            client = self.request
            client.recv(16)
            client.sendall(b"\5\0")
            asked.append(client.recv(256)[5:-2])
            client.sendall(b"\5\0\0\1" + bytes(6))
            with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as target:
                threading.Thread(target=relay, args=(target, client), daemon=True).start()
                relay(client, target)

    def relay(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)

    with socketserver.TCPServer(("127.0.0.1", 0), Socks) as proxy:
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        mind = ModelMind(ModelChoice("mock", "http://models.example.test/v1"), clock)
        reply = reply_to(mind, scene())
        mind.close()
    assert reply.answer and asked == [b"models.example.test"]


@pytest.mark.parametrize("host", ["box.lan", "box.home.arpa", "host.docker.internal", "box.tail1234.ts.net"])
def test_a_home_networks_names_are_local(host):
    assert ModelChoice("m", f"http://{host}:11434/v1").lanes == 1
    assert not ModelChoice("m", f"http://{host}.example.test/v1").local


@pytest.mark.parametrize("line", ["おはようございます、今日も頑張りましょう。", "今天的会议取消了。"])
@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_ground_rule_that_asks_for_a_third_language_is_blamed_and_not_the_model(server, model, line, lang):
    server.respond = lambda request: completion({key: (allowed or [line])[0] for key, allowed in request.keys.items()})
    mind, brief = model(), scene(setting=replace(SETTING, ground_rules=Text.of("Nobody speaks English.")))
    assert [reply_to(mind, brief, lang).answer for _ in range(3)] == [None] * 3
    assert "only Korean and English" in mind.status().text.en and "ground rules" in mind.status().text.en


@pytest.mark.parametrize("id", ["gemini", "anthropic", "groq", "deepseek"])
def test_a_preset_sends_its_own_key_and_no_others(server, preset, monkeypatch, id):
    for provider in PROVIDERS:
        if provider.needs_key:
            monkeypatch.setenv(provider.key_variable, f"{KEY}-{provider.id}")
    mind = preset(id)
    assert reply_to(mind, scene()).answer and mind.meter().usd > 0
    assert [value for value in server.requests[0].headers.values() if KEY in value] == [f"Bearer {KEY}-{id}"]


def test_a_missing_key_costs_only_its_own_line(server, model):
    server.respond = lambda _: completion({"Mina_asks_quote": "Got a minute for the map?"})
    script = reply_to(model(profile="guided"), scene()).answer
    assert [line.text for line in script.lines.values() if line.text] == ["Got a minute for the map?"]
