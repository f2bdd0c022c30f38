"""The monkey's short run, and that it notices each kind of failure. `python -m tools.monkey` is the long one."""

import threading
from collections import Counter
from concurrent.futures.process import BrokenProcessPool
from functools import partial

import pytest

from game.running import Request
from game.ui import Screen
from tools.monkey import __main__ as command
from tools.monkey.driver import Driver, Trap
from tools.monkey.fence import fenced
from tools.monkey.run import Outcome, play

SEED = 1
MOST_ACTIONS = 2500  # A tour needs about 350, unless there is a screen that it cannot reach.


@pytest.fixture(scope="module")
def short_run():
    return fenced(partial(play, tour=True), SEED, MOST_ACTIONS)


def test_a_short_run_meets_no_error(short_run):
    replay = f"python -m tools.monkey --seeds {SEED} --actions {short_run.actions.total()}"
    assert not short_run.failure, f"{short_run.failure}\nTo replay it: {replay}"


def test_a_short_run_reaches_every_screen(short_run):
    assert not short_run.unreached, "Give each a way in, in tools/monkey/routes.py."


def test_a_seed_plays_the_same_way_again(short_run):
    again = fenced(play, SEED, 30)
    assert again.digests == short_run.digests[:31]
    assert again.unreached, "So few actions cannot have been everywhere."


def fail(*_):
    raise LookupError


def sabotage(folder):
    """Runs behind the fence. Returns what was raised for each harm done."""
    driver = Driver(SEED)
    driver.open(Request(office="sitcom", seed=SEED))

    def in_a_screen():
        driver.app.push(type("Broken", (Screen,), {"draw": fail})())
        try:
            driver.frame(0.1)
        finally:
            driver.app.pop()

    def while_recovering():
        driver.app.push(type("Stuck", (Trap,), {"on_close": fail})())
        driver.frame(0.1)

    def to_a_save():
        path = driver.close()
        path.write_bytes(path.read_bytes()[:9000])
        driver.reopen_saves()

    def in_a_thread():
        thread = threading.Thread(target=fail)
        thread.start()
        thread.join()
        driver.open(Request(office="sitcom"))

    raised = []
    for harm in (in_a_screen, while_recovering, to_a_save, in_a_thread):
        try:
            harm()
        except Exception as error:
            raised.append(type(error.__cause__ if type(error) is RuntimeError else error).__name__)
    return raised


def test_an_error_counts_in_a_screen_in_the_recovery_in_a_save_and_in_a_thread():
    assert fenced(sabotage) == ["LookupError", "LookupError", "Unreadable", "LookupError"]


def ran(failure="", unreached=()):
    return Outcome(Counter(Editor=7), Counter(click=7), set(unreached), 1.0, [0], failure)


@pytest.mark.parametrize(
    ("outcomes", "code", "said"),
    [
        ([ran(unreached=["Recap"]), ran(unreached=["Lobby"])], 0, "Every screen was reached"),
        ([ran(unreached=["Recap"]), ran(unreached=["Lobby", "Recap"])], 1, "Never reached: Recap."),
        ([ran(), ran("KeyError")], 1, "KeyError\nTo replay it: python -m tools.monkey --seeds 1 --actions 7"),
        ([None, ran()], 1, "died.\nTo replay it: python -m tools.monkey --seeds 0 --actions 5000"),
    ],
)
def test_the_long_run_fails_on_an_error_or_on_a_screen_that_no_seed_reached(monkeypatch, capsys, outcomes, code, said):
    def pretend(work, seed, actions):
        if not outcomes[seed]:
            raise BrokenProcessPool
        return outcomes[seed]

    monkeypatch.setattr(command, "fenced", pretend)
    assert command.main(["--seeds", "0", "1"]) == code
    assert said in capsys.readouterr().out
