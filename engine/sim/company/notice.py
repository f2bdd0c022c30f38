"""Who may give or be given notice, and until when they stay."""

from engine.sim.state.person import Notice, Person
from engine.sim.state.world import World
from engine.sim.vocab.staff_reasons import StaffReason

NOTICE_DAYS = 3
SMALLEST = 3  # the story leaves an office this many people
DISMISSALS: tuple[StaffReason, ...] = ("let_go", "failed_probation", "laid_off")


def may_leave(world: World, person: Person) -> bool:
    staying = sum(other.notice is None for other in world.people.values())
    return bool(world.office.turnover) and person.notice is None and staying > SMALLEST


def dismissed(person: Person) -> bool:
    return person.notice is not None and person.notice.reason in DISMISSALS


def give_notice(world: World, person: Person, reason: StaffReason, by: str | None = None) -> None:
    """They stay until every thread that they are in has ended. A dismissal is the lead's, unless it is `by` another."""
    lead = world.lead()
    if by is None and reason in DISMISSALS and lead and lead is not person:
        by = lead.id
    dues = (thread.due_day for thread in world.storyline.threads if person.id in thread.cast.values())
    last_day = max([world.day + NOTICE_DAYS, *dues])
    person.notice = Notice(reason=reason, last_day=last_day, because=world.because, by=by)
    world.last["notice"] = world.tick
