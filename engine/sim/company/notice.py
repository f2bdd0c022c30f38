"""Who may give or be given notice, and until when they stay."""

from engine.sim.state.person import Notice, Person
from engine.sim.state.world import World
from engine.sim.vocab.staff_reasons import StaffReason

NOTICE_DAYS = 3
SMALLEST = 3  # the story leaves an office this many people


def may_leave(world: World, person: Person) -> bool:
    staying = sum(other.notice is None for other in world.people.values())
    return bool(world.office.turnover) and person.notice is None and staying > SMALLEST


def give_notice(world: World, person: Person, reason: StaffReason) -> None:
    """They stay until every thread that they are in has ended."""
    dues = (thread.due_day for thread in world.storyline.threads if person.id in thread.cast.values())
    person.notice = Notice(reason=reason, last_day=max([world.day + NOTICE_DAYS, *dues]), because=world.because)
    world.last["notice"] = world.tick
