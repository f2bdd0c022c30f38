"""Watching again, and showing a friend."""

import shutil
import threading
from dataclasses import replace
from pathlib import Path

import copykitten
import pytest
from PIL import Image

from engine.sim.base.clock import DAY, HOUR
from engine.sim.levers.inputs import EditOffice
from engine.store.codec import encode
from engine.store.log import Search
from game.ui import t
from game.watch import WatchScreen
from game.watch.clips import files
from game.watch.clips.replay import Replay
from game.watch.story import Talk

pytestmark = pytest.mark.usefixtures("clipboard")
OLD_SAVE = Path(__file__).parents[1] / "fixtures" / "format-1.town"


def first_talk(player):
    lines = player.lines(channels=["say"])
    return [line for line in lines if line["scene"] == lines[0]["scene"]]


def until_written(player, done):
    """The thread's work is waited for by joining it, so no clock is involved."""
    dialog = player.app.top
    while not done(dialog):
        dialog._worker.submit(int).result()
        player.frames()
    player.frames()
    return dialog


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_scene_in_the_feed_is_watched_again_and_the_office_is_left_as_it_was(watch, lang):
    player = watch(ticks=HOUR, lang=lang, size=(1024, 600))
    player.viewing.pace.paused = True
    talk = [item for item in player.parts.feed.reel.story.items if isinstance(item, Talk)][-1]
    player.click("clip.watch")
    player.viewing.pace.paused = False
    before, replay, heard = encode(player.world), player.app.top, set()
    while not replay.showing.over:
        player.frames(1, 0.25)
        heard |= {*player.texts()}
        assert not player.clipped()
    assert {line.text for line in talk.lines} <= heard
    assert encode(player.world) == before
    player.press("escape")
    assert isinstance(player.app.top, WatchScreen)


def test_people_are_where_they_were_and_as_they_were_though_one_has_left_and_one_has_changed(watch):
    player = watch(ticks=HOUR)
    world, office = player.world, player.world.office
    player.host.running.session.step()
    then = world.tick - 1
    truth = {person.id: (person.tile, person.persona) for person in world.present()}
    gone, changed = (world.people[who].persona for who in list(truth)[:2])
    dyed = replace(changed, look=replace(changed.look, hair_color="blue", hair="bun"))
    people = tuple(dyed if each is changed else each for each in office.people if each is not gone)
    player.host.running.session.do(EditOffice(replace(office, people=people, bonds=(), secrets=(), past=())))
    player.wait(1)
    player.host.cinema.watch_from(then)
    shown = player.app.top.showing.past.world
    assert gone.id in world.former
    assert {person.id: (person.tile, person.persona) for person in shown.present()} == truth


def test_a_big_moment_is_staged_again_unless_that_is_turned_off(watch):
    player = watch(size=(1024, 600))
    session = player.host.running.session
    while not (found := player.lines(kinds=["outburst"])):
        for _ in range(HOUR):
            session.step()
    for staged in (True, False):
        player.host.change(big_moments=staged)
        player.host.cinema.watch(found[0])
        replay, seen = player.app.top, set()
        while not replay.showing.over:
            player.frames(1, 0.25)
            seen.add(replay.showing.playback is not None)
        assert (True in seen) == staged
        assert player.sees(found[0]["text"])
        replay.close()


def test_the_recap_opens_a_whole_day_whose_big_moments_are_a_click_away(watch):
    player = watch(ticks=2 * HOUR)
    player.click("recap")
    player.click("clip.day")
    showing = player.app.top.showing
    assert (showing.ticks.start, showing.ticks.stop) == (0, player.world.tick)
    player.press("space")
    player.click("replay.moment")
    assert 0 <= showing.big_moments[-1].record["tick"] - showing.tick < HOUR


def test_an_old_ordinary_scene_says_that_it_is_gone(watch):
    player = watch(ticks=DAY // 2)
    player.host.running.save()
    player.world.tick = 7 * DAY
    player.host.running.save()
    footage = player.host.running.footage(1)
    lost = next(line for line in player.lines() if not footage.at(line["tick"]))
    player.host.cinema.watch(lost)
    player.frames()
    assert player.sees(t("clips.unrecorded.scene"))
    assert not any(isinstance(screen, Replay) for screen in player.app.screens)


def test_a_scene_of_a_format_1_save_was_not_recorded_but_makes_a_strip(watch, tmp_path):
    player = watch(save=shutil.copy(OLD_SAVE, tmp_path / "old.town"), seed=None)
    line = player.host.running.log(Search(types=("line",)))[0].record
    player.host.cinema.watch(line)
    player.frames()
    assert player.sees(t("clips.unrecorded.scene"))
    player.host.cinema.share(line)
    assert Image.open(until_written(player, lambda dialog: dialog.png).png).width == 1080
    assert player.sees(t("clips.unrecorded.strip"))


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_one_click_saves_and_copies_a_strip_and_one_more_makes_a_gif(watch, home, clipboard, monkeypatch, lang):
    player, encoders, write = watch(ticks=HOUR, lang=lang, size=(1024, 600)), [], files.write_gif
    monkeypatch.setattr(files, "write_gif", lambda *args: (encoders.append(threading.current_thread()), write(*args)))
    player.click("clip.share")
    dialog = until_written(player, lambda dialog: dialog.png)
    assert dialog.png.parent == home / "pictures"
    assert clipboard == [Image.open(dialog.png).size]
    assert player.sees(t("clips.share.copied"))
    player.click("share.gif")
    assert Image.open(until_written(player, lambda dialog: dialog.gif).gif).n_frames > 1
    assert encoders and threading.main_thread() not in encoders
    assert not player.clipped()


def test_the_office_is_a_still_behind_a_gif_that_is_being_made_and_no_longer(watch, clipboard):
    player = watch(ticks=HOUR)
    player.click("clip.share")
    dialog = until_written(player, lambda dialog: dialog.png)
    corner = player.app.ui.surface.get_at((20, 300))
    player.click("share.gif")
    for _ in range(5):
        player.app.frame(0)
    assert dialog.filming and not dialog.overlay and player.app.ui.surface.get_at((20, 300)) == corner
    until_written(player, lambda dialog: dialog.gif)
    assert dialog.overlay


def test_with_no_clipboard_it_is_only_saved_and_never_over_an_earlier_one(watch, monkeypatch):
    def refuse(*_):
        raise copykitten.CopykittenError("no display")

    monkeypatch.setattr(copykitten, "copy_image", refuse)
    player, paths = watch(ticks=HOUR), set()
    for _ in range(2):
        player.host.cinema.share(first_talk(player)[0])
        paths.add(until_written(player, lambda dialog: dialog.png).png)
        assert not player.sees(t("clips.share.copied"))
        player.click("share.close")
    assert len(paths) == 2


def test_a_folder_that_cannot_be_made_is_named(watch, home):
    (home / "pictures").write_text("in the way", encoding="utf-8")
    player = watch(ticks=HOUR)
    player.click("clip.share")
    assert not until_written(player, lambda dialog: not dialog._saving).png
    assert player.sees("pictures")


def test_the_season_board_makes_one_picture(watch):
    player = watch(ticks=2 * HOUR)
    for target in ("board", "season", "clip.season"):
        player.click(target)
    assert Image.open(until_written(player, lambda dialog: dialog.png).png).width == 1080
    assert not player.has("share.gif")


def test_a_gif_that_would_be_too_large_loses_frames_and_lasts_as_long(tmp_path, monkeypatch):
    frames = [Image.effect_noise((40, 40), 90).convert("RGB") for _ in range(12)]
    monkeypatch.setattr(files, "MAX_GIF", 12_000)
    files.write_gif(path := tmp_path / "noise.gif", frames, 0.1, 1)
    gif = Image.open(path)
    assert path.stat().st_size < 12_000
    assert gif.n_frames < 12 and gif.n_frames * gif.info["duration"] == 1200
