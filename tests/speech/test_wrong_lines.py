"""Wordings that once came out wrong."""

import re

import pytest

from engine.sim.acts import DIRECTIONS
from engine.sim.acts.everyday import WORTH_A_FOLLOW_UP
from engine.sim.base.chance import Dice
from engine.sim.base.text import LANGS, Text
from engine.sim.state.briefs import Badge
from engine.sim.state.scene import Cue, Move
from engine.sim.talk.cues import cue_for
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDNESSES, KINDS
from engine.speech import english, korean
from engine.speech.deck import Deck
from engine.speech.phrasebook import WHOLE_STORY, phrasebook
from tests.sim.stage import quiet_office

ROSTER = {
    "theo": Badge("theo", Text("Theo Park", "박태호"), "junior", "qa"),
    "mina": Badge("mina", Text("Mina Cho", "조미나"), "junior", "qa"),
}
both_languages = pytest.mark.parametrize("lang", LANGS)


def confiding(secret, speaker="theo", listener="mina"):
    story = Happening("text", text=Text.of(secret))
    return Cue("confide.open", speaker, listener, "whisper", "polite", DIRECTIONS["confide.open"], 0, story=story)


@pytest.mark.parametrize(("secret", "said"), [
    ("Theo has been sleeping in the office.", "I have been sleeping in the office."),
    ("Theo Park is the founder's nephew", "I am the founder's nephew."),
    ("Theo secretly watches cartoons at work.", "I secretly watch cartoons at work."),
    ("Theo never finished college.", "I never finished college."),
    ("Theo lost his badge.", "There's a story about me, and it goes “Theo lost his badge.”"),
    ("Theo sings and dances.", "There's a story about me, and it goes “Theo sings and dances.”"),
    ("Theo and Mina are cousins.", "There's a story about me, and it goes “Theo and Mina are cousins.”"),
    ("Theodore is leaving.", "“Theodore is leaving.”"),
])  # fmt: skip
def test_nobody_confesses_in_the_third_person(secret, said):
    assert english.fill("{Story}.", confiding(secret), ROSTER) == said


@pytest.mark.parametrize(("secret", "said"), [
    ("태호는 사무실에서 잔다.", "사실 “사무실에서 잔다”라는 거예요."),
    ("박태호 씨가 대표 조카다", "사실 “대표 조카다”라는 거예요."),
    ("대표가 태호의 삼촌이다.", "사실 “대표가 태호의 삼촌이다”라는 게 제 얘기였어요."),
])  # fmt: skip
def test_nor_in_korean(secret, said):
    assert korean.fill("사실 {story:어요}.", confiding(secret), ROSTER) == said


def test_someone_else_quotes_the_secret_as_it_stands():
    assert english.fill("{Story}.", confiding("Theo has a twin.", "mina", "theo"), ROSTER) == "“Theo has a twin.”"


@pytest.mark.parametrize("name", ["the Big Push", "The Big Push", "Big Push"])
def test_an_article_is_never_doubled(name):
    cue = Cue("chat_notice.open", "theo", None, "chat", "polite", "", 0, project=Text.of(name))
    assert english.fill("Update the {project} tracker.", cue, ROSTER) == "Update the Big Push tracker."


@both_languages
@pytest.mark.parametrize(("act", "kinds"), [("follow_up", WORTH_A_FOLLOW_UP), ("thank", KINDNESSES)])
def test_a_small_moment_is_recalled_in_words_of_its_own_and_not_the_logs(lang, act, kinds):
    world = quiet_office().world
    ann, bo = world.people["ann"], world.people["bo"]
    for kind in (kind for kind in kinds if KINDS[kind].humdrum):
        move = Move(act, "ann", "bo", story=Happening(kind, "bo", "ann", text=Text.of("chess")), when=0)
        cue, deck = cue_for(world, f"{act}.open", ann, bo, "say", move), Deck({})
        for n in range(25):
            phrase = phrasebook(lang).by_id[deck.draw(cue, (), world.roster(), lang, Dice(1, n)).key]
            assert not WHOLE_STORY.search(phrase.wordings[0])


@both_languages
def test_no_line_picks_up_a_story_that_was_never_told(lang):
    """A coffee or a party leaves no record of what was said at it."""
    unfinished = re.compile(r"never finished|left a conversation|got to\?|하던 얘기|끊긴 얘기|못다 한 얘기")
    untold = {"past=had_coffee", "past=partied"}
    recalling = [p for p in phrasebook(lang).by_id.values() if any(untold & set(need) for need in p.needs)]
    said = [line.wordings[0] for p in recalling for line in (p, *p.replies)]
    assert said and [line for line in said if unfinished.search(line)] == []


@both_languages
def test_a_reply_that_may_follow_anything_disputes_no_account_that_may_not_have_been_given(lang):
    presuming = re.compile(r"not how I remember|what I (?:said|meant)\.|I asked for help|제 말이 맞다니까|도와 달랄 땐")
    margin = [p for key, pool in phrasebook(lang).by_key.items() if not key.endswith(".open") for p in pool]
    assert [p.wordings[0] for p in margin if not p.needs and presuming.search(p.wordings[0])] == []


@both_languages
def test_no_reply_reads_back_the_story_that_has_just_been_told(lang):
    replies = [p for p in phrasebook(lang).by_id.values() if p.key.endswith("_close")]
    assert replies and [p.wordings[0] for p in replies if WHOLE_STORY.search(p.wordings[0])] == []


@pytest.mark.parametrize(("template", "said"), [
    ("{you}, 이것 봐.", "미나야, 이것 봐."),
    ("고마워, {you}", "고마워, 미나야"),
    ("{you}까지 이러기야?", "너까지 이러기야?"),
    ("{you} 지나갈 때 울렸어.", "너 지나갈 때 울렸어."),
])  # fmt: skip
def test_a_name_is_called_out_only_where_it_stands_apart(template, said):
    assert korean.fill(template, Cue("tease.open", "theo", "mina", "say", "casual", "", 0), ROSTER) == said


def test_no_korean_line_calls_the_listener_a_word_that_will_not_do_for_a_senior():
    lines = [p.wordings for p in phrasebook("ko").by_id.values()]
    assert [w[0] for w in lines if "그쪽" in w[0] and re.search(r"\b(너|넌|네 |네가)|\{you", w[-1])] == []


@pytest.mark.parametrize(("template", "upwards"), [
    ("좀 도와줄래요? 고마워요.", "좀 도와주실래요? 감사해요."),
    ("한 번만 봐 줘요. 웃지 마요.", "한 번만 봐 주세요. 웃지 마세요."),
    ("무릎이 결재를 안 해 줘요. 일이 안 놔줘요.", "무릎이 결재를 안 해 줘요. 일이 안 놔줘요."),
    ("그런 거 없어도 도와줘요.", "그런 거 없어도 도와줘요."),
])  # fmt: skip
def test_a_request_is_put_more_politely_to_a_senior(template, upwards):
    roster = {**ROSTER, "sun": Badge("sun", Text("Sun Han", "한선희"), "senior", "qa")}
    for listener, said in (("sun", upwards), ("mina", template)):
        assert korean.fill(template, Cue("tease.open", "theo", listener, "say", "polite", "", 0), roster) == said
