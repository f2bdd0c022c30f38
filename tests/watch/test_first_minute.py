from game.settings import load_settings
from game.watch.figures import has_cup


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
