"""Saves: one SQLite file for each office, as docs/saves.md describes.

`reader` opens a save without changing it, `writer` and `autosave` keep one up to date, and `shelf`
handles whole files.
"""
