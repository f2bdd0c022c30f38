"""What someone makes of the player's advice: whether it turns them, and what they think of it afterwards."""

from collections.abc import Collection

from engine.sim.base.chance import Dice
from engine.sim.person.remembering import remember
from engine.sim.state.incident import Turn
from engine.sim.state.person import Person
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.vocab.because import joined
from engine.sim.vocab.feelings import FEELINGS, Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.qualities import Quality
from engine.sim.vocab.solo_cues import SoloCue

HEED = 0.5  # the chance that advice turns someone from their own leaning
PER_TRUST = 0.1
MOST_TRUST = 3
PLIANCY: dict[Quality, float] = {"proud": -0.12, "verify": -0.06, "anxious": 0.08, "shy": 0.06}
# By whether they followed it and whether things went well: what they remember, how it feels, and what it does to trust.
LESSONS: dict[tuple[bool, bool], tuple[Kind, Emotion, int]] = {
    (True, True): ("advice_paid_off", "grateful", 1),
    (True, False): ("advice_backfired", "worried", -1),
    (False, True): ("knew_better", "proud", -1),
    (False, False): ("should_have_listened", "guilty", 1),
}
# When their own mind is against the advice: by whether they agreed with it at the time, and whether they follow it.
SECOND_THOUGHTS: dict[tuple[bool, bool], SoloCue] = {
    (False, True): "advice.turned",
    (False, False): "advice.declined",
    (True, True): "advice.held",
    (True, False): "advice.drifted",
}


def heed(world: World, person: Person) -> float:
    if person.id == world.hand.seated:
        return 1.0
    character = sum(shift for quality, shift in PLIANCY.items() if person.has(quality))
    return HEED + character + PER_TRUST * world.hand.trust.get(person.id, 0)


def trust_tags(world: World, person: Person) -> tuple[str, ...]:
    trust = world.hand.trust.get(person.id, 0)
    return ("trusting",) if trust > 0 else ("burnt",) if trust < 0 else ()


def weigh(world: World, thread: Thread, possible: Collection[str]) -> None:
    """Once they know their own mind, which is `thread.ending`. Advice to the contrary may yet turn them."""
    if thread.dilemma is None:
        return
    person, own, advised = world.people[thread.concerned], thread.ending, thread.dilemma.advised
    contrary = advised in possible and advised != own
    turned = contrary and Dice(world.seed).roll("heeds", thread.id) < heed(world, person)
    if turned:
        thread.ending, thread.reason, thread.decided_by = advised, "advice", "player"
    followed = thread.ending == advised
    kind: Kind = "decided_alone" if advised is None else "took_advice" if followed else "went_own_way"
    fields = {"choice": thread.ending, "advised": advised, "leaning": own}
    what = Happening(kind, person.id)
    decision = world.log("decision", what, because=thread.dilemma.because, thread=thread.id, **fields)
    if followed:
        thread.because = joined((thread.because, decision))
    if contrary and person.tile:
        cue = SECOND_THOUGHTS[thread.dilemma.welcome, followed]
        person.muse(cue, "advice" if followed else "character", tags=trust_tags(world, person))


def look_back(world: World, thread: Thread, ending: Turn) -> None:
    """When it has ended."""
    if thread.dilemma is None or thread.dilemma.advised is None:
        return
    person, followed = world.people[thread.concerned], thread.ending == thread.dilemma.advised
    well = _fortune(ending, next(iter(thread.cast))) >= 0
    kind, feeling, shift = LESSONS[followed, well]
    trust = max(-MOST_TRUST, min(MOST_TRUST, world.hand.trust.get(person.id, 0) + shift))
    world.hand.trust[person.id] = trust
    what = Happening(kind, person.id)
    remember(world, person, what, feeling, circle=(person.id,))
    person.muse("advice.hindsight", "advice", story=what)
    fields = {"followed": followed, "went_well": well, "trust": trust}
    because = joined((thread.dilemma.because, thread.because))
    world.log("hindsight", what, because=because, thread=thread.id, **fields)


def _fortune(ending: Turn, part: str) -> float:
    """How an ending leaves this part feeling."""
    total = 0.0
    for effect in (effect for effect in ending.effects if effect.arguments[:1] == (part,)):
        if effect.verb == "feels":
            total -= next(feeling.stress for id, feeling in FEELINGS.items() if id == effect.arguments[1])
        elif effect.verb == "stress":
            total -= int(effect.arguments[1])
    return total
