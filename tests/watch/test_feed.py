import time

from engine.office import from_document, to_document, without_person
from engine.sim.base import clock
from engine.sim.levers.inputs import EditOffice, Plant
from engine.store.log import Search
from game.watch.story import TABS, Dawn, Moment, Story, Talk
from tools.mock_server import MockServer


def lines_in(story):
    return [line for item in story.items if isinstance(item, Talk) for line in item.lines]


def test_paging_back_gives_every_line_once_and_keeps_scenes_whole(watch):
    player = watch(ticks=clock.DAY + 600)
    log = player.host.running.log
    story = Story(log, TABS["all"], player.viewing.pace.shown)
    assert not story.complete
    while not story.complete:
        story.page_back()
    assert sorted(line.number for line in lines_in(story)) == [n for n, _ in log(Search(types=["line"]))]
    scenes = [item.scene for item in story.items if isinstance(item, Talk)]
    assert len(scenes) == len(set(scenes))
    assert [item.day for item in story.items if isinstance(item, Dawn)] == [1, 2]


def test_scrolling_up_reaches_the_first_line(watch):
    player = watch(ticks=1500)
    player.press("space")
    for _ in range(20):
        player.scroll("feed", -30)
    assert player.sees(player.lines()[0]["text"])


def test_each_tab_and_the_filter_narrow_the_feed(watch):
    player = watch(ticks=clock.DAY)
    player.press("space")
    reel = player.parts.feed.reel
    for key, channel in (("f2", "whisper"), ("f3", "chat"), ("f4", "thought")):
        player.press(key)
        assert {line.channel for line in lines_in(reel.story)} == {channel}
    player.press("f3")
    assert {line.room for line in lines_in(reel.story)} == {"backroom"}
    player.press("f1")
    player.click("only")
    player.press("down", "enter")
    who = next(iter(player.world.people))
    assert lines_in(reel.story)
    assert all(who in (line.speaker, line.to) for line in lines_in(reel.story) if line.channel == "say")


def test_the_filter_still_follows_someone_who_has_left(watch):
    player = watch(ticks=clock.DAY // 2)
    player.press("space")
    office = from_document(without_person(to_document(player.world.office), "jihoon"))
    player.host.running.session.do(EditOffice(office))
    player.frames(2)
    player.click("only")
    player.scroll_to("Jihoon (left)", "menu")
    player.click("Jihoon (left)")
    said = [line for line in lines_in(player.parts.feed.reel.story) if line.channel == "say"]
    assert said and all("jihoon" in (line.speaker, line.to) for line in said)


def test_a_line_takes_the_camera_to_its_speaker(watch):
    player = watch(ticks=500)
    player.press("space")
    line = lines_in(player.parts.feed.reel.story)[-1]
    player.click(f"line.{line.number}")
    assert player.viewing.camera.following == line.speaker
    assert player.viewing.camera.zoom == 3
    player.click("zoom.all")
    assert player.viewing.camera.zoom == 2


def test_why_shows_the_recorded_trace_after_a_restart(watch, tmp_path):
    watch(ticks=500, save=tmp_path / "office.town").host.close()
    player = watch(save=tmp_path / "office.town")
    assert player.sees("Previously") or not player.lines(kinds=["overtime"])
    player.press("space")
    player.click("why")
    ((_, record),) = player.host.running.log(Search(before=player.parts.feed.reel.talks.opened + 1, limit=1))
    why = record["why"]
    for text in (why["reason"], why["plan"], *(memory["text"] for memory in why["memories"][:3])):
        assert player.sees(text)
    assert player.sees(f"Total {why['memories'][0]['score']:.2f}")
    player.scroll_to("From the phrasebook", "feed")


def test_a_models_line_opens_its_prompt_and_the_badge_counts_the_cost(watch):
    with MockServer() as server:
        player = watch(model=server.choice())

        def model_spoke():
            time.sleep(0.01)  # The model works in real time.
            lines = player.lines()
            return lines and lines[-1]["source"] == "model"

        assert player.until(model_spoke, 240)
        player.press("space")
        assert player.sees(" calls · ")
        number = next(n for n, r in reversed(player.host.running.log(Search(types=["line"]))) if r["source"] == "model")
        row = player.find(f"line.{number}")
        player.click((row.right - 20, row.y + 8))
        player.scroll_to("prompt", "feed")
        player.click("prompt")
        assert player.sees("2. Company")


def test_a_recap_of_an_earlier_day_leads_to_the_why_of_its_story(watch):
    player = watch(ticks=clock.tick_at(2, 12 * 60))
    player.press("space", "f4", "]", "d", "left")
    quotes = player.texts()
    player.click("recap.why", nth=0)
    opened = player.parts.feed.reel.talks.opened
    (line,) = player.lines(after=opened - 1, before=opened + 1)
    assert line["day"] == 1 and any(quote.endswith(f": {line['text']}") for quote in quotes)
    assert player.has(line["text"]) and player.has(line["why"]["reason"])


def test_a_planted_idea_does_not_read_as_a_fact(watch):
    player = watch(office="sitcom", ticks=300)
    player.host.running.session.do(Plant("sori", "The dove is a spy."))
    player.frames(4)
    assert player.sees("You gave Sori an idea: The dove is a spy.")


def test_events_follow_a_change_of_language_and_lines_stay_as_they_were_said(watch):
    player = watch(ticks=clock.DAY // 2)
    player.press("space")
    story = player.parts.feed.reel.story
    story.reach(0)
    said = lines_in(story)
    events = dict(player.host.running.log(Search(types=["event"])))
    player.host.change(language="ko")
    player.frames(3)
    for shown in ("as it stood", "opened afresh"):
        told = {item.number: item.text for item in player.parts.feed.reel.story.items if isinstance(item, Moment)}
        assert told and told == {number: events[number].translations["ko"]["text"] for number in told}, shown
        assert lines_in(player.parts.feed.reel.story) == said
        player.press("f2", "f1")
        player.parts.feed.reel.story.reach(0)
