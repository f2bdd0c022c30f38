"""`clip`, which draws with no display."""

import os
import subprocess
import sys

import pytest
from PIL import Image

from engine.folders import ROOT
from engine.sim.base.clock import HOUR
from game.cli import run
from game.running import Request, Running
from game.ui import set_language
from tests.patience import PATIENCE


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    running = Running(Request(save=tmp_path_factory.mktemp("clip") / "my.town", seed=1, lang="ko"))
    for _ in range(2 * HOUR):
        running.session.step()
    running.close()
    return running.path


@pytest.fixture
def clip(save, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def clip(*flags, status=0):
        got, output = run(["clip", str(save), "--lang", "en", *flags]), capsys.readouterr()
        assert got == status, output.err
        return output

    yield clip
    set_language("en")


def scenes(listing):
    return [row.split()[0] for row in listing.out.splitlines()[1:]]


def test_every_scene_that_is_listed_can_be_drawn_and_the_save_is_not_changed(clip, save, tmp_path):
    before, big, every = save.read_bytes(), scenes(clip()), scenes(clip("--day", "1"))
    assert big and set(big) < set(every)
    for scene in every[:6]:
        assert not clip("--scene", scene, "-o", f"{scene}.PNG").err
    assert len({(tmp_path / f"{scene}.PNG").read_bytes() for scene in every[:6]}) == 6
    assert save.read_bytes() == before


def test_a_gif_is_made_in_a_process_with_no_video_driver(clip, save, tmp_path):
    command = [sys.executable, ROOT / "main.py", "clip", save, "--scene", scenes(clip())[0], "-o", "장면.gif"]
    subprocess.run(command, env=os.environ | {"SDL_VIDEODRIVER": "none-at-all"}, check=True, timeout=PATIENCE)
    assert (tmp_path / "장면.gif").stat().st_size < 5_000_000
    with Image.open("장면.gif") as gif:
        assert gif.width == 540 and gif.n_frames > 5


def test_a_season_under_way_has_its_picture(clip):
    clip("--season", "1", "-o", "season.png")
    with Image.open("season.png") as picture:
        assert picture.width == 1080


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--scene 9999 -o a.png", "scene 9999"),
        ("--scene 0 -o a.png", "whole number"),
        ("--scene 1", "-o"),
        ("--scene 1 -o a.jpg", ".png or .gif"),
        ("--scene 1 -o nowhere/a.png", "folder that exists"),
        ("--season 1 -o a.gif", "end in .png"),
        ("--season 2 -o a.png", "latest is 1"),
        ("--day 2", "latest is 1"),
        ("--scene 1 --season 1 -o a.png", "only one"),
        ("-o a.png", "--scene"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_file(clip, tmp_path, flags, cause):
    assert cause in clip(*flags.split(), status=2).err
    assert not list(tmp_path.iterdir())
