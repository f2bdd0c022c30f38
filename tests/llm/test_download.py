"""The built-in model's download, against a loopback stand-in for its site."""

import errno
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from engine.llm.builtin import catalogue, download
from engine.llm.builtin.catalogue import SOURCE, builtin_choice, claimed, offer
from engine.llm.builtin.download import Download
from engine.sim.base.text import BadInput
from game.cli import run
from tests.patience import PATIENCE
from tests.served import CONTENT

HALF = len(CONTENT) // 2


def fetch():
    return Download(offer()).finished.result(PATIENCE)


def refusal():
    with pytest.raises(BadInput) as raised:
        fetch()
    assert not offer().downloaded and raised.value.message.ko
    return raised.value.message.en


def test_the_offer_that_comes_with_the_game_names_one_revision_over_https(monkeypatch):
    monkeypatch.delenv(SOURCE, raising=False)
    model = offer()
    assert model.url.startswith("https://") and "/main/" not in model.url and model.licence


def test_the_commands_download_list_and_remove_it(hub, capsys):
    def says(*argv, status=0):
        assert run([*argv, "--lang", "en"]) == status
        return "".join(capsys.readouterr())

    assert "officetown model download" in says("simulate", "--days", "1", "--model", "builtin", status=2)
    assert "Not downloaded" in says("model", "list") and not hub.starts
    hub.faults.append("cut")
    assert "cut off" in says("model", "download", status=2)
    assert "50% downloaded" in says("model", "list")
    assert "Downloaded" in says("model", "download")
    assert builtin_choice().file.read_bytes() == CONTENT
    assert "Downloaded" in says("model", "download") and hub.starts == [0, HALF]
    assert "Removed" in says("model", "remove")
    assert "no model to remove" in says("model", "remove")


def test_a_cancelled_download_resumes_where_it_stopped(hub):
    hub.faults.append("stall")
    first = Download(offer())
    while first.arrived < HALF and not first.finished.done():
        time.sleep(0.01)
    first.cancel()
    second = Download(offer(), after=first)
    hub.released.set()
    assert second.finished.result(PATIENCE) and first.finished.result() is False
    assert HALF <= hub.starts[1] < len(CONTENT) and offer().path.read_bytes() == CONTENT


def test_a_server_that_falls_silent_counts_as_a_cut(hub, monkeypatch):
    monkeypatch.setattr(download, "SILENCE", 0.5)
    hub.faults.append("stall")
    assert "cut off" in refusal() and offer().arrived == HALF


def test_a_server_that_ignores_the_range_sends_it_all_again(hub):
    hub.faults.extend(["cut", "no_ranges"])
    refusal()
    assert fetch() and offer().path.read_bytes() == CONTENT


def test_a_wrong_hash_is_deleted_and_the_next_try_starts_afresh(hub):
    hub.faults.append("garbled")
    assert "damaged" in refusal() and not offer().arrived
    assert fetch() and hub.starts == [0, 0]


@pytest.mark.parametrize(("fault", "words"), [("portal", "sign-in page"), ("403", "error 403"), ("503", "error 503")])
def test_an_answer_that_is_not_the_model_costs_nothing_that_has_arrived(hub, fault, words):
    hub.faults.extend(["cut", fault])
    refusal()
    assert words in refusal() and offer().arrived == HALF
    assert fetch()


def test_a_site_that_is_down_is_named(hub):
    hub.close()
    assert "Cannot reach 127.0.0.1" in refusal()


@pytest.mark.parametrize(
    ("owner", "name", "found", "words"),
    [
        (shutil, "disk_usage", {"free": 1000}, "disk is too full"),
        (psutil, "virtual_memory", {"total": 10**9, "available": 10**9}, "this one has 1.00 GB"),
        (psutil, "virtual_memory", {"total": 10**10, "available": 10**8}, "Close other programs"),
    ],
)
def test_disk_and_memory_are_checked_before_any_request(hub, monkeypatch, owner, name, found, words):
    monkeypatch.setattr(psutil, "swap_memory", lambda: SimpleNamespace(free=0))
    monkeypatch.setattr(owner, name, lambda *_: SimpleNamespace(**found))
    assert words in refusal() and not hub.starts


def test_a_disk_that_fills_up_on_the_way_is_named(hub, monkeypatch):
    usual = Path.open

    def full(path, *arguments, **options):
        if path.suffix == ".part":
            raise OSError(errno.ENOSPC, "No space left on device")
        return usual(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", full)
    assert "disk is too full" in refusal()


def test_two_games_do_not_write_the_same_file(hub):
    with claimed():
        assert "Another Office Town" in refusal()


def test_a_folder_that_cannot_be_made_is_named(hub):
    catalogue.models_folder().write_text("in the way")
    assert str(catalogue.models_folder()) in refusal()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("sha256", "hash", "sha256"), ("http:", "file:", "url"), ("=", ":", "line 1"), ("\n", " " * 10_000, "bytes")],
)
def test_a_source_file_with_a_mistake_is_refused(hub, tmp_path, old, new, words):
    source = tmp_path / "source.toml"
    source.write_text(source.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadInput, match=words):
        offer()
