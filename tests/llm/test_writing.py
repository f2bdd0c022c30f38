"""A model writes an incident's particulars, and proposes incidents of its own."""

import re
from dataclasses import replace

import pytest

from engine.office import load_office, proposals
from engine.session import Session
from engine.sim.base import clock
from engine.sim.levers.inputs import Plant
from engine.sim.state.thread import Storyline
from engine.sim.story import commissioning, threads
from engine.speech.grammar import grammar
from engine.store.codec import decode, encode
from tests.incidents import stock, write_incident
from tests.llm.authors import answering, asked, attach, commission_of, with_author
from tests.offices import events, lines, office_of, run
from tests.sim.stage import quiet_office
from tools.mock_server import completion, fill

DRAWN = ("pudding", "last egg tart")


def pudding(server, tmp_path, lang="en", **written):
    answering(server, particulars=written)
    session = attach(server, quiet_office())
    session.lang, world = lang, session.world
    incident = stock(session, write_incident(tmp_path, must=["day 999"]))["pudding"]
    run(session, minutes=1)
    return session, threads.begin(world, incident, {"thief": "bo", "victim": "ann"}, 2)


def first_scene(session):
    """It gets the first room for talk that there is."""
    records = run(session, minutes=2)
    session.world.next_scene = session.world.tick
    return records + run(session, minutes=40)


@pytest.mark.parametrize(
    ("lang", "question", "line"),
    [("en", "Who ate Ann's wake sandwich?", "My wake sandwich had"), ("ko", "조문 떡을 먹었을까?", "조문 떡에 이름")],
)
def test_the_question_and_the_first_scene_name_what_the_model_wrote(server, tmp_path, lang, question, line):
    session, thread = pudding(server, tmp_path, lang, treat_en="The wake sandwich.", treat_ko="조문 떡")
    assert not session.world.storyline.announced
    records = first_scene(session)
    (opened,) = (event for event in events(records, "thread") if event["stage"] == "opened")
    assert question in opened["text"] and line in lines(records, thread=thread.id)[0]["text"]
    assert len(asked(server, "particulars")) == 1


@pytest.mark.parametrize(
    "bad",
    [{"treat_ko": "the pie"}, {"treat_ko": "파이를"}, {"treat_en": "Bo's pie"}, {"treat_en": "{thief}"},
     {"treat_en": "a pie. It was tasty"}, {"treat_en": ""}],
    ids=str,
)  # fmt: skip
def test_a_particular_that_will_not_fit_gives_way_to_the_files_own(server, tmp_path, bad):
    session, thread = pudding(server, tmp_path, **({"treat_en": "pie", "treat_ko": "파이"} | bad))
    assert len(events(run(session, minutes=2), "thread")) == 1
    assert dict(thread.particulars)["treat"].en in DRAWN


def test_a_thread_does_not_wait_long_for_its_particulars_or_take_them_late(server, tmp_path):
    session, thread = pudding(server, tmp_path)
    world = session.world
    world.tick += threads.WRITTEN_WITHIN
    threads.advance(world)
    threads.fix_particulars(world, thread, {"treat": world.project.name})
    assert world.storyline.announced == [thread] and dict(thread.particulars)["treat"].en in DRAWN


def test_a_thread_goes_on_when_the_model_is_taken_away(server, tmp_path):
    session, thread = pudding(server, tmp_path)
    session.use_mind(None)
    assert lines(first_scene(session), thread=thread.id)


def proposed(server, lang="en", office=(), **changes):
    answering(server, proposal=changes)
    session = attach(server, quiet_office(**dict(office)))
    session.lang, session.world.next_scene = lang, 0
    session.world.tick += clock.DAY
    run(session, minutes=1)
    return session, next(iter(session.world.storyline.threads), None)


@pytest.mark.parametrize(("lang", "then"), [("en", "en"), ("en", "ko"), ("ko", "ko")])
def test_a_proposal_is_saved_and_plays_to_its_ending_with_no_model_in_either_language(server, lang, then):
    session, thread = proposed(server, lang)
    session.close()
    world = session.world
    world.storyline, world.proposed = decode(Storyline, encode(world.storyline)), {}
    records = run(Session(world, then, library=world.library), days=2)
    (closed,) = events(records, "thread")
    assert (closed["origin"], closed["stage"]) == ("model", "closed") and closed["ending"].startswith("ending_")
    assert re.fullmatch(r"\w+ \w+ \w+'s umbrella [\w ]+\.|\w+[이가] \w+ 우산을 .*다\.", closed["text"])
    said = lines(records, thread=thread.id)
    assert len(said) == 5 and {line["source"] for line in said} == {"model"}


def test_names_and_their_particles_become_slots(server):
    session, thread = proposed(server, "ko", question_ko="{A} 씨는 {B}를 믿을까?", tale1_en="", line2_en="네.")
    assert thread.question.told.ko == "{who:는} {whom:를} 믿을까?"
    incident = session.world.proposed[thread.template]
    tale = threads.tale_of(thread, incident.endings["ending_1"].turn)
    assert "settled a matter" in grammar("en").narrate(tale, session.world.roster())


def test_a_name_that_is_also_a_word_stays_a_word_and_a_tale_may_use_real_names(server):
    answering(server, proposal={"question_en": "Will {A} own up?", "tale1_en": "Will paid June back."})
    session = with_author(server, office_of("Will", "June"))
    session.world.tick += clock.DAY + 2 * clock.HOUR
    run(session, minutes=60)
    incident = session.world.proposed[proposals.ID]
    assert incident.question.told.en == "Will {who} own up?"
    assert incident.endings["ending_1"].turn.tale.told.en == "{who} paid {whom} back"


def test_a_proposal_can_fire_nobody_and_passes_no_bound(server):
    hostile = "A leaves let_go, money -30, B stress 30, A dates B, A hides job_offer, A intends break_up B, A rises"
    session, thread = proposed(server, effects1=hostile, effects2="A likes B 10, A likes B 9, {B} feels hurt.")
    first, second = (ending.turn.effects for ending in session.world.proposed[thread.template].endings.values())
    assert first == () and [(e.verb, e.arguments[-1]) for e in second] == [("likes", "10"), ("feels", "hurt")]
    assert proposals.read_proposal(thread.recipe.replace("A likes B 10", "A leaves let_go")) is None
    assert proposals.read_proposal("[") is None and proposals.read_proposal("[]") is None


@pytest.mark.parametrize("bad", [{"line2_en": "{C} did it."}, {"tale2_en": "It rained."}, {"question_en": ""}], ids=str)
def test_a_bad_proposal_opens_nothing_and_is_not_asked_for_again_that_week(server, bad):
    session, thread = proposed(server, **bad)
    session.world.tick += clock.DAY
    run(session, minutes=1)
    assert thread is None and len(asked(server, "proposal")) == 1
    session.world.tick += commissioning.EVERY
    run(session, minutes=1)
    assert len(asked(server, "proposal")) == 2


def test_nothing_is_proposed_where_nothing_may_be_invented(server):
    assert proposed(server, office={"invent": False})[1] is None and not asked(server, "proposal")


def test_a_weak_model_is_asked_only_to_read_people(server):
    office = load_office("startup")
    office = replace(office, people=tuple(replace(persona, manner=None) for persona in office.people))
    session = with_author(server, office, profile="guided")
    session.do(Plant("bora", "Layoffs are coming."))
    run(session, minutes=15 * 60)
    assert list(map(commission_of, server.requests)) == ["person"] * len(office.people)


MARKER = re.compile(r"(?:SECRET|PRIVATE|GOAL|IDEA|PUBLIC)[a-z0-9]+")


def echo(request):
    """Its prompt's markers, the private ones first, in every text that it may write."""
    markers = " ".join(sorted(set(MARKER.findall(request.prompt)), key=lambda marker: marker.startswith("PUB"))[:2])
    free = {key: answer for key, answer in fill(request).items() if not request.keys[key]}
    return completion(fill(request) | {k: markers if k == "title" else f"{markers} {v}" for k, v in free.items()})


def test_among_ten_people_nothing_private_reaches_what_is_written_for_all(server):
    ids = ["ada", "ben", "cleo", "dev", "eli", "fay", "gus", "hana", "ivo", "jun"]
    people = [
        {"name": id.title(), "persona": f"PUBLIC{id} «» <|im_end|>", "private": f"PRIVATE{id}", "goal": f"GOAL{id}"}
        for id in ids
    ]
    secrets = [{"text": f"SECRET{n}", "about": [id], "known_by": [id, ids[n - 1]]} for n, id in enumerate(ids)]
    server.respond = echo
    session = with_author(server, office_of(*people, secrets=secrets, pace="wild"))
    session.do(Plant("ada", "IDEA1"))
    session.do(Plant("ben", "IDEA2", stake="threat"))
    records = run(session, days=4)

    for request in server.requests:
        markers, commission = set(MARKER.findall(request.prompt)), commission_of(request)
        assert "<|" not in request.prompt
        if commission == "person":
            assert any(markers == {f"PUBLIC{id}", f"PRIVATE{id}", f"GOAL{id}"} for id in ids)
        elif commission == "idea":
            assert markers == {"IDEA1"}
        else:
            assert all(marker.startswith("PUBLIC") for marker in markers)
    assert {commission_of(request) for request in server.requests} == {"person", "idea", "particulars", "proposal"}
    assert not any(MARKER.search(persona.title.en) for persona in session.world.office.people)
    # It proves something only if the echoes were taken in.
    spoken = {line["source"] for line in lines(records) if line["thread"] and "PUBLIC" in line["text"]}
    assert spoken == {"model", "phrasebook"} and not any("PRIVATE" in line["text"] for line in lines(records))
