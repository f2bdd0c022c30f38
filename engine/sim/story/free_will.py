"""Where a leading model's choices meet a thread: which endings it may pick, and which scenes it rules out."""

from dataclasses import replace

from engine.sim.social import facts
from engine.sim.state.incident import Clause, Ending, Incident, Turn
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.vocab.kinds import SECRET_KINDS

OWN_CHOICE = ("resigned", "retired", "transferred")


def bounded(thread: Thread, incident: Incident) -> Incident:
    """Nobody loses their job over a model's claim."""
    if thread.origin != "model" or thread.fact is None:
        return incident
    return replace(incident, endings={id: e for id, e in incident.endings.items() if not _departures(e)})


def may_choose(incident: Incident, endings: list[Ending]) -> bool:
    """Whether it is theirs to decide. Where anyone may be pushed out, the rules score it."""
    ways_out = (clause.arguments for ending in endings for clause in _departures(ending))
    return len(endings) > 1 and all(part == incident.cast[0] and way in OWN_CHOICE for part, way in ways_out)


def gives_away(world: World, thread: Thread, turn: Turn) -> bool:
    """Whether it would have someone tell what they have decided to keep."""
    for clause in turn.effects:
        teller = world.people[thread.cast[clause.parts[0]]] if clause.verb in ("tells", "passes_on") else None
        if teller and teller.keeps and set(clause.parts) <= set(turn.speakers):
            secrets = (facts.secret_of(world, teller.id, kind) for kind in SECRET_KINDS if kind in clause.arguments)
            told = [fact.id for fact in secrets if fact] if clause.verb == "tells" else [thread.fact]
            if any(id in teller.keeps for id in told):
                return True
    return False


def _departures(ending: Ending) -> list[Clause]:
    return [clause for clause in ending.turn.effects if clause.verb == "leaves"]
