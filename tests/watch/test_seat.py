"""Taking a seat by mouse: sitting down, walking, talking, answering and leaving."""

import pytest
from pygame import Rect

from engine.sim.base import clock
from engine.sim.base.text import LANGS
from engine.sim.levers.inputs import TakeSeat
from engine.sim.talk import spoken_to
from engine.store.log import Search
from game.boards.chronicle.moves import MovesPage
from game.maps import Scenery
from game.ui import t
from game.watch import hand, seat
from game.watch.bubbles import Bubbles
from game.watch.story import Line
from tests.watch.test_hand import fits, moves
from tools.mock_server import MockServer

EARLY = clock.HOUR


@pytest.fixture
def early(monkeypatch):
    """Two days take seconds to run."""
    monkeypatch.setitem(hand.ARRIVES, "seat", EARLY)


def be_spoken_to(player, who="nari"):
    session = player.host.running.session
    session.do(TakeSeat(who))
    for _ in range(2 * clock.DAY):
        session.step()
        if (question := spoken_to.waiting(session.world)) and len(question.outcomes) > 1:
            player.frames(2)
            return question
    raise AssertionError("nobody spoke")


def test_it_is_not_offered_on_the_first_morning(watch):
    assert not watch(ticks=EARLY).has("hand.seat")


@pytest.mark.parametrize("lang", LANGS)
def test_an_intern_joins_walks_talks_and_leaves(watch, early, lang):
    player = watch(ticks=EARLY, lang=lang, size=(1024, 600))
    player.click("hand.seat")
    player.fill("name", "Sol")
    assert fits(player)
    player.click("make")
    player.wait(1)
    player.press("space")
    assert player.sees(t("seat.you", name="Sol")) and fits(player)
    world, size = player.world, Scenery.tile_size
    x, y = min(tile for tile in world.layout.paths.open if tile[1] == world.floor.height // 2 and tile[0] > 3)
    player.click(player.parts.floor.things.on_screen(player.ui, Rect(x * size, y * size, size, size)).center)
    assert world.people["intern"].spot == (x, y)
    player.click("seat.talk")
    player.click(f"who.{next(p.id for p in world.present() if not p.scene)}")
    player.click("move.praise")
    assert fits(player) and player.sees(t("seat.talk.no_model"))
    player.click("make")
    assert [move["act"] for move in moves(player, "approached")] == ["praise"]
    player.click("seat.leave")
    player.frames(2)
    assert world.hand.seat is None and player.has("hand.seat")
    assert len(MovesPage(player.host, print).choices()) == 2


@pytest.mark.parametrize("lang", LANGS)
def test_a_question_slows_the_office_but_does_not_stop_it(watch, lang):
    player = watch(lang=lang, size=(1024, 600), big_moments=True)
    player.viewing.pace.run(4)
    question = be_spoken_to(player)
    tick = player.world.tick
    player.wait(1)
    assert 0 < player.world.tick - tick <= clock.TICKS_PER_SECOND + 1 and fits(player)
    player.click(f"answer.{question.outcomes[-1]}")
    assert [move["outcome"] for move in moves(player, "answered")] == [question.outcomes[-1]]
    assert not player.has(f"answer.{question.outcomes[-1]}")


def test_with_a_model_the_office_waits_only_while_keys_keep_coming(watch):
    with MockServer() as server:
        player = watch(model=server.choice())
        question = be_spoken_to(player)
        player.fill("seat.words", "Says who?")
        tick = player.world.tick
        player.wait(seat.TYPING_PAUSE / 2, 0.25)
        assert player.world.tick == tick
        assert player.until(lambda: player.world.tick > tick, seat.TYPING_PAUSE)
        player.click(f"answer.{question.outcomes[0]}")
        assert player.until(lambda: any(line["source"] == "player" for line in player.lines()), 20)
        player.press("w")
        player.frames(2)
        assert player.sees("Says who?")


def test_neither_the_bar_nor_a_question_hides_the_player_at_any_desk(watch):
    player = watch()
    question = be_spoken_to(player)
    player.press("space")
    me, bar = player.world.people["nari"], player.parts.seat
    assert not player.find("seat.leave").colliderect(player.find("map"))
    for desk in player.world.layout.desks:
        me.tile = me.came_from = desk.tile
        player.parts.floor._posed_for = bar._question = None
        player.frames(2)
        assert player.has(f"answer.{question.outcomes[0]}")
        assert player.parts.floor.places["nari"].collidelist(bar.covered) < 0


def test_enter_after_a_name_joins(watch, early):
    player = watch(ticks=EARLY)
    player.click("hand.seat")
    player.fill("name", "Sol")
    player.press("enter")
    assert player.sees(t("seat.you", name="Sol"))


def test_a_whisper_to_the_player_is_open(watch):
    player = watch(ticks=4 * clock.HOUR)
    line = next(Line.of(entry) for entry in player.host.running.log(Search(channels=["whisper"])) if entry.record["to"])
    for ears, hushed in ((line.to, False), (line.speaker, False), ("somebody else", True), (None, True)):
        bubbles = Bubbles()
        bubbles.offer(line, ears)
        assert [bubble.hushed for bubble in bubbles.showing] == [hushed]
