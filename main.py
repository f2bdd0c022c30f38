"""Office Town's entry point: `uv run main.py` in a clone, `officetown` when installed."""

import sys


def main() -> None:
    from game.cli import run

    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
