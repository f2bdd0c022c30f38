"""The command line. Each command is a module with `run(args, console)`, imported only when it is used."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from engine.sim.base.text import BadInput
from game.cli import failures
from game.cli.arguments import flagged_language, parse
from game.cli.console import Console
from game.cli.dialog import show_dialog
from game.language import system_language

OK, CRASHED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def run(argv: Sequence[str]) -> int:
    """Runs a command and returns its exit status. Nothing is ever raised."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The game's arrays are tiny, and a pool of BLAS threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would read the details of every installed package, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Nobody reads the output of a build that was opened from the desktop, or of a program that has none.
    unread = sys.stderr is None or (getattr(sys, "frozen", False) and not argv)
    console = Console(flagged_language(argv) or system_language())
    try:
        child = _load("engine.llm.builtin.child")
        if list(argv) == [child.FLAG]:
            child.main()
        args = parse(argv, console.lang)
        status: int = _load(f"game.cli.{args.command}").run(args, console)
        sys.stdout.flush()
    except SystemExit:  # after --help or --version
        return OK
    except BadInput as refusal:
        failures.refuse(refusal, console)
        if unread:
            show_dialog([refusal.message], console.lang)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # `head` has read enough
        console.drop_output()
        return OK
    except Exception as error:
        failures.report_crash(error, console, unread)
        return CRASHED
    return status


def _load(module: str) -> ModuleType:
    # Modules are never garbage. Keeping the collector off them speeds the start and shortens its pauses.
    gc.disable()
    try:
        return import_module(module)
    finally:
        gc.freeze()
        gc.enable()
