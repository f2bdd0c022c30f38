"""Each season's reviews: the work that someone did, seen through the lead's liking for them."""

from engine.sim.base.clock import DAY
from engine.sim.state.company import Grade, Review
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.vocab.awards import AWARDS

TOO_NEW = 10 * DAY
OUTSTANDING, POOR = 0.45, -0.25


def gets_one(world: World, person: Person) -> bool:
    """Leads give reviews, and a newcomer has had no chance yet."""
    return not world.is_lead(person) and world.tick - person.joined >= TOO_NEW


def held(world: World, person: Person) -> bool:
    return bool(world.company.times(person.id, "good_review", "bad_review"))


def note_good(world: World, move: Move) -> None:
    world.company.credit(move.target, "good_review")


def note_bad(world: World, move: Move) -> None:
    world.company.credit(move.target, "bad_review")


def merit(world: World, person: Person) -> float:
    """Work is measured against those in the same role, who had the same chances."""
    peers = [p for p in world.people.values() if p.persona.role == person.persona.role]
    usual = sum(_effort(world, p) for p in peers) / len(peers)
    lead = world.lead()
    regard = {id: bond.affinity for id, bond in lead.bonds.items()} if lead else {}
    liking = (regard[person.id] - sum(regard.values()) / len(regard)) / 50 if person.id in regard else 0.0
    slips = world.company.times(person.id, "botched", "blew_up")
    return 0.25 + 1.5 * (_effort(world, person) - usual) / (usual + 4) + 0.6 * liking - 0.1 * slips


def of_all(world: World) -> tuple[Review, ...]:
    """The best first."""
    staff = sorted((p for p in world.people.values() if gets_one(world, p)), key=lambda p: -merit(world, p))
    times = world.company.times
    reviews = (
        Review(
            who=p.id,
            grade=_grade(world, p),
            work=times(p.id, *AWARDS["workhorse"].deeds),
            favours=times(p.id, "helped"),
            mistakes=times(p.id, "botched"),
        )
        for p in staff
    )
    return tuple(sorted(reviews, key=lambda review: (review.grade == "poor") - (review.grade == "outstanding")))


def _effort(world: World, person: Person) -> float:
    return world.company.times(person.id, *AWARDS["workhorse"].deeds) + 0.5 * world.company.times(person.id, "helped")


def _grade(world: World, person: Person) -> Grade:
    """What the lead said to their face stands."""
    score = merit(world, person)
    if world.company.times(person.id, "bad_review") or (score < POOR and not held(world, person)):
        return "poor"
    return "outstanding" if score >= OUTSTANDING else "solid"
