"""What is wrong in a file and where, put into words for the person who wrote it."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.sim.base.text import BadInput, Text, scrub

Place = tuple[str | int, ...]  # keys and list positions, from the top of the document
QUOTED_LENGTH = 40


class Mistake(ValueError):
    """A ValueError, so that pydantic adds the place when a validator raises it."""

    def __init__(self, en: str, ko: str, *place: str | int) -> None:
        super().__init__(en)
        self.message = Text(en, ko)
        self.place: Place = place

    def explained(self, source: str = "", line: int | None = None, whose: str = "") -> BadInput:
        """`whose` names the person whose entry holds the mistake."""
        steps = "".join(f" #{step + 1}" if isinstance(step, int) else f" > {step}" for step in self.place)
        place = steps.removeprefix(" > ") + (f" ({whose})" if whose else "")

        def located(line_name: str, message: str) -> str:
            where = ", ".join(part for part in (source, line_name if line else "", place) if part)
            return f"{where}: {message}" if where else message

        return BadInput(located(f"line {line}", self.message.en), located(f"{line}번째 줄", self.message.ko))


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Mistakes raised inside lie under `place`."""
    try:
        yield
    except Mistake as mistake:
        mistake.place = (*place, *mistake.place)
        raise


def quoted(value: object) -> str:
    """The player's own value, short and safe to print."""
    if isinstance(value, dict | list | tuple):
        return "{...}" if isinstance(value, dict) else "[...]"
    words = scrub(str(value)[: QUOTED_LENGTH * 4])
    return f'"{words[:QUOTED_LENGTH]}..."' if len(words) > QUOTED_LENGTH else f'"{words}"'


def missing(*place: str | int) -> Mistake:
    return Mistake("This is missing. Add it.", "꼭 필요한 항목입니다. 추가해 주세요.", *place)
