"""Brings a rumour with something at stake to a head, in a thread whose incident names that stake."""

from engine.sim.base import clock
from engine.sim.social import stakes, verdicts
from engine.sim.state.incident import SUBJECT, TELLER, Incident
from engine.sim.state.thread import Thread
from engine.sim.state.world import Fact, World
from engine.sim.story import casting, premises, storyteller, threads
from engine.sim.vocab.claims import ACCUSATIONS

LOOKS_EVERY = 30  # minutes
FIRST_SCENE = 10 * 60  # on the day before it is due. Until then the rumour has the office to itself.
UNTOLD_FOR = 2  # days, after which the player's idea is taken up even if nobody has passed it on


def watch(world: World) -> None:
    """Each minute."""
    following = {thread.fact: thread for thread in world.storyline.threads if thread.fact in world.facts}
    for id, thread in following.items():
        if world.minute % LOOKS_EVERY == 0 or thread.next_turn <= world.tick:
            _keep_teller(world, thread, world.facts[id or ""])
    if world.minute % LOOKS_EVERY == 0:
        for fact in list(world.facts.values()):
            room = len(world.storyline.threads) < storyteller.MOST
            if room and stakes.is_live(world, fact) and fact.id not in following and _is_ripe(world, fact):
                _open(world, fact)


def _is_ripe(world: World, fact: Fact) -> bool:
    waited = fact.origin == "planted" and world.day >= clock.day_of(fact.tick) + UNTOLD_FOR
    in_time = (world.day, world.minute) < (verdicts.last_day(fact), threads.LAST_CALL)
    return in_time and (waited or verdicts.has_travelled(world, fact)) and not premises.of_rumour(world, fact)


def _open(world: World, fact: Fact) -> None:
    if (teller := verdicts.chief_teller(world, fact)) is None:
        return
    given = ({SUBJECT: fact.about[0]} if fact.stake in ACCUSATIONS else {}) | {TELLER: teller.id}
    fitting = [incident for incident in world.library.incidents.values() if incident.stake == fact.stake]

    def last_used(incident: Incident) -> int:
        return world.storyline.used.get(incident.id, clock.LONG_AGO)

    for incident in sorted(fitting, key=last_used):
        if cast := casting.find_cast(world, incident, given, fact.id):
            casting.note_cast(world, incident, cast)
            thread = threads.begin(world, incident, cast, incident.days, fact)
            thread.next_turn = max(world.tick, clock.tick_at(thread.due_day - 1, FIRST_SCENE))
            return


def _keep_teller(world: World, thread: Thread, fact: Fact) -> None:
    """Until the ending is decided, the teller's part goes to whoever has spread it most."""
    if thread.ending is None and thread.scene is None and (teller := verdicts.chief_teller(world, fact)):
        was = thread.cast.get(TELLER)
        if was in world.people and was != teller.id:
            swap = {was: teller.id, teller.id: was}
            thread.cast = {part: swap.get(id) or id for part, id in thread.cast.items()}
