"""What interrupts the routine: overtime, meetings, reviews, birthdays, dinners and fresh secrets."""

from typing import Literal

from engine.sim.base import calendar, clock
from engine.sim.base.chance import Dice
from engine.sim.base.clock import DAY, HOME_TIME, HOUR
from engine.sim.base.text import Text
from engine.sim.company import overtime, work
from engine.sim.person import bonds, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts, gatherings, invention
from engine.sim.state.person import Block, Intention, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import SECRET_KINDS
from engine.sim.vocab.subjects import mid_sentence

MEETING_MINUTES = 60
MEETING_SIZE = 6
BIRTHDAY_CYCLE = 8  # days per head, so that any office has one about every eight days
NEW_SECRET = 0.035  # chance for each person each day
REVIEW_DAYS = 3
PARTY_TIME = HOME_TIME + 20


def overtime_tonight(world: World) -> bool:
    return clock.day_of(world.last.get("overtime", clock.LONG_AGO)) == world.day and not overtime.is_off(world)


def announce_overtime(world: World, move: Move) -> None:
    """Everyone takes it by their type, and harder if they remember the last time."""
    if overtime.is_off(world):  # since they set out to say it
        return
    lead = world.people[move.actor]
    project = world.project.name
    matter = Text(f"the overtime for {mid_sentence(project.en)}", f"{project.ko} 야근")
    what = Happening("overtime", lead.id, particulars=(("matter", matter),))
    world.last["overtime"] = world.tick
    work.use(world, lead, "announce_overtime", what)
    weary, strains = [], {}
    for person in world.people.values():
        again = "memory" not in world.without and any(m.what.kind == "overtime" for m in person.memories)
        if person is not lead:
            weary += [person.id] * again
            strains[person.id] = (3 if person.has("worker") else 6) + 4 * again
            bonds.nudge(world, person, lead.id, (-1 if person.has("worker") else -2) - 2 * again)
            memory = remember(world, person, what, "worried" if again else "annoyed")
            if person.has("mz_newbie"):
                _plan_to_vent(world, person, memory.id)
        may_skip = again and person.has("slacker") and person is not lead
        if not (overtime.refuses(world, person) or (may_skip and world.dice.roll("skips", person.id) < 0.5)):
            leaves = plans.LAST_ORDERS - world.dice.between(0, 9, "leaves", person.id)
            plans.commit(world, person, Block("overtime", HOME_TIME, leaves))
    called = world.log("overtime", what, remembered_by=weary)
    for id, strain in strains.items():
        stress.add(world.people[id], "overtime", strain, called)


def notice_absence(world: World) -> None:
    """Shortly after home time, those staying late see who is not. Whoever has refused openly did not slip away."""
    if not overtime_tonight(world):
        return
    for person in world.people.values():
        told = [m for m in person.memories if m.what.kind == "overtime" and m.tick == world.last["overtime"]]
        if told and plans.minutes_left(world, person) == 0 and not overtime.refuses(world, person):
            what = Happening("skipped_overtime", person.id)
            facts.witness(world, what, (p.id for p in world.present()))
            world.log("skipped_overtime", what, because=told[0].because)


def meeting_room_free(world: World) -> bool:
    venues = world.workplace.rooms_for.get("meet", ())
    room = next((room for room in world.floor.rooms if room.kind in venues), None)
    ends = world.minute + MEETING_MINUTES
    clear = ends <= HOME_TIME - 30 and not world.minute < clock.LUNCH < ends
    return clear and room is not None and room.opens <= world.minute and ends <= room.closes


def call_meeting(world: World, move: Move) -> None:
    chair = world.people[move.actor]
    what = Happening("called_meeting", chair.id)
    work.use(world, chair, "call_meeting", what)
    asked = world.scenes[chair.scene].cast if chair.scene else (chair.id,)
    by_need = sorted(world.present(), key=lambda p: (p.id not in asked, -len(work.tasks_of(world, p))))
    for person in by_need[:MEETING_SIZE]:
        plans.commit(world, person, Block("meeting", world.minute, world.minute + MEETING_MINUTES))
        remember(world, person, what, "tired")


def review_season(world: World) -> bool:
    """The last days of each season, up to its finale."""
    return calendar.date_of(world.day).day_of_season > calendar.SEASON - REVIEW_DAYS


def renew(world: World) -> None:
    """Each morning, life outside the plot brings something new."""
    people = list(world.people.values())
    tomorrow_evening = clock.tick_at(world.day + 1, PARTY_TIME)
    if world.since("project_end") < DAY:
        organiser = world.lead() or people[0]
        gatherings.host(world, organiser, Happening("team_dinner", organiser.id), tomorrow_evening)
    elif (world.day + Dice(world.seed).between(0, 99, "calendar")) % BIRTHDAY_CYCLE == 0:
        first = Dice(world.seed).between(0, len(people) - 1, "first birthday")
        star = people[(first + world.day // BIRTHDAY_CYCLE) % len(people)]
        friend = max((p for p in people if p is not star), key=lambda p: p.bonds[star.id].affinity)
        gatherings.host(world, friend, Happening("birthday", friend.id, star.id), tomorrow_evening)
    for person in people:
        if world.dice.roll("secret", person.id) < NEW_SECRET * max(1, 8 / len(people)):
            new_secret(world, person)


def new_secret(world: World, person: Person, how: Literal["start", "seen"] = "seen") -> None:
    """Half the time, one colleague happens to have seen it."""
    in_play = {fact.what.kind for fact in world.facts.values() if person.id in fact.about or len(world.people) < 20}
    kinds = [kind for kind in SECRET_KINDS if kind not in in_play]
    if not kinds or not invention.allowed(world, secret=True):
        return
    what = Happening(world.dice.pick(kinds, "which secret", person.id), person.id)
    leads = world.leads_besides(person)
    fact = facts.establish(world, what, secret=True, hidden_from=leads)
    facts.learn(world, person, fact, "own")
    remember(world, person, what, "guilty", fact=fact.id)
    peers = [id for id in person.bonds if id not in leads]
    if peers and world.dice.roll("seen", person.id) < 0.5:
        facts.learn(world, world.people[world.dice.pick(peers, "seen by", person.id)], fact, how)


def _plan_to_vent(world: World, person: Person, memory_id: int) -> None:
    peers = [p.id for p in world.present() if p is not person and not world.is_lead(p)]
    if peers:
        confidant = max(peers, key=lambda id: person.bonds[id].affinity)
        vent = Move("chat_vent", person.id, confidant, memory=memory_id)
        plans.intend(world, person, Intention(vent, world.tick + 5 * HOUR))
