"""The log as rows, and the questions that can be put to it."""

import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection, or_, select

from engine.store.codec import encode
from engine.store.record_shapes import check_record
from engine.store.refusals import Damage
from engine.store.tables import log, log_people

Record = dict[str, Any]

TRANSLATIONS = "translations"  # the key of those of a `Translated` in its row
MAX_WHY = 2**20  # bytes, once inflated

# What every "why" has in common, which deflate then need not store. It is part of the format: never edit it.
_COMMON = (
    b'{"speakers":[{"id":"","score":0.0,"parts":{"urgency":0.0,"goal_fit":0.0,"coherence":0.0,'
    b'"conflict_reduction":0.0,"novelty":0.0,"timing":0.0,"verification":0.0,"chance":0.0}}],'
    b'"memories":[{"text":"","day":1,"sim":0.0,"rec":0.0,"imp":0.0,"score":0.0}],"plan":"","reason":""}'
)


class Entry(NamedTuple):
    number: int  # its place in the log, from 1
    record: Record


@dataclass(frozen=True, slots=True)
class Search:
    """Lines on `channels`, events of `kinds` and all records of `types`; everything if none is given.

    The other fields narrow that. Results come oldest first, and `limit` keeps the newest, so the
    page before a result is the same search with `before` set to its first number.
    """

    channels: Collection[str] = ()
    kinds: Collection[str] = ()
    types: Collection[str] = ()
    person: str | None = None
    day: int | None = None
    after: int = 0
    before: int | None = None
    limit: int | None = None
    days: range | None = field(default=None, kw_only=True)  # in place of `day`

    @property
    def tags(self) -> list[str]:
        return [f"line.{channel}" for channel in self.channels] + [f"event.{kind}" for kind in self.kinds]

    @property
    def span(self) -> range | None:
        return self.days if self.day is None else range(self.day, self.day + 1)

    def finds(self, entry: Entry) -> bool:
        number, record = entry
        tags = self.tags
        return (
            self.after < number < (number + 1 if self.before is None else self.before)
            and (not (tags or self.types) or _tag(record) in tags or record["type"] in self.types)
            and (self.span is None or record["day"] in self.span)
            and (self.person is None or self.person in involved(record))
        )


class Translated(Record):
    """An event whose words are saved in the other language too. They are no field: the log reads in one language."""

    def __init__(self, fields: Record, translations: dict[str, Record]) -> None:
        super().__init__(fields)
        self.translations = translations


def in_language(record: Record, lang: str) -> Record:
    """Lines stay as they were spoken, and so do the events of a format-1 save."""
    return record | record.translations.get(lang, {}) if isinstance(record, Translated) else record


def involved(record: Record) -> set[str]:
    """Whom a record is about. Merely overhearing a line does not count."""
    named = [record.get(key) for key in ("speaker", "to", "person", "from")]
    if record["type"] == "event":
        named = record["people"]
    elif record.get("channel") == "whisper":
        named += record["heard_by"]
    return {person for person in named if person}


def _tag(record: Record) -> str:
    detail = record.get("channel" if record["type"] == "line" else "kind", "")
    return f"{record['type']}.{detail}"


def log_rows(entry: Entry) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Its row in `log`, and its rows in `log_people`."""
    number, record = entry
    why = None
    if "why" in record:
        packer = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=_COMMON)
        why = packer.compress(encode(record["why"]).encode()) + packer.flush()
        record = record | {"why": None}
    if isinstance(record, Translated):
        record = record | {TRANSLATIONS: record.translations}
    key = {"number": number, "tag": _tag(record)}
    row = key | {"day": record["day"], "type": record["type"], "data": encode(record), "why": why}
    return row, [key | {"person": person} for person in sorted(involved(record))]


def _entry(search: Search, number: int, data: str, why: bytes | None) -> Entry:
    try:
        record = from_json(data, allow_inf_nan=False)
        if why is not None:
            inflated = zlib.decompressobj(-zlib.MAX_WBITS, _COMMON).decompress(why, MAX_WHY)
            record["why"] = from_json(inflated, allow_inf_nan=False)
    except (ValueError, TypeError, zlib.error) as error:
        raise Damage(f"log record {number} cannot be read", f"{number}번 기록을 읽을 수 없습니다") from error
    check_record(number, record)
    if translations := record.pop(TRANSLATIONS, None):
        record = Translated(record, translations)
    entry = Entry(number, record)
    if not search.finds(entry):
        raise Damage(f"log record {number} is filed as another", f"{number}번 기록이 색인과 맞지 않습니다")
    return entry


def find(connection: Connection, search: Search, skipped: Callable[[Damage], None] | None = None) -> list[Entry]:
    """Raises `Damage` for a damaged record, unless there is `skipped` to be told of it."""
    query = select(log.c.number, log.c.data, log.c.why)
    index = log
    if search.person is not None:
        index = log_people
        query = query.join_from(index, log, index.c.number == log.c.number)
        query = query.where(index.c.person == search.person)
    if search.types:
        query = query.where(or_(index.c.tag.in_(search.tags), log.c.type.in_(search.types)))
    elif search.tags:
        query = query.where(index.c.tag.in_(search.tags))
    after, before = search.after, search.before
    if (span := search.span) is not None:
        # Days are a run of numbers, and every index can narrow to that.
        day = select(log.c.number).where(log.c.day >= span.start, log.c.day < span.stop).limit(1)
        first = connection.scalar(day.order_by(log.c.day, log.c.number))
        last = connection.scalar(day.order_by(log.c.day.desc(), log.c.number.desc()))
        if first is None or last is None:
            return []
        after, before = max(after, first - 1), last + 1 if before is None else min(before, last + 1)
    query = query.where(index.c.number > after)
    if before is not None:
        query = query.where(index.c.number < before)
    found = connection.execute(query.order_by(index.c.number.desc()).limit(search.limit)).all()
    entries = []
    for row in reversed(found):
        try:
            entries.append(_entry(search, *row))
        except Damage as damage:
            if not skipped:
                raise
            skipped(damage)
    return entries
