"""The marks over people's heads: a reaction to what has just happened, or else how they are."""

from engine.sim.person.stress import STRESSED
from engine.sim.space.layout import distance
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.store.log import Record
from game.watch import cast

REACTION_LASTS = 3.5  # real seconds
_MOOD_CYCLE, _MOOD_SHOWS = 11.0, 2.5
_MOOD_HOLDS = 0.25
_NEARBY = 3

# By event kind, or by what happened where one kind covers both good and bad news.
_EVENTS = {
    "gift": "sparkle", "crush": "heart", "confession": "heart", "went_public": "heart",
    "rejected": "broken_heart", "breakup": "broken_heart", "outburst": "anger", "conflict": "storm",
    "reconciliation": "sparkle", "informal": "note", "leak": "exclaim", "found_out": "exclaim",
    "gathering": "cake", "reflection": "idea", "plant": "idea", "jealousy": "anger", "warning": "storm",
    "mishap": "sweat", "friendship": "note",
}  # fmt: skip
_ACTS = {
    "flirt": "heart", "sweet_talk": "heart", "confess": "heart", "slip": "heart", "joke": "note",
    "confront": "anger", "blame": "anger", "snipe": "anger", "outburst": "anger", "tiff": "storm",
    "praise": "sparkle", "toast": "cake", "propose": "idea", "ask_if_true": "question", "pry": "question",
    "announce_overtime": "exclaim", "apologise": "sweat",
}  # fmt: skip
_BONDS = {
    "crush": "heart",
    "couple": "heart",
    "secret_couple": "heart",
    "feud": "anger",
    "ex": "broken_heart",
}


def event_mark(kind: str, what: str) -> str | None:
    return _EVENTS.get(what) or _EVENTS.get(kind)


class Signs:
    def __init__(self) -> None:
        self._reactions: dict[str, tuple[str, float]] = {}
        self._moods: dict[str, tuple[str | None, float]] = {}

    def react(self, record: Record, world: World, now: float) -> None:
        people, name = [], None
        if record["type"] == "event" and record["kind"] == "overtime":
            people, name = [p.id for p in world.present() if p.id not in record["people"][:1]], "storm"
        elif record["type"] == "event":
            one_sided = record["kind"] in ("crush", "reflection", "gift", "outburst", "jealousy")
            people = record["people"][: 1 if one_sided else 2]
            name = event_mark(record["kind"], record.get("what", ""))
        elif record["type"] == "line" and record["channel"] in ("chat", "thought"):
            people, name = [record["speaker"]], record["channel"]
        elif record["type"] == "line" and record["channel"] == "say" and record["step"] == "open":
            people, name = [record["speaker"]], _ACTS.get(record["act"])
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
        if bond.state in _BONDS and other in world.people:
            there = world.people[other].tile
            if there and person.tile and distance(there, person.tile) <= _NEARBY:
                return _BONDS[bond.state]
    if person.stress >= STRESSED:
        return "sweat"
    return "zzz" if person.action.activity == "overtime" and person.action.kind != "type" else None
