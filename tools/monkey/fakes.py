"""Fakes of all that would make one run differ from the next: the clock, chance, threads and a model."""

import json
import random
import secrets
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from engine import llm
from engine.llm import ModelChoice, ModelMind
from engine.llm.client import calls
from engine.llm.client.jobs import Result
from engine.minds.mind import Reply
from game.ui import system_font
from tools.mock_server import Request, cooperate
from tools.monkey.fake_models import fake_models

GLANCE = 0.0002  # seconds that pass with each look at the stopwatch, so that a frame's work has an end


class Clock:
    """The `time` module as the game sees it. Time passes by the frame, and other threads keep the real one."""

    def __init__(self) -> None:
        self.now = 0.0

    def __getattr__(self, name: str) -> Any:
        return getattr(time, name)

    def monotonic(self) -> float:
        return self.now if threading.current_thread() is threading.main_thread() else time.monotonic()

    def perf_counter(self) -> float:
        self.now += GLANCE * (threading.current_thread() is threading.main_thread())
        return self.monotonic()


class Fakes:
    """Make it once the game is imported. Like the fence, it stays for the life of the process."""

    def __init__(self, seed: int) -> None:
        self.clock = Clock()
        self._jobs: list[Future[Any]] = []
        for name, module in list(sys.modules.items()):
            if name.startswith(("game.", "engine.store.")) and vars(module).get("time") is time:
                patch.object(module, "time", self.clock).start()
        random.seed(seed)
        fake_models()
        submit = ThreadPoolExecutor.submit

        def noted(*arguments: Any, **options: Any) -> Future[Any]:
            self._jobs.append(job := submit(*arguments, **options))
            return job

        for owner, name, fake in (
            (system_font, "files", tuple),  # Fonts differ from one computer to the next.
            (secrets, "randbelow", random.randrange),
            (ThreadPoolExecutor, "submit", noted),
            (calls, "Server", _Server),
            (llm, "connect", _PromptMind),
            (llm, "list_models", _awaited(llm.list_models)),
            (llm, "test_connection", _awaited(llm.test_connection)),
        ):
            patch.object(owner, name, fake).start()

    def catch_up(self) -> None:
        """Waits for the save writer and the keyring, so that they always finish on the same frame."""
        while self._jobs:
            futures.wait([self._jobs.pop()])
        for thread in threading.enumerate():
            if thread.name == "keyring":
                thread.join()


class _Server:
    """The mock server's answers, for any address, with no wire between."""

    def __init__(self, choice: ModelChoice) -> None:
        pass

    async def post(self, path: str, body: dict[str, Any]) -> str:
        return json.dumps(cooperate(Request(path, {}, body)).body)

    async def get(self, path: str) -> str:
        return await self.post(path, {})

    async def close(self) -> None:
        pass


class _PromptMind(ModelMind):
    """The real model mind, but every answer is in by the tick or the frame that asked for it."""

    def __init__(self, choice: ModelChoice) -> None:
        super().__init__(replace(choice, rpm=None))
        worker = self._worker
        worker.unhurried = True
        while not (worker._loop or worker.closed):  # The badge says whether it is still loading.
            time.sleep(0.001)

    def replies(self, wait: bool = False) -> list[Reply]:
        replies = super().replies(wait=True)
        # The worker keeps its errors from the office, and shows only this.
        assert self.status().cause != "broken", "An error has ended the model's thread."
        return replies

    def interview(self, *question: Any) -> Future[Result]:
        self.wait_for([answer := super().interview(*question)])
        return answer

    def embed(self, texts: Sequence[str], for_player: bool = False) -> Future[Result] | None:
        if vectors := super().embed(texts, for_player):
            self.wait_for([vectors])
        return vectors


def _awaited(ask: Callable[..., Future[llm.Finding]]) -> Callable[..., Future[llm.Finding]]:
    def asked(*arguments: Any) -> Future[llm.Finding]:
        futures.wait([finding := ask(*arguments)])
        return finding

    return asked
