"""The awards at the end of a season. Each goes to whoever really did most of something, in the open."""

from dataclasses import dataclass
from typing import Annotated, Literal

from engine.sim.base.text import Text
from engine.sim.vocab.ids import declared
from engine.sim.vocab.kinds import Kind


@dataclass(frozen=True, slots=True)
class About:
    name: Text
    citation: Text  # with {n}, which is at least `least`
    deeds: tuple[Kind, ...]
    least: int
    honour: bool = True  # or else it is a joke at the winner's expense


Award = (
    Annotated[Literal["workhorse"], About(
        Text("the Workhorse Award", "일개미상"), Text("{n} pieces of work done", "업무 {n}건 처리"),
        ("handed_over", "progressed", "finished"), 2)]
    | Annotated[Literal["helper"], About(
        Text("the Lifebelt Award", "구원투수상"), Text("coming to the rescue {n} times", "지원 {n}회"),
        ("helped",), 3)]
    | Annotated[Literal["shoulder"], About(
        Text("the Warm Shoulder Award", "인간 난로상"), Text("{n} kind words in time of need", "위로 {n}회"),
        ("comforted", "defended"), 2)]
    | Annotated[Literal["peacemaker"], About(
        Text("the Peace Prize", "이번 분기 평화상"), Text("{n} attempts at peace", "화해 시도 {n}회"),
        ("mediated", "apologised"), 2)]
    | Annotated[Literal["comedian"], About(
        Text("the Golden Microphone", "분위기 메이커상"), Text("{n} jokes that landed", "농담 {n}회 적중"),
        ("joked", "bantered"), 5)]
    | Annotated[Literal["barista"], About(
        Text("the Golden Straw", "황금 빨대상"), Text("{n} coffee breaks led", "커피 타임 {n}회 주도"),
        ("had_coffee",), 3)]
    | Annotated[Literal["volcano"], About(
        Text("the Volcano Award", "활화산상"), Text("{n} eruptions", "분화 {n}회"),
        ("blew_up", "quarrelled"), 2, honour=False)]
    | Annotated[Literal["butterfingers"], About(
        Text("the Butterfingers Cup", "대형 사고상"), Text("{n} accidents at work", "사고 {n}건"),
        ("botched",), 2, honour=False)]
)  # fmt: skip

AWARDS: dict[Award, About] = declared(Award)
DEEDS = frozenset(kind for about in AWARDS.values() for kind in about.deeds)
