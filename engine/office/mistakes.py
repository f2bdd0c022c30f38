"""What is wrong in a file and where, put into words for the person who wrote it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from engine.office.limits import LIMITS
from engine.sim.base.text import LANGS, BadInput, Text, scrub

Place = tuple[str | int, ...]  # keys and list positions, from the top of the document
QUOTED_LENGTH = 40


class Mistake(ValueError):
    """A ValueError, so that pydantic adds the place when a validator raises it."""

    def __init__(self, en: str, ko: str, *place: str | int) -> None:
        super().__init__(en)
        self.message = Text(en, ko)
        self.place: Place = place
        self.others: list[Mistake] = []  # found in the same reading

    def explained(self, source: str = "", line: int | None = None, whose: str = "") -> BadInput:
        """`whose` names the person whose entry holds the mistake."""
        steps = "".join(f" #{step + 1}" if isinstance(step, int) else f" > {step}" for step in self.place)
        place = steps.removeprefix(" > ") + (f" ({whose})" if whose else "")

        def located(line_name: str, message: str) -> str:
            where = ", ".join(part for part in (source, line_name if line else "", place) if part)
            return f"{where}: {message}" if where else message

        return BadInput(located(f"line {line}", self.message.en), located(f"{line}번째 줄", self.message.ko))

    def reported(self, source: str, locate: Callable[[Place], tuple[int | None, str]]) -> BadInput:
        """With the others, in the order of the file. `locate` gives the line of a place, and whose it is."""
        every = [self, *self.others][: LIMITS["mistakes"] + 1]
        return _report(source, [(each, *locate(each.place)) for each in every])


def by_line(mistakes: Mapping[int, Mistake], source: str) -> BadInput:
    return _report(source, [(mistake, line, "") for line, mistake in mistakes.items()])


def _report(source: str, located: Sequence[tuple[Mistake, int | None, str]]) -> BadInput:
    if len(located) == 1:
        return located[0][0].explained(source, *located[0][1:])
    count, most = len(located), LIMITS["mistakes"]
    lines = [Text(f"{count} mistakes.", f"고칠 곳이 {count}군데 있습니다.")]
    if count > most:
        lines = [Text(f"Many mistakes. Here are {most} of them.", f"고칠 곳이 많아 {most}군데만 보여 드립니다.")]
    for mistake, line, whose in sorted(located[:most], key=lambda each: each[1] or 0):
        lines.append(mistake.explained("", line, whose).message)
    return BadInput(*(f"{source}: " * bool(source) + "\n- ".join(line(lang) for line in lines) for lang in LANGS))


class Found(list[Mistake]):
    """Mistakes put aside, so that the reading can go on and they are reported together."""

    def add(self, *mistakes: Mistake) -> None:
        """Raises them all once there are more than would be reported."""
        for mistake in mistakes:
            self += [mistake, *mistake.others]
            mistake.others = []
        if len(self) > LIMITS["mistakes"]:
            self.report()

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        try:
            with at(*place):
                yield
        except Mistake as mistake:
            self.add(mistake)

    def report(self) -> None:
        if self:
            raise self.together()

    def together(self) -> Mistake:
        first = Mistake(self[0].message.en, self[0].message.ko, *self[0].place)
        first.others = self[1:]
        return first


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Mistakes raised inside lie under `place`."""
    try:
        yield
    except Mistake as mistake:
        for each in (mistake, *mistake.others):
            each.place = (*place, *each.place)
        raise


def quoted(value: object) -> str:
    """The player's own value, short and safe to print."""
    if isinstance(value, dict | list | tuple):
        return "{...}" if isinstance(value, dict) else "[...]"
    words = scrub(str(value)[: QUOTED_LENGTH * 4])
    return f'"{words[:QUOTED_LENGTH]}..."' if len(words) > QUOTED_LENGTH else f'"{words}"'


def missing(*place: str | int) -> Mistake:
    return Mistake("This is missing. Add it.", "꼭 필요한 항목입니다. 추가해 주세요.", *place)
