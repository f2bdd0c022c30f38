"""The kinds of value that office files and scripts hold, as pydantic field types."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from engine.office import spelling
from engine.office.limits import LIMITS
from engine.office.mistakes import Found, Mistake, missing
from engine.sim.state.workplace import SOFTWARE, Group, Workplace


def text(limit: str, required: bool = False) -> PlainValidator:
    return PlainValidator(lambda typed: spelling.text(typed, limit, required))


def words(limit: str, required: bool = False) -> PlainValidator:
    return PlainValidator(lambda typed: spelling.words(typed, limit, required))


def one_of(choices: Iterable[str], group: str = "") -> PlainValidator:
    return PlainValidator(lambda typed: spelling.choice(typed, choices, group))


def workplace_of(info: ValidationInfo) -> Workplace:
    """The one that `Entry.read` was given."""
    return info.context or SOFTWARE


def term(group: Group) -> PlainValidator:
    """One of the workplace's tools or ranks."""

    def read(typed: object, info: ValidationInfo) -> str:
        workplace = workplace_of(info)
        return spelling.choice(typed, workplace.ids(group), group, workplace)

    return PlainValidator(read)


def number(low: int, high: int, units: str = "") -> PlainValidator:
    return PlainValidator(lambda typed: spelling.number(typed, low, high, f"{units}|"))


def up_to(most: int, commas: bool = False) -> BeforeValidator:
    return BeforeValidator(lambda typed: spelling.entries(typed, most, commas))


DAYS = "days?|일|일째|일차"

Name = Annotated[str, words("id", required=True)]  # an id, or what someone is called
Switch = Annotated[bool, PlainValidator(spelling.switch)]
Percent = Annotated[int, number(0, 100, "%|점")]
Deadline = Annotated[int, number(1, LIMITS["deadline_days"], DAYS)]


class Entry(BaseModel):
    """A table in a file. Its keys may be spelt loosely, but each must mean something."""

    model_config = ConfigDict(defer_build=True)  # A start reads few kinds of file.

    @model_validator(mode="wrap")
    @classmethod
    def _under_proper_keys(cls, typed: object, read: ModelWrapValidatorHandler[Self]) -> Self:
        found = Found()
        table = cls.table(typed, found)
        try:
            entry = read(table)
        except ValidationError as error:
            # A key that is missing is most likely the one that was misspelt.
            found.add(*(each for each in _mistakes(error) if not found or each.message != missing().message))
        found.report()
        return entry

    @classmethod
    def table(cls, typed: object, found: Found) -> dict[str, object]:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        return spelling.table(cls.spelt_out(typed), keys, found=found)

    @classmethod
    def spelt_out(cls, typed: object) -> object:
        """Overridden by entries that have a short form."""
        return typed

    @classmethod
    def read(cls, typed: object, workplace: Workplace = SOFTWARE) -> Self:
        try:
            return cls.model_validate(typed, context=workplace)
        except ValidationError as error:
            raise Found(_mistakes(error)).together() from None

    @classmethod
    def sound_part(cls, typed: object, workplace: Workplace, needs: Collection[str] = ()) -> Self | None:
        """Without the keys that hold a mistake. None if it cannot do without them, or one is in `needs`."""
        try:
            table = cls.table(typed, Found())
            try:
                return cls.read(table, workplace)
            except Mistake as mistake:
                wrong = {step for each in (mistake, *mistake.others) for step in each.place[:1]}
            rest = {key: value for key, value in table.items() if key not in wrong}
            return None if wrong & set(needs) else cls.read(rest, workplace)
        except Mistake:
            return None


def _mistakes(error: ValidationError) -> Iterator[Mistake]:
    for problem in error.errors():
        cause, place = problem.get("ctx", {}).get("error"), problem["loc"]
        if isinstance(cause, Mistake):
            yield from (
                Mistake(each.message.en, each.message.ko, *place, *each.place) for each in (cause, *cause.others)
            )
        elif problem["type"] == "missing":
            yield missing(*place)
        else:
            yield Mistake(
                "This has the wrong form. Write it as in docs/office.md.",
                "형식이 맞지 않습니다. docs/office.md의 예시처럼 적어 주세요.",
                *place,
            )


def _in_turn(typed: list[object], read: ValidatorFunctionWrapHandler) -> list[object]:
    found, entries = Found(), []
    for index, entry in enumerate(typed):
        try:
            entries += read([entry])
        except ValidationError as error:
            found.add(*(Mistake(each.message.en, each.message.ko, index, *each.place[1:]) for each in _mistakes(error)))
    found.report()
    return entries


IN_TURN = WrapValidator(_in_turn)  # for a long list: the reading stops once there are mistakes enough to report
