"""What an office goes on telling about itself, long after it has stopped being news."""

from engine.sim.base.clock import DAY
from engine.sim.state.incident import TALKERS, Tone
from engine.sim.state.scene import Move, Written
from engine.sim.state.thread import Legend, Thread
from engine.sim.state.world import World
from engine.sim.vocab.happenings import MATTER, Happening

MOST = 60  # the one most often told gives way
ONE_AFFAIR = 10 * DAY  # further apart than this, the same incident has come round again


def begin(world: World, thread: Thread, tale: Happening, tone: Tone) -> None:
    """An affair has one legend, which is its latest turn."""
    legends, matter = world.storyline.legends, tale.particular(MATTER)
    if matter is None:
        return
    earlier = [legend for legend in legends if legend.tale.particular(MATTER) == matter]
    legends[:] = [legend for legend in legends if legend not in earlier]
    known_by = tuple(id for legend in earlier if world.tick - legend.tick < ONE_AFFAIR for id in legend.known_by)
    if len(legends) >= MOST:
        legends.remove(max(legends, key=lambda legend: legend.times))
    talked = any(legend.talked and legend.thread == thread.id for legend in earlier)
    legends.append(
        Legend(tale=tale, tick=world.tick, tone=tone, known_by=known_by, told=world.tick, talked=talked,
               thread=thread.id, template=thread.template, cast=dict(thread.cast), particulars=thread.particulars,
               because=world.because)
    )  # fmt: skip


def written_talk(world: World, legend: Legend, later: bool, one: str, two: str) -> tuple[Written, ...]:
    """What its incident has these two say of it, if they had no part in it and it has not been said yet."""
    incident = world.library.incidents.get(legend.template)
    if incident is None or tuple(legend.cast) != incident.cast or {one, two} & {*legend.cast.values()}:
        return ()
    if not dict(legend.particulars).keys() >= incident.particulars.keys():
        return ()
    if later:
        lines = () if legend.harked_back else incident.talk_later
    else:
        lines = () if legend.talked or all(t.id != legend.thread for t in world.storyline.threads) else incident.talk
    cast = (*legend.cast.items(), *zip(TALKERS, (one, two), strict=True))
    return tuple(
        Written(thread=legend.thread, phrase=line.id, wording=line.wording, cast=cast, particulars=legend.particulars)
        for line in lines
    )


def talk_over(world: World, move: Move) -> None:
    for legend in world.storyline.legends:
        legend.talked |= legend.tale == move.story and bool(move.exchange)


def note_who_knows(world: World) -> None:
    """Each night, while it is still news."""
    news = {fact.what: fact.id for fact in world.facts.values() if fact.what.told}
    for legend in world.storyline.legends:
        if legend.tale in news:
            knowers = (person.id for person in world.people.values() if news[legend.tale] in person.beliefs)
            legend.known_by = tuple(dict.fromkeys((*legend.known_by, *knowers)))


def retell(world: World, move: Move) -> None:
    for legend in world.storyline.legends:
        if legend.tale == move.story:
            legend.known_by = tuple(dict.fromkeys((*legend.known_by, move.target)))
            legend.told, legend.times = world.tick, legend.times + 1
            legend.harked_back |= bool(move.exchange)
