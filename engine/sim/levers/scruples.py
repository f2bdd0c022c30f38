"""How someone weighs each nudge: what draws them to it, and what holds them back, by name."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, cast

from engine.sim.acts import ACTS
from engine.sim.acts.conflict import WORTH_AN_APOLOGY
from engine.sim.acts.pair import STILL_SMARTING, Pair
from engine.sim.base import clock
from engine.sim.company import occasions, overtime
from engine.sim.person.stress import STRESSED
from engine.sim.social import romance, stakes
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.levers import Balk, NudgeId

NEVER = 9.0  # a scruple that no whim overcomes
RIPE = 0.6  # the spark from which someone can be brought to see that it is love
BETWEEN_COMPLAINTS = 8 * clock.DAY
JUST_NOW = 4 * clock.HOUR


class Weighing(NamedTuple):
    pull: float
    against: Mapping[str, float]  # each key is a `Balk`

    @property
    def score(self) -> float:
        return self.pull - sum(self.against.values())

    @property
    def balk(self) -> Balk:
        """What held them back most. Of several that are as strong, the first named."""
        strongest = max(self.against, key=self.against.__getitem__)
        return cast(Balk, strongest) if self.against[strongest] > 0 else "mood"


def _weighed(pull: float, **against: float) -> Weighing:
    return Weighing(pull, against)


def _cold(p: Pair) -> float:
    return max(0.0, -p.liking) + 0.25 * (p.bond.state in ("rival", "feud"))


def _warm(p: Pair) -> float:
    return max(0.0, p.liking)


def _gentle(p: Pair) -> int:
    return p.am("tactful", "calm", "forgiving", "mediate")


def _praise(p: Pair) -> Weighing:
    pull = 0.3 + 0.5 * _warm(p) + 0.1 * p.am("kind", "socialite", "care")
    return _weighed(pull, sore=NEVER * p.sore, dislikes=1.3 * _cold(p), grudge=0.35 * p.grudge,
                    proud=0.15 * p.am("proud"), shy=0.1 * p.am("shy"))  # fmt: skip


def _comfort(p: Pair) -> Weighing:
    pull = 0.3 + 0.4 * _warm(p) + 0.15 * p.am("kind", "care") + 0.2 * (p.you.stress >= STRESSED)
    return _weighed(pull, sore=0.6 * p.sore, dislikes=1.3 * _cold(p), grudge=0.3 * p.grudge,
                    seems_fine=max(0.0, 30 - p.you.stress) / 30, shy=0.1 * p.am("shy"))  # fmt: skip


def _apologise(p: Pair) -> Weighing:
    wronged = any(m.what.kind in WORTH_AN_APOLOGY and m.what.people[:2] == (p.me.id, p.you.id) for m in p.memories)
    owed = wronged or p.feud or Pair(p.world, p.you, p.me).grudge > 0.1
    pull = 0.5 * owed + 0.3 * _warm(p) + 0.15 * p.am("kind", "tactful", "forgiving", "mediate")
    return _weighed(pull, proud=0.45 * p.am("proud"), grudge=0.25 * p.grudge, dislikes=0.2 * _cold(p),
                    no_cause=0.5 * (not owed))  # fmt: skip


def _confront(p: Pair) -> Weighing:
    cause = p.grudge + _cold(p)
    pull = 0.2 + 0.6 * min(1.0, cause) + 0.15 * p.am("hot_tempered", "blunt", "proud", "instigate")
    return _weighed(pull, fond=_warm(p) + NEVER * (cause < 0.1 and p.liking > 0.2), no_cause=NEVER * (cause < 0.1),
                    shy=0.6 * p.am("shy"), gentle=0.2 * _gentle(p), rank=0.2 * p.to_boss)  # fmt: skip


def _courting(p: Pair) -> dict[str, float]:
    """What rules out courting them at all."""
    return {
        "attached": NEVER * romance.taken(p.me),
        "sore": NEVER * p.sore,
        "turned_down": NEVER * (p.put_off("rejected") > STILL_SMARTING),
        "spoken_for": NEVER * romance.known_to_be_taken(p.world, p.me, p.you),
        "out_of_bounds": NEVER * (not romance.possible(p.world, p.me, p.you)),
    }


def _flirt(p: Pair) -> Weighing:
    if p.dating:
        return _weighed(0.6, sore=NEVER * p.sore)
    pull = 0.15 + 0.5 * p.crush + 0.5 * _warm(p) + 0.4 * max(0.0, p.bond.spark) + 0.1 * p.am("romantic")
    return _weighed(pull, **_courting(p), dislikes=1.5 * _cold(p), heart_elsewhere=0.3 * p.pines_elsewhere,
                    shy=0.25 * p.am("shy"))  # fmt: skip


def _confess(p: Pair) -> Weighing:
    feels = p.crush or (p.bond.spark >= RIPE and p.liking > 0)
    pull = 0.2 + 0.3 * p.crush + 0.1 * min(3, p.times("flirted")) + 0.1 * p.am("romantic")
    hurt = {"turned_down": NEVER * (p.put_off("rejected") > 0)}
    return _weighed(pull, just_did=NEVER * p.dating, **_courting(p) | hurt, no_feelings=NEVER * (not feels),
                    heart_elsewhere=0.25 * p.pines_elsewhere, shy=0.35 * p.am("shy"))  # fmt: skip


def hushable(world: World, person: Person, about: str | None) -> list[str]:
    """The secrets and live rumours that they know, and have not already resolved to keep."""
    known = (world.facts[id] for id in person.beliefs if id not in person.keeps)
    return [f.id for f in known if (f.secret or stakes.is_live(world, f)) and (about is None or about in f.about)]


def _keep_quiet(p: Pair) -> Weighing:
    about = p.you.id if p.move.other else None
    pull = 0.35 + 0.3 * p.am("discreet", "tactful") + 0.3 * _warm(p) * bool(about)
    return _weighed(pull, no_secret=NEVER * (not hushable(p.world, p.me, about)),
                    gossip=0.5 * p.am("gossip") + 0.25 * p.am("instigate"))  # fmt: skip


def _refuse_overtime(p: Pair) -> Weighing:
    weary = 0.15 * any(m.what.kind == "overtime" for m in p.memories) + 0.2 * occasions.overtime_tonight(p.world)
    moot = NEVER * overtime.is_off(p.world)
    if overtime.may_call(p.world, p.me):
        pull = 0.15 + 0.3 * p.strain + 0.3 * len(overtime.refusers(p.world, p.me)) + 0.2 * p.am("kind", "care", "coast")
        return _weighed(pull, just_did=moot, deadline=0.6 * p.pressure, diligent=0.2 * p.am("worker"))
    pull = 0.15 + weary + 0.3 * p.strain + 0.15 * p.am("mz_newbie", "slacker", "blunt", "coast")
    return _weighed(pull, just_did=moot, diligent=0.3 * p.am("worker") + 0.15 * p.am("ambitious", "impress"),
                    rank=0.3 * p.am("shy") + 0.15 * p.am("anxious"))  # fmt: skip


def _go_home(p: Pair) -> Weighing:
    late = p.world.minute >= clock.HOME_TIME
    pull = 0.85 * p.strain + 0.3 * late + 0.2 * p.am("slacker", "coast")
    return _weighed(pull, diligent=0.2 * p.am("worker") + 0.1 * p.am("ambitious"),
                    deadline=0.2 * p.pressure * (p.load > 0 or p.boss),
                    not_tired=0.0 if late else max(0.0, 45 - p.me.stress) / 45)  # fmt: skip


def _file_complaint(p: Pair) -> Weighing:
    cause = p.grudge + _cold(p)
    pull = 0.1 + 0.5 * min(1.2, cause) + 0.1 * p.am("blunt", "verify")
    lately = p.world.tick - p.me.lately.get(p.move.act, clock.LONG_AGO) < BETWEEN_COMPLAINTS
    return _weighed(pull, just_did=NEVER * lately,
                    fond=_warm(p) + NEVER * (cause < 0.2 and p.liking > 0.2), no_cause=NEVER * (cause < 0.2),
                    shy=0.4 * p.am("shy"), gentle=0.15 * _gentle(p), rank=0.1 * p.junior + 0.1 * p.to_boss)  # fmt: skip


SCALES: dict[NudgeId, Callable[[Pair], Weighing]] = {
    "praise": _praise,
    "comfort": _comfort,
    "apologise": _apologise,
    "confront": _confront,
    "flirt": _flirt,
    "confess": _confess,
    "keep_quiet": _keep_quiet,
    "refuse_overtime": _refuse_overtime,
    "go_home": _go_home,
    "file_complaint": _file_complaint,
}


def _just_did(nudge: NudgeId, p: Pair) -> bool:
    """Or has already resolved to."""
    if any((i.move.act, i.move.target, i.move.by) == (nudge, p.you.id, "player") for i in p.me.intentions):
        return True
    done = {o.leaves for o in ACTS[nudge].outcomes.values() if not o.by_target} if nudge in ACTS else set()
    fresh = (m.what for m in p.memories if p.world.tick - m.tick < JUST_NOW)
    return any(what.kind in done and (what.who, what.whom) == (p.me.id, p.you.id) for what in fresh)


def weigh(nudge: NudgeId, pair: Pair) -> Weighing:
    pull, against = SCALES[nudge](pair)
    return Weighing(pull, {**against, "just_did": max(against.get("just_did", 0.0), NEVER * _just_did(nudge, pair))})
