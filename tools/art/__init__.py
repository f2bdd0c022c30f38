"""Draws every picture, the office map and the sounds. Run it as `python -m tools.art`."""
