"""Notice is given and served, and a few days later someone new has the desk."""

from dataclasses import replace

from engine.sim.base.text import Text
from engine.sim.company import occasions, staffing
from engine.sim.company.notice import SMALLEST
from engine.sim.person import bonds
from engine.sim.person.remembering import remember
from engine.sim.state.company import Post
from engine.sim.state.definitions import Persona
from engine.sim.state.person import Person
from engine.sim.state.staff import Depart, Hire
from engine.sim.state.thread import Vacancy
from engine.sim.state.world import World
from engine.sim.vocab.bond_states import BondState
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind

# What a newcomer and one colleague were to each other before.
OLD_TIES: tuple[tuple[Kind, BondState, int], ...] = (("old_friends", "friend", 74), ("old_rivals", "rival", 32))


def withdraw_notice(person: Person) -> None:
    person.notice = None


def goes_tonight(world: World, person: Person) -> bool:
    if not person.notice or person.notice.last_day > world.day:
        return False
    return all(person.id not in thread.cast.values() for thread in world.storyline.threads)


def see_off(world: World) -> None:
    """At night."""
    for person in list(world.people.values()):
        if not world.office.turnover or len(world.people) <= SMALLEST:
            withdraw_notice(person)
        elif person.notice and goes_tonight(world, person):
            staffing.queue(world, Depart(id=person.id, reason=person.notice.reason, because=person.notice.because))
            staffing.settle(world)
            if person.notice.reason == "laid_off":
                world.company.cut_posts.append(Post(role=person.persona.role, rank=person.persona.rank))
                continue
            day = world.day + world.dice.between(2, 4, "vacancy", person.id)
            post = person.persona
            world.storyline.vacancies.append(
                Vacancy(role=post.role, rank=post.rank, day=day, because=person.notice.because)
            )


def fill_vacancies(world: World) -> None:
    """In the morning. One lapses if its role or the last free desk has gone meanwhile."""
    for vacancy in [vacancy for vacancy in world.storyline.vacancies if vacancy.day <= world.day]:
        world.storyline.vacancies.remove(vacancy)
        wanted = world.office.turnover and any(role.id == vacancy.role for role in world.office.roles)
        if wanted and staffing.has_free_desk(world) and (persona := _applicant(world, vacancy)):
            staffing.queue(world, Hire(persona=persona, reason="vacancy", because=vacancy.because))
            staffing.settle(world)
            if (person := world.people.get(persona.id)) and world.office.invent:
                occasions.new_secret(world, person)
                _find_old_tie(world, person)


def _applicant(world: World, vacancy: Vacancy) -> Persona | None:
    """Someone of about the age for the post, with a name of their own; failing that, whoever left longest ago."""
    roster, staff = world.roster(), [person.persona for person in world.people.values()]
    names = {word for badge in roster.values() for word in (badge.name.en.split() or [""])[:1]}
    names |= {badge.name.ko[-2:] for badge in roster.values()}
    youngest, oldest = world.workplace.rank[vacancy.rank].ages

    def fit(persona: Persona) -> float:
        misfit = max(0, youngest - persona.age, persona.age - oldest) / 4
        alike = sum((other.type, other.drive) == (persona.type, persona.drive) for other in staff)
        return world.dice.roll("applicant", persona.id) - misfit - 0.3 * alike

    fresh = [
        persona
        for persona in world.library.applicants
        if persona.id not in roster and not {persona.name.en.split()[0], persona.name.ko[-2:]} & names
    ]
    back = (leaver.person.persona for leaver in world.former.values() if leaver.reason != "edit")
    persona = max(fresh, key=fit, default=None) or next(back, None)
    if persona is None:
        return None
    if persona in fresh and not world.office.invent:
        persona = replace(persona, private=Text())
    wardrobe = world.workplace.wardrobe(vacancy.role)
    uniform = {part: world.dice.pick(options, "uniform", part, persona.id) for part, options in wardrobe.items()}
    return replace(persona, role=vacancy.role, rank=vacancy.rank, look=replace(persona.look, **uniform))


def _find_old_tie(world: World, person: Person) -> None:
    def near_in_age(other: Person) -> float:
        return abs(other.persona.age - person.persona.age) + 6 * world.dice.roll("old tie", other.id)

    other = min((other for other in world.people.values() if other is not person), key=near_in_age)
    kind, state, affinity = world.dice.pick(OLD_TIES, "old tie")
    what = Happening(kind, person.id, other.id)
    for a, b in ((person, other), (other, person)):
        bonds.change(a, b.id, affinity=affinity, settles_at=affinity, state=state, casual=state == "friend")
        remember(world, a, what, "happy" if state == "friend" else "shocked")
