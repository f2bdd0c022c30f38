"""Starts the child that serves a model, and tells why it has ended."""

import json
import os
import secrets
import signal
import subprocess
import sys
import threading
from collections import deque
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.folders import saves_folder
from engine.llm.builtin import child

LOG = "model.log"
LOG_LINES = 200
ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)
# Threads that spin while they wait all but stop the model when the cores are shared.
# A short spin still saves waking them for each of a token's many small steps.
SHARING_CORES = {"OMP_WAIT_POLICY": "passive", "GOMP_SPINCOUNT": "30000"}
NO_DEBUGGER = {"GGML_NO_BACKTRACE": "1"}  # which llama.cpp would start on a crash


@dataclass(frozen=True, slots=True)
class Serving:
    url: str
    reads: float  # tokens a second
    writes: float


class ModelProcess:
    """Returns at once. `serving` gets None if the model never loads, and `ended` a key of `troubles.TROUBLES`."""

    def __init__(self, file: Path, threads: int, port: int = 0, embeds: bool = False, key: str = "") -> None:
        self.key = key or secrets.token_urlsafe(24)
        self.serving: Future[Serving | None] = Future()
        self.ended: Future[str] = Future()
        self._log = saves_folder() / LOG
        self._stopped = False
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        else:
            flags = 0
        self._process = subprocess.Popen(
            command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=SHARING_CORES | NO_DEBUGGER | dict(os.environ),
            creationflags=flags,
            process_group=0,  # Ctrl-C is for the game, which then ends the child
        )
        self.pid = self._process.pid
        # The key goes by the pipe, since anyone on the machine can read a command line.
        orders = {"file": str(file.resolve()), "key": self.key, "threads": threads, "port": port, "embeds": embeds}
        threading.Thread(target=self._watch, args=(orders,), name="model process", daemon=True).start()

    def stop(self) -> None:
        self._stopped = True
        self._process.kill()

    def _watch(self, orders: dict[str, object]) -> None:
        said: deque[str] = deque(maxlen=LOG_LINES)
        with suppress(OSError), self._process as process:
            assert process.stdin and process.stdout
            with suppress(OSError):  # it has died already, and its status says why
                process.stdin.write(json.dumps(orders).encode() + b"\n")
                process.stdin.flush()
            for line in (raw.decode("utf-8", "replace") for raw in process.stdout):
                if line.startswith(child.READY) and not self.serving.done():
                    ready = json.loads(line.removeprefix(child.READY))
                    self.serving.set_result(Serving(ready["address"] + "/v1", ready["reads"], ready["writes"]))
                else:
                    said.append(line)
        status, last_words = self._process.wait(), "".join(said)
        if not self._stopped:
            with suppress(OSError):
                self._log.parent.mkdir(parents=True, exist_ok=True)
                self._log.write_text(f"{last_words}\nExit status {status}\n", encoding="utf-8")
        self.ended.set_result(cause_of(status, last_words, loaded=self.serving.done()))
        if not self.serving.done():
            self.serving.set_result(None)


def command() -> list[str]:
    return [sys.executable, child.FLAG] if getattr(sys, "frozen", False) else [sys.executable, "-P", child.__file__]


def cause_of(status: int, last_words: str, loaded: bool = False) -> str:
    if status in ILLEGAL_INSTRUCTION:
        return "too_old"
    if status == child.NO_LIBRARY:
        return "no_library"
    if any(sign in last_words for sign in ("failed to allocate", "unable to allocate", "bad_alloc", "bad allocation")):
        return "memory_ran_out"
    if "couldn't bind" in last_words:
        return "no_port"
    # llama.cpp aborts on some models that cannot chat, such as one for embeddings.
    return "bad_file" if status == child.NOT_LOADED or (not loaded and "GGML_ASSERT" in last_words) else "crashed"
