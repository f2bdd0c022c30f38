"""The company's money and reputation. Nothing else writes them."""

from engine.sim.state.company import MAX_MONEY
from engine.sim.state.world import World

SHORT = 25  # days of payroll
FLUSH = 80


def change(world: World, money: float = 0, reputation: float = 0) -> None:
    company = world.company
    company.money = max(0.0, min(MAX_MONEY, company.money + money))
    company.reputation = max(0.0, min(100.0, company.reputation + reputation))


def short_of_money(world: World) -> bool:
    return world.company.money < SHORT


def flush(world: World) -> bool:
    return world.company.money >= FLUSH
