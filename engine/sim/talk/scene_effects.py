"""The one effect that a model may give a scene: a claim, a promise or an apology. Each is checked as it is played."""

from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.person import bonds, stress
from engine.sim.person.remembering import remember
from engine.sim.social import allowance, claims, facts, promises
from engine.sim.state.proposals import Proposal, Sort
from engine.sim.state.scene import Move, Scene
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening

APOLOGY = 4  # liking gained, and stress lost


def possible(world: World, scene: Scene, sealed: bool) -> tuple[Sort, ...]:
    """A claim made with a secret in view could carry it off, and one beside a rumour would only copy that."""
    move, act = scene.move, ACTS[scene.move.act]
    two = [world.people[move.actor], world.people[move.target]]
    if act.crowd or act.turning_point:
        return ()
    open_to: dict[Sort, bool] = {
        "claim": not sealed and move.fact is None,
        "promise": not promises.between(world, move.actor, move.target),
        "apology": _can_make_up(world, move.actor, move.target),
    }
    return tuple(sort for sort, fits in open_to.items() if fits and any(allowance.left(world, sort, p) for p in two))


def apply(world: World, scene: Scene, effect: Proposal, heard_by: tuple[str, ...]) -> None:
    if effect.by == effect.to or not {effect.by, effect.to} <= set(scene.cast):
        return
    if effect.sort == "promise":
        promises.make(world, replace(effect, words="") if scene.sealed else effect)
    elif effect.sort == "apology":
        _apologise(world, scene, effect)
    elif fact := claims.make(world, effect):
        for id in heard_by:
            facts.learn(world, world.people[id], fact, "told", effect.by, scene.id)
        facts.share(world, fact, (effect.by, *heard_by))


def _can_make_up(world: World, a: str, b: str) -> bool:
    """The end of a feud is a turning point, and is decided in private."""
    return "feud" not in (world.people[a].bonds[b].state, world.people[b].bonds[a].state)


def _apologise(world: World, scene: Scene, effect: Proposal) -> None:
    who, whom = world.people[effect.by], world.people[effect.to]
    what = Happening("apologised", who.id, whom.id)
    by_outcome = any(m.what.kind == what.kind and m.tick >= scene.since for m in whom.memories)
    if by_outcome or not allowance.left(world, "apology", who) or not _can_make_up(world, who.id, whom.id):
        return
    allowance.spend(world, "apology", who)
    bonds.clear_the_air(world, Move("", who.id, whom.id))
    bonds.nudge(world, whom, who.id, APOLOGY)
    stress.relieve(whom, APOLOGY)
    for person in (who, whom):
        remember(world, person, what, "relieved", circle=scene.cast if scene.sealed else None)
    world.log("apology", what)
