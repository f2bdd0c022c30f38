"""The simulation, its minds and its saves. Nothing here draws."""
