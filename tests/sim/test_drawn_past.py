"""The past of an office of bare names."""

import re
from collections import Counter

import pytest

from engine.office.workplaces import WORKPLACES
from engine.sim.social.versions import DISLIKED, LIKED
from engine.sim.story.drawn_past import drawn_past
from engine.sim.vocab.kinds import KINDS
from engine.speech.grammar import grammar
from tests.offices import office_of, session_of

NAMES = ("김민수", "이서연", "박지훈", "최하은", "정도윤", "강수빈")


@pytest.fixture(scope="module", params=[(workplace, seed) for workplace in WORKPLACES for seed in range(3)], ids=str)
def world(request):
    workplace, seed = request.param
    return session_of(office_of(*NAMES, workplace=workplace), seed).world


def test_no_two_grudges_are_alike(world):
    past = [event.what for event in drawn_past(world)]
    grudges = [what for what in past if KINDS[what.kind].wrong]
    assert len({(what.kind, what.text, what.particulars) for what in grudges}) == len(grudges) > 0
    assert max(Counter(what.kind for what in past).values()) <= 2


def test_it_explains_how_people_stand(world):
    for event in drawn_past(world):
        regard, wrong = world.people[event.what.whom].bonds[event.what.who].affinity, KINDS[event.what.kind].wrong
        assert regard < LIKED if wrong else regard >= DISLIKED


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_every_memory_is_a_whole_sentence(world, lang):
    for person in world.people.values():
        for memory in person.memories:
            text = grammar(lang).memory(memory, person.id, world.roster())
            assert text.endswith(".") and not re.search(r"[{}]|  |[이가] 낸 .*자는 의견", text), text
