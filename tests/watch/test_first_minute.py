from game.settings import load_settings
from game.watch.figures import has_cup
from game.watch.roster import LINGER, OVERTAKES, RESORT


def test_a_new_player_hears_talk_sends_a_coffee_reads_a_whisper_and_comes_back(watch, tmp_path):
    player = watch(save=tmp_path / "office.town", hints=True)
    assert player.sees("1/3")
    assert player.until(lambda: player.parts.floor.balloons, 5)

    tired = player.viewing.sufferer
    player.click_person(tired.id)
    before = player.viewing.gauges.level(tired)
    player.click("coffee")
    player.wait(0.2)
    assert has_cup(player.world, tired)
    assert player.viewing.gauges.level(tired) < before - 5
    assert player.sees(next(line["text"] for line in player.lines() if line["step"] == "thanks"))
    player.press("escape")

    assert player.until(lambda: player.has("bubble.hushed"), 54)
    whispered = player.lines(channels=["whisper"])[-1]["text"]
    assert whispered not in [b.line.text for b, _ in player.parts.floor.balloons if not b.hushed]
    player.click("bubble.hushed")
    assert whispered in [b.line.text for b, _ in player.parts.floor.balloons if not b.hushed]
    assert player.sees(whispered)

    player.click("why")
    assert player.host.settings.hints_seen
    player.press("space")
    left = player.world
    player.host.close()

    back = watch(save=tmp_path / "office.town")
    assert back.world is not left
    assert back.world == left
    back.click("Whispers")
    assert back.sees(whispered)


def test_a_coffee_sent_in_a_pause_shows_at_once(watch):
    player = watch(ticks=300)
    player.press("space")
    tick, tired = player.world.tick, player.viewing.sufferer
    player.click("cups")
    assert (player.world.tick, player.world.cups) == (tick, 2)
    assert has_cup(player.world, tired)
    assert [bubble.line.speaker for bubble, _ in player.parts.floor.balloons if bubble.line.step == "thanks"] == [
        tired.id
    ]


def test_with_no_cup_left_the_player_is_told_why(watch):
    player = watch(ticks=300)
    player.press("c", "c", "c")
    said = set(player.texts())
    player.press("c")
    assert player.world.cups == 0
    assert len(player.lines(kinds=["gift"])) == 3
    assert any("coffee" in text or "cup" in text for text in set(player.texts()) - said)


def test_the_roster_puts_whoever_suffers_most_first(watch):
    player = watch(ticks=300)
    worst = max(player.world.people.values(), key=lambda person: person.stress)
    cells = {who: player.find(f"roster.{who}").x for who in player.world.people}
    assert min(cells, key=cells.get) == worst.id
    player.click(f"roster.{worst.id}")
    assert player.sees(worst.persona.name.en)


def test_the_roster_keeps_its_order_while_the_mouse_moves_or_rests_on_it(watch):
    player = watch(ticks=300)
    player.press("space")
    roster = player.parts.roster
    before = list(roster.order)
    player.hover((400, 200))
    player.world.people[before[-1]].causes["personal"] = 100
    for step in range(20):
        player.hover((400, 210 + 20 * step))
    player.hover(f"roster.{before[0]}")
    for _ in range(30):
        player.app.step(1)  # which draws nothing in a pause
    assert roster.order == before
    player.hover((400, 200))
    player.wait(LINGER + 1, 0.5)
    assert roster.order.index(before[-1]) == 0


def test_the_roster_does_not_reorder_for_a_small_lead_or_twice_in_a_row(watch):
    player = watch(ticks=300)
    player.press("space")
    roster, people = player.parts.roster, player.world.people
    first, second, third = roster.order[:3]

    def leader_after(seconds, stress):
        for who, person in people.items():
            person.causes = {"personal": stress.get(who, 0)}
        player.wait(seconds, 1)
        return roster.order[0]

    assert leader_after(RESORT + 1, {first: 50, second: 49 + OVERTAKES}) == first
    assert leader_after(1, {first: 50, second: 50 + OVERTAKES}) == second
    assert leader_after(RESORT - 2, {third: 90}) == second
    assert leader_after(3, {third: 90}) == third


def test_the_hint_keeps_its_place_and_starts_afresh_when_asked_for_again(watch):
    player = watch(hints=True)
    player.press("c")
    assert load_settings().hints_done == ("coffee",)
    player.host.reset()
    player.frames(2)
    assert player.sees("2/3")
    player.press("]")
    player.click("page.whispers")
    player.click("hint.next")
    assert player.host.settings.hints_seen
    player.press("escape", ",")
    player.click("Show the first-day hints")
    assert player.sees("1/3")
