"""Each workplace sounds like itself, and like no other."""

import re
from dataclasses import replace
from functools import cache

import pytest

from engine.office import from_document
from engine.office.workplaces import WORKPLACES, shipped
from engine.sim.base.text import LANGS, Text
from engine.sim.state.briefs import Badge
from engine.sim.state.scene import Cue
from engine.sim.state.thread import Vacancy
from engine.sim.story import seasons, turnover
from engine.sim.vocab.happenings import Happening
from engine.speech import titles
from engine.speech.grammar import grammar
from engine.speech.korean import Voice
from engine.speech.phrasebook import phrasebook
from tools.offices import new_session, play
from tools.story import trade

TRADES = [id for id in WORKPLACES if id != "software"]
DAYS = 3


@cache
def days_of(preset, lang):
    session = new_session(preset, 1, lang)
    return session.world, list(play(session, DAYS))


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("preset", ["startup", *TRADES])
def test_whole_days_pass_without_a_word_of_another_trade(preset, lang):
    world, records = days_of(preset, lang)
    texts = [record["text"] for record in records if record.get("text")]
    assert len(texts) > 100 * DAYS
    assert trade.foreign(texts, world.workplace, lang) == []


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("preset", TRADES)
def test_a_trade_has_its_share_of_the_talk_and_reruns_none_of_it(preset, lang):
    world, records = days_of(preset, lang)
    lines, book = [record for record in records if record["type"] == "line"], phrasebook(lang, world.workplace).by_id
    own = [line["phrase"] for line in lines if line.get("phrase") in book and book[line["phrase"]].trade]
    assert trade.own_share(lines, world, lang) >= 15
    assert len(own) == len(set(own)) > 0


@pytest.mark.parametrize("preset", TRADES)
def test_the_first_story_is_one_of_the_trade(preset):
    world, records = days_of(preset, "en")
    first = next(record for record in records if record.get("kind") == "thread")
    assert world.workplace.owns(world.library.incidents[first["template"]].workplaces)


def _sayable(phrases, tags):
    """Less those that name another workplace, and their answers."""
    for phrase in phrases:
        gates = [need for need in phrase.needs if need[0].startswith(("commercial", "workplace="))]
        if all(set(gate) & set(tags) for gate in gates):
            yield from phrase.wordings
            yield from _sayable(phrase.replies, tags)


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("id", WORKPLACES)
def test_no_line_that_could_be_drawn_has_a_word_of_another_trade(id, lang):
    workplace = shipped(id)
    openers = [phrase for phrases in phrasebook(lang, workplace).by_key.values() for phrase in phrases]
    assert trade.foreign(_sayable(openers, workplace.tags), workplace, lang) == []


def test_the_scan_knows_another_trades_word_when_it_sees_one():
    said = ["The clients want a purchase order.", "Be patient.", "Who rang the call bell?"]
    assert [found.partition(":")[0] for found in trade.foreign(said, shipped("hospital"), "en")] == ["clients"]
    assert [found.partition(":")[0] for found in trade.foreign(said, shipped("company"), "en")] == ["call bell"]


def test_an_office_that_was_written_for_no_workplace_plays_on_a_ward():
    people = [{"name": "Grace Okafor", "role": "lead"}, {"name": "Mina Cho", "role": "nurse"}]
    roles = {"nurse": {"tools": ["run_tests", "write_spec"]}}
    office = from_document({"workplace": "hospital", "people": people, "roles": roles})
    assert office.is_lead(office.people[0])
    assert set(office.tools("nurse")) <= set(shipped("hospital").work_tools)
    assert office.project in shipped("hospital").projects


@pytest.mark.parametrize(
    ("lang", "role", "register", "called"),
    [
        ("en", "doctor", "polite", "Dr Park"),
        ("en", "doctor", "casual", "Jihoon"),
        ("en", "nurse", "polite", "Jihoon"),
        ("ko", "nurse", "polite", "지훈 선생님"),
        ("ko", "nurse", "casual", "지훈"),
        ("ko", shipped("hospital").lead_role, "casual", "수선생님"),
    ],
)
def test_people_are_called_what_the_workplace_calls_them(lang, role, register, called):
    ward = shipped("hospital")
    speaker = Badge("mina", Text("Mina Cho", "조민아"), ward.usual_ranks[0], "nurse", workplace=ward)
    listener = replace(speaker, id="jihoon", name=Text("Jihoon Park", "박지훈"), role=role)
    assert grammar(lang).address(speaker, listener, register) == called


def test_a_resident_is_called_by_name_and_more_shortly_by_a_senior_doctor():
    ward = shipped("hospital")
    resident = Badge("minjun", Text.of("최민준"), "junior", "doctor", workplace=ward, title=Text.of("전공의"))
    other = replace(resident, id="seoyeon", name=Text.of("박서연"))
    professor = Badge("cheolsu", Text.of("김철수"), "manager", "doctor", workplace=ward)
    nurse = replace(professor, id="nurse", role="nurse")
    roster = {badge.id: badge for badge in (resident, other, professor, nurse)}
    assert [titles.address(one, resident, "polite") for one in (professor, nurse)] == ["최 선생", "최민준 선생님"]
    assert [Voice(roster, id).name("minjun") for id in ("cheolsu", "nurse")] == ["최민준 선생", "최민준 선생님"]


@pytest.mark.parametrize("preset", ["school", "hospital"])
def test_no_shared_incident_answers_to_a_firms_directors(preset):
    world = new_session(preset).world
    shared = [i for i in world.library.incidents.values() if not world.workplace.owns(i.workplaces)]
    assert shared and [i.id for i in shared if re.search(r"(?i)\bdirectors\b|referral scheme", repr(i))] == []


@pytest.mark.parametrize(("lang", "said"), [("en", "the staff dinner"), ("ko", "교직원 회식")])
def test_a_party_is_named_in_the_workplaces_words(lang, said):
    roster = {"mina": Badge("mina", Text.of("Mina"), "junior", "teacher", workplace=shipped("school"))}
    cue = Cue("invite.open", "mina", None, "say", "polite", "", 0, party=Happening("team_dinner", "mina"))
    assert grammar(lang).fill("{party}", cue, roster) == said


def test_a_vacancy_on_a_ward_brings_a_nurse_in_uniform():
    world = new_session("hospital").world
    before = set(world.people)
    world.storyline.vacancies.append(Vacancy(role="nurse", rank=world.workplace.usual_ranks[0], day=world.day))
    turnover.fill_vacancies(world)
    (persona,) = (person.persona for id, person in world.people.items() if id not in before)
    assert persona.role == "nurse"
    assert persona.look.outfit in world.workplace.wardrobe("nurse")["outfit"]


@pytest.mark.parametrize(("preset", "results"), [("company", ["bought", "close"]), ("school", ["shrink", "shrink"])])
def test_only_a_firm_is_bought_or_closes_when_its_money_runs_out(preset, results):
    world = new_session(preset).world
    assert [seasons.result_of(world, 0, reputation, True) for reputation in (90, 10)] == results
