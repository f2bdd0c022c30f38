"""Calls to a server: the wire, its faults, the budget and the worker thread."""
