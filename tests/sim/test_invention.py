"""With `invent` off nothing is made up about anyone, and what was made up with it on can be taken back."""

import re
from dataclasses import replace
from functools import cache

import pytest

from engine.llm.prompts.layers import Layers
from engine.office.library import shipped_library
from engine.sim.acts import ACTS
from engine.sim.company import occasions
from engine.sim.levers.inputs import EditOffice, Plant, Retract
from engine.sim.social import claims, facts, lies, romance, versions
from engine.sim.state.proposals import Proposal
from engine.sim.state.scene import Move
from engine.sim.story import casting, inventions, threads
from engine.sim.talk.make_briefs import reply_brief
from engine.sim.talk.staging import leanings
from engine.sim.vocab.bond_states import STATES
from engine.sim.vocab.claims import ACCUSATIONS
from engine.sim.vocab.kinds import KINDS
from engine.store.field_checks import check_fields
from tests.offices import events, lines, office_of, run, session_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
TELLTALE = re.compile(
    r"\b(stole|stolen|bribe|drunk|cheat|forged|padded|moonlight|embezzl|affair|fell for (?!an? )|dating)", re.I
)


def bare(seed=1, **fields):
    return session_of(office_of(*NAMES, **fields), seed)


@cache
def a_month_without_invention():
    session, records, seen = bare(invent=False, pace="wild"), [], []
    for _ in range(30):
        records += run(session, days=1)
        people = session.world.people.values()
        seen += [f.what for f in session.world.facts.values() if f.secret or f.stake in ACCUSATIONS or not f.true]
        seen += [bond for p in people for bond in p.bonds.values() if STATES[bond.state].romantic or bond.spark > 0]
        seen += [m.what for p in people for m in p.memories if KINDS[m.what.kind].topic in ("romance", "secret")]
        seen += inventions.listed(session.world)
    return records, seen


def test_a_month_gives_nobody_a_secret_a_crush_or_misconduct():
    records, seen = a_month_without_invention()
    assert seen == []
    assert not [
        r for kind in ("crush", "confession", "claim", "leak", "found_out", "jealousy") for r in events(records, kind)
    ]
    acts = [ACTS[line["act"]] for line in lines(records) if line["act"] in ACTS]
    assert not [act.id for act in acts if act.romantic or act.invents]
    incidents = shipped_library().incidents
    for event in events(records, "thread"):
        incident = incidents[event["template"]]
        ending = incident.endings.get(event.get("ending"))
        assert not incident.invents and not (ending and ending.turn.invents)
        assert not TELLTALE.search(event["text"])


def test_that_month_is_still_lively():
    records, _ = a_month_without_invention()
    assert len(lines(records)) >= 30 * 90
    assert len({e["template"] for e in events(records, "thread") if e["stage"] == "closed"}) >= 15
    assert events(records, "conflict") and events(records, "gathering")


def test_a_shipped_tale_of_wrongdoing_is_declared_unless_the_player_set_it_up():
    given = ("hides", "fancies", "dates", "secretly_dates", "dated")
    for incident in shipped_library().incidents.values():
        if not (incident.invents or incident.stake or any(c.verb in given and not c.negated for c in incident.must)):
            for turn in (*incident.turns, *(ending.turn for ending in incident.endings.values())):
                assert turn.invents or not (turn.tale and TELLTALE.search(turn.tale.told.en)), incident.id


def test_what_the_player_wrote_still_plays_and_is_not_listed():
    bonds = [{"from": "ann", "to": "bo", "state": "crush"}, {"from": "cy", "to": "di", "state": "secret_couple"}]
    session = bare(invent=False, bonds=bonds, secrets=[{"kind": "side_job", "about": "ed"}])
    session.do(Plant("flo", "Gus pads his expenses.", "padding", stake="misconduct", about="gus"))
    records = run(session, days=5)
    assert lines(records, act="flirt", speaker="ann") and lines(records, act="sweet_talk")
    assert {"secret_side_job", "secret_couple", "rumour_misconduct"} & {
        e["template"] for e in events(records, "thread")
    }
    assert sum("padding" in person.beliefs for person in session.world.people.values()) > 1
    assert not STATES[session.world.people["bo"].bonds["ann"].state].romantic
    assert inventions.listed(session.world) == []


def test_an_accusation_that_names_nobody_is_pinned_on_nobody():
    session = bare(invent=False)
    for id in ("ann", "bo"):
        session.do(Plant(id, "Somebody is taking the toner home.", "toner", stake="misconduct"))
    assert session.world.facts["toner"].about == ()


def test_no_telling_makes_a_planted_accusation_worse():
    def twists(invent):
        world = bare(invent=invent, seed=2).world
        found = set()
        for number in range(40):
            Plant("ann", f"Gus lost cheque {number}.", f"n{number}", stake="misconduct", about="gus").make(world)
            fact = world.facts[f"n{number}"]
            for person in world.people.values():
                facts.learn(world, person, fact, "told", "ann")
                found |= set((versions.embroidered(world, person, fact) or fact.what).twists)
        return found

    assert {"worse", "again"} <= twists(True)
    assert twists(False) == {"certain", "top"}


def test_nobody_falsely_claims_a_coffee():
    def outcomes(invent):
        return set(leanings(bare(invent=invent).world, Move("thank_coffee", "ann", "bo")))

    assert outcomes(True) == {"deny", "claim"} and outcomes(False) == {"deny"}


@pytest.mark.parametrize("invent", [True, False])
def test_a_model_is_told_when_it_may_not_invent(invent):
    setting = reply_brief(bare(invent=invent).world, "ann", "Well?").setting
    assert ("Give nobody a secret" in dict(Layers(setting, "en").prompt(60, ["ann"]))["ground_rules"]) is not invent


def test_a_models_claim_about_a_colleague_is_listed_and_can_be_taken_back():
    session = bare()
    world = session.world
    fact = claims.make(world, Proposal(sort="claim", by="ann", to="cy", words="Bo keeps a python at home.", about="bo"))
    assert inventions.Invention("model", fact.what) in inventions.listed(world)
    session.do(Retract((fact.what,)))
    assert fact.id not in world.facts and fact.id not in world.people["ann"].beliefs


def furnished():
    session = bare()
    world = session.world
    lies.invent(world, world.people["ann"], world.people["bo"], lies.LIES[0])
    occasions.new_secret(world, world.people["cy"])
    incident = world.library.incidents["company_card"]
    threads.begin(world, incident, casting.find_cast(world, incident), 3)
    run(session, days=2)
    return session


def test_each_invention_is_listed_and_goes_without_taking_the_rest():
    session = furnished()
    listed = inventions.listed(session.world)
    assert {each.sort for each in listed} == {"secret", "romance", "misconduct"}
    lie = next(each.what for each in listed if each.what.kind == "alleged")
    session.do(Retract((lie,)))
    left = [each.what for each in inventions.listed(session.world)]
    assert lie not in left and {each.what for each in listed if each.sort == "romance"} <= set(left)
    assert not [m for p in session.world.people.values() for m in p.memories if "family dinner" in m.what.text.en]


def test_turning_invention_off_takes_everything_back_for_good():
    session = furnished()
    world = session.world
    session.do(EditOffice(replace(world.office, invent=False)))
    for _ in range(3):
        assert inventions.listed(world) == [] and not [fact for fact in world.facts.values() if fact.secret]
        assert not [
            m for p in world.people.values() for m in p.memories if KINDS[m.what.kind].topic in ("romance", "secret")
        ]
        assert "company_card" not in [thread.template for thread in world.storyline.threads]
        check_fields(world)
        run(session, days=1)


def test_a_couple_that_is_taken_back_leaves_the_crush_that_the_player_wrote():
    session = bare(bonds=[{"from": "ann", "to": "bo", "state": "crush"}], secrets=[{"text": "x", "about": "ed"}])
    ann, bo = session.world.people["ann"], session.world.people["bo"]
    romance.pair_up(session.world, ann, bo)
    (couple,) = inventions.listed(session.world)
    session.do(Retract((couple.what,)))
    assert ann.bonds["bo"].state == "crush" and not STATES[bo.bonds["ann"].state].romantic
    assert facts.of_couple(session.world, "ann", "bo") is None


@pytest.mark.parametrize("seed", [1, 2])
def test_an_office_that_is_allowed_on_its_first_day_gets_its_hooks(seed):
    session = bare(seed, invent=False)
    session.do(EditOffice(replace(session.world.office, invent=True)))
    assert {each.sort for each in inventions.listed(session.world)} == {"secret", "romance"}
