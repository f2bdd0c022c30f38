"""The marks over people's heads: a reaction to what has just happened, or else how they are."""

from engine.sim.acts import ACTS
from engine.sim.catalogue import about_event, event_icon
from engine.sim.person.stress import STRESSED
from engine.sim.space.layout import distance
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.bond_states import STATES
from engine.sim.vocab.pictures import Icon
from engine.store.log import Record
from game.watch import cast

REACTION_LASTS = 3.5  # real seconds
_MOOD_CYCLE, _MOOD_SHOWS = 11.0, 2.5
_MOOD_HOLDS = 0.25
_NEARBY = 3


class Signs:
    def __init__(self) -> None:
        self._reactions: dict[str, tuple[str, float]] = {}
        self._moods: dict[str, tuple[str | None, float]] = {}

    def react(self, record: Record, world: World, now: float) -> None:
        people: list[str] = []
        name: Icon | None = None
        if record["type"] == "event":
            about = about_event(record["kind"])
            name = about.overhead or event_icon(record["kind"], record.get("what"))
            people = record["people"][: 2 if about.over == "both" else 1]
            if about.over == "the_rest":
                people = [p.id for p in world.present() if p.id not in people]
        elif record["type"] == "line" and record["channel"] in ("chat", "thought"):
            people, name = [record["speaker"]], record["channel"]
        elif record["type"] == "line" and record["channel"] == "say" and record["step"] == "open":
            people, name = [record["speaker"]], ACTS[record["act"]].icon
        if name:
            self._reactions |= dict.fromkeys(people, (name, now + REACTION_LASTS))

    def reacting(self, now: float) -> list[str]:
        return [who for who, (_, until) in self._reactions.items() if until > now]

    def over(self, person: Person, world: World, now: float, motion: float | None = None) -> str | None:
        """Moods come and go by `motion`, if it is given: a clock that stands still in a pause."""
        name, until = self._reactions.get(person.id, (None, 0.0))
        if until > now:
            return name
        name, until = self._moods.get(person.id, (None, 0.0))
        if until <= now:
            name = _mood(person, world, now if motion is None else motion)
            self._moods[person.id] = name, now + _MOOD_HOLDS
        return name


def _mood(person: Person, world: World, now: float) -> str | None:
    if cast.near_limit(person):
        return "storm"
    # Moods come and go, each person at a moment of their own, so that the room is never a sea of icons.
    if (now + person.desk[0] * 1.7 + person.desk[1] * 2.9) % _MOOD_CYCLE > _MOOD_SHOWS:
        return None
    for other, bond in person.bonds.items():
        if STATES[bond.state].icon and other in world.people:
            there = world.people[other].tile
            if there and person.tile and distance(there, person.tile) <= _NEARBY:
                return STATES[bond.state].icon
    if person.stress >= STRESSED:
        return "sweat"
    return "zzz" if person.action.activity == "overtime" and person.action.kind != "type" else None
