"""The simulation, its minds and its saves. Nothing here draws."""

import sys

from engine.released import OldPaths

sys.meta_path.insert(0, OldPaths())  # first, or a moved package's modules would be loaded a second time
