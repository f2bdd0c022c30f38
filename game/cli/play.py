"""`play`: opens the window."""

from argparse import Namespace

from game.cli.choices import request
from game.cli.console import Console
from game.window import play


def run(args: Namespace, console: Console) -> int:
    play(request(args, console), console.warn)
    return 0
