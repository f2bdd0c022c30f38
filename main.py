"""Office Town's entry point: `uv run main.py` in a clone, `officetown` when installed."""

import sys
from pathlib import Path


def main() -> None:
    # Installed, `game` and `engine` sit inside the one `officetown` folder, beside this file.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from game.cli import run

    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
