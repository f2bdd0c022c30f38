"""Keep `llama-server` running on loopback, with every chosen model behind one port."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.local_model import CACHE
from tools.local_model.models import Model

HOST = "127.0.0.1"
LOAD_SECONDS = 300
# On a processor, flash attention reads a prompt a little faster and writes a third more slowly.
CHAT = "ctx-size = 4096\ncache-ram = 512\nflash-attn = off"
# An encoder reads a text in one batch, and this one reads 512 tokens at most.
EMBEDDING = "embeddings = true\nctx-size = 512\nbatch-size = 512\nubatch-size = 512\ncache-ram = 0"


def serve(program: str, models: list[Model], port: int) -> None:
    """Say how to play once every model has loaded, then serve until interrupted."""
    port = _free_port(port)
    log = CACHE / f"server-{port}.log"
    with TemporaryDirectory() as folder, log.open("wb") as output:
        presets = Path(folder) / "models.ini"
        presets.write_text("".join(map(_preset, models)), encoding="utf-8")
        command = [program, "--host", HOST, "--port", str(port), "--models-preset", str(presets)]
        # Threads that spin while they wait all but stop the model when the cores are shared.
        # A short spin still saves waking them for each of a token's many small steps.
        env = {"OMP_WAIT_POLICY": "passive", "GOMP_SPINCOUNT": "30000", **os.environ}
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=env)
        try:
            deadline = time.monotonic() + LOAD_SECONDS
            while (states := _states(port, models)) != {"loaded"}:
                if "failed" in states or server.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"llama-server could not load the models. Its log is {log}")
                time.sleep(0.2)
            print(f"Ready: uv run python main.py --base-url http://{HOST}:{port}/v1 {_flags(models)}")
            print(f"Ctrl-C stops the server. Its log is {log}", flush=True)
            server.wait()
            sys.exit(f"llama-server stopped. Its log is {log}")
        finally:
            server.terminate()
            server.wait()


def _flags(models: list[Model]) -> str:
    return " ".join(f"{'--embedding-model' if model.embeds else '--model'} {model.name}" for model in models)


def _preset(model: Model) -> str:
    settings = EMBEDDING if model.embeds else CHAT
    return f"[{model.name}]\nmodel = {model.path}\nload-on-startup = true\nparallel = 1\n{settings}\n"


def _free_port(port: int) -> int:
    """Without this check, another server's answers could pass for ours."""
    try:
        with socket.create_server((HOST, port)) as probe:
            return int(probe.getsockname()[1])
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {port} cannot be used: {error}. Choose another with --port.")


def _states(port: int, models: list[Model]) -> set[str]:
    try:
        with closing(HTTPConnection(HOST, port, timeout=5)) as connection:
            connection.request("GET", "/models")
            listed = json.load(connection.getresponse()).get("data", [])
    except OSError:
        return set()
    names = {model.name for model in models}
    statuses = [entry["status"] for entry in listed if entry["id"] in names]
    return {"failed" if status.get("failed") else status["value"] for status in statuses}
