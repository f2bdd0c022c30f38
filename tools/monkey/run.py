"""One seed's run, from the first frame to the saves that it leaves."""

import faulthandler
import importlib
import pkgutil
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from inspect import isabstract
from itertools import count
from pathlib import Path
from random import Random

import game
from engine.sim.base.text import Lang
from game.ui import Screen
from tools.monkey.driver import Driver
from tools.monkey.inputs import Enough, Inputs
from tools.monkey.monkey import Monkey
from tools.monkey.routes import ROUTES, go_home
from tools.monkey.samples import OFFICES, Samples

LANGUAGES: tuple[Lang, ...] = ("en", "ko")
# The most random actions after a route. The first lap is brisk, so that even a short run goes everywhere.
BRISK, LINGERING = 8, 70


@dataclass(frozen=True)
class Outcome:
    actions: Counter[str]  # by the screen that was on top
    kinds: Counter[str]  # the same actions, by what was done
    unreached: set[str]  # the game's screens that were never on top
    seconds: float  # of processor time
    digests: list[int]  # of the run up to each action
    failure: str  # the last actions and the error; empty if there was none


def play(folder: Path, seed: int, actions: int, tour: bool = False) -> Outcome:
    """Only for `fenced`. A shorter run is the beginning of a longer one with the same seed.

    A `tour` ends early, once it has taken every route and reached every screen.
    """
    screens, driver, failure = _screens(), Driver(seed), ""
    inputs, samples = Inputs(driver, actions), Samples(folder)
    try:
        driver.open(samples.request(OFFICES[seed % len(OFFICES)], LANGUAGES[seed % len(LANGUAGES)], seed))
        with suppress(Enough):
            _roam(Monkey(driver, inputs, samples, Random(seed)), lambda: tour and screens <= set(driver.frames))
        driver.close()
        driver.reopen_saves()
    except Exception:
        failure = "\n".join([*inputs.trail, traceback.format_exc()])
    faulthandler.cancel_dump_traceback_later()
    unreached = {screen.__name__ for screen in screens - set(driver.frames)}
    return Outcome(inputs.made, inputs.kinds, unreached, time.process_time(), inputs.digests, failure)


def _roam(monkey: Monkey, done: Callable[[], bool]) -> None:
    for lap in count():
        for route in monkey.chance.sample(ROUTES, len(ROUTES)):
            if lap and done():
                return
            go_home(monkey)
            route(monkey)
            for _ in range(monkey.chance.randrange(LINGERING if lap else BRISK)):
                monkey.act()


def _screens() -> set[type[Screen]]:
    """Found, not listed, so that a new screen with no way in fails the run."""
    for module in pkgutil.walk_packages(game.__path__, "game."):
        importlib.import_module(module.name)
    found = Screen.__subclasses__()
    for screen in found:
        found += screen.__subclasses__()
    return {screen for screen in found if screen.__module__.startswith("game.") and not isabstract(screen)}
