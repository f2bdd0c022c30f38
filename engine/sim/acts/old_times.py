"""What an office makes of its tales: talking them over, harking back, telling a newcomer, missing who has gone."""

from collections.abc import Iterable

from engine.sim.acts.act import Act, Outcome, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY, HOUR
from engine.sim.social import legends
from engine.sim.state.incident import Tone
from engine.sim.state.person import Person
from engine.sim.state.scene import Written
from engine.sim.state.thread import Legend
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind

TALES: tuple[Kind, ...] = ("tale", "tale_wrong", "tale_kindness")
OLD = 10 * DAY
RESTS = 2 * DAY  # after each telling, and that much longer after every further one
WRITTEN = 1.1  # the want of talk that an incident brings, which says more than talk that would fit any affair
MISSED_FOR = 40 * DAY
MOODS: dict[Tone, tuple[str, ...]] = {"funny": ("good",), "tender": (), "tense": ("bad",), "painful": ("bad",)}


def _was_here(person: Person, legend: Legend) -> bool:
    """Having been told of it does not make it a memory of their own."""
    return person.joined < 0 or person.joined <= legend.tick


def _ripest(p: Pair, among: Iterable[Legend]) -> Legend | None:
    """The one least told, and of those one that the listener is in."""
    if "memory" in p.world.without:
        return None
    mine = (legend for legend in among if p.me.id in legend.known_by and _was_here(p.me, legend))
    return min(mine, key=lambda legend: (legend.times, p.you.id not in legend.tale.people), default=None)


def _telling(p: Pair, urge: Urge, legend: Legend) -> Urge:
    """The topic is the mark that it left on the listener, if it left one."""
    mark = next((mark for mark in p.you.marks if mark.cause == legend.tale), None)
    urge = urge.about(topic=mark.name) if mark else urge
    return urge.about(story=legend.tale, when=legend.tick, tags=MOODS[legend.tone])


def _talk_over(p: Pair) -> Urge | None:
    """Two who have no part in it, while it is fresh. Each brings it up once."""
    for memory in p.recent(TALES, 3):
        if not memory.raised and not p.feud and memory.fact in p.you.beliefs:
            for legend in p.world.storyline.legends:
                if legend.tale == memory.what and {p.me.id, p.you.id}.isdisjoint(legend.cast.values()):
                    talk = legends.written_talk(p.world, legend, False, p.me.id, p.you.id)
                    urge = p.wants(juicy=WRITTEN if talk else 0.35, likes=0.1 * p.liking)
                    return urge.recalling(memory).about(tags=MOODS[legend.tone], exchange=talk)
    return None


def _hark_back(p: Pair) -> Urge | None:
    now, you = p.world.tick, p.you.id
    shared = [
        legend
        for legend in p.world.storyline.legends
        if now - legend.tick >= OLD and now - legend.told >= RESTS * legend.times
        if you in legend.known_by and _was_here(p.you, legend)
    ]

    def talk(legend: Legend) -> tuple[Written, ...]:
        return legends.written_talk(p.world, legend, True, p.me.id, you)

    if p.sore or (legend := _ripest(p, filter(talk, shared)) or _ripest(p, shared)) is None:
        return None
    urge = p.wants(memory=WRITTEN if talk(legend) else 0.6 - 0.05 * legend.times, likes=0.1 * p.liking)
    return _telling(p, urge, legend).about(exchange=talk(legend))


def _tell_legend(p: Pair) -> Urge | None:
    missed = (legend for legend in p.world.storyline.legends if not _was_here(p.you, legend))
    unheard = (legend for legend in missed if p.you.id not in legend.known_by)
    if (legend := _ripest(p, unheard)) is None:
        return None
    return _telling(p, p.wants(juicy=0.7, character=0.15 * p.am("gossip", "care")), legend)


def _miss(p: Pair) -> Urge | None:
    for leaver in reversed(p.world.former.values()):
        bond, since = leaver.regard.get(p.me.id), p.world.tick - leaver.tick
        if bond and p.you.id in leaver.regard and bond.affinity >= 55 and since < MISSED_FOR:
            urge = p.wants(memory=0.35 + (bond.affinity - 55) / 100 + 0.2 * (1 - since / MISSED_FOR))
            return urge.about(other=leaver.id, story=Happening("left", leaver.id), when=leaver.tick)
    return None


def _in_it(p: Pair) -> bool:
    return p.move.story is not None and p.me.id in p.move.story.people


ACTS = (
    Act("talk_over", "asks what {you} makes of the fact that {story}, {when}", _talk_over, {
        "reply": Outcome("gives a view of it", lambda p: why(juicy=1), ("amused", "amused"), close="adds a thought"),
    }, tone="news", rest=3 * HOUR, plannable=False, final=True, cast=2, shares_story=True, juice=2,
       opens=legends.talk_over),
    Act("hark_back", "harks back to the time when {story}", _hark_back, {
        "recall": Outcome("recalls it too", lambda p: None if _in_it(p) else why(memory=1), ("happy", "amused"),
                          close="adds a last thought"),
        "wince": Outcome("answers as the one whom it happened to", lambda p: why(memory=1) if _in_it(p) else None,
                         ("amused", "neutral"), close="adds a last thought"),
    }, rest=DAY, plannable=False, final=True, cast=2, opens=legends.retell, juice=2),
    Act("tell_legend", "tells {you}, who was not here then, that {story}", _tell_legend, {
        "amazed": Outcome("exclaims at it", lambda p: why(juicy=1), ("amused", "curious"), close="adds a last thought"),
    }, tone="news", rest=6 * HOUR, plannable=False, final=True, cast=2, opens=legends.retell, juice=2,
       presumes_a_future=True),
    Act("miss", "says that they miss {other}, who has left", _miss, {
        "too": Outcome("says that they do too", lambda p: why(memory=1), close="adds a last thought"),
    }, tone="tender", rest=7 * DAY, plannable=False, face="sad"),
)  # fmt: skip
