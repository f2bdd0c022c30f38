"""With no model, Ask answers about someone's own life, in keeping with the rest of the game."""

from dataclasses import replace
from functools import cache

import pytest

from engine.minds import interview
from engine.session.interview import Interview
from engine.sim.base.text import LANGS
from engine.sim.person import weekends
from engine.sim.state.life_story import Telling
from engine.sim.talk.make_briefs import reply_brief
from engine.sim.vocab.happenings import MATTER
from engine.speech.deck import Deck
from engine.speech.grammar import grammar
from tests.offices import run, session_of
from tests.sim.stage import feel

QUESTIONS = {
    "weekend": ("How was your weekend?", "What did you do on Saturday?", "주말에 뭐 했어요?", "주말 잘 보내셨어요?"),
    "next_weekend": ("Any plans for the weekend?", "What are you doing this weekend?", "이번 주말에 뭐 해요?"),
    "hobby": ("What do you do for fun?", "Got any HOBBIES?", "취미가 뭐예요?", "퇴근하고 뭐 해요?"),
    "ambition": (
        "Where do you see yourself in five years?",
        "What's your dream?",
        "꿈이 뭐예요?",
        "목표가 있어요?",
        "Do you want a promotion?",
        "승진하고 싶어요?",
    ),
    "no_comment": ("Are you seeing anyone?", "애인 있어요?"),
}


@cache
def wednesday(lang):
    session = session_of(lang=lang)
    run(session, days=2, minutes=240)
    return session


def ask(lang, id, question):
    return Interview(wednesday(lang), id, question).wait().text


@pytest.mark.parametrize(("step", "question"), [(step, q) for step, questions in QUESTIONS.items() for q in questions])
def test_an_everyday_question_gets_its_own_answer(step, question):
    world = wednesday("en").world
    for id in world.people:
        assert next(interview.cues(reply_brief(world, id, question))).key == f"interview.{step}"
        assert all("…" not in ask(lang, id, question) for lang in LANGS)


@pytest.mark.parametrize("lang", LANGS)
def test_the_weekend_is_the_one_that_they_had_on_monday(lang):
    monday = session_of().world
    hobbies = {id: weekends.just_past(monday, person).hobby for id, person in monday.people.items()}
    assert any(hobbies.values())
    for id, hobby in hobbies.items():
        assert hobby(lang).lower() in ask(lang, id, "How was your weekend?").lower()


@pytest.mark.parametrize(
    ("question", "step", "other"),
    [
        *((q, "friend", "nari") for q in ("Whom do you trust?", "Who's your best friend?", "누구랑 제일 친해요?")),
        *((q, "foe", "taeho") for q in ("Who don't you like?", "Who do you hate?", "싫어하는 사람 있어요?")),
    ],
)
def test_they_name_a_friend_or_a_foe_but_never_their_crush(question, step, other):
    session = session_of()
    for id in session.world.people["jihoon"].bonds:
        feel(session, "jihoon", id, {"nari": 85, "taeho": 15}.get(id, 50))
    feel(session, "jihoon", "haeun", 95, "crush")
    (cue,) = interview.cues(reply_brief(session.world, "jihoon", question))
    assert (cue.key, cue.other) == (f"interview.{step}", other)


def test_life_at_home_is_the_part_of_their_story_that_they_last_told():
    session = session_of()
    session.world.life_stories["driving_test"] = Telling(teller="yuna", told=2, listener="bora")
    assert "eleven seconds" in Interview(session, "yuna", "How's life outside work?").wait().text
    assert "driving" not in Interview(session, "bora", "How's life outside work?").wait().text


@pytest.mark.parametrize("lang", LANGS)
def test_an_open_thread_is_told_only_as_far_as_they_have_seen_it_in_the_open(lang):
    world = wednesday(lang).world
    keys = set()
    for thread in world.storyline.threads:
        question, matter = grammar(lang).narrate(thread.question, world.roster()), dict(thread.particulars)[MATTER]
        for id, person in world.people.items():
            (cue,) = interview.cues(reply_brief(world, id, question, about=thread.concerned))
            seen = [m.what for m in person.memories if m.circle is None and m.what.particular(MATTER) == matter]
            assert cue.story in seen if seen else cue.story is None
            assert ask(lang, id, question) != "…"
            keys.add(cue.key)
    assert keys == {"interview.affair", "interview.private_affair", "interview.left_out"}


@pytest.mark.parametrize("lang", LANGS)
def test_no_two_people_have_the_same_plans_for_a_holiday(lang):
    world, deck = wednesday(lang).world, Deck({})
    cues = [next(interview.cues(reply_brief(world, id, QUESTIONS["next_weekend"][0]))) for id in world.people]
    cues = [replace(cue, tags=("spent=holiday", *(t for t in cue.tags if not t.startswith("spent=")))) for cue in cues]
    assert len({deck.draw(cue, (), world.roster(), lang, world.dice).text for cue in cues}) == len(cues)
