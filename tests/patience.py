"""How long a test waits for another thread or process. Only a hang should use it up, however busy the machine is."""

import time

PATIENCE = 180  # seconds


def looks(pause):
    """Loop over it until something has happened. It sleeps between turns, and fails the test in the end."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        yield
        time.sleep(pause)
    raise AssertionError("it never happened")
