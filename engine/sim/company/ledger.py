"""The company's money and reputation: what a day costs, what a project brings, and how long a failure hurts."""

from typing import Literal

from engine.sim.person import stress
from engine.sim.state.company import MAX_MONEY, UNKNOWN, Delivery
from engine.sim.state.world import World

SHORT = 25  # days of payroll
FLUSH = 80
OVERHEADS = 1.15  # of a day's payroll; steady custom covers a hundredth of it for each point of reputation
LUXURIES = 0.3  # what a flush company spends on top
FORGETTING = 0.015  # share of the way back to `UNKNOWN`, each day
# For each workday that a project took, the days of payroll that it earns; and its points of reputation.
EARNS = {"on_time": (0.85, 7), "late": (0.65, 4), "failed": (0.0, -11)}
SETBACK_DAYS = 15
SETBACK_STRAIN = 3.0  # each morning, at first


def change(world: World, money: float = 0, reputation: float = 0) -> None:
    company = world.company
    company.money = max(0.0, min(MAX_MONEY, company.money + money))
    company.reputation = max(0.0, min(100.0, company.reputation + reputation))


def short_of_money(world: World) -> bool:
    return world.company.money < SHORT


def flush(world: World) -> bool:
    return world.company.money >= FLUSH


def setback(world: World) -> float:
    """How much the last failure still hurts, from 1 down to 0."""
    failure = world.company.failure
    return max(0.0, 1 - (world.day - failure.day) / SETBACK_DAYS) if failure else 0.0


def daily_loss(world: World) -> float:
    return OVERHEADS - world.company.reputation / 100 + LUXURIES * flush(world)


def open_day(world: World) -> None:
    change(world, -daily_loss(world), FORGETTING * (UNKNOWN - world.company.reputation))
    if (hurt := setback(world)) and (failure := world.company.failure):
        for person in world.people.values():
            stress.add(person, "criticism", SETBACK_STRAIN * hurt * (1 + world.is_lead(person)), failure.because)


def close_project(world: World) -> None:
    """A good name gets a better price. A salvage earns half: it was sold once already."""
    project, company = world.project, world.company
    outcome: Literal["on_time", "late", "failed"] = (
        "failed" if project.outcome == "failed" else "late" if project.slipped else "on_time"
    )
    (rate, points), share = EARNS[outcome], 0.5 if project.salvage else 1.0
    days = min(world.day, project.deadline_day) - max(1, project.start_day) + 1
    change(world, share * rate * days * (0.5 + company.reputation / 100), share * points)
    company.projects.append(Delivery(name=project.name, day=world.day, outcome=outcome, because=project.because))
    if outcome == "failed":
        company.failure = company.projects[-1]
