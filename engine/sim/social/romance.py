"""Sparks grow into crushes, and crushes into couples."""

from engine.sim.base.chance import Dice
from engine.sim.base.clock import DAY
from engine.sim.person import bonds, grounds, stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts, invention
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.vocab.because import MOST, joined
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind

AGE_GAP = 9
SPARK_PER_LIKING = 0.043  # at full chemistry
HOPELESS_AFTER = 14 * DAY
VOWS = ("engaged", "married")  # marks that last only as long as the couple
CLUES: dict[Kind, int] = {"whispered": 1, "slipped": 2}


def taken(person: Person) -> bool:
    return any(bond.state in DATING for bond in person.bonds.values())


def possible(world: World, person: Person, other: Person) -> bool:
    """Nobody falls for their own boss or report unless the office file says that they could."""
    if not world.office.romance or taken(person):
        return False
    if person.bonds[other.id].state == "crush":
        return True
    if not invention.allowed(world, "romance"):
        return False
    if person.persona.could_love is not None:
        return other.id in person.persona.could_love
    peers = world.is_lead(person) == world.is_lead(other)
    return peers and abs(person.persona.age - other.persona.age) <= AGE_GAP


def known_to_be_taken(world: World, person: Person, other: Person) -> bool:
    for partner, bond in other.bonds.items():
        if bond.state in DATING:
            fact = facts.of_couple(world, other.id, partner)
            return bond.state == "couple" or (fact is not None and fact.id in person.beliefs)
    return False


def stir(world: World, person: Person, other: Person, liking: float) -> None:
    """A good moment adds to the spark, by how well the two happen to suit each other."""
    bond = person.bonds[other.id]
    if liking <= 0 or bond.state in ("feud", "crush") or not possible(world, person, other):
        return
    chemistry = 0.25 + Dice(world.seed).roll("chemistry", *sorted((person.id, other.id)))
    spark = min(1.0, bond.spark + SPARK_PER_LIKING * liking * chemistry * (1.5 if person.has("romantic") else 1))
    fed = dict(bond.kindling if bond.spark > 0 else ())
    fed |= {event: fed.get(event, 0.0) + liking for event in world.because}
    kindling = tuple(sorted(fed.items(), key=lambda entry: -entry[1])[:MOST])
    bonds.change(person, other.id, spark=spark, kindling=kindling)
    free = not any(b.state == "crush" for b in person.bonds.values())
    if spark >= 1 and free and bond.affinity >= 58 and not known_to_be_taken(world, person, other):
        fall_for(world, person, other)
        person.muse("think.crush", "crush", other=other.id)
        log_crush(world, person, other)


def log_crush(world: World, person: Person, other: Person) -> None:
    bond = person.bonds[other.id]
    fed = tuple(event for event, _ in bond.kindling if bond.spark > 0)
    world.log("crush", Happening("fell_for", person.id, other.id), because=fed)


def fall_for(world: World, person: Person, other: Person) -> None:
    bonds.rename(world, person, other.id, "crush")
    what = Happening("fell_for", person.id, other.id)
    if not any(fact.what == what for fact in world.facts.values()):
        fact = facts.establish(world, what, about=(person.id,), secret=True, hidden_from=(other.id,))
        facts.learn(world, person, fact, "own")
        remember(world, person, what, "fluttered", fact=fact.id)


def kindle(world: World, move: Move) -> None:
    stir(world, world.people[move.target], world.people[move.actor], 4)


def pair_up(world: World, a: Person, b: Person) -> None:
    """Two become a secret couple, whom the lead above all must not hear of."""
    for one, other in ((a, b), (b, a)):
        for id, bond in one.bonds.items():
            if bond.state == "crush":
                get_over(world, one, id)
        bonds.rename(world, one, other.id, "secret_couple")
    fact = facts.of_couple(world, a.id, b.id)
    if fact is None:
        leads = tuple(p.id for p in world.people.values() if world.is_lead(p) and p not in (a, b))
        fact = facts.establish(world, Happening("started_dating", a.id, b.id), secret=True, hidden_from=leads)
    for one in (a, b):
        facts.learn(world, one, fact, "own")


def begin(world: World, move: Move) -> None:
    pair_up(world, world.people[move.actor], world.people[move.target])
    world.log("confession", Happening("started_dating", move.actor, move.target), accepted=True)


def reject(world: World, move: Move) -> None:
    get_over(world, world.people[move.actor], move.target)
    what = Happening("rejected", move.target, move.actor)
    _keep_between(world, what)
    world.log("confession", what, move.actor, move.target, accepted=False)


def cool(world: World, move: Move) -> None:
    """A tiff that is not made up leaves a lasting mark."""
    for a, b in bonds.both_ways(world, move):
        bonds.change(a, b.id, settles_at=a.bonds[b.id].settles_at - 7)


def end(world: World, move: Move) -> None:
    for a, b in bonds.both_ways(world, move):
        bonds.rename(world, a, b.id, "ex")
        bonds.change(a, b.id, spark=-1.0)
        a.marks = [mark for mark in a.marks if mark.id not in VOWS]
    if fact := facts.of_couple(world, move.actor, move.target):
        facts.forget(world, fact.id)
    what = Happening("broke_up", move.actor, move.target)
    _keep_between(world, what)
    world.log("breakup", what)


def go_public(world: World, move: Move) -> None:
    for a, b in bonds.both_ways(world, move):
        bonds.rename(world, a, b.id, "couple")
        bonds.change(a, b.id, casual=True)
        a.causes.pop("secret", None)
    if fact := facts.of_couple(world, move.actor, move.target):
        facts.forget(world, fact.id)
    what = Happening("went_public", move.actor, move.target)
    facts.witness(world, what, (p.id for p in world.present()))
    world.log("went_public", what)


def suspect(world: World, observer: Person, a: str, b: str) -> None:
    """Enough whispers and slips give a secret couple away."""
    fact = facts.of_couple(world, a, b)
    if fact is None or not fact.secret or fact.id in observer.beliefs or "memory" in world.without:
        return
    seen = [m for m in observer.memories if {a, b} == {m.what.who, m.what.whom} and m.what.kind in CLUES]
    clues = sum(m.times * CLUES[m.what.kind] for m in seen)
    if clues >= (3 if observer.has("gossip") or observer.has("verify") else 4):
        with world.following(joined((fact.because, grounds.of_memories(world, seen)))):
            facts.learn(world, observer, fact, "seen")
        observer.muse("think.found_out", "suspicion", fact=fact.id, story=fact.what)


def lose_hope(world: World, person: Person) -> None:
    """Overnight, a crush that has gone nowhere, or cannot, comes to an end."""
    for id, bond in person.bonds.items():
        if bond.state == "crush" and not world.storyline.decides_between(person.id, id):
            stale = world.tick - bond.since > HOPELESS_AFTER or bond.affinity < 45
            if stale or known_to_be_taken(world, person, world.people[id]):
                get_over(world, person, id)
                stress.add(person, "heartache", 6)
                remember(world, person, Happening("moved_on", person.id, id), "worried", circle=(person.id,))


def get_over(world: World, person: Person, other: str) -> None:
    bonds.rename(world, person, other)
    bonds.change(person, other, spark=-0.5)
    for fact in list(world.facts.values()):
        if fact.what == Happening("fell_for", person.id, other):
            facts.forget(world, fact.id)


def _keep_between(world: World, what: Happening) -> None:
    fact = facts.establish(world, what, secret=True)
    for id in fact.about:
        facts.learn(world, world.people[id], fact, "own")
