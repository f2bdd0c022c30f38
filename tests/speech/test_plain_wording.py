"""Wordings that a reader could take two ways, or that stumble once they are put together."""

import re

import pytest

from engine.folders import ROOT
from engine.office.library import shipped_library
from engine.sim.base.text import LANGS, Text
from engine.sim.state.incident import Clause
from engine.sim.story import effects
from engine.sim.vocab import subjects
from engine.sim.vocab.ambitions import AMBITIONS
from engine.sim.vocab.happenings import Happening
from engine.speech.grammar import grammar
from tests.sim.stage import quiet_office


def found(pattern, *globs):
    texts = ((path.name, path.read_text(encoding="utf-8")) for glob in globs for path in ROOT.glob(glob))
    return [(name, match[0]) for name, text in texts for match in re.finditer(pattern, text)]


def test_a_korean_two_is_a_digit_where_it_could_be_read_as_this():
    span = r"(?<![가-힣])이 (주|분)( 동안|간|째| 치| 만에| 안에| 뒤| 전에| 넘게| 내내|짜리| 연속)"
    assert not found(span, "assets/**/*.txt", "assets/**/*.toml")


def test_korean_years_are_counted_in_digits():
    """Spelt out, 이 년 and 십 년 can be read as slurs."""
    assert not found(r"(?<![가-힣])[일이삼사오육칠팔구십백]+ 년|\} 년", "assets/**/*.txt", "assets/**/*.toml")


def test_the_korean_interface_has_one_word_for_a_season():
    assert not found("시즌", "assets/strings/*.toml", "assets/lines/ko/*.toml", "engine/**/*.py", "game/**/*.py")


def test_the_name_of_a_matter_can_follow_over_or_about():
    names = [*subjects.MATTERS.values(), *subjects.OLD_BONES, *(named for named, _ in subjects.MISTAKES)]
    names += [subject.afterwards for subject in (*subjects.JOKES, *subjects.DIGS, *subjects.STRAWS, *subjects.IDEAS)]
    names += [incident.known_as for incident in shipped_library().incidents.values()]
    assert not [name.en for name in names if re.search(" (over|about) ", name.en)]


def test_a_korean_mark_stands_apart_from_whoever_got_it():
    roster = quiet_office().world.roster()
    for mark, ending in (("동료에게 진 빚", "빚이었다."), ("남의 시말서", "시말서였다.")):
        told = grammar("ko").narrate(Happening("marked", "ann", text=Text.of(mark)), roster)
        assert f"에게 남긴 것은 {mark}" in told
        assert told.endswith(ending)


@pytest.mark.parametrize("lang", LANGS)
def test_an_ambition_that_is_won_or_lost_is_named(lang):
    world, told = quiet_office().world, set()
    occasion = effects.Occasion(world, Happening("chatted", "ann", "bo"), None, {})
    for verb in ("wins", "loses"):
        for ambition in AMBITIONS:
            world.people["ann"].ambition = ambition
            effects.apply(occasion, [Clause(verb, ("hero", ambition), ("hero",))], {"hero": "ann"})
            told.add(grammar(lang).narrate(world.reports[-1].what, world.roster()))
    assert len(told) == 2 * len(AMBITIONS)
