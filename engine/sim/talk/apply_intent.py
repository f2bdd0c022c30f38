"""Takes a mind's answer to "what do you intend?": checks every part, and applies what is legal."""

from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.person import bonds, grounds, plans
from engine.sim.person.remembering import remember
from engine.sim.social import romance
from engine.sim.state.briefs import INSIGHT_KINDS, INSIGHTS, LUNCHES, Insight, IntendBrief, Intent, Outline, Wish
from engine.sim.state.person import Intention, Person
from engine.sim.state.scene import Chooser, Move
from engine.sim.state.world import World
from engine.sim.talk import agenda, wants
from engine.sim.talk.agenda import MAX_TOPIC, OWN_TOPIC
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.routine import MODES

MAX_WISHES = 3
MAX_INSIGHTS = 2
MAX_ASIDES = 3


def take_intent(world: World, brief: IntendBrief, intent: Intent, by: Chooser = "rules") -> None:
    person = world.people[brief.me.profile.id]
    shock = next((m for m in person.memories if brief.occasion == "shock" and m.id == person.shaken_by), None)
    person.to_intend = person.intending = person.shaken_by = None
    if brief.reflect_on:
        person.unreflected = 0
        for insight in intent.insights[:MAX_INSIGHTS]:
            _conclude(world, person, brief, insight)
    if "planning" in world.without:
        return
    outline = intent.outline
    valid = outline.morning in MODES and outline.afternoon in MODES and outline.lunch in LUNCHES
    if person.tile and world.minute < clock.HOME_TIME and plans.minutes_left(world, person):
        plans.lay_out(world, person, outline if valid else Outline())
    person.plan_words = intent.plan_words
    person.asides = list(intent.asides[:MAX_ASIDES])
    if intent.agenda:
        agenda.take(world, person, brief, intent.agenda)
    for wish in intent.wishes[:MAX_WISHES]:
        move = _move_for(brief, wish)
        if move and move.target in person.bonds and wants.allowed(world, person, ACTS[move.act]):
            because = agenda.answers(move, shock) if wish.option is None else move.because
            plans.intend(
                world, person, Intention(replace(move, by=by, because=because), world.day * clock.DAY, wish.channel)
            )


def _move_for(brief: IntendBrief, wish: Wish) -> Move | None:
    if wish.option is not None:
        return brief.options[wish.option].move if 0 <= wish.option < len(brief.options) else None
    if wish.topic and wish.target:
        return Move(OWN_TOPIC.id, brief.me.profile.id, wish.target, topic=Text.of(wish.topic[:MAX_TOPIC]))
    return None


def _conclude(world: World, person: Person, brief: IntendBrief, insight: Insight) -> None:
    # The evidence is copied without its own evidence, or insights on insights would grow without end.
    evidence = tuple(replace(r.memory, evidence=()) for r in brief.me.memories if r.memory.id in insight.evidence)
    if not evidence or insight.kind not in INSIGHT_KINDS:
        return
    feeling, liking, overturns = INSIGHTS[insight.kind]
    about = insight.about if insight.about in person.bonds else None
    if (liking and about is None) or (insight.kind == "thought" and not insight.words):
        return
    what = Happening(insight.kind, person.id, about)
    known = any(m.what == what and insight.kind != "thought" for m in person.memories)
    stale = (insight.kind, *overturns) if insight.kind != "thought" else ()
    person.memories[:] = [m for m in person.memories if not (m.what.whom == about and m.what.kind in stale)]
    because = grounds.of_memories(world, evidence)
    with world.following(because):
        memory = remember(world, person, what, feeling, circle=(person.id,), words=insight.words, evidence=evidence)
    if known:
        return
    event = world.log(
        "reflection", what, because=because, words=insight.words, evidence=[m.what.kind for m in evidence]
    )
    if about:
        with world.following(event):
            bonds.nudge(world, person, about, liking)
            romance.stir(world, person, world.people[about], 4 * (insight.kind == "fond"))
    if not insight.words and world.dice.roll("dwells", person.id) < 0.5:
        person.muse("think.insight", "insight", memory=memory.id, story=what, other=about)
