"""The kinds of value that office files and scripts hold, as pydantic field types."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, PlainValidator, ValidationError, ValidationInfo, model_validator

from engine.office import spelling
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake, missing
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

    @model_validator(mode="before")
    @classmethod
    def _under_proper_keys(cls, typed: object) -> dict[str, object]:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        return spelling.table(cls.spelt_out(typed), keys)

    @classmethod
    def spelt_out(cls, typed: object) -> object:
        """Overridden by entries that have a short form."""
        return typed

    @classmethod
    def read(cls, typed: object, workplace: Workplace = SOFTWARE) -> Self:
        try:
            return cls.model_validate(typed, context=workplace)
        except ValidationError as error:
            first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        if isinstance(cause, Mistake):
            raise Mistake(cause.message.en, cause.message.ko, *first["loc"], *cause.place)
        if first["type"] == "missing":
            raise missing(*first["loc"])
        raise Mistake(
            "This has the wrong form. Write it as in docs/office.md.",
            "형식이 맞지 않습니다. docs/office.md의 예시처럼 적어 주세요.",
            *first["loc"],
        )
