"""A line in a group has to make sense where it falls, after whoever spoke last."""

import pytest

from engine.sim.base.chance import Dice
from engine.sim.base.text import LANGS, Text
from engine.sim.state.briefs import Badge
from engine.sim.state.scene import Cue, Line
from engine.speech.deck import Deck
from engine.speech.phrasebook import phrasebook

ROSTER = {
    "theo": Badge("theo", Text("Theo Park", "박태호"), "junior", "qa"),
    "mina": Badge("mina", Text("Mina Cho", "조미나"), "junior", "qa"),
}


def drawn(key, channel, heard, lang):
    cue = Cue(key, "mina", "theo", channel, "polite", "", 0, ("also",))
    return Deck({}).draw(cue, [Line("", "phrasebook", phrase.id) for phrase in heard], ROSTER, lang, Dice(1))


def test_a_retort_is_not_made_once_others_have_spoken():
    lines = phrasebook("en").by_key
    close, smile = "announce_overtime.protest_close", lines["announce_overtime.smile"][0]
    protests = [p for p in lines["announce_overtime.protest"] if p.replies]
    assert protests
    for protest in protests:
        assert drawn(close, "say", [protest, smile], "en").key in {p.id for p in lines[close]}


@pytest.mark.parametrize("lang", LANGS)
def test_a_chat_reply_to_the_opener_names_them_once_the_talk_has_moved_on(lang):
    lines, name = phrasebook(lang).by_key, {"en": "@Theo ", "ko": "태호 씨, "}[lang]

    def calming(opener):
        return [p for p in opener.replies if p.key == "chat_vent.calm"]

    opener = next(p for p in lines["chat_vent.open"] if calming(p) and not any(r.slots or r.needs for r in calming(p)))
    at_once, later = (
        drawn("chat_vent.calm", "chat", heard, lang) for heard in ([opener], [opener, lines["chat_vent.pile_on"][0]])
    )
    assert later.key == at_once.key and name in later.text and name not in at_once.text
