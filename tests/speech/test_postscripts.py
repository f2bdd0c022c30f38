"""A task's snag and a party's attraction, as closing lines name them."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.office import load_office
from engine.office.workplaces import WORKPLACES, shipped
from engine.sim.base.chance import Dice
from engine.sim.base.clock import DAY
from engine.sim.base.text import LANGS, Text
from engine.sim.company import projects
from engine.sim.state.briefs import Badge
from engine.sim.state.scene import Cue, Line, Move
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import Bid, Staging
from engine.sim.vocab.attractions import ATTRACTIONS
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.postscripts import POSTSCRIPTS, SLOTS, attraction_tag, snag_for
from engine.sim.vocab.snags import SNAGS, TENSES, worded
from engine.speech.deck import DETAIL_RESTS, DRAWN, ROOM, Deck
from engine.speech.particles import attach, takes_any_ending
from engine.speech.phrasebook import phrasebook
from tests.offices import session_of
from tests.sim.stage import quiet_office
from tools.story.trade import foreign

ROSTER = {id: Badge(id, Text(id.title(), "조미나"), "junior", "qa") for id in ("ann", "bo")}
OPENER = Line("About that.", "phrasebook", cites=True)
both_languages = pytest.mark.parametrize("lang", LANGS)


def cue_of(world, key, **move):
    ann, bo = world.people["ann"], world.people["bo"]
    return cue_for(world, key, ann, bo, "say", Move(key.partition(".")[0], "ann", "bo", **move))


def closing(key, number=0):
    cue = Cue(key, "ann", "bo", "say", "polite", "", 0, ("by_you", "to_me"), task=Text.of("the logo"))
    if POSTSCRIPTS[key].startswith("snag"):
        return replace(cue, snag=snag_for((), 1, number))
    return replace(cue, tags=(attraction_tag(1, number), *cue.tags))


def snags_of(office):
    """Of every task that it plans."""
    world = session_of(office, 1).world
    one, other = list(world.people.values())[:2]
    tasks = [task for plan in (office.project, *office.next_projects) for task in plan.tasks]
    moves = [Move("praise", one.id, other.id, story=Happening("finished", other.id, text=task)) for task in tasks]
    return {cue_for(world, "praise.pleased_close", one, other, "say", move).snag for move in moves}


def mentions(text, cue, lang):
    return any(form(lang).lower().rstrip("”") in text.lower() for form in map(cue.particular, SLOTS) if form)


def test_no_snag_comes_again_until_all_have_had_a_turn():
    assert len({snag_for((), 7, number) for number in range(len(SNAGS))}) == len(SNAGS) >= 70


def test_each_task_has_its_own_snag_in_every_talk_even_after_its_project():
    world = quiet_office().world
    tasks = list(world.project.tasks)
    asked = [cue_of(world, "ask_favour.accept_close", task=task.id).particular("snag_is") for task in tasks]
    assert None not in asked and len(set(asked)) == len(tasks)
    projects.begin_next(world)
    for task, snag in zip(tasks, asked, strict=True):
        done = Happening("finished", "bo", text=task.name)
        praised = Happening("praised", "bo", "ann", particulars=(("matter", task.name),))
        assert cue_of(world, "praise.pleased_close", story=done).particular("snag_is") == snag
        assert cue_of(world, "thank.modest_close", story=praised).particular("snag_is") == snag


def test_a_task_of_the_players_has_a_snag_and_a_kindness_has_none():
    world = quiet_office().world
    projects.rewrite(world, None, None, (Text.of("the moat"),), None)
    assert cue_of(world, "assign.accept_close", task=world.project.tasks[0].id).particular("snag_is")
    assert not cue_of(world, "thank.modest_close", story=Happening("comforted", "bo", "ann")).particular("snag_is")


def test_a_party_is_remembered_for_the_attraction_of_its_day():
    world, party = quiet_office().world, Happening("gathered", "bo")
    recalled = [
        cue_of(world, "greet.warm_close", story=party, when=tick).particular("attraction") for tick in (5, 90, DAY + 5)
    ]
    assert recalled[0] == recalled[1] != recalled[2]
    assert not cue_of(world, "greet.warm_close").particular("attraction")


@both_languages
@pytest.mark.parametrize("key", POSTSCRIPTS)
def test_a_closing_line_that_is_no_question_names_it_once_in_a_talk_and_stays_short(lang, key):
    for number in range(12):
        cue = closing(key, number)
        said = Deck({}).draw(cue, [OPENER], ROSTER, lang, Dice(number))
        plain = Deck({}).draw(replace(cue, tags=(), snag=Text()), (), ROSTER, lang, Dice(number)).text
        assert said.text.startswith(plain) and len(said.text) <= ROOM[lang], said.text
        assert mentions(said.text, cue, lang) != plain.endswith("?"), said.text
        again = Deck({}).draw(cue, [OPENER, said], ROSTER, lang, Dice(number))
        assert plain.endswith("?") or not mentions(again.text, cue, lang)


@pytest.mark.parametrize("key", ["thank.modest_close", "invite.accept_close"])
def test_what_was_just_told_rests_though_another_may_be_told(key):
    used = {}

    def tells(cue):
        line = Deck(used).draw(cue, [OPENER], ROSTER, "en", Dice(1))
        assert not line.text.endswith("?")
        return mentions(line.text, cue, "en")

    assert [tells(closing(key, number)) for number in (0, 0, 1)] == [True, False, True]
    used[DRAWN] += DETAIL_RESTS
    assert tells(closing(key, 0))


def test_a_party_that_nobody_brought_up_is_not_recalled():
    cue = closing("greet.warm_close")
    assert not mentions(Deck({}).draw(cue, [Line("Morning.", "phrasebook")], ROSTER, "en", Dice(1)).text, cue, "en")


@both_languages
def test_a_snag_that_was_beaten_is_not_spoken_of_as_lasting(lang):
    book, beaten = phrasebook(lang), ("snag.admire", "snag.owe", "snag.hope")
    assert not [p.wordings for key in beaten for p in book.by_key[key] if "snag_is" in p.slots]


@both_languages
def test_every_sentence_on_a_snag_names_the_task_and_tells_the_snag(lang):
    keys = {key for key in POSTSCRIPTS.values() if key.startswith("snag")}
    for wording in (w.lower() for key in keys for p in phrasebook(lang).by_key[key] for w in p.wordings):
        assert "{task" in wording and "{snag_" in wording, wording
        if lang == "en":  # where a snag may call the task "it"
            assert wording.index("{task") < wording.index("{snag_"), wording


def test_thanks_for_praise_name_the_task_that_was_praised():
    praised = Happening("praised", "bo", "ann", particulars=(("matter", Text.of("the moat")),))
    cue = replace(closing("thank.modest_close"), task=Text(), story=praised)
    said = Deck({}).draw(cue, [OPENER], ROSTER, "en", Dice(1)).text
    assert mentions(said, cue, "en") and "the moat" in said.lower()


def test_no_postscript_comes_before_a_bystanders_word(monkeypatch):
    world = quiet_office().world
    move = Move("hand_over", "ann", "bo", task=world.project.tasks[0].id)
    bystander = next(id for id in world.people if id not in ("ann", "bo"))
    scene = SimpleNamespace(cast=("ann", "bo", bystander), move=move, channel="say")
    monkeypatch.setattr(Staging, "_change_subject", lambda *_: None)
    for key, told in (("", True), ("chime.joke", False)):
        monkeypatch.setattr(Staging, "_chime", lambda *_, key=key: Bid(key, move, "ann", {"goal_fit": 9.0}))
        close = next(beat.cue for beat in Staging(world, scene).beats() if beat.cue.key in POSTSCRIPTS)
        assert bool(close.particular("snag_is")) == told


def test_a_korean_clause_is_put_in_the_past_only_once():
    told = [attach(stem, "었거든요") for stem in ("둥지를 틀었", "떠났", "걸려 있", "한 장밖에 없")]
    assert told == ["둥지를 틀었거든요", "떠났거든요", "걸려 있었거든요", "한 장밖에 없었거든요"]


@pytest.mark.parametrize("workplace", WORKPLACES)
def test_every_clause_has_both_tenses_and_takes_any_ending(workplace):
    own = shipped(workplace).snags
    assert len(set(own)) == len(own) >= 30
    for snag in (*own, *SNAGS):
        assert TENSES.search(snag.en) and takes_any_ending(worded(snag, "snag_is").ko), snag


@pytest.mark.parametrize("preset", ["startup", "company", "school", "hospital"])
def test_every_task_of_a_preset_has_a_snag_of_its_trade(preset):
    office = load_office(preset)
    assert snags_of(office) <= set(office.workplace.snags)


def test_an_office_of_another_trade_has_the_shared_snags():
    assert snags_of(load_office("sitcom")) <= set(SNAGS)
    assert snags_of(quiet_office().world.office) <= set(SNAGS)


@pytest.mark.parametrize("preset", ["startup", "hospital"])
def test_the_players_own_tasks_have_the_shared_snags_though_one_has_a_name_of_the_trades(preset):
    office = load_office(preset)
    own = replace(office.project, tasks=tuple(map(Text.of, ("the coffin", "the eulogy", "the consent form"))))
    assert snags_of(replace(office, project=own, next_projects=(own,))) <= set(SNAGS)


def test_the_snags_of_a_workplace_that_names_no_tasks_go_to_any_in_the_language_that_they_have():
    office, goat = load_office("sitcom"), Text("a goat has/had eaten it", "")
    snags = snags_of(replace(office, workplace=replace(office.workplace, snags=(goat,), snags_for=())))
    assert {snag.en for snag in snags} == {goat.en}
    assert {snag.ko for snag in snags} <= {snag.ko for snag in SNAGS}


@both_languages
def test_no_postscript_says_the_tasks_name_a_second_time(lang):
    cue = closing("assign.accept_close")
    plain = Deck({}).draw(replace(cue, snag=Text()), (), ROSTER, lang, Dice(1)).text
    for named in (plain[:4], cue.snag(lang)[:6]):
        assert Deck({}).draw(replace(cue, task=Text.of(named)), (), ROSTER, lang, Dice(1)).text == plain


@both_languages
@pytest.mark.parametrize("workplace", WORKPLACES)
def test_they_suit_any_trade(lang, workplace):
    texts = [text(lang) for text in (*SNAGS, *ATTRACTIONS, *shipped(workplace).snags)]
    assert not foreign(texts, shipped(workplace), lang)
