"""The stretches that a log has lost, and what the player is told about them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from engine.sim.base.text import Text
from engine.store.log import Record, Search, find
from engine.store.tables import log

NAMED = 3  # gaps in one message


class Gap(NamedTuple):
    before: Record | None  # the last that is there; None at the start of the log
    after: Record


def find_gaps(connection: Connection, from_day: int) -> list[Gap]:
    """Those that end on that day or later."""
    earlier = log.alias()
    first = select(log.c.number).where(log.c.day >= from_day).order_by(log.c.day, log.c.number).limit(1)
    ends = select(log.c.number).where(
        log.c.number >= func.max(2, first.scalar_subquery()), ~exists().where(earlier.c.number == log.c.number - 1)
    )
    gaps = []
    for end in connection.scalars(ends.order_by(log.c.number)).all():
        *before, after = find(connection, Search(before=end + 1, limit=2))
        gaps.append(Gap(before[0].record if before else None, after.record))
    return gaps


def missing(gaps: Sequence[Gap]) -> Text:
    spans = [_span(gap) for gap in gaps[-NAMED:]]
    more = "..., " * (len(gaps) > NAMED)
    return Text(
        f"The log is missing {more}{', '.join(span.en for span in spans)}. People, memories and work are all there.",
        f"{more}{', '.join(span.ko for span in spans)}의 기록이 없습니다. 직원과 기억, 업무는 모두 그대로입니다.",
    )


def written_again(path: Path, gaps: Sequence[Gap]) -> Text:
    loss = missing(gaps) if gaps else Text("Nothing is missing.", "잃은 내용은 없습니다.")
    return Text(
        f"{path.name} was deleted or moved during play, and has been saved again. {loss.en}",
        f"{path.name}: 실행 중에 파일이 삭제되거나 옮겨져 다시 저장했습니다. {loss.ko}",
    )


def _span(gap: Gap) -> Text:
    start, end = _moment(gap.before) if gap.before else Text("the start", "처음"), _moment(gap.after)
    return Text(f"from {start.en} to {end.en}", f"{start.ko}부터 {end.ko}까지")


def _moment(record: Record) -> Text:
    return Text(f"day {record['day']} {record['time']}", f"{record['day']}일차 {record['time']}")
