"""What someone does about a nudge that they have taken."""

from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.company import overtime, work
from engine.sim.levers import scruples
from engine.sim.person import bonds, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts, romance
from engine.sim.space.layout import distance
from engine.sim.state.person import Intention
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.story import casting, threads
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.levers import NudgeId

COMPLAINT = "formal_complaint"  # the incident
TAKES_ROOT = 7  # what deciding to flirt does to one's own spark, as a liking
EARLY_NIGHT = 14  # stress relieved
SEEN_FROM = 5  # tiles


def obstacle(world: World, nudge: NudgeId) -> Text | None:
    if nudge == "refuse_overtime" and not work.holders(world, "announce_overtime"):
        return Text(
            "Nobody here can call overtime, so there is none to refuse. Choose another nudge.",
            "이 사무실에는 야근을 시킬 사람이 없어요. 다른 행동을 골라 주세요.",
        )
    if nudge != "file_complaint":
        return None
    incident = world.library.incidents.get(COMPLAINT)
    if incident is None or len(world.people) < len(incident.cast):
        return Text(
            "This office has nobody to hear a complaint. Choose another nudge.",
            "이 사무실에는 신고를 들어 줄 사람이 없어요. 다른 행동을 골라 주세요.",
        )
    if any(thread.template == COMPLAINT for thread in world.storyline.threads):
        return Text(
            "One complaint is being heard already. Wait for its outcome.",
            "이미 처리 중인 신고가 있어요. 결과가 나온 뒤에 해 주세요.",
        )
    return None


def intend(world: World, move: Move) -> None:
    """It comes before anything else that they or a model have in mind, until the end of the next day."""
    person = world.people[move.actor]
    person.lately.pop(move.act, None)
    plans.intend(world, person, Intention(move, (world.day + 1) * clock.DAY))


def court(world: World, move: Move) -> None:
    romance.stir(world, world.people[move.actor], world.people[move.target], TAKES_ROOT)
    intend(world, move)


def declare(world: World, move: Move) -> None:
    person = world.people[move.actor]
    if person.bonds[move.target].state != "crush":
        for id in [id for id, bond in person.bonds.items() if bond.state == "crush"]:
            romance.get_over(world, person, id)
        romance.fall_for(world, person, world.people[move.target])
        romance.log_crush(world, person, world.people[move.target])
    intend(world, move)


def keep_quiet(world: World, move: Move) -> None:
    person = world.people[move.actor]
    person.lately["keep_quiet"] = world.tick
    person.keeps = [*person.keeps, *scruples.hushable(world, person, move.other)]


def refuse_overtime(world: World, move: Move) -> None:
    person = world.people[move.actor]
    if overtime.may_call(world, person):
        overtime.call_off(world, person)
        person.muse("nudge.calls_off", "idea")
    else:
        intend(world, move)


def go_home(world: World, move: Move) -> None:
    """Someone else gets their tasks for the rest of the day, and a pressed lead minds."""
    person = world.people[move.actor]
    plans.leave_at(world, person, world.minute)
    if world.minute >= clock.HOME_TIME:
        return
    stress.relieve(person, EARLY_NIGHT)
    person.away_until = max(person.away_until, world.day)
    what, here = Happening("left_early", person.id), person.tile or person.desk
    near = [p for p in world.present() if world.is_lead(p) or distance(p.tile or here, here) <= SEEN_FROM]
    facts.witness(world, what, (p.id for p in near))
    remember(world, person, what, "relieved")
    world.log("left_early", what)
    for other in near:
        if other is not person and world.is_lead(other):
            bonds.nudge(world, other, person.id, -8 * work.pressure(world))
            other.muse("think.left_early", "deadline", other=person.id)


def file_complaint(world: World, move: Move) -> None:
    incident = world.library.incidents[COMPLAINT]
    cast = dict(zip(incident.cast, (move.actor, move.target), strict=False))
    others = (id for id in world.people if id not in cast.values())
    # Someone has to be asked what they saw, however much else they have on.
    cast = casting.find_cast(world, incident, cast) or cast | dict(zip(incident.cast[2:], others, strict=False))
    world.people[move.actor].lately[move.act] = world.tick
    threads.begin(world, incident, cast, incident.days)
