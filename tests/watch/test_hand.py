"""The levers in the window: each comes in its own time, and each can be pulled by mouse."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.sim.base import clock
from engine.sim.base.text import LANGS
from engine.sim.company import ledger, notice, overtime, staffing
from engine.sim.levers import season_wish
from engine.sim.levers.nudging import PROMPTINGS
from engine.sim.person import bonds
from engine.sim.social import romance
from engine.sim.state.hand import SeasonWish
from game import boards
from game.boards.wish_standing import on_course, standing
from game.cast import label
from game.maps import Scenery
from game.ui import t
from game.watch import cast
from game.watch.hand import ARRIVES, INTRODUCED_FOR, PLEADS_FOR, pull

ASKED = clock.tick_at(1, 11 * 60 + 55)


def moves(player, kind):
    player.frames(2)
    return player.lines(kinds=[kind])


def fits(player):
    player.frames(2)
    return not player.clipped() and not player.overlaps()


def test_the_first_minute_has_no_lever_in_it(watch):
    player = watch(ticks=clock.HOUR)
    player.click("roster.jihoon")
    player.frames(2)
    assert player.has("coffee")
    assert not any(map(player.has, ("hand.nudge", "hand.desks", "hand.wish", "hand.cards", "lever.try", "plea")))


def tips(player):
    player.frames(2)
    return [card for card in ("digest.close", "plea", "lever.try", "hint.next") if player.has(card)]


def test_one_tip_shows_at_a_time_and_each_gets_its_turn(watch):
    player = watch(ticks=ASKED, hints=True)
    player.press("space")
    player.parts.notices._sum_up("previously", 1)
    for card, close in (("digest.close",) * 2, ("plea", "plea.close"), ("lever.try", "lever.close")):
        assert tips(player) == [card]
        player.click(close)
    assert tips(player) == ["hint.next"]


def test_an_ignored_plea_gives_way_and_a_tip_that_waited_still_gets_its_time(watch):
    player = watch(ticks=ASKED, hints=True)
    player.press("space")
    seen = Counter()
    for _ in range(4 * round(PLEADS_FOR + INTRODUCED_FOR + 1)):
        player.viewing.pace.motion += 0.25
        player.frames()
        seen.update(card for card in ("plea", "lever.try", "hint.next") if player.has(card))
    assert [seen["plea"] / 4, seen["lever.try"] / 4] == pytest.approx([PLEADS_FOR, INTRODUCED_FOR], abs=1)
    assert tips(player) == ["hint.next"]
    player.click("hint.close")
    assert tips(player) == ["plea"]


def test_tips_that_are_asked_for_come_first(watch):
    player = watch(ticks=ARRIVES["nudge"])
    player.press("h")
    assert tips(player) == ["hint.next"]


@pytest.mark.parametrize("lever", ARRIVES)
def test_the_office_waits_while_a_move_is_chosen(watch, lever):
    player = watch(ticks=clock.HOUR)
    pull(player.viewing, lever)
    tick = player.world.tick
    player.wait(1, 0.25)
    assert player.world.tick == tick
    player.press("escape")
    player.wait(1, 0.25)
    assert player.world.tick > tick


def test_a_wish_for_two_says_why_one_person_twice_will_not_do(watch):
    player = watch()
    pull(player.viewing, "wish")
    player.frames(2)
    for target in ("wish.friends", "who.nari", "whom.nari"):
        player.click(target)
    assert player.sees(t("hand.wish.twice")) and fits(player)
    player.click("whom.bora")
    assert not player.sees(t("hand.wish.twice"))


def test_zooming_moves_no_button(watch):
    player = watch(ticks=ARRIVES["wish"])
    buttons = ("zoom.in", "zoom.out", "zoom.all", "hand.wish")
    before = list(map(player.find, buttons))
    player.click("zoom.in")
    assert player.viewing.camera.steps and list(map(player.find, buttons)) == before
    player.click("zoom.all")
    assert not player.viewing.camera.steps


def test_a_lever_is_introduced_once(watch):
    player = watch(ticks=ARRIVES["nudge"])
    assert player.sees(t("hand.nudge.new"))
    player.click("lever.close")
    player.frames(2)
    assert not player.sees(t("hand.nudge.new"))
    assert player.host.settings.levers_met == ("nudge",)


@pytest.mark.parametrize("lang", LANGS)
def test_advice_is_given_from_the_mark_and_the_office_does_not_wait(watch, lang):
    player = watch(ticks=ASKED, lang=lang, size=(1024, 600))
    (thread,) = player.viewing.asking
    player.click(f"plea.{thread.id}")
    tick = player.world.tick
    player.wait(1)
    assert player.world.tick > tick
    assert fits(player)
    player.click(f"choice.{thread.dilemma.options[0]}")
    assert [move["choice"] for move in moves(player, "advice")] == [thread.dilemma.options[0]]
    assert not player.has("plea")


@pytest.mark.parametrize("lang", LANGS)
def test_each_lever_is_pulled_by_mouse(watch, lang):
    player = watch(ticks=ARRIVES["cards"], lang=lang, size=(1024, 600))
    player.press("space")
    player.viewing.select("nari")
    player.frames(3)
    for lever, kind, *clicks in (
        ("nudge", "nudge", "act.praise", "who.yuna"),
        ("desks", "swap_desks", "who.haeun"),
        ("wish", "wish", "wish.friends", "who.nari", "whom.bora"),
        ("cards", "incident"),
    ):
        player.click(f"hand.{lever}")
        player.frames(2)
        for target in clicks or [f"card.{player.app.top.hand[0].incident.id}"]:
            player.click(target)
        assert fits(player), lever
        player.click("make")
        assert len(moves(player, kind)) == 1
        assert player.app.top is player.screen


def test_each_thing_answers_every_click_and_is_noticed_once(watch):
    player = watch(ticks=2 * clock.HOUR)
    things = player.viewing.stage.scenery.playthings
    assert sorted(thing for thing, _ in things) == ["arcade", "cat", "coffee_machine"]
    for thing, rect in things * 2:
        player.click(player.parts.floor.things.on_screen(player.ui, rect).move(0, -4).center)
        player.frames(1)
        assert player.sees(t(f"hand.thing.{thing}.noise"))
    assert [move["thing"] for move in moves(player, "poke")] == [thing for thing, _ in things]


@pytest.mark.parametrize("office", ["startup", "school", "hospital"])
def test_whoever_notices_a_thing_walks_up_to_it(watch, office):
    player = watch(ticks=clock.HOUR, office=office)
    world, session, size = player.world, player.host.running.session, Scenery.tile_size
    things = dict(player.viewing.stage.scenery.playthings)
    assert things
    for thing, rect in things.items():
        player.parts.floor.things.poke(thing, rect)
        person = world.people[moves(player, "poke")[-1]["people"][0]]
        while person.path:
            session.step()
        assert rect.inflate(4 * size, 4 * size).collidepoint(
            (person.tile[0] + 0.5) * size, (person.tile[1] + 0.5) * size
        )
    assert len(moves(player, "poke")) == len(things)


@pytest.mark.parametrize("lang", LANGS)
def test_the_overtime_pill_says_how_to_stop_it_and_how_near_that_is(watch, lang):
    player = watch(ticks=clock.HOUR, lang=lang)
    player.press("space")
    world = player.world
    world.last["overtime"] = world.tick

    def says(text):
        player.frames(2)
        player.hover(t("watch.today.overtime"))
        player.wait(1)
        return "".join(text.split()) in "".join("".join(player.texts()).split())

    assert says(t("watch.overtime.nobody"))
    refusers = [world.people[id] for id in ("jihoon", "nari", "haeun")]
    for person in refusers:
        person.lately["refuse_overtime"] = world.tick
    assert says(t("watch.overtime.likely")) and not says(t("watch.overtime.nobody"))
    names = ", ".join(cast.name(world, person.id) for person in world.people.values() if person in refusers)
    assert says(t("watch.overtime.refused", names=names))


def test_no_button_moves_when_a_lever_arrives(watch):
    player = watch(ticks=clock.HOUR)
    player.press("space")
    player.viewing.select("nari")
    buttons = ("coffee", "page.now", "page.ask", "card.seat", *(f"hand.{lever}" for lever in ARRIVES))
    places = {}
    for tick in (player.world.tick, *ARRIVES.values()):
        player.world.tick = tick
        player.frames(3)
        for button in filter(player.has, buttons):
            assert places.setdefault(button, player.find(button)) == player.find(button), button
    assert set(places) == set(buttons)


def test_a_lever_that_the_player_knows_still_says_that_it_has_arrived(watch):
    player = watch(ticks=ARRIVES["nudge"] - 2)
    player.host.change(levers_met=("nudge",))
    assert not player.sees(t("hand.nudge.arrived"))
    assert player.until(lambda: player.sees(t("hand.nudge.arrived")), 10)


@pytest.mark.parametrize("lang", LANGS)
def test_each_nudge_asks_its_own_question_and_shows_the_ties_and_the_refill(watch, lang):
    player = watch(ticks=ARRIVES["nudge"], lang=lang)
    bonds.change(player.world.people["jihoon"], "yuna", state="close_friend", affinity=100)
    player.world.hand.nudges = 1
    pull(player.viewing, "nudge", "jihoon")
    aimed = [act for act, prompting in PROMPTINGS.items() if prompting.target == "needed"]
    assert len({t(f"hand.nudge.{act}.whom") for act in aimed}) == len(aimed)
    for act in aimed:
        player.frames(2)
        player.click(f"act.{act}")
        assert fits(player) and player.sees(t(f"hand.nudge.{act}.whom"))
    assert player.sees(f"{label('state', 'close_friend')} · 100")
    assert player.sees(t("hand.nudge.refill.today", time=clock.hhmm(clock.AFTERNOON)))


@pytest.mark.parametrize("lang", LANGS)
def test_a_pinned_wish_says_how_it_stands(watch, lang):
    player = watch(ticks=clock.HOUR, lang=lang)
    world = player.world
    a, b = world.people["haeun"], world.people["jihoon"]
    changes = {
        "stays": lambda: notice.give_notice(world, a, "resigned"),
        "leaves": lambda: setattr(a, "notice", None),
        "promoted": lambda: setattr(a, "persona", replace(a.persona, rank=staffing.next_rank(world, a))),
        "couple": lambda: romance.pair_up(world, a, b),
        "friends": lambda: [bonds.change(x, y.id, affinity=60) for x, y in ((a, b), (b, a))],
        "no_overtime": lambda: world.last.update(worked_late=clock.DAY + 1),
        "thrive": lambda: setattr(world.company, "money", 99),
    }
    bonds.change(a, b.id, affinity=59.9)
    world.company.opening_money = world.company.money = ledger.SHORT
    player.app.push(boards.SeasonBoard(player.host))
    for id, hope in season_wish.HOPES.items():
        wish = SeasonWish(wish=id, people=(a.id, b.id)[: hope.people], tick=0, level=world.level(a))
        world.hand.wishes = [wish]
        before = on_course(world, wish), standing(world, wish)
        changes[id]()
        assert on_course(world, wish) != before[0] and standing(world, wish) != before[1], id
        assert fits(player) and player.sees(standing(world, wish))


@pytest.mark.parametrize("lang", LANGS)
def test_the_map_says_until_when_overtime_is_off(watch, lang):
    player = watch(ticks=clock.HOUR, lang=lang)
    world = player.world
    overtime.call_off(world, world.lead())
    assert fits(player) and player.sees(t("watch.today.no_overtime", day=10))
    world.last["overtime_off"] -= overtime.TRUCE
    assert overtime.off_through(world) is None
