"""Each opening in a scene is an event, so that whatever comes of the talk can be traced to what prompted it."""

from engine.sim.acts import ACTS
from engine.sim.person import bonds, grounds, stress
from engine.sim.state.scene import Move, Scene
from engine.sim.state.world import World
from engine.sim.vocab.because import Because, joined
from engine.sim.vocab.reasons import Reason

FROM_THE_BOND: tuple[Reason, ...] = ("crush", "love", "grudge")


def log(world: World, scene: Scene, move: Move) -> Because:
    fields = {"act": move.act, "other": move.other, "fact": move.fact, "scene": scene.id}
    return world.log("exchange", None, move.actor, move.target, because=_prompted_by(world, move), **fields)


def _prompted_by(world: World, move: Move) -> Because:
    actor, act = world.people[move.actor], ACTS[move.act]
    memories = [memory for memory in actor.memories if memory.id == move.memory]
    found = [move.because, grounds.of_belief(actor, move.fact), grounds.of_memories(world, memories)]
    if move.story and not memories and not move.fact:
        found += [legend.because for legend in world.storyline.legends if legend.tale == move.story]
    if act.urgent or move.reason == "stress":
        found.append(stress.blamed(actor))
    if act.turning_point or move.reason in FROM_THE_BOND:
        # Both have a say in a turning point. A spark that has yet to catch prompts nothing.
        ties = (a.bonds[b.id] for a, b in bonds.both_ways(world, move)[: 1 + act.turning_point])
        found += [tie.because for tie in ties if tie.state not in bonds.BY_AFFINITY]
    return joined(found)
