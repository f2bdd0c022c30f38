"""Ideas with something at stake, stories that change in the telling, and lies."""

import json
from dataclasses import replace

import pytest

from engine.office import load_office, load_script
from engine.office.incidents import load_incident
from engine.office.library import shipped_library
from engine.sim.base import clock
from engine.sim.base.text import LANGS, BadInput, Text
from engine.sim.levers.inputs import Plant
from engine.sim.social import facts, job_hunting, lies, verdicts, versions
from engine.sim.state.incident import Library
from engine.sim.state.scene import Cue, Move, Scene
from engine.sim.talk.staging import Staging
from engine.sim.vocab.claims import ACCUSATIONS, STAKES, TWISTS
from engine.sim.vocab.happenings import Happening
from engine.speech.grammar import grammar
from tests.incidents import write_incident
from tests.offices import events, lines, office_of, run, session_of
from tests.sim.stage import feel, play, quiet_office, recalls, urge
from tools.story.rumours import changed_retellings, threat_over_windfall


@pytest.fixture
def office():
    session = quiet_office()
    session.world.library = Library()
    session.world.storyline.threads.clear()
    return session


def plant(session, stake, to="ann", text="Something is up.", **fields):
    session.do(Plant(to, text, "idea", stake=stake, **fields))
    return session.world.facts["idea"]


def tell(session, teller, *hearers, hours_ago=2):
    world = session.world
    for id in hearers:
        facts.learn(world, world.people[id], world.facts["idea"], "told", teller)
    facts.share(world, world.facts["idea"], (teller, *hearers))
    for person in (world.people[id] for id in (teller, *hearers)):
        person.beliefs["idea"] = replace(person.beliefs["idea"], tick=world.tick - hours_ago * clock.HOUR)


def become(session, id, *traits, drive="care"):
    person = session.world.people[id]
    person.persona = replace(person.persona, traits=traits, drive=drive)
    return person


def liking(session, a, b):
    return session.world.people[a].bonds[b].affinity


def test_an_idea_with_no_stake_is_plain_news(office):
    before = office.world.people["ann"].stress
    plant(office, None)
    assert office.world.people["ann"].stress == before
    assert urge(office, "share_news", "ann", "bo") and not urge(office, "spread_rumour", "ann", "bo")
    assert events(run(office, days=6), "verdict") == []


@pytest.mark.parametrize(
    ("stake", "stress", "subject", "lead"),
    [
        ("threat", 1, 0, 0),
        ("windfall", -1, 0, 0),
        ("favouritism", 1, -1, -1),
        ("misconduct", 0, -1, 0),
        ("romance", 0, 0, 0),
    ],
)
def test_each_stake_moves_a_hearer_in_its_own_way(office, stake, stress, subject, lead):
    def state():
        return office.world.people["bo"].stress, liking(office, "bo", "cy"), liking(office, "bo", "lee")

    plant(office, stake, about="cy" if stake in ACCUSATIONS else None)
    before = state()
    tell(office, "ann", "bo")
    assert [(now > was) - (now < was) for now, was in zip(state(), before, strict=True)] == [stress, subject, lead]


def test_a_romance_hurts_whoever_loves_its_subject(office):
    feel(office, "bo", "cy", 75, "crush")
    plant(office, "romance", about="cy")
    tell(office, "ann", "bo")
    assert office.world.people["bo"].causes["heartache"] > 5


@pytest.mark.parametrize(
    ("stake", "open_to_ann"),
    [
        ("threat", {"flatter"}),
        ("windfall", {"daydream"}),
        ("favouritism", {"needle", "tip_off"}),
        ("misconduct", {"report", "tip_off"}),
        ("romance", {"wink"}),
    ],
)
def test_each_stake_leads_to_its_own_acts_which_name_the_idea(office, stake, open_to_ann):
    feel(office, "ann", "cy", 56)
    feel(office, "ann", "lee", 70)
    plant(office, stake, about="cy" if stake in ACCUSATIONS else None)
    tell(office, "ann", "bo")
    targets = {"job_hunt": "bo", "daydream": "bo", "flatter": "lee", "report": "lee"}
    targets |= dict.fromkeys(("needle", "tip_off", "wink"), "cy")
    assert {act for act, target in targets.items() if urge(office, act, "ann", target)} == open_to_ann
    act = min(open_to_ann)
    assert "Something is up" in lines(play(office, act, "ann", targets[act]), act=act, step="open")[0]["text"]


def test_someone_who_dislikes_the_lead_looks_for_work_and_may_get_a_secret_offer(office):
    feel(office, "ann", "lee", 30)
    plant(office, "threat")
    tell(office, "ann", "bo")
    assert not urge(office, "flatter", "ann", "lee")
    play(office, "job_hunt", "ann", "bo")
    world = office.world
    for _ in range(100):  # each tick is a fresh roll
        world.tick += 1
        job_hunting.hear_back(world)
    (offer,) = (fact for fact in world.facts.values() if fact.what.kind == "job_offer")
    assert (offer.what.who, offer.secret, offer.hidden_from) == ("ann", True, ("lee",))


def test_a_threat_leaves_the_office_more_stressed_than_a_windfall():
    assert sum(threat_over_windfall(seed) for seed in range(1, 7)) / 6 >= 5


def test_an_accusation_with_no_subject_is_about_whom_it_names_or_whom_the_thinker_likes_least(office):
    feel(office, "ann", "di", 20)
    office.do(Plant("ann", "Both the bonus and Cy's bag are missing.", "named", stake="misconduct"))
    office.do(Plant("ann", "Someone is stealing", "nameless", stake="misconduct"))
    assert [office.world.facts[id].about for id in ("named", "nameless")] == [("cy",), ("di",)]
    learned = [r["text"] for r in office.take_records() if r["type"] == "learned"]
    assert learned[-1] == "Someone is stealing. They say it is Di."


def stories_told_by(session, teller):
    """A hundred pieces of the player's news, heard from Ann, as this person would pass each on."""
    world = session.world
    for number in range(100):
        session.do(Plant("ann", f"News {number}", f"news-{number}"))
        facts.learn(world, teller, world.facts[f"news-{number}"], "told", "ann")
        yield versions.embroidered(world, teller, world.facts[f"news-{number}"])


def test_a_gossip_changes_about_two_stories_in_five_and_a_fact_checker_half_as_many(office):
    assert 30 < sum(map(bool, stories_told_by(office, become(office, "bo", "gossip", drive="instigate")))) < 55
    assert sum(map(bool, stories_told_by(office, become(office, "cy", "calm", drive="verify")))) < 22


def test_the_hearer_holds_the_changed_version_and_passes_it_on_in_words(office):
    world, bo = office.world, become(office, "bo", "gossip", "anxious", drive="instigate")
    become(office, "cy", drive="verify")
    feel(office, "bo", "lee", 20)
    fact = plant(office, "misconduct", text="{Lee} cooks the books", about="lee")
    tell(office, "ann", "bo")
    assert not urge(office, "spread_rumour", "bo", "cy")
    (learned,) = (r for r in play(office, "embroider", "bo", "cy") if r["type"] == "learned" and r["person"] == "cy")
    version = versions.held(world.people["cy"], fact)
    assert learned["changed"] and learned["text"].startswith("{Lee} cooks the books. ") and len(version.twists) == 1
    assert versions.held(bo, fact) == fact.what
    world.people["di"].beliefs.pop("idea", None)
    world.people["cy"].beliefs["idea"] = replace(world.people["cy"].beliefs["idea"], shared=())
    records = play(office, "spread_rumour", "cy", "di")
    (again,) = (r for r in records if r["type"] == "learned" and r["person"] == "di")
    assert (again["changed"], again["text"]) == (False, learned["text"])


def test_favouritism_is_never_said_to_have_happened_before(office):
    world, bo = office.world, become(office, "bo", "gossip", "hot_tempered", drive="instigate")
    twists = set()
    for number in range(40):
        office.do(Plant("ann", "Cy's uncle got Cy the job.", f"idea-{number}", stake="favouritism"))
        feel(office, "bo", "cy", 20)
        facts.learn(world, bo, world.facts[f"idea-{number}"], "told", "ann")
        if version := versions.embroidered(world, bo, world.facts[f"idea-{number}"]):
            twists.update(version.twists)
    assert "worse" in twists and "again" not in twists


def test_a_friend_of_the_accused_pins_it_on_an_enemy_or_adds_nothing_worse(office):
    world, bo = office.world, become(office, "bo", "gossip", drive="instigate")
    feel(office, "bo", "cy", 80)
    feel(office, "bo", "di", 20)
    told = []
    for number in range(20):
        office.do(Plant("ann", "It was Cy.", f"idea-{number}", stake="misconduct"))
        feel(office, "bo", "cy", 80)
        facts.learn(world, bo, world.facts[f"idea-{number}"], "told", "ann")
        told.append(versions.embroidered(world, bo, world.facts[f"idea-{number}"]))
    changed = {(version.who, *version.twists) for version in told if version}
    assert ("di", "swapped") in changed and not changed & {("cy", "worse"), ("cy", "again")}


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("twist", TWISTS)
def test_every_twist_is_added_to_the_players_words_and_leaves_them_as_they_are(office, lang, twist):
    roster, what = office.world.roster(), Happening("text", "cy", text=Text.of("{who} 100%"), twists=(twist,))
    assert grammar(lang).narrate(what, roster).startswith("{who} 100%. ")
    cue = Cue("share_news.open", "ann", "bo", "say", "polite", "", 0, ("retold",), "cy", story=what)
    said, straight = (grammar(lang).fill("{story}", replace(cue, tags=tags), roster) for tags in (cue.tags, ()))
    assert "{who} 100%" in straight and said.startswith(f"{straight} ") and "|" not in said


def test_some_retellings_change_the_story_and_most_do_not():
    session, records = session_of(), []
    while sum(record.get("how") == "told" for record in records) < 60:
        session.do(Plant("bora", f"The office is moving to floor {session.world.day}."))
        records += run(session, days=1)
    assert 5 < changed_retellings(records) < 45


def test_only_someone_with_a_grudge_and_few_scruples_lies(office):
    world = office.world
    for id, traits, drive in (("ann", ("kind",), "instigate"), ("bo", (), "instigate"), ("cy", (), "instigate")):
        become(office, id, *traits, drive=drive)
    world.tick = lies.FIRST_DAY * clock.DAY
    for id in ("ann", "bo"):
        feel(office, id, "di", 25)
        recalls(office, id, "blamed", "di", id, "angry")
    feel(office, "cy", "di", 50)
    liars = set()
    for _ in range(400):
        world.tick += 1
        lies.tempt(world)
        for fact in [fact for fact in world.facts.values() if fact.author]:
            liars.add((fact.author, fact.about, fact.true, fact.origin))
            facts.forget(world, fact.id)
            del world.last["lie"]
    assert liars == {("bo", ("di",), False, "rules")}


def test_a_lie_is_logged_as_a_claim_and_rebounds_on_its_author(office):
    world = office.world
    lies.invent(world, world.people["bo"], world.people["di"], lies.LIES[0])
    (claim,) = events(run(office, minutes=1), "claim")
    assert (claim["people"], claim["origin"]) == (["bo", "di"], "rules")
    fact = world.facts[claim["fact"]]
    for teller, hearer in (("bo", "ann"), ("ann", "cy"), ("ann", "lee")):
        facts.learn(world, world.people[hearer], fact, "told", teller)
    assert verdicts.chief_teller(world, fact).id == "bo"


def test_a_false_rumour_rebounds_on_whoever_spread_it_most(office):
    fact = plant(office, "misconduct", about="di", true=False)
    tell(office, "ann", "bo")
    tell(office, "bo", "cy", "lee")
    pairs = (("cy", "bo"), ("di", "bo"), ("cy", "ann"), ("cy", "di"))
    before = [liking(office, *pair) for pair in pairs]
    verdicts.settle(office.world, fact, verdicts.chief_teller(office.world, fact))
    moved = [liking(office, *pair) - was for pair, was in zip(pairs, before, strict=True)]
    assert moved[1] < moved[0] < moved[2] == 0 < moved[3]
    assert any(m.what.kind == "slandered" and m.what.who == "bo" for m in office.world.people["di"].memories)
    assert not urge(office, "spread_rumour", "cy", "ann")


@pytest.mark.parametrize("true", [True, False])
@pytest.mark.parametrize("stake", STAKES)
def test_every_stake_comes_to_a_head_within_a_week_with_an_ending_that_fits_the_truth(stake, true):
    session = session_of(seed=STAKES.index(stake) + 1)
    run(session, minutes=90)
    plant(session, stake, "bora", about="taeho" if stake in ACCUSATIONS else None, true=true)
    records = run(session, minutes=5 * 12 * 60 - 90)
    (closed,) = (e for e in events(records, "thread") if e["origin"] == "player" and e["stage"] == "closed")
    (truth,) = (
        c for c in shipped_library().incidents[closed["template"]].endings[closed["ending"]].turn.must if not c.parts
    )
    assert truth.negated != true and "Something is up" in closed["question"]
    (verdict,) = events(records, "verdict")
    assert verdict["true"] == true and bool(verdict["blamed"]) != true
    assert stake not in ACCUSATIONS or "idea" in session.world.people["taeho"].beliefs


def test_the_tellers_part_passes_to_whoever_has_spread_it_most_by_the_end(office):
    office.world.library = Library(incidents={"rumour_threat": shipped_library().incidents["rumour_threat"]})
    plant(office, "threat", true=False)
    tell(office, "ann", "bo")
    run(office, minutes=31)
    (thread,) = office.world.storyline.threads
    assert thread.cast["teller"] == "ann"
    tell(office, "bo", "cy", "di")
    run(office, minutes=30)
    assert thread.cast["teller"] == "bo" and len(set(thread.cast.values())) == 3


def test_an_accusation_that_finds_no_thread_still_reaches_its_subject_and_rebounds(office):
    plant(office, "misconduct", about="di", true=False)
    tell(office, "ann", "bo")
    office.world.tick += (verdicts.WEEK - 1) * clock.DAY
    verdicts.settle_overdue(office.world)
    di = office.world.people["di"]
    assert "idea" in di.beliefs and any(m.what.kind == "slandered" and m.what.who == "ann" for m in di.memories)


def test_an_office_too_small_for_the_scenes_still_gets_its_verdict():
    session = session_of(office_of("Ann", "Bo"))
    plant(session, "misconduct", next(iter(session.world.people)), true=False)
    assert [verdict["day"] for verdict in events(run(session, days=6), "verdict")] == [5]


def test_a_script_gives_a_stake_a_subject_and_a_truth(tmp_path):
    def load(**keys):
        path = tmp_path / "moves.jsonl"
        line = {"day": 2, "time": "10:00", "do": "plant", "to": "bora", "text": "Hm."}
        path.write_text(json.dumps(line | keys), encoding="utf-8")
        return load_script(path, load_office("startup"))[0].move

    assert load(stake="Favoritism", about="Taeho", true=False) == Plant(
        "bora", "Hm.", stake="favouritism", about="taeho", true=False
    )
    for keys, said in (
        ({"stake": "thraet"}, "threat"),
        ({"about": "nobody"}, "nobody"),
        ({"stake": "threat", "gathering": {"day": 3, "time": "18:30"}}, "A gathering takes no"),
    ):
        with pytest.raises(BadInput, match=said):
            load(**keys)


def test_an_incident_for_a_rumour_has_to_begin_with_the_parts_that_the_rumour_fills(tmp_path):
    with pytest.raises(BadInput, match=r"subject.*teller"):
        load_incident(write_incident(tmp_path, stake="romance"))


def test_a_change_of_subject_never_hands_a_story_back_to_its_teller(office):
    world, bo = office.world, become(office, "bo", "gossip", drive="instigate")
    cy = become(office, "cy", "gossip", "discreet", drive="verify")
    told = 0
    for number, version in enumerate(stories_told_by(office, bo)):
        id = f"news-{number}"
        facts.learn(world, cy, world.facts[id], "told", "ann")
        if version:
            told += 1
            move = Move("embroider", "bo", "cy", fact=id, story=version)
            world.tick += 1
            scene = Scene(number, move, "say", ("bo", "cy"), world.tick)
            assert [beat.move.fact for beat in Staging(world, scene).beats() if beat.step == "open"] == [id]
        facts.forget(world, id)
    assert told
