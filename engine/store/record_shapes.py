"""The fields that those who read the log rely on. A record may have others, and an event may be of any kind."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from engine.sim.base.clock import Phase
from engine.sim.catalogue import BIG_MOMENTS
from engine.sim.state.company import Grade
from engine.sim.state.scene import Channel, ChatRoom, Chooser
from engine.sim.vocab.kinds import KINDS
from engine.store.field_checks import LARGE
from engine.store.refusals import Damage
from engine.store.renames import RENAMES


def _happening(kind: str) -> str:
    if kind not in KINDS and kind not in RENAMES.get("kind", ()):  # The log keeps an id that has been renamed.
        raise ValueError(kind)
    return kind


Count = Annotated[int, Field(ge=0, le=LARGE)]
Score = Annotated[float, Field(ge=-LARGE, le=LARGE)]
What = Annotated[str, AfterValidator(_happening)]
Somebody = Annotated[list[str], Field(min_length=1)]
Worded = Literal["text", "question", "option"]  # the fields of an event that are kept in both languages


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class _Stamped(_Shape):
    type: Literal["line", "event", "learned", "call"]
    day: Count
    time: str
    phase: Phase
    tick: Count


class _Speaker(_Shape):
    id: str
    score: Score
    parts: dict[str, Score]


class _Recalled(_Shape):
    text: str
    day: int
    sim: Score
    rec: Score
    imp: Score
    score: Score


class _Why(_Shape):
    speakers: list[_Speaker]
    memories: list[_Recalled]
    plan: str
    reason: str
    angle: str = ""
    as_leaned: bool = False


class _Line(_Stamped):
    scene: Count
    channel: Channel
    speaker: str
    to: str | None
    heard_by: list[str]
    act: str
    step: str
    text: str
    source: Literal["phrasebook", "model", "player"]
    room: ChatRoom | None = None
    chosen: dict[str, Chooser] = Field(default_factory=dict)
    why: _Why


class _Event(_Stamped):
    kind: str
    people: list[str]
    text: str
    id: Count = 0
    because: list[Count] = Field(default_factory=list)
    what: What | None = None
    office: str | None = None
    staged: str | None = None
    pictured: list[str] = Field(default_factory=list)
    translations: dict[str, dict[Worded, str]] = Field(default_factory=dict)


class _BigMoment(_Event):
    what: What


class _ToolUse(_Event):
    people: Somebody
    tool: str


class _Thread(_BigMoment):
    thread: str
    stage: str
    question: str
    due_day: Count


class _Season(_BigMoment):
    reviews: dict[str, Grade]


class _Exchange(_Event):
    act: str
    scene: Count


class _DayEnd(_Event):
    stress: dict[str, list[Score]]


class _Learned(_Stamped):
    person: str
    fact: str
    source: str | None = Field(alias="from")
    how: str
    scene: Count | None


class _Call(_Stamped):
    purpose: str
    outcome: str


_TYPES: dict[str, type[_Shape]] = {"line": _Line, "event": _Event, "learned": _Learned, "call": _Call}
_KINDS: dict[str, type[_Shape]] = dict.fromkeys(BIG_MOMENTS, _BigMoment) | {
    "thread": _Thread,
    "season": _Season,
    "exchange": _Exchange,
    "tool": _ToolUse,
    "day_end": _DayEnd,
}


def check_record(number: int, record: Any) -> None:
    """Raises `Damage`."""
    fields = record if isinstance(record, dict) else {}
    shape = _TYPES.get(str(fields.get("type")), _Stamped)
    if shape is _Event:
        shape = _KINDS.get(str(fields.get("kind")), shape)
    try:
        shape.model_validate(fields)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise Damage(
            f"in log record {number}, the field {field!r} is missing or wrong",
            f"{number}번 기록: {field!r} 항목이 없거나 잘못되었습니다",
        ) from error
