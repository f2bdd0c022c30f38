"""Serve a small real model: `uv run --group local-model python -m tools.local_model 1.7b embed`."""

import argparse
import signal
import subprocess
import sys
from contextlib import suppress

from filelock import FileLock

from tools.local_model import CACHE
from tools.local_model.install import build_server, find_server
from tools.local_model.models import MODELS
from tools.local_model.serve import serve


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.local_model", description=__doc__)
    parser.add_argument("models", nargs="*", help="135m (the default), 1.7b or 3b to chat; embed for embeddings")
    parser.add_argument("--port", type=int, default=9931, help="9931 by default; 0 picks a free one")
    parser.add_argument("--prepare", action="store_true", help="fill the cache and stop, without serving")
    parser.add_argument("--build", action="store_true", help="first compile a server for this processor")
    options = parser.parse_args()
    if unknown := [name for name in options.models if name not in MODELS]:
        parser.error(f"there is no model called {unknown[0]}; choose from {', '.join(MODELS)}")
    models = [MODELS[name] for name in dict.fromkeys(options.models or ["135m"])]
    if sum(not model.embeds for model in models) > 1:
        parser.error("choose one chat model at a time")

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with FileLock(CACHE / "install.lock"):
            if options.build:
                build_server()
            program = find_server()
        for model in models:
            model.prepare()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}\nFinished steps are kept, so running this again carries on.")
    except KeyboardInterrupt:
        sys.exit("Stopped before setting up had finished.")
    print(f"Using {program}, with models in {CACHE}", flush=True)
    if not options.prepare:
        with suppress(KeyboardInterrupt):
            serve(program, models, options.port)


if __name__ == "__main__":
    main()
