"""Every event names what led to it, and nothing else."""

from dataclasses import replace

import pytest

from engine.sim.base.text import BadInput
from engine.sim.levers.inputs import Gift, Plant
from engine.sim.person import bonds, stress
from engine.sim.story import threads
from tests.offices import events, run, session_of


def after(records, event):
    """The events that came of it, however indirectly."""
    reached, found = {event["id"]}, []
    for record in records:
        if reached.intersection(record.get("because", ())):
            reached.add(record["id"])
            found.append(record)
    return found


@pytest.fixture(scope="module")
def rumour_week():
    """Of the first seed in which someone passes it on."""
    for seed in range(2, 10):
        session = session_of(seed=seed)
        records = run(session, minutes=90)
        session.do(Plant("bora", "Layoffs are coming.", "cuts", stake="threat", true=False))
        records += run(session, days=5)
        if len({event["people"][0] for event in events(records, "exchange") if event["fact"] == "cuts"}) > 1:
            break
    return records


def test_ids_are_unique_and_causes_come_earlier(rumour_week):
    seen = set()
    for event in (record for record in rumour_week if record["type"] == "event"):
        assert event["id"] not in seen and seen.issuperset(event["because"])
        seen.add(event["id"])


def test_a_rumour_is_traced_from_teller_to_teller(rumour_week):
    [plant] = events(rumour_week, "plant")
    openings = [event for event in events(rumour_week, "exchange") if event["fact"] == "cuts"]
    told = [r for r in rumour_week if r["type"] == "learned" and r["fact"] == "cuts" and r["how"] == "told"]
    heard_in = {"bora": plant["id"]} | {
        r["person"]: e["id"] for r in told for e in openings if (e["scene"], e["tick"]) == (r["scene"], r["tick"])
    }
    traced = [event for event in openings if event["people"][0] in heard_in]
    assert len({event["people"][0] for event in traced}) > 1
    assert all(heard_in[event["people"][0]] in event["because"] for event in traced)


def test_its_thread_and_verdict_come_of_it_but_most_of_the_week_does_not(rumour_week):
    [plant] = events(rumour_week, "plant")
    followed = after(rumour_week, plant)
    stages = [event["stage"] for event in events(followed, "thread") if event["origin"] == "player"]
    assert (stages[0], stages[-1]) == ("opened", "closed") and events(followed, "verdict")
    assert not events(followed, "project") and not events(followed, "mishap")
    assert len(followed) < sum(record["type"] == "event" for record in rumour_week) / 4


def test_the_coffee_chain():
    session = session_of()
    run(session, minutes=70)
    world = session.world
    receiver, suspect, admirer = world.present()[:3]
    admirer.tile = receiver.tile
    bonds.rename(world, admirer, receiver.id, "crush")
    for other in receiver.bonds:
        bonds.change(receiver, other, affinity=100 if other == suspect.id else 30)
    bonds.rename(world, receiver, suspect.id, "crush")
    session.do(Gift(receiver.id))
    records = run(session, days=1)
    [gift], [credited], [jealousy] = (events(records, kind) for kind in ("gift", "credited", "jealousy"))
    [thanks] = [event for event in events(records, "exchange") if event["act"] == "thank_coffee"]
    assert gift["because"] == [] and credited["because"] == [gift["id"]]
    assert jealousy["because"] == thanks["because"] == [credited["id"]]


def test_one_move_does_not_come_of_the_last_and_a_refused_one_leaves_no_trace():
    session = session_of()
    run(session, minutes=70)
    session.do(Plant("bora", "We are moving."))
    counters = dict(session.world.counters)
    with pytest.raises(BadInput):
        session.do(Gift("nobody"))
    assert session.world.counters == counters
    session.do(Gift("bora"))
    assert events(session.take_records(), "gift")[0]["because"] == []


def test_a_warning_names_only_the_stress_that_is_still_felt():
    session = session_of()
    world, person = session.world, session.world.people["bora"]
    old, recent = world.log("mishap", None, "bora"), world.log("mishap", None, "bora")
    stress.add(person, "criticism", 20, old)
    stress.relieve(person, 0.9 * person.stress)
    stress.add(person, "rumour", 90, recent)
    stress.warn(world, person)
    assert world.reports[-1].kind == "warning" and world.reports[-1].because == recent


def test_an_ending_names_a_coffee_only_if_it_weighed():
    session = session_of()
    run(session, minutes=70)
    world = session.world
    session.do(Gift("bora"))
    [gift] = events(session.take_records(), "gift")
    incident, ending, coffee = next(
        (incident, ending, clause)
        for incident in world.library.incidents.values()
        for ending in incident.endings.values()
        for clause, _ in ending.leans
        if clause.verb == "had_coffee" and not clause.negated
    )
    plain = replace(ending, turn=replace(ending.turn, must=(), effects=()))

    def causes(*leans):
        endings = {"yes": replace(plain, id="yes", leans=leans), "no": replace(plain, id="no", leans=())}
        return threads.choose_ending(
            world, replace(incident, endings=endings), {coffee.arguments[0]: "bora"}, "it"
        ).because

    assert causes((coffee, 5)) == (gift["id"],)
    assert causes((coffee, 1), (replace(coffee, verb="always", arguments=()), 5)) == ()
