"""Reads an office as a story: what was worth telling, and what is left hanging. It changes nothing."""
