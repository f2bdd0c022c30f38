import pytest

from engine.sim.acts import ACTS, DIRECTIONS
from engine.sim.base.chance import Dice
from engine.sim.base.text import LANGS, Text
from engine.sim.state.briefs import Badge
from engine.sim.state.scene import SPEAKER_PARTS, Cue
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.bond_states import BOND_STATES
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.reasons import REASONS
from engine.sim.vocab.routine import STRESS_CAUSES
from engine.speech.deck import Deck
from engine.speech.phrasebook import phrasebook
from engine.speech.words import words
from tests.offices import lines, run, session_of
from tools.check_lines import faults

ROSTER = {id: Badge(id, Text.of(id.title()), "junior", "qa") for id in ("ann", "bo")}
both_languages = pytest.mark.parametrize("lang", LANGS)


def cue(key, *tags):
    return Cue(key, "ann", "bo", "say", "polite", DIRECTIONS[key], 0, tags)


@both_languages
def test_every_cue_has_lines_and_every_line_is_usable(lang):
    assert list(faults(lang)) == []
    assert len(phrasebook(lang).by_id) >= 900


@both_languages
def test_the_whole_vocabulary_has_names(lang):
    groups = {"act": ACTS, "reason": REASONS, "state": BOND_STATES, "tool": SOFTWARE.tool, "feeling": FEELINGS}
    groups |= {"cause": STRESS_CAUSES, "part": SPEAKER_PARTS}
    assert [key for group, keys in groups.items() for key in keys if key not in words(lang)[group]] == []


@both_languages
@pytest.mark.parametrize("office", ["startup", "sitcom"])
def test_a_day_has_no_gap_and_no_unfilled_slot(lang, office):
    said = lines(run(session_of(office, 7, lang), days=1))
    assert [line for line in said if "phrase" not in line or "{" in line["text"]] == []


@both_languages
def test_lines_are_drawn_without_replacement(lang):
    deck = Deck({})
    drawn = [deck.draw(cue("joke.open"), (), ROSTER, lang, Dice(1, n)).key for n in range(20)]
    assert len(set(drawn)) == 20


@both_languages
def test_a_reply_written_for_the_line_before_comes_first(lang):
    deck = Deck({})
    joke = deck.draw(cue("joke.open"), (), ROSTER, lang, Dice(1))
    laugh = deck.draw(cue("joke.laugh"), [joke], ROSTER, lang, Dice(1))
    assert laugh.key in [reply.id for reply in phrasebook(lang).by_id[joke.key].replies]


@both_languages
def test_a_line_is_never_used_without_what_it_presupposes(lang):
    deck = Deck({})
    for n in range(60):
        line = deck.draw(cue("small_talk.open", "worker"), (), ROSTER, lang, Dice(1, n))
        needs = phrasebook(lang).by_id[line.key].needs
        assert all(any(t in ("worker", "say", "polite") or t.startswith("!") for t in need) for need in needs)


@both_languages
def test_a_blaming_that_names_the_task_names_the_mistake_too(lang):
    """An answer may name the mistake, which would otherwise seem a second matter."""
    for phrase in phrasebook(lang).by_key["blame.open"]:
        for wording in map(str.lower, phrase.wordings):
            if "{task" in wording or "{story.text" in wording:
                assert "{mistake" in wording or "{blunder" in wording, wording
