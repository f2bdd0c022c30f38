"""Giving notice. The rules never want it by themselves: there, leaving is the ending of a thread."""

from engine.sim.acts.act import Act, Outcome, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY
from engine.sim.company import notice
from engine.sim.person import ambitions, stress
from engine.sim.social import facts
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening

APART = 10 * DAY  # after anyone's notice, so that no persona can empty an office


def _has_grounds(p: Pair) -> bool:
    looked = any(m.what.who == p.me.id for m in p.me.memories if m.what.kind in ("job_hunted", "stepped_out"))
    offered = facts.secret_of(p.world, p.me.id, "job_offer") is not None
    return looked or offered or p.me.stress >= stress.WARNING or ambitions.of(p.world, p.me) == "escape"


def _resign(p: Pair) -> Urge | None:
    if p.move.act != "give_notice" or not p.to_boss or p.world.since("notice") < APART:
        return None
    # Someone whose thread asks whether they will go answers it there.
    theirs = (p.world.library.incidents.get(t.template) for t in p.world.storyline.threads if t.concerned == p.me.id)
    undecided = any(incident and incident.costs_a_job for incident in theirs)
    return p.wants(planned=1) if not undecided and notice.may_leave(p.world, p.me) and _has_grounds(p) else None


def _hand_in(world: World, move: Move) -> None:
    person = world.people[move.actor]
    if notice.may_leave(world, person) and world.since("notice") >= APART:
        notice.give_notice(world, person, "resigned")
        what = Happening("gave_notice", move.actor, move.target)
        facts.witness(world, what, ())
        world.log("notice", what, last_day=person.notice and person.notice.last_day)


ACTS = (
    Act("give_notice", "tells {you} that they are resigning", _resign, {
        "accept": Outcome("accepts the resignation", lambda p: why(character=0.5, dislikes=-0.5 * p.liking),
                          ("relieved", "shocked"), "gave_notice", close="promises a tidy handover"),
        "plead": Outcome("begs {you} to stay, in vain", lambda p: why(likes=0.4 + p.liking, deadline=0.3 * p.pressure),
                         ("guilty", "hurt"), "gave_notice", close="refuses to reconsider"),
    }, tone="tender", channels=("whisper",), cause="personal", rest=DAY, plannable=False, final=True, opens=_hand_in,
       face="sad", juice=18),
)  # fmt: skip
