"""Which office the player wants to run, and how."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.llm import ModelChoice
from engine.sim.base.text import Lang
from engine.sim.state.definitions import Office

DEFAULT_OFFICE = "startup"


@dataclass(frozen=True, slots=True)
class Request:
    """What the player asked for. With no `save`, the office lasts only until it is closed."""

    save: Path | None = None
    office: str | Office | None = None  # a preset's name, a file's path, or one made in the editor
    map: Path | None = None
    lang: Lang | None = None
    seed: int | None = None
    script: Path | None = None
    model: ModelChoice | None = None
    workplace: str | None = field(default=None, kw_only=True)  # a name or a file, chiefly for a staff list

    @property
    def source(self) -> str | Office:
        """What a new office is made from."""
        return DEFAULT_OFFICE if self.office is None else self.office
