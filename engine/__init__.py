"""The simulation, its minds and its saves. Nothing here draws."""

import sys

from engine.released import OldPaths

sys.meta_path.append(OldPaths())
