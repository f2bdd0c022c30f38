"""An OpenAI-compatible server on loopback, for tests and benchmarks. It records what it is sent."""

import json
import random
import re
import threading
import time
import zlib
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from engine.llm import ModelChoice
from tools import mock_plot, mock_writing

# Replies are made of these, at about the length that a real model writes.
OPENERS = {
    "en": ("Honestly,", "Look,", "Well,", "You know what,", "Between us,", "All right,", "Come on,"),
    "ko": ("솔직히", "있잖아요,", "근데요,", "아니 진짜", "우리끼리 말인데", "그래요,", "어휴,"),
}
MIDDLES = {
    "en": ("I need {} naps", "week {} is endless", "we will manage {} somehow", "nobody mentioned room {}"),
    "ko": ("{}분만 쉬고 싶어요", "{}일째 너무 길어요", "{}번은 어떻게든 되겠죠", "{}호는 들은 게 없어요"),
}
ENDINGS = {
    "en": ("and my tea is cold.", "but don't quote me.", "so ask me later.", "if you ask me.", "as usual."),
    "ko": ("커피도 식었고요.", "못 들은 걸로 해요.", "이따 얘기해요.", "제 생각엔요.", "늘 그렇듯이요."),
}
TOPICS = {
    "en": ("the broken chair", "weekend plans", "the lunch menu"),
    "ko": ("고장 난 의자", "주말 계획", "점심 메뉴"),
}
GISTS = {
    "en": "{} got {} talking about {} and felt better.",
    "ko": "{} 씨가 {} 씨와 {} 이야기를 하고 기분이 풀렸다.",
}
MOODS = ("neutral", "neutral", "amused", "happy", "annoyed", "worried")
MOST_LINES = 30
STEP = re.compile(r"^[A-Za-z]+_\w+", re.MULTILINE)


@dataclass(frozen=True)
class Request:
    path: str
    headers: Mapping[str, str]
    body: dict[str, Any]

    @property
    def prompt(self) -> str:
        return "\n".join(message["content"] for message in self.body.get("messages", ()))

    @property
    def schema(self) -> dict[str, Any]:
        return dict(self.body.get("response_format", {}).get("json_schema", {}).get("schema", {}))

    @property
    def keys(self) -> dict[str, list[str]]:
        """Each key asked for, with its allowed values. Without a schema they are read off the prompt."""
        if self.schema:
            return {key: shape.get("enum", []) for key, shape in self.schema["properties"].items()}
        if listed := re.search(r"^(?:All the keys|Keys \(_en.*\)): (.+)", self.prompt, re.MULTILINE):
            return {key: [] for key in listed[1].split(", ")}
        before, _, described = self.prompt.rpartition("Keys")
        if steps := STEP.findall(before.rpartition("Steps:")[2]):
            return {
                key: []
                for key in (*(f"{step}_quote" for step in steps), *re.findall(r"\w+Mood", described), "headline")
            }
        return {key: [] for key in re.findall(r"^(\w+):", described, re.MULTILINE)}


@dataclass(frozen=True)
class Response:
    body: Any  # text as it is; anything else as JSON
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    endless: bool = False  # keep-alive spaces, for as long as anyone listens


Respond = Callable[[Request], Response]


def completion(content: Any, finish: str = "stop", tokens: tuple[int, int] | None = (500, 80), **more: Any) -> Response:
    text = json.dumps(content, ensure_ascii=False) if isinstance(content, dict) else content
    choice = {"message": {"role": "assistant", "content": text, **more}, "finish_reason": finish}
    usage = {"prompt_tokens": tokens[0], "completion_tokens": tokens[1]} if tokens else None
    return Response({"choices": [choice], "usage": usage})


def error(status: int, message: str, code: str | None = None, **headers: str) -> Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Response({"error": {"message": message, "code": code}}, status, named)


def fill(request: Request) -> dict[str, Any]:
    """A valid answer, the same for the same prompt."""
    chance = random.Random(request.prompt)
    lang = "ko" if "한국어" in request.prompt else "en"
    if written := mock_writing.fill(request.keys, chance):
        return written
    # The number makes a line new, since one that has been said today is refused.
    parts = (OPENERS[lang], MIDDLES[lang], ENDINGS[lang])
    lines = [" ".join(map(chance.choice, parts)).format(chance.randrange(2, 999)) for _ in range(MOST_LINES)]
    topic = chance.choice(TOPICS[lang])
    cast = re.findall(r"^(\w+), \d+,", request.prompt, re.MULTILINE) or [""]
    special = {"topic": topic, "headline": GISTS[lang].format(cast[0], cast[len(cast) > 1], topic)}
    answer: dict[str, Any] = {
        key: special.get(key) or (chance.choice(allowed or MOODS) if allowed or key.endswith("Mood") else lines.pop())
        for key, allowed in request.keys.items()
    }
    if "lines" in answer:
        answer |= mock_plot.scene(request.prompt, chance, lang, lines, topic)
    elif "moves" in answer:
        answer |= mock_plot.plan(request.prompt, chance, lang, topic, lines.pop())
    return {key: answer[key] for key in request.keys}


def cooperate(request: Request) -> Response:
    if request.path.endswith("/models"):
        return Response({"data": [{"id": "mock"}, {"id": "mock-embed"}]})
    if request.path.endswith("/embeddings"):
        rows = [{"index": n, "embedding": _hashed(text)} for n, text in enumerate(request.body["input"])]
        return Response({"data": rows, "usage": {"prompt_tokens": 10 * len(rows)}})
    return completion(fill(request))


def _hashed(text: str) -> list[float]:
    vector = [0.0] * 64
    for word in re.findall(r"\w+", text.lower()):
        vector[zlib.crc32(word.encode()) % len(vector)] += 1
    return vector


class MockServer:
    """`respond` may be replaced while it runs. `delay` is in seconds, for each request."""

    def __init__(self, respond: Respond = cooperate, delay: float = 0, one_at_a_time: bool = False) -> None:
        self.respond = respond
        self.requests: list[Request] = []
        self.closing = threading.Event()
        self._delay = delay
        self._turn: AbstractContextManager[Any] = threading.Lock() if one_at_a_time else nullcontext()
        # The port is ours from now on, and refuses connections until the `with` block begins.
        self._http = _Http(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._http.server_bind()
        self._http.mock = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def choice(self, **settings: Any) -> ModelChoice:
        return ModelChoice("mock", self.url, **settings)

    def answer(self, request: Request) -> Response:
        self.requests.append(request)
        with self._turn:
            self.closing.wait(self._delay)
            return self.respond(request)

    def __enter__(self) -> Self:
        self._http.server_activate()
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()


class _Http(ThreadingHTTPServer):
    mock: MockServer


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Http

    def handle(self) -> None:
        with suppress(ConnectionError):  # a client may hang up at any time
            super().handle()

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.mock.answer(Request(self.path, headers, body))
        data = (response.body if isinstance(response.body, str) else json.dumps(response.body)).encode()
        self.send_response(response.status)
        length = {"Connection": "close"} if response.endless else {"Content-Length": str(len(data))}
        for name, value in {"Content-Type": "application/json", **length, **response.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)
        while response.endless and not self.server.mock.closing.is_set():
            self.wfile.write(b" ")
            time.sleep(0.01)

    def do_GET(self) -> None:
        self.do_POST()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: the requests are in `MockServer.requests`."""
