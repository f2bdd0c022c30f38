"""Finds people for an incident's parts."""

from collections import Counter
from collections.abc import Iterator

from engine.sim.base.clock import DAY, LONG_AGO
from engine.sim.person import ambitions
from engine.sim.social import invention
from engine.sim.state.incident import RUMOUR, Clause, Incident
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.story import conditions, effects
from engine.sim.vocab.bond_states import DATING, BondState

TRIES = 1500  # of a person for a part, so that a large office costs no more than this
MOST_THREADS = 3  # that one person is in
SAME_THEME_AFTER = 20 * DAY
IN_THE_LIMELIGHT = 8 * DAY
MISCAST = 5  # against a part, for each tie to the rest of the cast that its lines would ignore; more than all `prefer`
AGAIN = 1.0  # off the fit of whoever had the same part last time
WRITTEN_FOR = 5  # more than all `prefer`
RETIRING = 0.8  # off the fit of someone very quiet, since every part has lines to say
# Lines are written for mere colleagues, unless the incident asks for one of these conditions between the two.
TIES: dict[BondState, tuple[str, ...]] = {
    **dict.fromkeys(DATING, ("dates", "secretly_dates")),
    "ex": ("dated",),
    "feud": ("feuds", "dislikes", "resents", "rivals"),
}


def written_for(world: World, incident: Incident, person: Person) -> bool:
    """Whether its first part wants the very thing that the player wrote that this person wants."""
    wanted = [c.arguments[1] for c in incident.must if c.verb == "wants" and c.parts == incident.cast[:1]]
    return bool(wanted) and ambitions.from_own_words(world, person) in wanted


def find_cast(
    world: World, incident: Incident, given: dict[str, str] | None = None, rumour: str = ""
) -> dict[str, str] | None:
    """The likeliest people for whom every `must` holds, and for whom it could end in two ways or more.

    `given` are the first parts, if a rumour has filled them.
    """
    if not invention.may_play(world, incident):
        return None
    cast = given or {}
    settled = (clause for clause in incident.must if cast and cast.keys() >= set(clause.parts))
    if not conditions.hold(world, settled, cast | {RUMOUR: rumour}):
        return None
    return next(_Search(world, incident, rumour).casts(cast), None)


class _Search:
    def __init__(self, world: World, incident: Incident, rumour: str) -> None:
        self._rumour = {RUMOUR: rumour}
        self._world, self._incident, self._tries = world, incident, TRIES
        self._load = Counter(id for thread in world.storyline.threads for id in thread.cast.values())
        self._apart = [
            {thread.cast.get(part) for part in parts}
            for thread in world.storyline.threads
            if (under_way := world.library.incidents.get(thread.template))
            for parts in under_way.not_speaking
        ]
        self._not_speaking = incident.not_speaking

    def casts(self, cast: dict[str, str]) -> Iterator[dict[str, str]]:
        world, incident = self._world, self._incident
        if not conditions.hold(world, _newly_settled(incident.must, cast), cast | self._rumour):
            return
        if len(cast) == len(incident.cast):
            turns = (e.turn for e in incident.endings.values() if invention.may_play(world, e.turn))
            if sum(effects.legal(world, turn.effects, cast) for turn in turns) > 1:
                yield cast
            return
        part, options = incident.cast[len(cast)], []
        for person in world.people.values():
            if self._tries and person.id not in cast.values() and self._free(person, part):
                self._tries -= 1
                trial = cast | {part: person.id}
                musts = _newly_settled(incident.must, trial)
                if conditions.hold(world, musts, trial | self._rumour) and not self._breaks_a_silence(trial):
                    options.append((self._fit(person, trial), trial))
        for _, trial in sorted(options, key=lambda option: -option[0]):
            yield from self.casts(trial)

    def _free(self, person: Person, part: str) -> bool:
        world, incident = self._world, self._incident
        if person.away_until >= world.day:
            return False
        if person.notice and Clause("is", (part, "leaving"), (part,)) not in incident.must:
            return False
        # Most parts have a past here, so a newcomer plays only one that asks for something that is true of them.
        if conditions.is_new(world, person) and not any(part in c.parts and not c.negated for c in incident.must):
            return False
        if part == incident.cast[0] and self._since(f"{incident.theme} {person.id}") < SAME_THEME_AFTER:
            return False
        at_stake = any(thread.concerned == person.id for thread in world.storyline.threads)
        taken = self._load[person.id] >= MOST_THREADS or (at_stake and part == incident.cast[0])
        return incident.urgent or not taken

    def _breaks_a_silence(self, cast: dict[str, str]) -> bool:
        """Two who are not speaking in one thread share no other, whichever of the threads opens first."""
        silent = [{cast.get(part) for part in parts} for parts in self._not_speaking]
        others = (set(thread.cast.values()) for thread in self._world.storyline.threads)
        return any(two <= set(cast.values()) for two in self._apart) or any(
            two <= other for other in others for two in silent
        )

    def _fit(self, person: Person, cast: dict[str, str]) -> float:
        """Whoever has been off stage longest comes first, other things being equal."""
        world, incident = self._world, self._incident
        terms = cast | self._rumour
        suits = sum(conditions.degree(world, clause, terms) for clause in _newly_settled(incident.prefer, cast))
        rested = min(1.0, self._since(f" {person.id}") / IN_THE_LIMELIGHT)
        suits -= MISCAST * self._ties_ignored(person, cast)
        played = world.storyline.used.get(_role(incident, next(reversed(cast)), person.id))
        suits -= AGAIN * (played is not None and played == world.storyline.used.get(incident.id))
        suits += WRITTEN_FOR * (len(cast) == 1 and written_for(world, incident, person))
        suits -= RETIRING * (person.persona.talkativeness == "very_quiet")
        return suits + 0.6 * rested - 0.4 * self._load[person.id] + world.dice.roll("cast", incident.id, person.id)

    def _ties_ignored(self, person: Person, cast: dict[str, str]) -> int:
        *others, part = cast
        asked = [c for c in (*self._incident.must, *self._incident.prefer) if part in c.parts and not c.negated]
        return sum(
            not any(clause.verb in verbs and other in clause.parts for clause in asked)
            for other in others
            if (verbs := TIES.get(person.bonds[cast[other]].state))
        )

    def _since(self, key: str) -> int:
        return self._world.tick - self._world.storyline.used.get(key, LONG_AGO)


def _newly_settled(clauses: tuple[Clause, ...], cast: dict[str, str]) -> Iterator[Clause]:
    """Those that the last part to be cast has made it possible to check."""
    last = next(reversed(cast), None)
    return (c for c in clauses if (last in c.parts and cast.keys() >= set(c.parts)) or not (last or c.parts))


def _role(incident: Incident, part: str, person: str) -> str:
    return f"{incident.id} {part} {person}"


def note_cast(world: World, incident: Incident, cast: dict[str, str]) -> None:
    concerned = cast[incident.cast[0]]
    used = world.storyline.used
    used[incident.id] = used[f"{incident.theme} {concerned}"] = used[f" {concerned}"] = world.tick
    used.update((_role(incident, part, id), world.tick) for part, id in cast.items())
