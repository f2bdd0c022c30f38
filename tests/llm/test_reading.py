"""A model reads the player's free text into typed fields: people, and planted ideas."""

from dataclasses import replace

import pytest

from engine.llm.prompts.tongues import asks_for_another
from engine.office import from_document, load_office, to_document
from engine.session import Session
from engine.sim.base.text import Text
from engine.sim.levers.inputs import EditOffice, Plant
from engine.sim.person import reading
from engine.sim.state.definitions import Persona
from engine.sim.story import threads
from engine.sim.story.founding import found
from engine.store.codec import decode, encode
from tests.incidents import stock, write_incident
from tests.llm.authors import answering, asked, attach, with_author
from tests.offices import events, lines, office_of, run
from tests.sim.stage import quiet_office
from tools.mock_server import completion
from tools.offices import shipped_floor

PRIYA = {"name": "Priya", "persona": "An embalmer. Deadpan and precise.", "private": "She has an interview at two."}
READ = {
    "type": "worker", "drive": "verify", "trait": "blunt", "trait2": "calm", "title": "embalmer",
    "talkativeness": "quiet", "manner": "deadpan", "ambition": "escape", "mbti": "ISTJ",
}  # fmt: skip


def priya(session):
    return session.world.people["priya"].persona


def edit_priya(session, **changes):
    document = to_document(session.world.office)
    document["people"][0] |= changes
    session.do(EditOffice(from_document(document)))


def test_a_person_is_read_once_and_only_what_was_left_unset_is_filled(server):
    answering(server, person=READ)
    session = with_author(server, office_of(PRIYA | {"drive": "joke", "talkativeness": "average"}, "Dex"))
    records = run(session, minutes=30)
    me = priya(session)
    assert (me.type, me.traits, me.manner, me.ambition) == ("worker", ("blunt", "calm"), "deadpan", "escape")
    assert (me.title, me.drive, me.talkativeness) == (Text.of("Embalmer"), "joke", "average")
    assert session.world.office.people[0] == me and events(records, "reading")[0]["fields"]["title"] == "Embalmer"
    (request,) = asked(server, "person")
    assert not {"drive", "talkativeness"} & set(request.keys)
    saved = decode(Persona, encode(me))
    assert not reading.is_unread(saved) and "manner" in reading.read_by_model(saved)


def test_a_person_is_sent_as_what_was_read_from_their_first_plan_on(server, model):
    answering(server, person=READ)
    run(Session(found(office_of("Dex", PRIYA), shipped_floor(), 1), "en", model(), wait=True), minutes=90)
    sent = next(row for r in server.requests for row in r.prompt.splitlines() if row.startswith("You are Priya"))
    assert "«Embalmer»: dutiful, blunt, calm, deadpan" in sent


def test_an_edit_of_the_text_is_read_again_and_a_field_that_the_player_changed_is_theirs(server):
    answering(server, person=READ)
    session = with_author(server, office_of(PRIYA, "Dex"))
    run(session, minutes=1)
    edit_priya(session, traits=["kind"])
    run(session, minutes=1)
    assert len(asked(server, "person")) == 1 and "traits" not in reading.read_by_model(priya(session))
    answering(server, person=READ | {"manner": "dramatic"})
    edit_priya(session, persona="Weeps at everything.")
    run(session, minutes=1)
    assert (priya(session).manner, priya(session).traits, priya(session).title) == ("dramatic", ("kind",), Text())


def test_a_reading_of_text_that_has_since_been_edited_is_dropped():
    world = found(office_of(PRIYA, "Dex"), shipped_floor(), 1)
    before = world.people["priya"].persona
    reading.take(world, replace(before, persona=Text.of("Older words.")), replace(before.guessed, manner="sporty"))
    assert world.people["priya"].persona is before


@pytest.mark.parametrize("title", ["interview at two", "Supreme Ruler", ""])
def test_a_title_is_taken_only_from_the_public_text(server, title):
    answering(server, person=READ | {"title": title})
    session = with_author(server, office_of(PRIYA, "Dex"))
    run(session, minutes=1)
    assert (priya(session).title, priya(session).manner) == (Text(), "deadpan")


def test_a_useless_answer_changes_nothing_and_is_not_asked_for_again_that_day(server):
    server.respond = lambda request: completion("I would rather not.")
    session = with_author(server, office_of(PRIYA, "Dex"))
    before = priya(session)
    session.step()
    at_first = asked(server, "person")
    run(session, minutes=60)
    assert priya(session) is before and at_first and asked(server, "person") == at_first


def test_an_office_that_states_its_people_costs_no_reading():
    assert not any(map(reading.is_unread, load_office("startup").people))


def planted(server, text, office=None, **sense):
    answering(server, idea={"act": "none", "who": "nobody"} | sense)
    session = attach(server, quiet_office(**office or {}))
    session.do(Plant("ann", text, "idea"))
    session.step()
    return session, session.world.facts["idea"]


def test_an_idea_to_confess_is_acted_on_and_never_passed_round(server):
    session, fact = planted(server, "Confess to him today.", kind="wish", act="confess", who="Bo")
    assert fact.wish and not fact.is_news
    session.use_mind(None)
    session.world.people["ann"].intentions = []  # as a rethink would
    session.world.next_scene = session.world.tick
    records = run(session, days=1)
    assert [(r["speaker"], r["to"]) for r in lines(records, act="confess", step="open")] == [("ann", "bo")]
    assert [p.id for p in session.world.people.values() if "idea" in p.beliefs] == ["ann"]
    assert session.world.facts["idea"].urges is None


@pytest.mark.parametrize("act", ["confess", "apologise"])
def test_a_wish_is_carried_out_within_hours_and_overtakes_a_thread_about_the_two(server, tmp_path, act):
    session, _ = planted(server, "Say it today.", kind="wish", act=act, who="Bo")
    world = session.world
    incident = stock(session, write_incident(tmp_path, origin="state", must=["day 999"]))["pudding"]
    threads.begin(world, incident, {"thief": "ann", "victim": "bo"}, 5)
    world.next_scene = world.tick
    records = run(session, minutes=240)
    (line,) = lines(records, act=act, step="open")
    assert (line["speaker"], line["to"], line["chosen"]["act"]) == ("ann", "bo", "player")
    assert events(records, "thread")[-1]["ending"] == "overtaken"


def test_an_idea_of_layoffs_gets_its_stake_and_frightens(server):
    session, fact = planted(server, "Layoffs are coming.", kind="threat")
    assert (fact.stake, fact.about) == ("threat", ()) and session.world.people["ann"].causes["rumour"] > 5


def test_an_accusation_gets_its_subject(server):
    _, fact = planted(server, "The designer pads her expenses.", kind="misconduct", who="Cy")
    assert (fact.stake, fact.about, fact.what.who) == ("misconduct", ("cy",), "cy")


@pytest.mark.parametrize(("text", "accused"), [("Someone pads expenses.", ()), ("Di pads her expenses.", ("di",))])
def test_a_model_picks_no_suspect_where_nothing_may_be_invented(server, text, accused):
    _, fact = planted(server, text, office={"invent": False}, kind="misconduct", who="Cy")
    assert (fact.about, bool(fact.stake)) == (accused, bool(accused))


def test_news_stays_news_and_a_stake_that_the_player_gave_is_not_read(server):
    session, fact = planted(server, "There is a new cafe.", kind="news")
    session.do(Plant("bo", "A bonus is coming.", stake="windfall"))
    run(session, minutes=5)
    assert fact.is_news and len(asked(server, "idea")) == 1


@pytest.mark.parametrize(
    ("rules", "lang", "another"),
    [
        ("Everyone speaks Japanese.", "en", True),
        ("Be kind. All dialogue is in French.", "en", True),
        ("모두 중국어로 말한다.", "ko", True),
        ("全員日本語で話す。", "ko", True),
        ("Everyone speaks Korean.", "en", True),
        ("Everyone speaks Korean.", "ko", False),
        ("Lunch is always Japanese. Nobody speaks French.", "en", False),
        ("회의에서 영어로 말하기 금지.", "ko", False),
    ],
)
def test_ground_rules_that_ask_for_another_language_are_noticed(rules, lang, another):
    assert asks_for_another(rules, lang) == another


@pytest.mark.parametrize("obeys", [True, False])
def test_an_office_that_is_to_speak_japanese_is_told_what_the_game_speaks(server, model, obeys):
    def japanese(request):
        return completion(
            {key: allowed[0] if allowed else "おはようございます。" for key, allowed in request.keys.items()}
        )

    if obeys:
        server.respond = japanese
    office = office_of("佐藤", "鈴木", "高橋", ground_rules="Everyone speaks Japanese.")
    session = Session(found(office, shipped_floor(), 1), "en", model(), wait=True)
    run(session, minutes=120)
    said = session.mind.status().text.en
    assert "only Korean and English" in said and "multilingual" not in said and "larger" not in said
