"""The plain ways to a model, with no wire and no child: a download, a sign-in and a served file."""

import hashlib
import os
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import Future
from itertools import cycle
from pathlib import Path
from typing import Any
from unittest.mock import patch

import httpx2

from engine.folders import saves_folder
from engine.llm import sign_in
from engine.llm.builtin import catalogue, download, machine, worker
from engine.llm.builtin.process import Serving
from engine.llm.client.choice import Provider
from engine.sim.base.text import Lang
from tools.mock_hub import describe

MODEL = machine.MAGIC + hashlib.sha256().digest() * 64
NOWHERE = "http://127.0.0.1:1"  # The fence would refuse even this.


def fake_models() -> None:
    source = saves_folder().parent / ".model-source"
    describe(MODEL, source, "Monkey Model", f"{NOWHERE}/model.gguf")
    os.environ[catalogue.SOURCE] = str(source)
    shares = cycle((0.5, 1.0))

    def respond(request: httpx2.Request) -> httpx2.Response:
        """Every other download is cut."""
        rest = MODEL[int(request.headers["Range"].removeprefix("bytes=").rstrip("-")) :]
        return httpx2.Response(206, content=iter([rest[: int(len(rest) * next(shares))]]))

    client = httpx2.Client(transport=httpx2.MockTransport(respond), trust_env=False)
    for owner, name, fake in (
        (httpx2, "stream", lambda method, url, headers, **_: client.stream(method, url, headers=headers)),
        (download, "Abandonable", _AtOnce),
        (download, "check_memory", lambda size: None),
        (worker, "check_memory", lambda size: None),
        (worker, "spare_cores", lambda: 1),
        (worker, "ModelProcess", _Process),
        (sign_in, "SignIn", _SignIn),
    ):
        patch.object(owner, name, fake).start()


class _AtOnce(futures.ThreadPoolExecutor):
    def submit(self, work: Callable[..., Any], /, *arguments: Any, **options: Any) -> Future[Any]:
        futures.wait([job := super().submit(work, *arguments, **options)])
        return job


class _Process:
    key = "banana"

    def __init__(self, file: Path, threads: int) -> None:
        self.serving: Future[Serving] = Future()
        self.ended: Future[str] = Future()
        self.serving.set_result(Serving(f"{NOWHERE}/v1", 1000, 1000))

    def stop(self) -> None:
        pass


class _SignIn:
    """Every other one is finished in the browser."""

    url = NOWHERE
    _finishes = cycle((False, True))

    def __init__(self, provider: Provider, lang: Lang) -> None:
        self.provider = provider
        self.finished: Future[str] = Future()
        if next(self._finishes):
            self.finished.set_result("banana")

    def cancel(self) -> None:
        pass
