"""A thread that loads keeps out of the frames' way."""

import gc
import sys
import threading
from importlib import import_module

import pytest

from engine import background


@pytest.fixture
def loader(tmp_path, monkeypatch):
    (tmp_path / "slow_library.py").write_text("", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)

    def load():
        with background.loading():
            import_module("slow_library")

    yield threading.Thread(target=load)
    del sys.modules["slow_library"]


def test_an_import_waits_for_the_frame_under_way(loader, monkeypatch):
    monkeypatch.setattr(background, "PATIENCE", 60)
    with background.frame():
        loader.start()
        loader.join(0.2)
        assert "slow_library" not in sys.modules
    loader.join()
    assert "slow_library" in sys.modules


def test_a_frame_may_wait_for_the_loading(loader):
    with background.frame():
        loader.start()
        loader.join(30)
        assert "slow_library" in sys.modules


def test_the_collector_is_back_once_the_last_loading_ends_however_it_ends():
    with pytest.raises(OSError), background.loading():
        with background.loading():
            pass
        assert not gc.isenabled()
        raise OSError
    assert gc.isenabled()
