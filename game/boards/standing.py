"""How the company stands, in plain words."""

from bisect import bisect
from collections.abc import Iterator

from engine.sim.company import ledger
from engine.sim.state.world import World
from engine.sim.story import seasons
from game.ui import Colour, language, t

NAMES = (28, 44, 60, 78)  # the reputations at which its name is spoken of differently


def sentences(world: World) -> Iterator[tuple[str, Colour]]:
    company, days = world.company, round(world.company.money)
    if company.money < seasons.RUN_OUT:
        yield t("boards.season.money.gone"), "bad"
    elif ledger.short_of_money(world):
        yield t("boards.season.money.short", days=days), "warn"
    else:
        yield t("boards.season.money.flush" if ledger.flush(world) else "boards.season.money.enough", days=days), "text"
    yield t(f"boards.season.name.{bisect(NAMES, company.reputation)}"), "text"
    if company.owner:
        yield t("boards.season.owner", name=company.owner(language())), "text"
    if company.failure and ledger.setback(world):
        yield t("boards.season.setback", name=company.failure.name(language())), "warn"
    if company.warned and not seasons.just_ended(world):
        yield t("boards.season.warned"), "bad"
