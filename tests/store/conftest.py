import pytest

from game.running import Request, Running


@pytest.fixture
def save(tmp_path):
    return tmp_path / "우리 사무실 #1 100%.town"


@pytest.fixture
def start(save):
    """`start(ticks, **request)` opens the test's save and runs it for a while."""
    opened = []

    def start(ticks=0, **request):
        running = Running(Request(**{"save": save, "seed": 7, "lang": "en"} | request), wait=True)
        opened.append(running)
        for _ in range(ticks):
            running.session.step()
        return running

    yield start
    for running in opened:
        running.close(save=False)
