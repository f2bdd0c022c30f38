from dataclasses import replace

import pytest

from engine.llm.prompts.layers import Layers, templates
from engine.office import load_office
from engine.session import Session
from engine.sim.base.text import LANGS, Text
from engine.sim.company import staffing
from engine.sim.state.definitions import Persona
from engine.sim.state.staff import Depart, Hire
from engine.sim.talk.make_briefs import reply_brief
from engine.sim.vocab.manners import MANNERS
from engine.speech.phrasebook import phrasebook
from engine.store import shelf
from tests.offices import lines, office_of, run, session_of
from tests.saves import fixtures, unpack
from tools.story.guess_speaker import quiz

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def manners_of(session):
    run(session, minutes=1)
    return {id: person.manner for id, person in session.world.people.items()}


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_bare_names_each_get_a_manner_of_their_own(seed):
    manners = manners_of(session_of(office_of(*NAMES), seed))
    assert len(set(manners.values()) & set(MANNERS)) == len(NAMES)


def test_a_manner_follows_character_and_a_stated_one_is_left_to_its_owner():
    joker = {"type": "slacker", "drive": "joke", "traits": []}
    checker = {"name": "Cy", "drive": "verify", "traits": ["blunt", "discreet"]}
    assert manners_of(session_of(office_of({"name": "Ann", **joker}, checker))) == {"ann": "punster", "cy": "deadpan"}
    manners = manners_of(session_of(office_of({"name": "Ann", **joker}, {"name": "Bo", "manner": "아재 개그"})))
    assert manners["bo"] == "punster" != manners["ann"]


def test_the_young_do_not_talk_of_their_day_even_in_a_crowd():
    people = [{"name": name, "age": 25, "traits": ["proud"]} for name in (*NAMES, "Ivy", "Jo", "Kit", "Lu")]
    assert "old_school" not in manners_of(session_of(office_of(*people))).values()


def test_a_newcomer_sounds_like_nobody_here_and_the_rest_keep_their_voices():
    session = session_of(office_of(*NAMES))
    before = manners_of(session)
    staffing.queue(
        session.world, Depart(id="bo", reason="edited"), Hire(persona=Persona("zed", Text.of("Zed")), reason="edited")
    )
    run(session, minutes=60)
    after = manners_of(session)
    assert after.pop("zed") not in (None, *after.values())
    assert after.items() <= before.items()


def test_a_manner_changes_the_words_and_not_the_story():
    office = load_office("sitcom")
    sporty = replace(office, people=tuple(replace(person, manner="sporty") for person in office.people))
    told = [lines(run(session_of(each), days=1)) for each in (office, sporty)]
    beats, texts = (
        [[tuple(map(line.get, keys)) for line in day] for day in told]
        for keys in (("time", "speaker", "act", "step"), ("text",))
    )
    assert beats[0] == beats[1] and texts[0] != texts[1]


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("manner", MANNERS)
def test_every_manner_has_lines_for_the_commonest_cues(lang, manner):
    keys = {p.key for p in phrasebook(lang).by_id.values() if (f"manner={manner}",) in p.needs}
    assert keys >= {"greet.open", "small_talk.open", "complain.open", "share_news.surprised", "chime.mediate"}


def test_a_model_is_told_how_someone_talks():
    assert templates("shared")["manners"].keys() == MANNERS.keys()
    brief = reply_brief(session_of().world, "yuna", "How are you?")
    assert "quotes the contract" in Layers(brief.setting, "en").profile(brief.me.profile)


@pytest.mark.parametrize("lang", LANGS)
def test_the_guessing_sample_hides_every_name_that_its_key_gives(lang):
    made = quiz("startup", 1, lang, days=1, size=20)
    text = " ".join(line for talk in made.conversations for line in talk)
    names = {name for answer in made.answers for name in answer.values()}
    assert len(made.conversations) == 20 and len(names) > 5
    assert [name for name in names if name in text] == []


@pytest.mark.parametrize("fixture", fixtures(1))
def test_people_saved_before_there_were_manners_each_get_one(fixture, tmp_path):
    world = shelf.load(unpack(fixture, tmp_path / "old.town")).state.world
    assert {person.manner for person in world.people.values()} == {None}
    manners = manners_of(Session(world, "en"))
    assert len(set(manners.values()) & set(MANNERS)) >= min(len(manners), len(MANNERS) - 1)
