"""The player's hand: nudges, desks, cards, the wish and the things that can be poked."""

from dataclasses import replace

import pytest

from engine.office.library import shipped_library
from engine.office.script import load_script
from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair
from engine.sim.base import calendar, clock
from engine.sim.base.text import LANGS, BadInput
from engine.sim.company import occasions, overtime
from engine.sim.levers import cards, nudging, standoff
from engine.sim.levers.inputs import Advise, Nudge, PinWish, Plant, Poke, StartIncident, SwapDesks
from engine.sim.person import plans
from engine.sim.social import romance
from engine.sim.state.person import Block, Intention
from engine.sim.state.scene import Cue, Move
from engine.sim.story import seasons
from engine.sim.talk import neighbours, openings, staging, wants
from engine.sim.talk.cues import cue_for
from engine.sim.vocab.levers import BALKS, NUDGE_IDS, THINGS
from engine.speech.phrasebook import phrasebook
from tests.offices import events, lines, run, session_of
from tests.sim.stage import feel, quiet_office, recalls


def office(seed=1, **fields):
    """A quiet office in which there is room for talk."""
    session = quiet_office(seed, **fields)
    session.world.next_scene = session.world.tick
    return session


def give_traits(session, id, *traits):
    person = session.world.people[id]
    person.persona = replace(person.persona, traits=traits)


def nudge(session, *arguments):
    session.do(Nudge(*arguments))
    records = session.take_records()
    return events(records, "nudge")[0], lines(records, act="nudge")[0]


def test_a_reasonable_nudge_is_acted_on_and_the_record_says_whose_idea_it_was():
    session = office()
    feel(session, "ann", "bo", 75)
    event, thought = nudge(session, "ann", "praise", "bo")
    assert (event["act"], event["taken"], thought["step"]) == ("praise", True, "yes")
    praise = lines(run(session, minutes=90), act="praise", step="open", speaker="ann", to="bo")
    assert [line["chosen"]["act"] for line in praise] == ["player"]


def test_whoever_flirts_with_their_own_partner_is_flirted_with_in_return():
    world = office().world
    romance.pair_up(world, world.people["ann"], world.people["bo"])
    scores = staging.leanings(world, Move("flirt", "ann", "bo"))
    assert max(scores, key=scores.get) == "flirt_back"


def test_a_nudge_against_their_nature_costs_stress_and_they_say_why():
    session = office()
    feel(session, "ann", "bo", 15)
    before = session.world.people["ann"].stress
    event, thought = nudge(session, "ann", "praise", "bo")
    assert (event["taken"], event["balk"], event["against_nature"]) == (False, "dislikes", True)
    assert thought["channel"] == "thought"
    assert "Bo" in thought["text"]
    assert session.world.people["ann"].stress >= before + nudging.STRAIN[0]


@pytest.mark.parametrize(("trait", "act", "balk"), [("proud", "apologise", "proud"), ("shy", "confront", "shy")])
def test_character_holds_people_back(trait, act, balk):
    session = office()
    recalls(session, "ann", "mocked", *(("ann", "bo") if act == "apologise" else ("bo", "ann")), feeling="hurt")
    move = Nudge("ann", act, "bo")
    without = nudging.chance(session.world, move.pair(session.world), act)
    give_traits(session, "ann", trait)
    assert nudging.chance(session.world, move.pair(session.world), act) < without - 0.3
    assert nudging.scruples.weigh(act, move.pair(session.world)).balk == balk


@pytest.mark.parametrize("lang", LANGS)
def test_every_balk_and_every_nudge_has_a_line_of_its_own(lang):
    def fitting(key, *tags):
        cue = Cue(key, "ann", "bo", "thought", "polite", "", 0, other="bo", project=nudging.Text.of("x"))
        return [p for p in phrasebook(lang).by_key[key] if p.fits(cue, frozenset(tags))]

    assert all(fitting("nudge.yes", f"nudge={id}") for id in NUDGE_IDS)
    assert not fitting("nudge.no", "nudge=praise")  # none is so vague that it names no reason
    session = office()
    for id in NUDGE_IDS:
        for balk in ("mood", *nudging.scruples.weigh(id, Nudge("ann", id, "bo").pair(session.world)).against):
            assert balk in BALKS
            assert fitting("nudge.no", f"nudge={id}", f"balk={balk}"), (id, balk)


def test_nudges_run_out_and_come_back():
    session = office()
    for target in ("bo", "cy", "di"):
        session.do(Nudge("ann", "praise", target))
    with pytest.raises(BadInput, match="no nudges left"):
        session.do(Nudge("ann", "praise", "lee"))
    run(session, minutes=clock.AFTERNOON - session.world.minute + 1)
    assert session.world.hand.nudges == 1


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Nudge("ann", "praise"), "target"),
        (Nudge("ann", "praise", "ann"), "colleague"),
        (Nudge("ann", "praise", "zed"), "Nobody"),
        (Nudge("ann", "dance", "bo"), "no such nudge"),
        (Nudge("ann", "flirt", "bo"), "Romance is switched off"),
        (Advise("ann", "stay"), "not asking"),
        (SwapDesks("ann", "ann"), "two people"),
        (StartIncident("ceo_vist"), "no incident"),
        (PinWish("couple", "ann"), "two people"),
        (PinWish("couple", "ann", "bo"), "could never fall"),
        (Poke("cat", "attic"), "no such room"),
        (Poke("cat", x=3), "or neither"),
        (Poke("cat", x=140, y=140), "Nobody can get to it"),
    ],
)
def test_a_move_that_cannot_be_made_says_why_and_costs_nothing(move, message):
    session = office(romance=False)
    before = replace(session.world.hand)
    with pytest.raises(BadInput, match=message):
        session.do(move)
    assert session.world.hand == before
    assert not session.world.hand.made


def test_their_own_plans_do_not_crowd_out_a_nudge():
    session = office()
    feel(session, "ann", "bo", 75)
    nudge(session, "ann", "praise", "bo")
    world, ann = session.world, session.world.people["ann"]
    for act in ("praise", "thank", "tease", "comfort", "complain"):
        plans.intend(world, ann, Intention(Move(act, "ann", "bo"), world.tick + clock.DAY))
    assert [i.move.by for i in ann.intentions if i.move.act == "praise"] == ["player"]


def test_an_admirer_who_sees_a_nudged_kindness_is_jealous():
    session = office(romance=True)
    feel(session, "ann", "bo", 75)
    feel(session, "cy", "bo", 80, "crush")
    nudge(session, "ann", "praise", "bo")
    assert ["cy", "bo", "ann"] in [e["people"] for e in events(run(session, minutes=90), "jealousy")]


def test_what_comes_of_a_nudge_names_it_as_the_cause():
    session = office()
    feel(session, "ann", "bo", 75)
    event, _ = nudge(session, "ann", "praise", "bo")
    (praise,) = [e for e in events(run(session, minutes=60), "exchange") if e["act"] == "praise"]
    assert event["id"] in praise["because"]


def test_nobody_confesses_again_just_after_a_no():
    session = office(romance=True)
    feel(session, "ann", "bo", 80, "crush")
    recalls(session, "ann", "rejected", "bo", "ann", "heartbroken")
    assert nudge(session, "ann", "confess", "bo")[0]["balk"] == "turned_down"


def test_whoever_goes_home_stays_there_and_it_is_news():
    session = office()
    bo = session.world.people["bo"]
    bo.causes = {"workload": 65}
    nudge(session, "bo", "go_home")
    assert any(m.what.kind == "left_early" for m in session.world.people["lee"].memories)
    run(session, minutes=240)
    assert bo.tile is None
    run(session, days=1)
    assert bo.tile is not None


def test_whoever_keeps_quiet_keeps_every_secret_that_they_know():
    session = session_of()
    run(session, minutes=60)
    nudge(session, "nari", "keep_quiet", "jihoon")
    assert session.world.people["nari"].keeps == ["offer"]


def test_refusers_bring_the_lead_to_call_overtime_off():
    session = office()
    world = session.world
    occasions.announce_overtime(world, Move("announce_overtime", "lee", "ann"))
    for id in ("bo", "di", "cy"):
        session.do(Nudge(id, "refuse_overtime"))
    records = run(session, minutes=240)
    assert len(events(records, "overtime_off")) == 1
    assert overtime.is_off(world)
    assert not occasions.overtime_tonight(world)
    assert not any(block.activity == "overtime" for person in world.people.values() for block in person.plan)


def refusal(session, who):
    world = session.world
    move = Move("refuse_overtime", who, "lee", "idea", by="player")
    return wants.urge_for(ACTS[move.act], Pair(world, world.people[who], world.people["lee"], move)).move


@pytest.mark.parametrize("lang", LANGS)
def test_the_lead_does_not_tell_a_second_refuser_that_they_are_the_only_one(lang):
    session = quiet_office()
    world, book = session.world, phrasebook(lang)

    def answers():
        move = refusal(session, "bo")
        cue = cue_for(world, "refuse_overtime.insist", world.people["lee"], world.people["bo"], "say", move)
        return " ".join(p.wordings[0] for p in book.by_id.values() if p.fits(cue, frozenset(cue.tags)))

    alone, another = {"en": ("One person", "Another one"), "ko": ("한 사람", "또 한 명")}[lang]
    assert alone in answers() and another not in answers()
    world.people["di"].lately["refuse_overtime"] = world.tick
    assert another in answers() and alone not in answers()


def test_whoever_refused_openly_is_not_said_to_have_slipped_home():
    session = quiet_office()
    world = session.world
    occasions.announce_overtime(world, Move("announce_overtime", "lee", "ann"))
    world.people["di"].lately["refuse_overtime"] = world.tick
    for id in ("di", "bo"):
        plans.leave_at(world, world.people[id], clock.HOME_TIME)
    records = run(session, minutes=clock.HOME_TIME + 40 - world.minute)
    assert [event["people"] for event in events(records, "skipped_overtime")] == [["bo"]]


@pytest.mark.parametrize("refusers", [(), ("di",), ("di", "cy")])
def test_the_chance_that_the_player_is_shown_is_how_often_the_lead_gives_way(refusers):
    world = quiet_office().world
    for id in refusers:
        world.people[id].lately["refuse_overtime"] = world.tick
    shown, gave_way = standoff.chance(world, standoff.boss(world)), []
    for _ in range(300):
        world.tick += 1
        for id in world.people.keys() - {"lee", *refusers}:
            scores = staging.leanings(world, Move("refuse_overtime", id, "lee"))
            gave_way.append(scores["accept"] > scores["insist"])
    assert sum(gave_way) / len(gave_way) == pytest.approx(shown, abs=0.1)


def test_a_complaint_opens_a_thread_about_those_two():
    session = office()
    session.world.library = shipped_library()
    feel(session, "ann", "bo", 15)
    nudge(session, "ann", "file_complaint", "bo")
    (thread,) = session.world.storyline.threads
    assert (thread.origin, thread.cast["hero"], thread.cast["accused"]) == ("player", "ann", "bo")
    with pytest.raises(BadInput, match="already"):
        session.do(Nudge("cy", "file_complaint", "bo"))


def test_new_neighbours_talk_more_than_they_would_have():
    def talks(swap):
        session = session_of(seed=2)
        world = session.world
        pairs = [{"jihoon", p.id} for p in neighbours.of(world, world.people["haeun"])]
        if swap:
            session.do(SwapDesks("jihoon", "haeun"))
            with pytest.raises(BadInput, match="tomorrow"):
                session.do(SwapDesks("nari", "bora"))
        opened = lines(run(session, days=3), step="open")
        return sum({line["speaker"], line["to"]} in pairs for line in opened)

    assert talks(swap=True) >= max(4, 2 * talks(swap=False))


def test_a_card_opens_the_question_that_it_showed():
    session = session_of()
    run(session, minutes=120)
    hand = cards.hand(session.world)
    assert len({card.incident.tone for card in hand}) == cards.HAND
    session.do(StartIncident(hand[0].incident.id))
    thread = session.world.storyline.threads[-1]
    assert (thread.question, thread.origin) == (hand[0].question, "player")
    with pytest.raises(BadInput, match="tomorrow"):
        session.do(StartIncident(hand[1].incident.id))


def test_a_tone_is_dealt_twice_sooner_than_a_story_that_was_just_told():
    session = session_of()
    run(session, minutes=120)
    world, incidents = session.world, session.world.library.incidents
    world.storyline.used |= {id: world.tick for id, incident in incidents.items() if incident.tone != "funny"}
    assert [card.incident.tone for card in cards.hand(world)] == ["funny"] * cards.HAND
    world.storyline.used |= dict.fromkeys(incidents, world.tick)
    assert len({card.incident.tone for card in cards.hand(world)}) == cards.HAND


@pytest.mark.parametrize(("affinity", "came_true"), [(80, True), (40, False)])
def test_the_finale_answers_the_wish(affinity, came_true):
    session = quiet_office()
    feel(session, "ann", "bo", 40)
    session.do(PinWish("friends", "ann", "bo"))
    with pytest.raises(BadInput, match="next season"):
        session.do(PinWish("thrive"))
    session.world.tick = clock.tick_at(calendar.SEASON, seasons.GATHER - 1)
    feel(session, "ann", "bo", affinity)
    feel(session, "bo", "ann", affinity)
    (answer,) = events(run(session, minutes=seasons.OVER - seasons.GATHER), "wish_answered")
    assert answer["came_true"] is came_true
    assert "Ann and Bo" in answer["text"]


@pytest.mark.parametrize("thing", THINGS)
def test_someone_notices_a_poke_but_not_twice_running(thing):
    session = quiet_office()
    session.do(Poke(thing))
    records = session.take_records()
    (event,) = events(records, "poke")
    assert [line["speaker"] for line in lines(records, act="poke")] == event["people"]
    with pytest.raises(BadInput, match="second time"):
        session.do(Poke(thing))


@pytest.mark.parametrize(
    ("move", "room"),
    [(Poke("cat"), "lounge"), (Poke("arcade", "pantry"), "pantry"), (Poke("coffee_machine"), "pantry")],
)
def test_a_poke_that_names_no_tile_draws_someone_to_its_room_and_then_back_to_work(move, room):
    session = quiet_office()
    world = session.world
    for person in world.people.values():
        plans.commit(world, person, Block("work", world.minute, clock.LUNCH))
    session.do(move)
    person = world.people[events(session.take_records(), "poke")[0]["people"][0]]
    assert not openings.available(world, person)
    run(session, minutes=15)
    assert world.layout.place(person.tile) == room and openings.available(world, person)
    run(session, minutes=20)
    assert person.action.activity == "work"


def test_a_script_reads_every_move(tmp_path):
    moves = {
        '"do": "nudge", "to": "Jihoon", "act": "Apologize", "target": "nari"': Nudge("jihoon", "apologise", "nari"),
        '"do": "advise", "to": "jihoon", "choice": "stay"': Advise("jihoon", "stay"),
        '"do": "swap_desks", "to": "jihoon", "target": "haeun"': SwapDesks("jihoon", "haeun"),
        '"do": "incident", "id": "ceo_visit"': StartIncident("ceo_visit"),
        '"do": "wish", "wish": "stays", "to": "jihoon"': PinWish("stays", "jihoon"),
        '"do": "poke", "thing": "고양이"': Poke("cat"),
        '"do": "poke", "thing": "cat", "x": 4, "y": 7': Poke("cat", x=4, y=7),
    }
    path = tmp_path / "moves.jsonl"
    path.write_text("\n".join(f'{{"day": 1, "time": "10:00", {move}}}' for move in moves), encoding="utf-8")
    assert [timed.move for timed in load_script(path, session_of().world.office)] == list(moves.values())


@pytest.mark.parametrize(("seed", "host"), [(3, "jihoon"), (6, "nari"), (7, "yuna")])
def test_the_host_of_a_planted_gathering_finds_time_to_ask_people(seed, host):
    session = session_of(seed=seed)
    run(session, minutes=90)
    session.do(Plant(host, "A pizza night", gathering=clock.tick_at(1, 18 * 60 + 30)))
    assert len({line["to"] for line in lines(run(session, minutes=480), act="invite", step="open")}) >= 2


@pytest.mark.parametrize(("seed", "head"), [(2, "minjae"), (6, "jihoon"), (8, "nari")])
def test_a_planted_threat_does_not_stay_in_one_head(seed, head):
    session = session_of(seed=seed)
    run(session, minutes=90)
    session.do(Plant(head, "There will be layoffs.", "layoffs", stake="threat"))
    run(session, days=1)
    assert sum("layoffs" in person.beliefs for person in session.world.people.values()) >= 3
