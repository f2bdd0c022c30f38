"""The child process: llama.cpp's server, through xllamacpp. It runs as a script, so it imports nothing of the game.

It reads its orders as one line of JSON, prints READY and what it has measured, and serves until its input ends.
The input is a pipe from the game, so it ends however the game does.
"""

import json
import os
import sys
from typing import Any, NoReturn

FLAG = "--serve-model"  # a frozen game has no Python to run a script with, so it starts itself with this
READY = "READY "
NO_LIBRARY, NOT_LOADED = 70, 71  # exit statuses
CONTEXT = 4096
ENCODER_CONTEXT = 512
NAP_AFTER = 300  # seconds without a call, after which the model's memory is given back until the next
TRIAL = {"prompt": "The office is quiet today. " * 16, "n_predict": 12, "ignore_eos": True, "cache_prompt": False}


def main() -> NoReturn:
    # By descriptor, since a program without a console may have no sys.stdin.
    orders = os.fdopen(0, "rb")
    wanted = json.loads(orders.readline())
    if sys.platform != "win32":  # there, the game sets the priority as it starts the process
        os.nice(5)
    try:
        import xllamacpp
    except ImportError as error:
        _fail(NO_LIBRARY, error)
    try:
        server = xllamacpp.Server(_params(xllamacpp, wanted))
        timings = {} if wanted["embeds"] else server.handle_completions(TRIAL)["timings"]
    except Exception as error:  # the library has one error for every cause
        _fail(NOT_LOADED, error)
    ready = {
        "address": server.listening_address,
        "reads": timings.get("prompt_per_second", 0),
        "writes": timings.get("predicted_per_second", 0),
    }
    try:
        os.write(1, f"\n{READY}{json.dumps(ready)}\n".encode())
        orders.read()
    finally:
        os._exit(0)  # without waiting for a reply that is being written


def _params(library: Any, wanted: dict[str, Any]) -> Any:
    params = library.CommonParams()
    params.model.path = wanted["file"]
    params.hostnames, params.port = ["127.0.0.1"], wanted["port"]
    params.api_keys = [wanted["key"]]  # any web page may call a server on loopback
    params.offline, params.ui, params.endpoint_slots = True, False, False
    params.verbosity = 2  # warnings and errors
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = wanted["threads"]
    params.n_parallel, params.n_threads_http = 1, 2
    params.n_ctx, params.sleep_idle_seconds = CONTEXT, NAP_AFTER
    params.enable_reasoning = 0
    # Together these save a third of the memory. On a processor, flash attention also writes more slowly.
    params.load_mode = library.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.flash_attn_type = library.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.cache_ram_mib = 0
    if wanted["embeds"]:
        params.embedding = True
        params.n_ctx = params.n_batch = params.n_ubatch = ENCODER_CONTEXT  # it reads a text in one batch
    return params


def _fail(status: int, error: Exception) -> NoReturn:
    try:
        os.write(2, f"{error!a}\n".encode())
    finally:
        os._exit(status)


if __name__ == "__main__":
    main()
