"""Stand-ins on loopback for the built-in model's site and child process, and for OpenRouter."""

import base64
import hashlib
from concurrent.futures import Future
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import httpx2
import pytest

from engine.llm.builtin import worker
from engine.llm.builtin.catalogue import SOURCE
from engine.llm.builtin.process import Serving
from engine.llm.client.choice import OPENROUTER
from tools.mock_hub import MockHub
from tools.mock_server import MockServer, Response, cooperate, error

CONTENT = b"GGUF" + hashlib.shake_128().digest(600_000)
KEY = "sk-or-test-0123456789"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Takes the place of the real address, so every test that can start a download needs it."""
    site = MockHub(CONTENT, tmp_path / "source.toml")
    monkeypatch.setenv(SOURCE, str(tmp_path / "source.toml"))
    yield site
    site.close()


@pytest.fixture
def children(monkeypatch):
    """The children that have been started. Each is the mock server, and claims the speed in `children.speed`."""

    class Started(list):
        speed = 1000

    class Child:
        key = KEY

        def __init__(self, file, threads):
            self.serving, self.ended, self.stopped = Future(), Future(), False
            self.serving.set_result(Serving(started.server.url, 4 * started.speed, started.speed))
            started.append(self)

        def stop(self):
            self.stopped = True

    started = Started()
    monkeypatch.setattr(worker, "ModelProcess", Child)
    with MockServer() as started.server:
        yield started


class Router:
    """Hands over a key for the code that it issued, to whoever holds the verifier."""

    def __init__(self, server):
        self.server, self.challenge = server, None
        self.provider = replace(OPENROUTER, base_url=server.url)
        server.respond = self.respond

    def approve(self, url, query="code=granted"):
        """As the browser does, once the player has answered."""
        asked = dict(parse_qsl(urlsplit(url).query))
        assert asked["code_challenge_method"] == "S256"
        self.challenge = asked["code_challenge"]
        return httpx2.get(f"{asked['callback_url']}?{query}", trust_env=False)

    def respond(self, request):
        if not request.path.endswith("/auth/keys"):
            return cooperate(request)
        proof = base64.urlsafe_b64encode(hashlib.sha256(request.body["code_verifier"].encode()).digest())
        sound = request.body["code"] == "granted" and proof.decode().rstrip("=") == self.challenge
        return Response(body={"key": KEY}) if sound else error(403, "Invalid code or code_verifier")


@pytest.fixture
def router():
    with MockServer() as server:
        yield Router(server)
