"""The last few days of an office whose file gives it no past. They fit its ties, and nothing happens twice."""

from collections import Counter
from dataclasses import replace

from engine.sim.base.text import Text
from engine.sim.person.particulars import subjects_for
from engine.sim.state.definitions import PastEvent
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.bond_states import DISLIKED, LIKED
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDS, Kind

EACH = 2  # things that everyone has done to a colleague
SOUR = 0.3  # the share of slights between people who are nothing to each other
KIND_DEEDS: dict[Kind, Emotion] = {
    "had_coffee": "happy", "comforted": "grateful", "joked": "amused", "praised": "happy", "bantered": "amused",
    "backed": "grateful", "helped": "grateful", "talked_hobby": "amused", "defended": "grateful",
}  # fmt: skip
SLIGHTS: dict[Kind, Emotion] = {
    "mocked": "embarrassed", "dismissed": "annoyed", "shot_down": "embarrassed", "sniped": "annoyed",
    "refused": "annoyed", "chased": "annoyed",
}  # fmt: skip


def drawn_past(world: World) -> list[PastEvent]:
    past: list[PastEvent] = []
    used: Counter[object] = Counter()  # of pairs, kinds and subjects: the rarest so far comes next
    for turn in range(EACH):
        for person in world.people.values():
            other = _partner(world, person, used)
            regard = other.bonds[person.id].affinity
            sour = regard < DISLIKED or (regard < LIKED and world.dice.roll("sour", person.id, turn) < SOUR)
            deeds = SLIGHTS if sour else KIND_DEEDS
            kind = min(deeds, key=lambda kind: used[kind] + world.dice.roll("past", person.id, turn, kind))
            what = _with_subject(world, Happening(kind, person.id, other.id), used)
            used.update((frozenset(what.people), kind, what.text, *(text for _, text in what.particulars)))
            past.append(PastEvent(what, world.dice.between(1, 4, kind, other.id), deeds[kind]))
    return past


def _partner(world: World, person: Person, used: Counter[object]) -> Person:
    """First, whoever already feels strongly about them: this is why."""

    def claim(other: Person) -> float:
        strong = not DISLIKED <= other.bonds[person.id].affinity < LIKED
        return strong - 2 * used[frozenset((person.id, other.id))] + world.dice.roll("past with", person.id, other.id)

    return max((world.people[id] for id in person.bonds), key=claim)


def _with_subject(world: World, what: Happening, used: Counter[object]) -> Happening:
    def staleness(text: Text) -> float:
        return used[text] + world.dice.roll("past subject", text.en, *what.people)

    if "text" in KINDS[what.kind].parts:
        hobbies = world.people[what.people[0]].persona.topics or (Text("the weekend", "주말"),)
        texts = hobbies if what.kind == "talked_hobby" else [task.name for task in world.project.tasks]
        return replace(what, text=min(texts, key=staleness))
    return replace(what, particulars=min(subjects_for(world, what.kind), key=lambda p: staleness(p[0][1]), default=()))
