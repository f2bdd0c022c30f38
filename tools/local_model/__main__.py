"""Serve a small real model as the game would: `uv run --group local-model python -m tools.local_model 1.7b`."""

import argparse
import os
import signal
import sys
from contextlib import suppress

from engine.llm.builtin.process import ModelProcess
from engine.llm.builtin.troubles import TROUBLES
from tools.local_model.models import MODELS, Model


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.local_model", description=__doc__)
    parser.add_argument("model", nargs="?", default="135m", choices=MODELS, help="embed is for embeddings")
    parser.add_argument("--port", type=int, default=9931, help="9931 by default; 0 picks a free one")
    parser.add_argument("--prepare", action="store_true", help="print the file's path, without serving")
    options = parser.parse_args()
    model = MODELS[options.model]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        model.prepare()
    except OSError as error:
        sys.exit(f"Setting up failed: {error}\nFinished steps are kept, so running this again carries on.")
    except KeyboardInterrupt:
        sys.exit("Stopped before setting up had finished.")
    if options.prepare:
        print(model.path)
    else:
        with suppress(KeyboardInterrupt):
            _serve(model, options.port)


def _serve(model: Model, port: int) -> None:
    key = os.environ.get("OFFICETOWN_API_KEY", "")
    process = ModelProcess(model.path, os.cpu_count() or 1, port, model.embeds, key)
    if serving := process.serving.result():
        flag = "--embedding-model" if model.embeds else "--model"
        print(f"Ready: uv run python main.py --base-url {serving.url} {flag} {model.name}")
        print(f"With OFFICETOWN_API_KEY set to {'the same key' if key else process.key}. Ctrl-C stops.", flush=True)
    cause = process.ended.result()
    sys.exit(f"Port {port} cannot be used. Choose another with --port." if cause == "no_port" else TROUBLES[cause].en)


if __name__ == "__main__":
    main()
