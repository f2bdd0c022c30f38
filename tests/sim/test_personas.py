"""People who are described only in words are seen to be so: the liar, the shy one, and one who hunts a secret."""

from collections import Counter
from functools import cache

import pytest

from engine.office import from_document, to_document
from engine.sim.levers.inputs import EditOffice
from engine.sim.social import hunts
from tests.offices import events, lines, office_of, run, session_of

SEEDS = (1, 2, 3)
PEOPLE = (
    {"name": "Lee", "persona": "Runs the shop."},
    {"name": "Ann", "goal": {"en": "Find out where the saffron goes.", "ko": "사프란이 어디로 새는지 알아내기"}},
    {"name": "Bo", "persona": "입만 열면 거짓말이다."},
    {"name": "Cy", "persona": "Terribly shy."},
    {"name": "Di"},
)
TEXT = {"en": "Di sells the saffron to a rival bakery", "ko": "디가 사프란을 옆 빵집에 판다"}
SECRET = {"id": "saffron", "text": TEXT, "about": ["di"], "known_by": ["di"], "hidden_from": ["ann"]}


def shop(**fields):
    return office_of(*PEOPLE, **{"secrets": [SECRET], "turnover": False} | fields)


@cache
def week(seed, lang="en", invent=True):
    session = session_of(shop(invent=invent), seed, lang)
    return session.world, run(session, days=5)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_liar_makes_up_a_rumour_within_days_and_tells_it(seed):
    _, records = week(seed)
    lie = next(event for event in events(records, "claim") if event["people"][0] == "bo")
    assert lie["day"] <= 3
    assert any(e["fact"] == lie["fact"] and e["people"][0] == "bo" for e in events(records, "exchange"))


def test_a_liar_tells_no_lie_where_nothing_may_be_made_up():
    office = office_of("Lee", "Ann", {"name": "Bo", "traits": ["liar"]}, invent=False)
    assert office.people[2].traits == ("dishonest",) and not events(run(session_of(office), days=3), "claim")


def test_the_shy_one_talks_least():
    said = Counter(line["speaker"] for seed in SEEDS for line in lines(week(seed)[1]))
    assert said.most_common()[-1][0] == "cy"


@pytest.mark.parametrize(("seed", "lang", "invent"), [*((seed, "en", True) for seed in SEEDS), (1, "ko", False)])
def test_a_hunter_asks_around_finds_out_and_confronts_and_gives_nothing_away_before(seed, lang, invent):
    world, records = week(seed) if invent else week(seed, lang, invent)
    hers = lines(records, speaker="ann")
    asked = [line for line in hers if (line["act"], line["step"]) == ("inquire", "open")]
    assert asked[0]["day"] == 1 and len({line["to"] for line in asked}) > 1
    assert all({"en": "saffron", "ko": "사프란"}[lang] in line["text"] for line in asked)
    learnt = world.people["ann"].beliefs["saffron"].tick
    assert not any(TEXT[lang][3:] in line["text"] for line in hers if line["tick"] < learnt)
    assert not any(e["fact"] for e in events(records, "exchange") if e["act"] in ("inquire", "press"))
    assert any(e["people"] == ["ann", "di"] and e["act"] == "ask_if_true" for e in events(records, "exchange"))


def test_a_hunt_ends_with_an_edit_of_the_goal():
    session = session_of(shop())
    assert hunts.unsolved(session.world, session.world.people["ann"])
    document = to_document(session.world.office)
    document["people"][1]["goal"] = "Bake."
    session.do(EditOffice(from_document(document)))
    assert not lines(run(session, days=1), act="inquire")
