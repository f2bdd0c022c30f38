from collections import Counter

import pytest

from engine.sim.acts.life import SPARE, next_part
from engine.sim.base.text import LANGS
from engine.sim.state.life_story import LIFE_STORIES, PARTS, Telling
from engine.speech.phrasebook import phrasebook
from tests.offices import lines, run, session_of


@pytest.fixture(scope="module")
def weeks():
    """A fortnight, and then until four people have begun and someone has been asked how it went."""
    session, said = session_of("sitcom", 3), []
    for day in range(1, 61):
        said += lines(run(session, days=1), act="life_story")
        if (
            day >= 14
            and len({line["speaker"] for line in lines(said, step="open")}) >= 4
            and lines(said, step="prompt")
        ):
            break
    return said


def part_of(line):
    tags = dict(need[0].split("=") for need in phrasebook("en").by_id[line["phrase"]].needs)
    return tags["life"], int(tags["part"])


@pytest.mark.parametrize("lang", LANGS)
def test_every_part_of_every_story_is_one_whole_exchange(lang):
    book = phrasebook(lang)
    for key, first in (("life_story.open", 1), ("life_story.prompt", 2)):
        wanted = [((f"part={part}",), (f"life={id}",)) for id in LIFE_STORIES for part in range(first, PARTS + 1)]
        assert Counter(phrase.needs for phrase in book.by_key[key]) == Counter(wanted)
    assert all(phrase.replies[0].replies for phrase in book.by_key["life_story.open"])


def test_each_person_tells_a_story_of_their_own_in_order(weeks):
    told = {}
    for line in lines(weeks, step="open"):
        told.setdefault(line["speaker"], []).append(part_of(line))
    assert len({parts[0][0] for parts in told.values()}) == len(told) >= 4
    for parts in told.values():  # whoever has finished one may begin another
        assert parts == [(parts[n - n % PARTS][0], n % PARTS + 1) for n in range(len(parts))]
    assert len({line["phrase"] for line in weeks}) == len(weeks)


def test_whoever_asks_how_it_went_was_told_the_part_before(weeks):
    heard = {(line["to"], *part_of(line)) for line in lines(weeks, step="open")}
    asked = [(line["speaker"], *part_of(line)) for line in lines(weeks, step="prompt")]
    assert asked and all((who, story, part - 1) in heard for who, story, part in asked)


def test_a_finished_story_is_followed_by_another_unless_newcomers_would_go_without():
    world = session_of("sitcom").world
    ids, sori = list(LIFE_STORIES), world.people["sori"]
    world.life_stories = {ids[0]: Telling(teller="sori", told=PARTS, listener="dongha")}
    story, part = next_part(world, sori)
    assert story != ids[0] and part == 1
    world.life_stories |= {id: Telling(teller="dongha", told=PARTS, listener="sori") for id in ids[1 : -SPARE - 2]}
    assert next_part(world, sori) is None
    assert next_part(world, world.people["cheolsu"])[0] in ids[-SPARE - 2 :]


@pytest.mark.parametrize("lang", LANGS)
def test_any_part_can_be_told_on_any_weekday(lang):
    phrases = (phrase for phrase in phrasebook(lang).by_id.values() if phrase.key.startswith("life_story."))
    assert [phrase.wordings[0] for phrase in phrases if phrase.not_on] == []
