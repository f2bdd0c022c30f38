"""Asking after a secret that one does not know. These moves name the matter, and never carry the fact."""

from engine.sim.acts.act import Act, Outcome, Scores, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY, HOUR
from engine.sim.social import hunts


def _after(p: Pair) -> Urge | None:
    hunt = p.me.persona.hunt
    return p.wants(hunt=0.6).about(topic=hunt.matter) if hunt and hunts.unsolved(p.world, p.me) else None


def _inquire(p: Pair) -> Urge | None:
    """Nobody is asked twice on a whim."""
    asked = p.you.id in p.me.dodges and p.move.reason != "hunt"
    return None if asked or hunts.suspects(p.me) else _after(p)


def _press(p: Pair) -> Urge | None:
    return _after(p) if p.me.dodges and p.you.id in hunts.suspects(p.me) else None


def _hiding(p: Pair) -> bool:
    fact = hunts.quarry(p.world, p.you)
    return fact is not None and hunts.in_on_it(p.me, fact)


def _if_innocent(p: Pair, **parts: float) -> Scores | None:
    return None if _hiding(p) else parts


def _give_in(p: Pair) -> Scores | None:
    """Only a witness does. Whoever did it holds out until it is put to them."""
    fact = hunts.quarry(p.world, p.you)
    if fact is None or fact.id not in p.me.beliefs or p.me.id in fact.about or fact.id in p.me.keeps:
        return None
    fondness = max((p.me.bonds[id].affinity - 50 for id in fact.about if id in p.me.bonds), default=0) / 50
    return why(guilt=0.45, stress=0.4 * p.strain, loyalty=-0.4 * fondness,
               character=0.3 * p.am("anxious", "gossip", "blunt") - 0.5 * p.am("discreet"))  # fmt: skip


ACTS = (
    Act("inquire", "asks {you} whether they know anything about {topic}", _inquire, {
        "blank": Outcome("replies that they know nothing", lambda p: _if_innocent(p, whim=0.6), ("curious", "curious"),
                         "questioned", close="asks {you} to keep their eyes open", then=hunts.cleared),
        "bristle": Outcome("asks whether they are being accused",
                           lambda p: _if_innocent(p, character=0.35 + 0.4 * p.am("proud", "hot_tempered")),
                           ("neutral", "annoyed"), "questioned", close="replies that everyone is being asked",
                           then=hunts.cleared),
        "evade": Outcome("dodges the question", lambda p: why(secrecy=1) if _hiding(p) else None,
                         ("curious", "worried"), "questioned", close="notes that this is no answer",
                         inner="fears that it will come out", then=hunts.dodged),
    }, tone="tender", cause="secret", rest=3 * HOUR, final=True, cast=2, icon="question", juice=9),
    Act("press", "tells {you} that they are hiding something about {topic}, and demands to hear it", _press, {
        "give_in": Outcome("agrees to tell it, too softly to be heard", _give_in, ("shocked", "guilty"), "questioned",
                           close="thanks {you} gravely", then=hunts.gave_in),
        "stonewall": Outcome("refuses to say anything", lambda p: why(secrecy=0.6), ("annoyed", "worried"),
                             "questioned", close="warns that they will find out", inner="fears that it will come out",
                             then=hunts.dodged),
    }, tone="tense", channels=("whisper",), cause="secret", rest=DAY, final=True, icon="question", juice=13),
)  # fmt: skip
