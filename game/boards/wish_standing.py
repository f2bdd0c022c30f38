"""How the season's wish stands today."""

from collections.abc import Callable

from engine.sim.base import clock
from engine.sim.company import overtime
from engine.sim.levers import season_wish
from engine.sim.state.hand import SeasonWish
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.story import seasons
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.levers import WishId
from game.cast import short_name, term
from game.ui import t


def on_course(world: World, wish: SeasonWish) -> bool:
    """Whether it would come true if the season ended today."""
    if wish.wish == "thrive":
        return seasons.as_things_stand(world) == "thrive"
    return season_wish.HOPES[wish.wish].holds(world, wish)


def standing(world: World, wish: SeasonWish) -> str:
    verdict = t("hand.wish.now.on_course" if on_course(world, wish) else "hand.wish.now.not_yet")
    if gone := next((id for id in wish.people if id not in world.people), None):
        return f"{t('hand.wish.now.gone', a=short_name(world, gone))} {verdict}"
    return f"{DETAILS[wish.wish](world, wish, *(world.people[id] for id in wish.people))} {verdict}"


def _post(world: World, wish: SeasonWish, person: Person) -> str:
    name = short_name(world, person.id)
    if person.notice:
        return t("hand.wish.now.leaving", a=name, day=max(world.day, person.notice.last_day))
    if wish.wish == "promoted":
        return t("hand.wish.now.rank", a=name, rank=term(world.workplace, "rank", person.persona.rank))
    return t("hand.wish.now.staying", a=name)


def _love(world: World, wish: SeasonWish, a: Person, b: Person) -> str:
    if a.bonds[b.id].state in DATING:
        key = "dating"
    elif a.bonds[b.id].state == b.bonds[a.id].state == "crush":
        key = "mutual"
    elif b.bonds[a.id].state == "crush":
        key, a, b = "crush", b, a
    else:
        key = "crush" if a.bonds[b.id].state == "crush" else "no_love"
    return t(f"hand.wish.now.{key}", a=short_name(world, a.id), b=short_name(world, b.id))


def _liking(world: World, wish: SeasonWish, a: Person, b: Person) -> str:
    names = {"a": short_name(world, a.id), "b": short_name(world, b.id)}
    there, back = int(a.bonds[b.id].affinity), int(b.bonds[a.id].affinity)
    return t("hand.wish.now.liking", there=there, back=back, needed=season_wish.FRIENDS, **names)


def _evenings(world: World, wish: SeasonWish) -> str:
    if not on_course(world, wish):
        return t("hand.wish.now.worked_late", day=clock.day_of(world.last["worked_late"]))
    last = overtime.off_through(world)
    return t("hand.wish.now.banned", day=last) if last else t("hand.wish.now.none_yet")


def _company(world: World, wish: SeasonWish) -> str:
    failed = any(project.outcome == "failed" for project in world.company.projects)
    return t(f"hand.wish.now.{'thriving' if on_course(world, wish) else 'failed' if failed else 'wanting'}")


# Of the world, the wish and the people whom it names.
DETAILS: dict[WishId, Callable[..., str]] = {
    "stays": _post, "leaves": _post, "promoted": _post, "couple": _love, "friends": _liking,
    "no_overtime": _evenings, "thrive": _company,
}  # fmt: skip
