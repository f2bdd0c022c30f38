"""A saved office goes on exactly as if it had never stopped."""

import shutil
from dataclasses import dataclass, field, replace

from engine.folders import ASSETS, MAPS
from engine.sim.base import clock
from engine.sim.levers.inputs import Advise, EditOffice, Gift, Nudge, PinWish, Plant, SwapDesks
from engine.sim.story import dilemmas
from engine.store import autosave, shelf
from engine.store.codec import decode, detach, encode
from engine.store.log import Search
from tests.saves import unpack
from tools.kill_saves import kill_often
from tools.mock_server import MockServer


def test_restarts_in_mid_scene_and_overnight_change_no_record(start):
    end = clock.DAY + 3 * clock.HOUR
    for pause in (1, 2 * clock.HOUR, 3 * clock.HOUR):
        running = start(pause)
        while not any(scene.played for scene in running.session.world.scenes.values()):
            running.session.step()
        running.close()
    start(clock.DAY - running.session.world.tick).close()
    resumed, unbroken = start(end - clock.DAY), start(end, save=None)

    assert resumed.resumed and not unbroken.resumed
    assert encode(resumed.log(Search())) == encode(unbroken.log(Search()))
    assert encode(resumed.session.world) == encode(unbroken.session.world)


def test_a_rumour_with_its_versions_and_its_thread_goes_on_after_a_restart(start):
    def planted(running):
        teller = running.session.world.present()[0].id
        running.session.do(Plant(teller, "Someone pads {their} expenses.", "pads", stake="misconduct", true=False))
        for _ in range(2 * clock.DAY):
            running.session.step()
        return running

    stopped = planted(start(2 * clock.HOUR))
    assert any(thread.fact == "pads" for thread in stopped.session.world.storyline.threads)
    stopped.close()
    resumed, unbroken = start(3 * clock.DAY), planted(start(2 * clock.HOUR, save=None))
    for _ in range(3 * clock.DAY):
        unbroken.session.step()
    assert resumed.session.world.facts["pads"].settled
    assert encode(resumed.session.world) == encode(unbroken.session.world)


def test_what_the_players_hand_has_set_going_goes_on_after_a_restart(start):
    def played(running):
        world = running.session.world
        (thread,) = dilemmas.asking(world)
        advice = Advise(thread.concerned, thread.dilemma.options[0])
        wish, nudge = PinWish("couple", "minjae", "haeun"), Nudge("nari", "praise", "yuna")
        for move in (advice, wish, nudge, SwapDesks("jihoon", "haeun")):
            running.session.do(move)
        return running

    noon = clock.tick_at(1, clock.LUNCH)
    played(start(noon)).close()
    resumed, unbroken = start(4 * clock.HOUR), played(start(noon, save=None))
    for _ in range(4 * clock.HOUR):
        unbroken.session.step()
    assert resumed.session.world.hand.neighbours
    assert encode(resumed.session.world) == encode(unbroken.session.world)


def test_a_save_follows_the_players_moves_and_a_departure(start, save):
    running = start(2 * clock.HOUR)
    running.save()
    world = running.session.world
    leaver, stayer = world.office.people[-1].id, world.present()[0].id
    running.session.do(Gift(stayer))
    running.session.do(Plant(stayer, "We are {moving} 🏢"))
    bonds = tuple(bond for bond in world.office.bonds if leaver not in (bond.source, bond.to))
    running.session.do(EditOffice(replace(world.office, people=world.office.people[:-1], bonds=bonds)))
    running.close()

    loaded = shelf.load(save).state.world
    assert leaver in loaded.former
    assert loaded == world and encode(loaded) == encode(world)


def test_an_autosave_holds_the_moment_it_began_while_the_office_runs_on(start, save, monkeypatch):
    monkeypatch.setattr(autosave, "INTERVAL", 0)
    running = start(clock.HOUR)
    moment = encode(running.session.world)
    assert running.autosave()
    for _ in range(clock.HOUR):
        running.session.step()
    running.close(save=False)
    assert encode(shelf.load(save).state.world) == moment


def test_no_autosave_starts_before_it_is_due(start):
    assert not start(5).autosave()


def test_a_save_opens_after_its_office_and_map_files_are_gone(start, tmp_path):
    mine = tmp_path / "mine"
    shutil.copytree(MAPS, mine / "maps")
    shutil.copytree(ASSETS / "tilesets", mine / "assets" / "tilesets")
    (mine / "two.toml").write_text('[[people]]\nname = "Ada"\n[[people]]\nname = "Bo"\n', encoding="utf-8")
    files = {"office": str(mine / "two.toml"), "map": mine / "maps" / "office.tmx"}
    first = start(10, **files)
    first.close()
    same = start(**files)
    same.close()
    shutil.rmtree(mine)

    again = start(10, **files)
    assert list(again.session.world.people) == ["ada", "bo"]
    assert again.map_files == first.map_files
    assert not same.notices and "--office, --map" in again.notices[0].en


def test_prompts_are_kept_for_three_days_and_vectors_for_good(start):
    with MockServer() as server:
        running = start(2 * clock.HOUR, model=server.choice())
        lines = [record for _, record in running.log(Search(types=["line"]))]
        scene = next(line["scene"] for line in lines if line["source"] == "model")
        prompt = running.prompt(scene)
        running.session.vectors["a text"] = b"\x00\xff"
        running.close()
    running = start()
    assert prompt and running.session.vectors["a text"] == b"\x00\xff"
    for day, expected in ((3, prompt), (4, None)):
        running.session.world.tick = clock.tick_at(day, clock.OPENING)
        running.save()
        assert running.prompt(scene) == expected


def test_the_first_fixture_keeps_its_language_and_its_log_as_it_plays_on(start, save):
    unpack("format-1.town", save)
    running = start(4 * clock.HOUR, seed=None, lang=None)
    running.close()

    reopened = start(seed=None, lang=None)
    lines = reopened.log(Search(types=["line"]))
    assert reopened.session.lang == "ko" and len(reopened.session.world.people) == 10
    assert reopened.log(Search(kinds=["gift"], day=2))
    assert lines[0].record["day"] == 1 and lines[-1].record["time"] > "12:00"


def test_a_killed_game_leaves_a_whole_save(tmp_path):
    tally = kill_often(4, tmp_path)
    assert tally["whole"] == 4, tally


@dataclass
class Drawer:
    sums: dict[int, float] = field(default_factory=dict)
    piles: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    label: str | None = None


def test_the_codec_keeps_order_and_every_bit_and_a_copy_is_left_alone():
    drawer = Drawer({9: 0.1 + 0.2, 1: 5, 4: -0.0}, {"b": [(1, 2)], "a": []})
    before, copy = repr(drawer), detach(drawer)
    assert repr(decode(Drawer, encode(drawer))) == before
    drawer.piles["a"].append((3, 4))
    assert repr(copy) == before
