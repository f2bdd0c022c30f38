"""Office Town, installed. Importing it makes `engine` and `game`, which sit beside this file, importable."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent))
