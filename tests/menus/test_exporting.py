"""An export is written on a thread, from the office as it stood when it was asked for."""

import json
import threading

import pytest

from engine.store.log import Search
from game import exporting
from game.menus import ExportDialog
from game.untold import take_untold


@pytest.fixture
def gate(monkeypatch):
    """Exports wait until it is set."""
    gate, export_to = threading.Event(), exporting.export_to

    def held(*arguments):
        assert gate.wait(30)
        export_to(*arguments)

    monkeypatch.setattr(exporting, "export_to", held)
    yield gate
    gate.set()


@pytest.fixture
def begun(play, gate):
    """The player, the file, and the records that it should hold. Some are in the save, and some not yet."""
    player = play()
    player.run(minutes=30)
    player.host.running.save()
    player.run(minutes=30)
    player.open(ExportDialog)
    (folder := player.documents / "out").mkdir()
    player.press("3", "enter")
    player.fill("file", "out/story")
    player.press("enter")
    return (
        player,
        folder / "story.jsonl",
        [(record["tick"], record["type"]) for _, record in player.host.running.log(Search())],
    )


def records_in(path):
    return [
        (record["tick"], record["type"]) for record in map(json.loads, path.read_text(encoding="utf-8").splitlines())
    ]


def test_the_office_plays_on_and_is_saved_and_a_notice_says_when_it_is_done(begun, gate):
    player, path, records = begun
    assert player.sees("Exporting") and not player.clipped() and not player.overlaps()
    player.press("escape")
    player.run(minutes=60)
    player.host.running.save()
    assert not path.exists()
    gate.set()
    player.until(lambda: player.sees(f"exported to {path}"))
    assert records_in(path) == records


@pytest.mark.parametrize("dialog_open", [True, False])
def test_a_failure_is_told(begun, gate, dialog_open):
    player, path, _ = begun
    if not dialog_open:
        player.press("escape")
    path.parent.rmdir()
    gate.set()
    player.until(lambda: player.sees("was not exported"))
    assert player.sees("a folder that exists") and not player.sees("Exporting")


@pytest.mark.parametrize("end", ["reset", "close"])
def test_it_is_finished_before_the_office_starts_over_or_the_game_ends(begun, gate, end):
    player, path, records = begun
    threading.Timer(0.2, gate.set).start()
    getattr(player.host, end)()
    assert records_in(path) == records


def test_a_failure_as_the_game_ends_is_kept_for_the_next_window(begun, gate):
    player, path, _ = begun
    path.parent.rmdir()
    gate.set()
    player.host.close()
    assert any("was not exported" in notice.en for notice in take_untold())
