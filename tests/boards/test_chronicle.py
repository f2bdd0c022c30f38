"""Catching up, and seeing what came of a move."""

import pytest

from engine.chronicle import annals
from engine.chronicle.ripples import FOLLOWED_FOR, MOST_STEPS, MOST_TALKS, hand_in, hand_in_story, ripples_of
from engine.chronicle.stories import stories_of
from engine.sim.base import clock
from engine.sim.company import staffing
from engine.sim.levers.inputs import Advise, Gift, Plant
from engine.sim.person import bonds
from engine.sim.social import romance
from engine.sim.state.scene import Move
from engine.sim.state.staff import Depart
from engine.sim.story import dilemmas
from engine.store.log import Entry, Search
from game.boards import Recap
from game.boards.chronicle import PAGES
from game.boards.recap import headlines, own_doing
from game.cast import narrate, short_name
from game.ui.strings import set_language, t


class Written:
    """A log that a test writes by hand."""

    def __init__(self):
        self.entries = []

    def add(self, kind, *because, day=1, what=None, people=("a", "b"), **fields):
        id = len(self.entries) + 1
        event = {"type": "event", "id": id, "because": list(because), "kind": kind, "day": day, "what": what}
        self.entries.append(Entry(id, event | {"people": list(people), "text": f"Event {id}."} | fields))
        return id

    def __call__(self, search):
        return [entry for entry in self.entries if search.finds(entry)]

    def ripples(self):
        return ripples_of(self, range(1, 100), 100)


def told(ripple):
    return [(step.entry.number, step.depth) for step in ripple.steps]


def test_a_chain_tells_what_matters_and_the_links_to_it():
    log = Written()
    gift = log.add("gift")
    log.add("conflict", what="quarrelled")
    thanks = log.add("exchange", gift)
    log.add("exchange", thanks)
    flirting = log.add("exchange", thanks)
    crush = log.add("crush", flirting, what="fell_for")
    jealousy = log.add("jealousy", gift, what="jealous")
    log.add("confession", crush, day=FOLLOWED_FOR + 2, what="started_dating")
    [ripple] = log.ripples()
    assert told(ripple) == [(thanks, 1), (flirting, 1), (crush, 1), (jealousy, 1)]


def test_a_chain_does_not_swell_and_keeps_its_biggest_moment():
    log = Written()
    plant = log.add("plant", fact="cuts")
    tellings = [log.add("exchange", plant, fact="cuts") for _ in range(3 * MOST_STEPS)]
    left = log.add("outburst", tellings[-1], what="blew_up")
    [ripple] = log.ripples()
    assert len(ripple.steps) == MOST_TALKS + 2 and told(ripple)[-2:] == [(tellings[-1], 1), (left, 1)]
    for talk in tellings:
        log.add("warning", talk, what="near_limit")
    [ripple] = log.ripples()
    assert len(ripple.steps) <= MOST_STEPS and left in dict(told(ripple))


def test_swaying_a_thread_is_not_beginning_it():
    log = Written()
    opened = log.add("thread", thread="offer", stage="opened")
    gift = log.add("gift")
    ending = log.add("thread", opened, gift, thread="offer", stage="closed")
    thanks = log.add("exchange", gift)
    [ripple] = ripples = log.ripples()
    assert hand_in({"id": ending}, ripples) is ripple and hand_in({"id": opened}, ripples) is None
    assert ripple.began(thanks) and not ripple.began(ending)


def test_a_week_tells_a_thread_once_and_a_thread_is_told_whole():
    log = Written()
    for day, stage, what in ((1, "opened", "question"), (2, "turned", "tale"), (4, "closed", "tale")):
        log.add("thread", day=day, what=what, thread="offer", stage=stage, ending=stage == "closed")
    for _ in range(20):
        log.add("leak", day=6, what="leaked")
    first, second = annals.weeks(log.entries)
    assert [number for number, _ in first.moments] == [3] and len(second.moments) == 1
    [tale] = annals.tales(log.entries)
    assert (tale.opening["id"], [number for number, _ in tale.moments], tale.ending["id"]) == (1, [2, 3], 3)


def until_morning(player):
    player.world.tick = player.world.day * clock.DAY - 1
    player.run(minutes=1)


def test_a_coffee_is_followed_from_the_recap_to_its_chain(play):
    player = play()
    player.run(minutes=70)
    world = player.world
    receiver, suspect, admirer = world.present()[:3]
    admirer.tile = receiver.tile
    for other in receiver.bonds:
        bonds.change(receiver, other, affinity=100 if other == suspect.id else 30, state="colleague")
    bonds.rename(world, admirer, receiver.id, "crush")
    bonds.rename(world, receiver, suspect.id, "crush")
    assert not own_doing(player.host.running, 1)
    player.host.running.session.do(Gift(receiver.id))
    assert own_doing(player.host.running, 1)[0].startswith("You had a hand in")
    player.open(Recap)
    player.click("It began with you")
    assert player.sees("took the coffee for a present") and player.sees("felt jealous")
    player.press("escape")
    player.run(minutes=240)
    player.open(Recap)
    player.click("chronicle.moves")
    lines = player.host.running.log(Search(types=("line",)))
    _, answer, *_ = (line for _, line in lines if line["act"] == "thank_coffee")
    assert player.sees("Thanks for the coffee") and player.sees(f"{short_name(world, suspect.id)}: {answer['text']}")


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_new_morning_opens_on_the_weeks_and_every_page_has_its_part(play, lang):
    player = play(lang=lang)
    player.run(minutes=120)
    world, running = player.world, player.host.running
    a, b, gone = list(world.people)[1:4]
    running.session.do(Plant(a, "We are moving."))
    romance.begin(world, Move("", a, b))
    staffing.queue(world, Depart(id=gone, reason="retired"))
    until_morning(player)
    [(_, love)], [(_, left)] = (running.log(Search(kinds=(kind,))) for kind in ("confession", "left"))
    [(_, question), *_] = running.log(Search(kinds=("thread",)))
    player.open(Recap, catch_up=True)
    assert player.sees(love["text"]) and player.sees(left["text"])
    for page, choice, text in (
        ("threads", None, question["question"]),
        ("pairs", a, love["text"]),
        ("careers", a, world.persona(a).name(lang)),
        ("leavers", gone, left["text"]),
        ("moves", None, "We are moving."),
    ):
        player.click(f"chronicle.{page}")
        if choice:
            player.click(f"choice.{choice}")
        assert player.sees(text)
    player.click("chronicle.careers")
    for who in world.people:
        player.click(f"choice.{who}")
        [facts] = (text.splitlines()[0] for text in player.texts() if t("chronicle.careers.since", day=1) in text)
        assert len(set(facts.split(" · "))) == len(facts.split(" · "))
    player.click("chronicle.weeks")
    player.click("chronicle.whole_day", 0)
    assert player.app.top.day == 1 and player.app.top.tab not in PAGES


def test_the_past_is_told_in_the_present_language(play):
    told = {}
    for lang in ("en", "ko"):
        player = play(lang=lang)
        player.run(minutes=120)
        player.host.running.save()
        for reading in ("en", "ko"):
            set_language(reading)
            told[lang, reading] = headlines(player.host.running, 1)
    assert told["en", "ko"] == told["ko", "ko"] != told["ko", "en"] == told["en", "en"] != []


def test_an_event_is_filed_with_its_thread_or_cause_and_not_with_whatever_else_its_people_did():
    log = Written()
    outburst = log.add("outburst", what="blew_up", tick=1)
    decision = log.add("decision", what="took_advice", people="a", thread="offer", tick=2)
    ending = log.add("thread", decision, what="tale", people="ac", thread="offer", ending="stays", tick=3)
    mark = log.add("mark", ending, what="marked", people="a", tick=3)
    question = log.add("thread", what="question", people="c", thread="german", tick=4)
    turn = log.add("thread", what="tale", thread="email", tick=5)
    log.add("mark", what="marked", people="b", tick=6)
    result = log.add("mark", outburst, what="marked", people="b", tick=7)
    stories = [{number for number, _ in story.events} for story in stories_of(log, 1)]
    assert stories == [{outburst, result}, {ending, decision, mark}, {turn}, {question}]


def test_your_moves_say_what_was_advised_and_cut_nothing_short(play):
    player = play(office="startup")
    player.run(minutes=220)
    world, session = player.world, player.host.running.session
    (thread,) = dilemmas.unanswered(world)
    choice, option = next(iter(dilemmas.options(world, thread).items()))
    session.do(Advise(thread.concerned, choice))
    session.do(Gift(max(world.present(), key=lambda person: len(short_name(world, person.id))).id))
    until_morning(player)
    for lang in ("en", "ko"):
        set_language(lang)
        player.open(Recap)
        player.click("chronicle.moves")
        assert player.sees(narrate(world, option)) and not player.clipped()
        player.press("escape")


def test_what_was_logged_twice_is_one_step_of_a_chain():
    log = Written()
    talk = log.add("exchange", log.add("nudge"), text="")
    answer = log.add("request", talk, what="ended_overtime", text="It is off.", tick=5)
    news = log.add("overtime_off", talk, what="ended_overtime", text="It is off.", tick=5)
    after = log.add("conflict", news, what="quarrelled")
    (ripple,) = log.ripples()
    assert (told(ripple), ripple.untold) == ([(talk, 0), (answer, 0), (after, 0)], 0)


def test_big_news_is_not_filed_under_another_matter_between_the_same_two():
    log = Written()
    outburst = log.add("outburst", what="blew_up")
    talk = log.add("exchange", log.add("nudge"), text="")
    log.add("request", talk, what="ended_overtime", text="It is off.")
    news = log.add("overtime_off", talk, what="ended_overtime", text="It is off.", people="b")
    first, second = stories_of(log, 1)
    assert [entry.number for entry in (*first.events, *second.events)] == [outburst, news]
    (ripple,) = ripples = log.ripples()
    assert (hand_in_story(first, ripples), hand_in_story(second, ripples)) == (None, (ripple, True))


def test_a_move_behind_a_lesser_part_of_a_story_had_a_hand_in_it():
    log = Written()
    log.add("outburst", what="blew_up")
    log.add("apology", log.add("nudge"), what="apologised")
    (story,), ripples = stories_of(log, 1), log.ripples()
    assert hand_in_story(story, ripples) == (ripples[0], False)
