"""What events have overtaken is dropped, and people behave as things now stand."""

import pytest

from engine.office.library import shipped_library
from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair
from engine.sim.base import clock
from engine.sim.company import notice, occasions, overtime
from engine.sim.levers.inputs import Plant
from engine.sim.person import hindsight
from engine.sim.social import gatherings, romance
from engine.sim.state.incident import Clause, Library
from engine.sim.state.scene import Move
from engine.sim.story import dilemmas, effects, showdowns, threads
from engine.sim.talk import cues, pacing, wants
from engine.sim.vocab.happenings import Happening
from tests.incidents import stock, write_incident
from tests.offices import events, lines, run, session_of
from tests.sim.stage import feel, quiet_office, recalls, urge


def test_overtime_that_is_off_is_no_longer_a_grievance():
    session = quiet_office()
    world, di = session.world, session.world.people["di"]
    occasions.announce_overtime(world, Move("announce_overtime", "lee", "ann"))
    (planned,) = di.intentions
    run(session, minutes=70)
    di.causes = {"overtime": 60}

    def grievances():
        vent = wants.urge_for(ACTS["chat_vent"], Pair(world, di, world.people[planned.move.target], planned.move))
        moan = urge(session, "complain", "di", "cy").move
        tags = cues.cue_for(world, "complain.open", di, None, "say", moan).tags
        return [bool(vent), bool(urge(session, "chat_vent", "di", "cy")), bool(moan.story), "cause=overtime" in tags]

    assert all(grievances())
    overtime.call_off(world, world.people["lee"])
    assert not any(grievances())


@pytest.mark.parametrize(("kind", "news"), [(k, n) for k, later in hindsight.OVERTAKEN_BY.items() for n in later])
def test_only_later_news_overtakes(kind, news):
    session = quiet_office()
    ann, now = session.world.people["ann"], session.world.tick
    recalls(session, "ann", news, "lee", hours_ago=5)
    memory = recalls(session, "ann", kind, "lee", hours_ago=3)
    assert hindsight.holds(ann, memory, now)
    recalls(session, "ann", news, "lee", hours_ago=1)
    assert not hindsight.holds(ann, memory, now)


@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "ko")])
def test_people_are_heard_to_be_glad_that_overtime_is_off(seed, lang):
    session = session_of(seed=seed, lang=lang)
    run(session, minutes=120)
    overtime.call_off(session.world, session.world.lead())
    assert overtime.off_through(session.world) == overtime.TRUCE // clock.DAY
    records = run(session, days=1)
    assert len(lines(records, act="think", step="reprieve")) == overtime.GLADDEST
    assert len(lines(records, act="chat_cheer", step="open")) == 1


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_host_asks_their_new_partner_who_comes(seed):
    session = session_of(seed=seed)
    world = session.world
    run(session, minutes=60)
    host, partner = [p for p in world.people.values() if not world.is_lead(p) and not romance.taken(p)][:2]
    party = gatherings.host(
        world, host, Happening("birthday", host.id, world.lead().id), clock.tick_at(2, 18 * 60 + 30)
    )
    for a, b in ((host, partner), (partner, host)):
        feel(session, a.id, b.id, 80)
    romance.pair_up(world, host, partner)
    world.library = Library()
    held = next(event for event in events(run(session, days=2), "gathering") if event["fact"] == party.id)
    assert partner.id in held["came"]


def crush_thread(tmp_path, **changes):
    session = quiet_office()
    world = session.world
    feel(session, "ann", "bo", 70, "crush")
    incident = stock(session, write_incident(tmp_path, **changes))["pudding"]
    thread = threads.begin(world, incident, {"thief": "ann", "victim": "bo"}, 5)
    run(session, minutes=2)
    return session, thread


@pytest.mark.parametrize(
    ("must", "couple", "ends"),
    [
        ("thief fancies victim", ("ann", "bo"), True),
        ("victim is single", ("bo", "cy"), True),
        ("thief fancies victim", ("cy", "di"), False),
        ("thief likes victim", ("ann", "bo"), False),
    ],
)
def test_a_thread_ends_when_its_premise_has_gone(tmp_path, must, couple, ends):
    session, thread = crush_thread(tmp_path, must=[must])
    romance.begin(session.world, Move("confess", *couple))
    records = run(session, minutes=60)
    closed = [event for event in events(records, "thread") if event.get("ending") == threads.OVERTAKEN]
    assert bool(closed) == ends == (thread.closed is not None)
    for event in closed:
        assert events(records, "confession")[0]["id"] in event["because"]
        assert "now a couple" in event["text"]
        assert not dilemmas.unanswered(session.world)


def test_a_thread_outlasts_a_change_that_it_made_itself(tmp_path):
    scene = {"en": "thief: Well.\nvictim: So.", "effects": ["thief gets_over victim"]}
    session, thread = crush_thread(tmp_path, must=["thief fancies victim"], scenes=[scene])
    session.world.next_scene = 0
    run(session, minutes=90)
    assert session.world.people["ann"].bonds["bo"].state != "crush"
    assert thread.closed is None


def test_a_romance_rumour_asks_nothing_of_someone_who_has_since_found_a_partner():
    session = quiet_office()
    world = session.world
    world.library = Library(incidents={"rumour_romance": shipped_library().incidents["rumour_romance"]})
    session.do(Plant("cy", "Ann has a crush on Bo.", "crush", stake="romance"))
    world.tick += showdowns.UNTOLD_FOR * clock.DAY
    showdowns.watch(world)
    (thread,) = world.storyline.threads
    romance.pair_up(world, world.people["ann"], world.people["bo"])
    threads.advance(world)
    showdowns.watch(world)
    assert thread.closed is not None
    assert not world.storyline.threads


def idle_talk(session, a, b):
    return {act.id for act in ACTS.values() if (act.is_idle or act.friendly) and urge(session, act.id, a, b)}


@pytest.mark.parametrize(
    ("reason", "tale", "by"),
    [
        ("let_go", ("lee", "ann"), "lee"),
        ("failed_probation", ("ann",), "lee"),
        ("transferred", ("bo", "ann"), "bo"),
        ("transferred", ("ann", "bo"), None),
        ("resigned", ("lee", "ann"), None),
    ],
)
def test_nobody_chats_with_whoever_sent_them_away(reason, tale, by):
    session = quiet_office()
    world = session.world
    occasion = effects.Occasion(world, Happening("tale", *tale), None, {})
    effects.apply(occasion, [Clause("leaves", ("hero", reason), ("hero",))], {"hero": "ann"})
    for other in ("lee", "bo", "cy"):
        assert bool(idle_talk(session, "ann", other)) == bool(idle_talk(session, other, "ann")) == (other != by)


def test_nor_do_they_join_in_each_others_chat():
    session = quiet_office()
    world = session.world
    notice.give_notice(world, world.people["ann"], "transferred", "bo")
    assert "ann" not in pacing.begin(world, Move("chat_banter", "bo", "cy"), "chat").cast
