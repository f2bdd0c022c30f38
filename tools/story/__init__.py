"""Measures whether the office stays worth watching: `python -m tools.story`."""
