"""A title, a catchphrase, talkativeness and an ambition each show on the first day."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from engine.llm.prompts.layers import Layers
from engine.office import from_document, to_document
from engine.sim.base.text import LANGS, Text
from engine.sim.state.scene import Cue, Line
from engine.sim.talk import catchphrases, make_briefs, scenes
from engine.speech.grammar import grammar
from tests.offices import lines, office_of, run, session_of
from tests.sim.stage import quiet_office, urge

CHART = {"en": "Chart it or it never happened.", "ko": "기록 안 하면 안 한 거예요."}
STAFF = (
    {"id": "mina", "name": "조미나", "title": {"en": "Head nurse", "ko": "수간호사"}, "catchphrases": [CHART]},
    {"id": "theo", "name": "박태오", "talkativeness": "chatty", "catchphrases": "Good morning, campers!"},
    {"id": "ravi", "name": "이라비", "talkativeness": "quiet", "ambition": "escape"},
    {"id": "june", "name": "김준", "catchphrases": ["저는 {you} || 몰라요", "그럴 수 있죠"]},
    "최올가",
    "한가람",
)


@cache
def days(lang, seed=1, count=3):
    return lines(run(session_of(office_of(*STAFF), seed, lang), days=count))


@pytest.mark.parametrize("lang", LANGS)
def test_a_catchphrase_is_its_owners_and_comes_once_a_day(lang):
    said = [(line["speaker"], line["day"]) for line in days(lang) if CHART[lang] in line["text"]]
    assert said == [("mina", 1), ("mina", 2), ("mina", 3)]


def test_several_are_taken_in_turn_and_stay_as_they_were_written():
    said = [line["text"] for line in lines(days("ko"), act="catchphrase", speaker="june")]
    assert said == ["저는 {you} || 몰라요", "그럴 수 있죠", "저는 {you} || 몰라요"]


def test_a_greeting_is_said_on_arrival():
    said = lines(days("en"), act="catchphrase", speaker="theo")
    assert len(said) == 3 and all(line["time"] < "10:00" for line in said)


def test_both_languages_tell_the_same_story():
    assert [(x["tick"], x["speaker"]) for x in days("en")] == [(x["tick"], x["speaker"]) for x in days("ko")]


@pytest.mark.parametrize(("lang", "title"), [("en", "Head nurse"), ("ko", "수간호사님")])
def test_a_title_is_heard_on_the_first_day(lang, title):
    assert any(title in line["text"] for line in lines(days(lang), day=1, to="mina"))


@pytest.mark.parametrize(("title", "called"), [("부장", "부장님"), ("박 선생님", "박 선생님"), ("왕언니", "왕언니")])
def test_only_a_post_gains_an_honorific(title, called):
    roster = session_of(
        office_of({"id": "a", "name": "박서연", "title": title}, {"id": "b", "name": "김민수"})
    ).world.roster()
    assert grammar("ko").address(roster["b"], roster["a"], "polite") == called


def test_a_lead_with_a_title_is_never_called_by_the_usual_one():
    roster = session_of(
        office_of({"id": "a", "name": "박서연", "title": "왕언니"}, {"id": "b", "name": "김민수"})
    ).world.roster()
    cue = Cue("greet.open", "b", "a", "say", "polite", "", 0)
    assert grammar("ko").fill("팀장님은 언제 오셨어요?", cue, roster) == "왕언니는 언제 오셨어요?"


def test_a_title_that_two_share_does_not_leave_it_open_who_is_meant():
    staff = [
        {"id": id, "name": name, "title": "쌤"} for id, name in (("a", "박서연"), ("b", "김민수"), ("c", "이지훈"))
    ]
    roster = session_of(office_of(*staff)).world.roster()
    cue = Cue("mediate.open", "a", "b", "say", "polite", "", 0, other="c")
    assert grammar("ko").fill("{you}, {other:이} 찾아요.", cue, roster) == "쌤, 지훈 쌤이 찾아요."
    assert grammar("en").fill("{you}, ask {other}.", cue, roster) == "쌤, ask 이지훈."


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_chatty_say_far_more_than_the_quiet_on_the_first_day(seed):
    spoken = Counter(line["speaker"] for line in days("en", seed, 1) if line["channel"] != "thought")
    assert spoken["theo"] >= 1.5 * spoken["ravi"]


def test_a_chosen_ambition_is_thought_of_on_the_first_day():
    assert [(line["speaker"], line["day"]) for line in lines(days("en"), step="ambition")] == [("ravi", 1)]


def test_a_model_is_told_the_catchphrase_only_when_it_is_due_and_is_not_echoed():
    world = (session := quiet_office()).world
    ann = world.people["ann"]
    ann.persona = replace(ann.persona, catchphrases=(Text(**CHART),), title=Text.of("Sister"), talkativeness="quiet")
    world.tick += 4 * 60 * 4
    scene = scenes.start(world, urge(session, "small_talk", "ann", "bo").move, "say", ("ann", "bo"))

    def told():
        brief = make_briefs.voice_brief(world, scene, dict(enumerate(beat.cue for beat in scene.beats)), False)
        return Layers(brief.setting, "en").profile(brief.profiles[0])

    assert all(words in told() for words in ("Chart it", "Sister", "few words"))
    scene.lines = {index: Line("Well, chart it, or it never happened!", "model") for index in range(len(scene.beats))}
    catchphrases.sign_off(world, scene)
    assert ann.musings == [] and "Chart it" not in told()


def test_the_fields_survive_a_file():
    office = office_of(*STAFF, invent=False)
    assert from_document(to_document(office)) == office
