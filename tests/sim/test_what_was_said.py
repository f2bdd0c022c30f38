"""A line presupposes only what was said before it."""

from dataclasses import replace

import pytest

from engine.sim.base.text import LANGS, Text
from engine.sim.social import facts, versions
from engine.sim.state.scene import Move
from engine.sim.talk import scenes
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import Staging
from engine.sim.vocab.happenings import Happening
from engine.speech.phrasebook import phrasebook
from tests.sim.stage import quiet_office, recalls, urge


def chimes(act, outcome, drive, how=None):
    """What Cy, who has this drive, puts in after Ann and Bo's exchange, in each of a few offices."""
    said = []
    for seed in range(1, 4):
        world = quiet_office(seed).world
        cy, move = world.people["cy"], Move(act, "ann", "bo")
        cy.persona = replace(cy.persona, drive=drive)
        if how:
            fact = facts.establish(world, Happening("promoted", "di"))
            facts.learn(world, world.people["ann"], fact, how, "lee" if how == "told" else None)
            move = replace(move, fact=fact.id, story=fact.what)
        cast = ("ann", "bo", "cy")
        scene = replace(scenes.start(world, move, "say", cast), cast=cast)
        for _ in range(20):
            world.tick += 1
            world.last.pop("chime", None)
            beats = Staging(world, scene, outcome).beats()
            assert beats[1].step == outcome
            if sum(beat.step == "open" for beat in beats) == 1:
                said += [b.cue for b in beats if b.cue.key.startswith("chime.") and b.cue.speaker == "cy"]
    return said


@pytest.mark.parametrize(("drive", "key"), [("instigate", "chime.stir"), ("mediate", "chime.mediate")])
def test_nobody_stirs_or_mediates_once_an_apology_is_accepted(drive, key):
    quarrel = chimes("confront", "argue", drive)
    assert {cue.key for cue in quarrel} == {key}
    assert all("clash" in cue.tags for cue in quarrel)
    assert not chimes("confront", "sorry", drive)


def test_owning_up_is_no_clash():
    said = chimes("blame", "own_up", "mediate")
    assert said and not any("clash" in cue.tags for cue in said)


def test_only_a_claim_that_is_still_open_is_questioned():
    assert {cue.key for cue in chimes("blame", "counter", "verify")} == {"chime.verify"}
    assert "chime.verify" not in {cue.key for cue in chimes("blame", "own_up", "verify")}
    assert not chimes("hand_over", "receive", "verify")


@pytest.mark.parametrize("how", ["seen", "told"])
def test_a_bystander_knows_an_eyewitness_from_hearsay(how):
    said = chimes("share_news", "surprised", "verify", how)
    assert {"secondhand" in cue.tags for cue in said} == {how == "told"}


@pytest.mark.parametrize("how", ["seen", "told"])
def test_a_doubter_asks_no_eyewitness_for_a_source(how):
    world = quiet_office().world
    ann, bo = world.people["ann"], world.people["bo"]
    fact = facts.establish(world, Happening("awarded", "di", text=Text("the logo", "로고")))
    facts.learn(world, ann, fact, how, "cy" if how == "told" else None)
    cue = cue_for(world, "share_news.doubt", bo, ann, "say", Move("share_news", "ann", "bo", fact=fact.id))
    (asking,) = (p for p in phrasebook("en").by_key[cue.key] if p.wordings[0] == "Says who?")
    assert asking.fits(cue, frozenset(cue.tags)) == (how == "told")


def test_a_newcomer_does_not_remark_on_their_own_arrival():
    office = quiet_office()
    for id in ("ann", "di"):
        recalls(office, id, "joined", "di")
    assert urge(office, "remark", "ann", "bo")
    assert not urge(office, "remark", "di", "bo")


@pytest.mark.parametrize(("kind", "grows"), [("finished", False), ("awarded", True)])
def test_routine_news_is_told_straight(kind, grows):
    world = quiet_office().world
    bo = world.people["bo"]
    bo.persona = replace(bo.persona, traits=("gossip",), drive="instigate")
    told = []
    for _ in range(30):
        fact = facts.establish(world, Happening(kind, "di", text=Text("the logo", "로고")))
        facts.learn(world, bo, fact, "seen")
        told.append(versions.embroidered(world, bo, fact))
    assert any(told) == grows


@pytest.mark.parametrize("lang", LANGS)
def test_an_answer_leaves_the_date_to_the_line_above_it(lang):
    answers = [reply for phrase in phrasebook(lang).by_id.values() for reply in phrase.replies]
    assert answers
    assert [reply.wordings for reply in answers if "when" in reply.slots] == []
