"""A project before it begins, as an office file or a workplace gives it."""

from dataclasses import dataclass

from engine.sim.base.text import Text


@dataclass(frozen=True, slots=True)
class ProjectPlan:
    name: Text
    description: Text
    deadline_days: int
    tasks: tuple[Text, ...]  # at least one, each a noun phrase
    behind_schedule: bool = False
