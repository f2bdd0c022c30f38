"""Where release 0.1 had `game.cast`, for the scripts that import it from here."""

from game.cast import *  # noqa: F403
