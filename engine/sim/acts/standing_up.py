"""Saying no to overtime. Nobody does it unprompted: the player puts them up to it, or a colleague's example."""

from engine.sim.acts.act import Act, Outcome, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY
from engine.sim.company import overtime


def _refuse(p: Pair) -> Urge | None:
    if not (p.urged or p.move.reason == "loyalty") or not overtime.may_call(p.world, p.you):
        return None
    if overtime.is_off(p.world):
        return None
    urge = p.wants(idea=1.2) if p.urged else p.wants(loyalty=1.2)
    return urge.about(tags=("not_alone",)) if overtime.refusers(p.world, p.me) else urge


ACTS = (
    Act("refuse_overtime", "tells {you} that they will not work late any more", _refuse, {
        "accept": Outcome("gives in, and calls off overtime for everyone",
                          lambda p: why(concern=0.3 + 0.55 * len(overtime.refusers(p.world, p.you)),
                                        likes=0.4 * p.liking, character=0.2 * p.am("kind", "care", "calm")),
                          ("relieved", "tired"), "ended_overtime", by_target=True, witnessed=True,
                          close="thanks {you}, amazed", then=overtime.give_way),
        "insist": Outcome("warns that this will be remembered",
                          lambda p: why(deadline=0.35 + 0.5 * p.pressure,
                                        character=0.15 * p.am("proud", "hot_tempered")),
                          ("proud", "annoyed"), "refused_overtime", witnessed=True,
                          close="insists on leaving all the same", then=overtime.inspire),
    }, tone="tense", channels=("say",), cause="overtime", rest=DAY, plannable=False, final=True,
       costly=True, opens=overtime.walk_out, formal_to_lead=True, icon="exclaim", juice=12),
)  # fmt: skip
