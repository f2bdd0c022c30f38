"""Run Windows' Python under Wine, with these arguments: `uv run python -m tools.wine -m pytest tests/store`."""

import sys

from tools.wine.running import run_python

if __name__ == "__main__":
    sys.exit(run_python(sys.argv[1:]))
