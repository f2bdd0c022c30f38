"""Works out a leading model's latitude, and the story so far that its audience knows."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.person import ambitions
from engine.sim.social import claims, outings, promises
from engine.sim.state.latitude import Matter, PlanLatitude, SceneLatitude
from engine.sim.state.memory import Memory
from engine.sim.state.person import Person
from engine.sim.state.proposals import Exchange
from engine.sim.state.scene import Cue, Scene
from engine.sim.state.world import World
from engine.sim.talk import agenda, scene_effects
from engine.sim.talk.cues import cue_for
from engine.sim.talk.staging import leanings
from engine.sim.vocab.bond_states import DATING

# Each of these is paid for in tokens on every call.
MATTERS = 2
TALES = 2  # the latest of each thread
LAST_LINES = 2
EXCHANGES = 60  # pairs whose last talk is kept
STILL_FRESH = 2 * clock.DAY


def for_plan(world: World, person: Person, colleagues: list[Person], known: list[str]) -> PlanLatitude:
    keeps, person.keeps = person.keeps, []  # they may think better of keeping something
    offers = tuple(agenda.offers(world, person, colleagues, known))
    person.keeps = keeps
    shaken = person.to_intend == "shock" and "memory" not in world.without
    return PlanLatitude(
        offers=offers,
        moves=agenda.room(world, person),
        lies=claims.open_stakes(world) if claims.possible(world, person, lie=True) else (),
        may_step_out=outings.possible(world, person),
        pending=agenda.pending(world, person),
        outing=person.outing,
        promises=tuple(p for p in world.promises if person.id in (p.who, p.whom)),
        matters=matters(world, [person], concerning=person.id),
        tasks=tuple(task.name for task in world.project.tasks),
        keeps=tuple(person.keeps),
        confidences=tuple(m.what for m in person.memories if m.circle is not None and m.what.told),
        dream=ambitions.of(world, person) if ambitions.unvoiced(world, person) and not person.dream else None,
        shock=next((m for m in person.memories if shaken and m.id == person.shaken_by), None),
        own_lies=tuple(id for id in known if world.facts[id].author == person.id and not world.facts[id].true),
    )


def for_scene(world: World, scene: Scene, sealed: bool, open_to: Callable[[Memory], bool]) -> SceneLatitude:
    move, act = scene.move, ACTS[scene.move.act]
    actor, target = world.people[move.actor], world.people[move.target]
    first = {beat.cue.speaker: beat for beat in reversed(scene.beats)}
    answer = first[target.id]
    outcomes: dict[str, Cue] = {answer.step: answer.cue}
    # Models agree too easily to what costs nothing to write, and a turning point was decided in private.
    for name in () if act.costly or act.turning_point else leanings(world, move):
        if name not in outcomes:
            outcomes[name] = cue_for(world, f"{act.id}.{name}", target, actor, scene.channel, answer.move)
    return SceneLatitude(
        opening=first[actor.id].cue,
        outcomes={name: outcomes[name] for name in act.outcomes if name in outcomes},
        lean=answer.step,
        others=tuple(first[id].cue for id in scene.cast[2:] if act.crowd),
        angle=move.angle,
        effects=scene_effects.possible(world, scene, sealed),
        stakes=claims.open_stakes(world),
        may_lie=any(claims.possible(world, person, lie=True) for person in (actor, target)),
        matters=matters(world, (actor, target), open_to),
        promises=tuple(promises.between(world, actor.id, target.id)),
        last=_last_exchange(world, scene, sealed),
        sealed=sealed,
    )


def matters(
    world: World, people: Iterable[Person], open_to: Callable[[Memory], bool] = bool, concerning: str = ""
) -> tuple[Matter, ...]:
    """A thread's question may give its secret away, so others get only the tales that they remember."""
    known = {memory.what for person in people for memory in person.memories if memory.what.told and open_to(memory)}

    def found() -> Iterator[Matter]:
        for thread in sorted(world.storyline.announced, key=lambda thread: thread.concerned != concerning):
            tales = tuple(tale for tale in thread.tales if tale in known)[-TALES:]
            question = thread.question if thread.concerned == concerning and thread.turns and not thread.fact else None
            if tales or question:
                yield Matter(tales=tales, question=question, due_day=thread.due_day)

    return tuple(found())[:MATTERS]


def holds_a_secret(world: World, scene: Scene) -> bool:
    """Whether it is whispered for a reason. Any other talk may come up again, in front of anyone."""
    move, act = scene.move, ACTS[scene.move.act]
    if scene.channel != "whisper":
        return scene.room == "backroom"
    actor, target = world.people[move.actor], world.people[move.target]
    shared = (world.facts[id] for id in actor.beliefs if id in target.beliefs)
    return (
        "say" not in act.channels
        or act.romantic
        or actor.bonds[target.id].state in (*DATING, "ex")
        or any(fact.secret and (fact.id == move.fact or {actor.id, target.id} & set(fact.about)) for fact in shared)
        or any(m.what == move.story or (m.what.told and target.id in m.circle) for m in actor.memories if m.circle)
    )


def note_exchange(world: World, scene: Scene) -> None:
    two = tuple(sorted((scene.move.actor, scene.move.target)))
    played = zip(scene.beats[: scene.played], (scene.lines[index] for index in range(scene.played)), strict=True)
    spoken = ((beat.cue.speaker, line.text) for beat, line in played if beat.cue.channel != "thought")
    said = list(takewhile(lambda turn: turn[0] in two, spoken))  # once a third has spoken, they may be answering them
    if len(said) > 1 and scene.channel != "chat":
        sealed = scene.channel == "whisper" if scene.sealed is None else scene.sealed
        told = bool(scene.effect) or any(beat.move.fact for beat in scene.beats)
        latest = Exchange(people=two, tick=world.tick, lines=tuple(said[-LAST_LINES:]), sealed=sealed, told=told)
        world.exchanges = [*(e for e in world.exchanges if e.people != two), latest][-EXCHANGES:]


def _last_exchange(world: World, scene: Scene, sealed: bool) -> Exchange | None:
    two = tuple(sorted((scene.move.actor, scene.move.target)))
    last = next((e for e in world.exchanges if e.people == two and world.tick - e.tick < STILL_FRESH), None)
    alone = len(scene.cast) == 2
    if last is None or (last.sealed and not (sealed and scene.channel == "whisper")) or (last.told and not alone):
        return None
    return last
