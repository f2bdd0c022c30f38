"""Once or twice a day, someone whose thread is undecided asks what they should do."""

from engine.sim.base import clock
from engine.sim.state.thread import Dilemma, Thread
from engine.sim.state.world import World
from engine.sim.story import free_will, threads
from engine.sim.vocab.happenings import Happening

SITTINGS = (range(11 * 60, 12 * 60, 10), range(15 * 60, 17 * 60, 10))  # at each, the first minute that finds someone
MOST_OPTIONS = 3
AT_LEAST = 65 * clock.MINUTE  # between asking and deciding
ASKING = 4 * clock.HOUR  # for which they show it; advice is taken until they decide


def consider(world: World) -> None:
    """Each minute."""
    sitting = next((sitting for sitting in SITTINGS if world.minute in sitting), None)
    if sitting is None or world.since("dilemma") <= world.tick - clock.tick_at(world.day, sitting.start):
        return
    # Each asks once, after their first scene. On a day when nobody else would, they may ask sooner, or again.
    anyone = sitting is SITTINGS[-1] and clock.day_of(world.tick - world.since("dilemma")) < world.day
    wished = {id for wish in world.hand.wishes if wish.came_true is None for id in wish.people}
    torn = (t for t in world.storyline.announced if _undecided(world, t) and (anyone or (t.turns and not t.dilemma)))
    for thread in sorted(torn, key=lambda t: (not t.turns, bool(t.dilemma), t.concerned not in wished, t.due_day)):
        if len(ranked := _ranked(world, thread)[:MOST_OPTIONS]) > 1:
            _ask(world, thread, ranked)
            return


def _undecided(world: World, thread: Thread) -> bool:
    time_left = thread.due_day > world.day or thread.next_turn >= world.tick + AT_LEAST
    advised = thread.dilemma and thread.dilemma.advised
    in_sight = world.people[thread.concerned].tile if thread.concerned in world.people else None
    return bool(time_left and in_sight) and not (thread.ending or thread.unwritten or thread.asked or advised)


def _ranked(world: World, thread: Thread) -> list[str]:
    incident = threads.incident_of(world, thread)
    if incident is None:
        return []
    ranked = threads.ranked_endings(world, free_will.bounded(thread, incident), thread.terms, thread.id)
    return [ending.id for _, ending in ranked]


def _ask(world: World, thread: Thread, ranked: list[str]) -> None:
    world.last["dilemma"] = world.tick
    incident = threads.incident_of(world, thread)
    offered = tuple(id for id in (incident.endings if incident else ()) if id in ranked)  # the order gives nothing away
    thread.dilemma = Dilemma(options=offered, asked=world.tick)
    wordings = list(options(world, thread).values())
    fields = {"question": thread.question, "options": list(offered), "wordings": wordings, "leaning": ranked[0]}
    what = Happening("was_torn", thread.concerned)
    thread.dilemma.because = world.log("dilemma", what, because=thread.because, thread=thread.id, **fields)


def unanswered(world: World) -> list[Thread]:
    """Those that would still take advice."""
    return [
        thread
        for thread in world.storyline.threads
        if thread.dilemma and not (thread.dilemma.advised or thread.ending) and threads.incident_of(world, thread)
    ]


def asking(world: World) -> list[Thread]:
    """Of those, the ones whose person is showing it, the latest last."""
    since = max(world.tick - ASKING, (world.day - 1) * clock.DAY)
    fresh = {thread.dilemma.asked: thread for thread in unanswered(world) if thread.dilemma}
    return [fresh[asked] for asked in sorted(fresh) if asked >= since]


def options(world: World, thread: Thread) -> dict[str, Happening]:
    """Each in words: as advice, or else as the tale that it would become."""
    incident = threads.incident_of(world, thread)
    offered = thread.dilemma.options if thread.dilemma else ()
    endings = (incident.endings[id] for id in offered if incident and id in incident.endings)
    tellings = {ending.id: ending.advice or ending.turn.tale for ending in endings}
    return {id: threads.happening(told, thread.cast, thread.particulars) for id, told in tellings.items() if told}


def leaning(world: World, thread: Thread) -> str | None:
    """What they would do if they had to decide now, alone."""
    return next(iter(_ranked(world, thread)), None)
