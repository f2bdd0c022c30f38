"""A mistake, a joke or a quarrel is about something, and goes on being about it."""

import re
from dataclasses import replace
from itertools import product

import pytest

from engine.office.workplaces import WORKPLACES
from engine.sim.acts import ACTS
from engine.sim.acts.everyday import WORTH_A_FOLLOW_UP
from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.base.text import LANGS, Text
from engine.sim.company import occasions, work
from engine.sim.person import bonds, particulars, stress
from engine.sim.person.remembering import remember
from engine.sim.state.scene import Move, Scene
from engine.sim.talk import musings
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import Staging
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import WRONGS
from engine.sim.vocab.subjects import JOKES, MATTERS, ROWS, STRAWS, affair_of, matter_of
from engine.speech.deck import Deck
from engine.speech.grammar import grammar
from engine.speech.phrasebook import phrasebook
from tests.offices import events, lines, office_of, run, session_of
from tests.sim.stage import feel, play, quiet_office, recalls, steps, urge

HAIRCUT = next(joke for joke in JOKES if joke.id == "haircut")
both_languages = pytest.mark.parametrize("lang", LANGS)


def holds(session, id, what, feeling, hours_ago=3):
    world = session.world
    remember(world, world.people[id], what, feeling, world.tick - hours_ago * clock.HOUR)


def latest(session, id, kind):
    return next(m.what for m in reversed(session.world.people[id].memories) if m.what.kind == kind)


def mockery():
    tease = Move("tease", "bo", "ann", tags=("about=haircut",))
    return Happening("mocked", "bo", "ann", particulars=particulars.left_by(tease, "mocked"))


def on_edge(session, id, towards):
    feel(session, id, towards, 10)
    session.world.people[id].causes = {"workload": 69}


def test_a_joke_that_stings_is_remembered_as_being_about_what_was_said():
    session = quiet_office()
    on_edge(session, "ann", "bo")
    opening = lines(play(session, "tease", "bo", "ann"))[0]
    (tag,), *_ = phrasebook(session.lang).by_id[opening["phrase"]].needs
    assert latest(session, "ann", "mocked").particular("butt") == particulars.BY_TAG[tag].named


def test_a_quarrel_its_feud_and_the_peace_are_all_over_the_wrong_that_began_them():
    session = quiet_office()
    world = session.world
    holds(session, "ann", mockery(), "hurt")
    feel(session, "ann", "bo", 20)
    on_edge(session, "bo", "ann")
    world.people["bo"].persona = replace(world.people["bo"].persona, traits=("proud", "hot_tempered"))
    said = lines(play(session, "confront", "ann", "bo"))
    assert HAIRCUT.named.en in said[0]["text"] or HAIRCUT.afterwards.en in said[0]["text"]
    bonds.clear_the_air(world, Move("apologise", "bo", "ann"))
    for kind in ("quarrelled", "fell_out", "made_up"):
        assert latest(session, "bo", kind).particular("matter") == HAIRCUT.afterwards
    told = grammar("en").narrate(latest(session, "ann", "fell_out"), world.roster())
    assert told == "Ann fell out with Bo over the haircut joke."
    assert "머리 모양 농담 때문에" in grammar("ko").narrate(latest(session, "ann", "fell_out"), world.roster())


def test_the_blame_is_for_the_mistake_that_was_made():
    session = quiet_office()
    mishap = Happening("botched", "bo", text=Text.of("the logo"), particulars=particulars.of_mistake(Dice(1), "bo"))
    holds(session, "ann", mishap, "curious")
    play(session, "blame", "ann", "bo")
    assert latest(session, "bo", "blamed").particular("mistake") == mishap.particular("mistake")


def test_a_quarrel_over_a_wrong_with_no_particulars_is_over_its_task():
    theft = Happening("took_credit", "bo", "ann", text=Text("the logo", "로고"))
    left = particulars.left_by(Move("confront", "ann", "bo", story=theft), "quarrelled")
    assert left == (("matter", Text("the stolen credit for the logo", "로고 공 가로챈 일")),)


def test_an_apology_in_a_feud_goes_back_to_how_it_began():
    session = quiet_office()
    feel(session, "ann", "bo", 20, "feud")
    began = Happening("fell_out", "bo", "ann", particulars=(("matter", HAIRCUT.afterwards),))
    holds(session, "ann", began, "angry", hours_ago=60)
    assert urge(session, "apologise", "ann", "bo").move.story == began


def test_an_old_quarrel_is_given_a_sore_point_and_old_praise_is_not():
    world = quiet_office().world
    assert particulars.furnished(world, Happening("quarrelled", "ann", "bo")).particular("matter")
    assert particulars.furnished(world, Happening("praised", "ann", "bo")).particulars == ()


def test_someone_about_to_snap_thinks_of_what_has_hurt_them():
    session = quiet_office()
    ann, dig = session.world.people["ann"], Happening("sniped", "bo", "ann", particulars=(("matter", HAIRCUT.named),))
    holds(session, "ann", dig, "hurt", hours_ago=1)
    ann.causes = {"conflict": 80}
    stress.warn(session.world, ann)
    assert (ann.musings[-1].act, ann.musings[-1].story) == ("think.limit", dig)


def test_overtime_is_remembered_as_being_for_its_project():
    world = quiet_office().world
    occasions.announce_overtime(world, Move("announce_overtime", world.lead().id, "ann"))
    (memory,) = (memory for memory in world.people["ann"].memories if memory.what.kind == "overtime")
    assert matter_of(memory.what).en == "the overtime for the Big Push"


def test_a_change_of_subject_is_never_to_the_same_task():
    session = session_of()
    world, changes = session.world, {}
    while sum(bool(first) for first, _ in changes.values()) < 12 and world.day < 30:
        session.step()
        for scene in world.scenes.values():
            moves = [beat.move for beat in scene.beats if beat.step == "open"]
            if len(moves) > 1 and scene.id not in changes:
                tasks = [work.task_by_id(world, move.task) for move in moves]
                named = [
                    t.name if t else m.story and (m.story.text or matter_of(m.story))
                    for t, m in zip(tasks, moves, strict=True)
                ]
                changes[scene.id] = [name and name.en.casefold() for name in named]
    assert sum(bool(first) for first, _ in changes.values()) >= 5
    assert [first for first, second in changes.values() if first and first == second] == []


def test_subjects_come_round_without_repeats_and_only_where_they_suit():
    world = quiet_office().world
    moves = [particulars.with_subject(world, Move("tease", "ann", "bo"), JOKES) for _ in range(11)]
    drawn = [particulars.subject_of(move) for move in moves]
    assert len(set(drawn)) == len(drawn)
    assert all(joke.target in (None, "slacker") and not joke.to_lead for joke in drawn)


@both_languages
@pytest.mark.parametrize("furnished", [False, True], ids=["from an old save", "with particulars"])
@pytest.mark.parametrize("key", ["confront.open", "snipe.open", "backbite.open", "outburst.open", "think.mull"])
def test_every_wrong_can_be_brought_up(lang, furnished, key):
    world = quiet_office().world
    ann, bo, cy = (world.people[id] for id in ("ann", "bo", "cy"))
    for kind in WRONGS:
        story = Happening(kind, "bo", "ann", text=Text.of("the logo"))
        story = particulars.furnished(world, story) if furnished else story
        act = key.removesuffix(".open")
        move = Move(act, "ann", "bo", other="bo", story=story, when=0, tags=("bad",))
        listener = cy if act == "backbite" else bo if act in ACTS else None
        cue = cue_for(world, key, ann, listener, "say" if listener else "thought", move)
        assert Deck({}).draw(cue, (), world.roster(), lang, Dice(1)).key, kind


def test_a_dig_in_return_for_a_dig_stays_on_its_subject():
    first = particulars.left_by(Move("snipe", "bo", "ann", tags=("about=wits",)), "sniped")
    story = Happening("sniped", "bo", "ann", particulars=first)
    assert particulars.left_by(Move("snipe", "ann", "bo", story=story), "sniped") == first


@both_languages
@pytest.mark.parametrize("who", [("ann", "bo"), ("bo", "ann")])
def test_anything_worth_a_follow_up_has_a_line_even_with_no_particulars(lang, who):
    world = quiet_office().world
    for kind in WORTH_A_FOLLOW_UP:
        move = Move("follow_up", "ann", "bo", story=Happening(kind, *who, text=Text.of("chess")), when=0)
        cue = cue_for(world, "follow_up.open", world.people["ann"], world.people["bo"], "say", move)
        assert Deck({}).draw(cue, (), world.roster(), lang, Dice(1)).key, kind


def test_an_outburst_has_a_last_straw_that_is_named_when_it_comes_up_again():
    session = quiet_office()
    world = session.world
    move = particulars.with_subject(world, Move("outburst", "ann", "bo"), ACTS["outburst"].subjects)
    stress.burst(world, move)
    (event,) = events(run(session, minutes=1), "outburst")
    assert event["text"] == f"Ann blew up at Bo over {move.topic.en}."


@pytest.mark.parametrize("kind, slot", [
    ("blamed", "mistake"), ("quarrelled", "matter"), ("sniped", "matter"), ("mocked", "butt"), ("dismissed", "matter"),
])  # fmt: skip
def test_whoever_was_told_off_resents_the_telling_off_and_not_their_own_mistake(kind, slot):
    world, slip = quiet_office().world, Text("the extra zero", "자릿수 실수")
    move = Move("snipe", "ann", "bo", story=Happening(kind, "bo", "ann", particulars=((slot, slip),)))
    victim, bystander = (
        cue_for(world, "snipe.open", world.people[id], world.people["bo"], "say", move).particular("affair")
        for id in ("ann", "cy")
    )
    assert bystander == slip
    assert "extra-zero" in victim.en and victim.ko.startswith("자릿수 ") and victim.ko != slip.ko


@pytest.mark.parametrize("workplace", WORKPLACES)
def test_a_row_is_named_so_that_a_line_can_be_about_it(workplace):
    world = session_of(office_of("Ann", "Bo", "Cy", "Di", workplace=workplace)).world
    matters = [text for kind in ("comforted", "quarrelled") for ((_, text),) in particulars.subjects_for(world, kind)]
    matters += [subject.afterwards for subject in particulars.BY_TAG.values()]
    matters += [matter_of(Happening(kind, text=task.name)) for kind in MATTERS for task in world.project.tasks]
    for kind, matter in product(ROWS, matters):
        row = affair_of(Happening(kind, "a", "b", particulars=(("matter", matter),)), "a")
        assert not re.search(r" (about|over|with|for|at) |. the ", row.en) and not re.search("때문|갖고", row.ko), row


@pytest.mark.parametrize("matter, en, ko", [
    (Text("the nickname gaffe", "별명 노출"), "the nickname row", "별명 노출 말다툼"),
    (Text("the “blah blah” blunder", "‘어쩌고저쩌고’ 사건"), "the “blah blah” row", "‘어쩌고저쩌고’ 말다툼"),
    (Text("the leaked secret", "비밀 흘린 일"), "the leaked-secret row", "그 말다툼"),
    (Text("an unpaid lunch bill", "안 갚은 점심값"), "the lunch-bill row", "점심값 말다툼"),
    (Text("the logo", "로고 실랑이"), "the logo row", "로고 말다툼"),
    (Text("the take-home prescription", "퇴원약 정리 실랑이"), "that row", "그 말다툼"),
    (Text("the escape from overtime", "야근 빼먹은 일"), "that row", "그 말다툼"),
])  # fmt: skip
def test_a_row_goes_by_the_short_name_of_what_it_was_over(matter, en, ko):
    assert affair_of(Happening("quarrelled", "a", "b", particulars=(("matter", matter),)), "a") == Text(en, ko)


def test_a_mistake_is_blamed_twice_at_most_and_whoever_is_left_has_other_uses_for_it():
    session = quiet_office()
    world = session.world

    def botch(mistake):
        slip = (("mistake", Text.of(mistake)), ("blunder", Text.of("slipping")))
        what = Happening("botched", "bo", text=Text.of("the logo"), particulars=slip)
        for id in ("lee", "ann", "cy", "di"):
            remember(world, world.people[id], what, "annoyed", world.tick - 2 * clock.HOUR)
        return what

    first = botch("the extra zero")
    for id in ("lee", "ann"):
        play(session, "blame", id, "bo")
    assert urge(session, "blame", "cy", "bo") is urge(session, "blame", "di", "bo") is None
    assert urge(session, "tease", "cy", "bo").move.story == first
    second = botch("the coffee spill")
    assert urge(session, "blame", "lee", "bo").move.story == second


def test_a_project_loses_its_capital_article_in_the_middle_of_a_matter():
    assert matter_of(Happening("project_failed", text=Text.of("The Audit"))).en == "the failure of the Audit"


def test_whoever_is_being_talked_about_does_not_chime_in_as_a_bystander():
    world, chimed = quiet_office().world, set()
    for id in ("cy", "di"):
        world.people[id].persona = replace(world.people[id].persona, drive="instigate")
    for number in range(30):
        world.tick += 1
        scene = Scene(number, Move("pry", "ann", "bo", other="cy"), "say", ("ann", "bo", "cy", "di"), world.tick)
        chimed |= {beat.cue.speaker for beat in Staging(world, scene).beats()}
    assert chimed == {"ann", "bo", "di"}


def test_a_joker_waits_for_the_last_word_and_leaves_a_failed_chat_alone():
    world, jokes = quiet_office().world, 0
    world.people["cy"].persona = replace(world.people["cy"].persona, drive="joke", talkativeness="chatty")
    world.people["ann"].persona = replace(world.people["ann"].persona, talkativeness="quiet")
    for number in range(60):
        world.tick += 1
        scene = Scene(number, Move("small_talk", "ann", "bo"), "say", ("ann", "bo", "cy"), world.tick)
        keys = [beat.cue.key for beat in Staging(world, scene, ("reply", "curt")[number % 2]).beats()]
        if "chime.joke" in keys:
            jokes += 1
            assert keys[1:3] == ["small_talk.reply", "small_talk.reply_close"]
    assert jokes


@pytest.mark.parametrize(("minute", "drawn"), [(9 * 60 + 7, False), (14 * 60, True)])
def test_nobody_snaps_over_an_uneaten_lunch_before_lunchtime(minute, drawn):
    world = quiet_office().world
    world.tick = clock.tick_at(2, minute)
    moves = [particulars.with_subject(world, Move("outburst", "ann", "bo"), STRAWS) for _ in STRAWS]
    assert any("about=sandwich" in move.tags for move in moves) == drawn


@both_languages
@pytest.mark.parametrize("turned_down", [False, True])
def test_someone_at_their_limit_broods_over_the_worst_blow(lang, turned_down):
    session = quiet_office()
    session.lang, world, ann = lang, session.world, session.world.people["ann"]
    recalls(session, "ann", "stood_up", "cy", "ann", "annoyed")
    if turned_down:
        feel(session, "ann", "bo", 85, "crush")
        feel(session, "bo", "ann", 20)
        assert "confess.reject" in steps(play(session, "confess", "ann", "bo"))
    ann.musings, ann.warned, ann.causes = [], None, {"workload": 90.0}
    stress.warn(world, ann)
    musings.think_aloud(world, ann, ann.musings)
    session.step()
    (line,) = lines(session.take_records(), act="think", step="limit")
    assert (MATTERS["stood_up"](lang) in line["text"].lower()) != turned_down
    assert (("past=rejected",) in phrasebook(lang).by_id[line["phrase"]].needs) == turned_down
