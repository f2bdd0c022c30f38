"""Whether a save's tables have all their rows, before anything is made of them. Each check raises `Damage`."""

from sqlalchemy import Connection, Table, func, select

from engine.sim.base.text import LANGS
from engine.store import tables
from engine.store.field_checks import LARGE, missing_person
from engine.store.refusals import Damage


def check_clock(connection: Connection) -> None:
    _one_row(connection, tables.clock)
    language, stamp = connection.execute(select(tables.clock.c.language, tables.clock.c.stamp)).one()
    if language not in LANGS:
        raise Damage(
            f"its language is {language!r:.40}, and the game speaks only English and Korean",
            f"언어가 {language!r:.40}입니다. 게임은 한국어와 영어만 지원합니다",
        )
    if stamp is None:
        raise _missing(tables.clock)


def check_rows(connection: Connection) -> None:
    check_clock(connection)
    _one_row(connection, tables.office)
    _one_row(connection, tables.floor)
    bonded = tables.relationships.c.person
    if lost := connection.scalar(select(bonded).where(bonded.not_in(select(tables.people.c.id)))):
        raise Damage.at("people", missing_person(lost))
    for table in tables.metadata.sorted_tables:
        if "position" in table.c:
            _unbroken(connection, table)
    number = tables.log.c.number
    for end in (func.min(number), func.max(number)):
        if (found := connection.scalar(select(end))) is not None and not 1 <= found <= LARGE:
            raise Damage(f"a log record has the number {found}", f"번호가 {found}인 기록이 있습니다")


def _one_row(connection: Connection, table: Table) -> None:
    if connection.scalars(select(table.c.id)).all() != [1]:
        raise _missing(table)


def _unbroken(connection: Connection, table: Table) -> None:
    """Rows are written by position, so after a hole the next save would write one thing over another."""
    position = table.c.position
    runs = select(func.min(position), func.max(position), func.count())
    for first, last, count in connection.execute(runs.group_by(table.c.person) if "person" in table.c else runs):
        if count and (first, last) != (0, count - 1):
            raise _missing(table)


def _missing(table: Table) -> Damage:
    return Damage(
        f"a row of the table {table.name!r} is missing or out of place",
        f"{table.name!r} 표에 빠졌거나 자리가 잘못된 행이 있습니다",
    )
