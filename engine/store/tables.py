"""The tables of a save. What one looks things up by is a column; the other fields are JSON in `data`.

Changing a table or a saved field takes a new FORMAT and a migration, as docs/saves.md describes.
"""

from typing import Any

from sqlalchemy import Column, Float, Integer, LargeBinary, MetaData, Table, Text

FORMAT = 2  # SQLite's `user_version`, and the name of the Alembic revision
APPLICATION_ID = int.from_bytes(b"OfTn")

metadata = MetaData()


def _key(name: str, kind: Any = Integer) -> Column[Any]:
    return Column(name, kind, primary_key=True)


def _data() -> Column[str]:
    return Column("data", Text, nullable=False)


clock = Table(
    "clock",
    metadata,
    _key("id"),
    Column("tick", Integer),
    Column("day", Integer),
    Column("time", Text),
    Column("language", Text),
    Column("stamp", Text),  # changes with every write, which orders backups and gives away a swapped file
    _data(),  # whatever of the world has no table of its own
)
office = Table("office", metadata, _key("id"), Column("name", Text), _data())
floor = Table("floor", metadata, _key("id"), _data())
title = Table("title", metadata, _key("id"), Column("name", Text))  # the player's name for this save
people = Table(
    "people",
    metadata,
    _key("position"),
    Column("id", Text),
    Column("name", Text),
    Column("stress", Float),
    _data(),
)
former = Table("former", metadata, _key("position"), Column("id", Text), _data())
relationships = Table(
    "relationships",
    metadata,
    _key("person", Text),
    _key("position"),
    Column("towards", Text),
    Column("state", Text),
    Column("affinity", Float),
    _data(),
)
memories = Table(
    "memories",
    metadata,
    _key("person", Text),
    _key("position"),
    Column("kind", Text),
    Column("importance", Integer),
    _data(),
)
beliefs = Table("beliefs", metadata, _key("person", Text), _key("position"), Column("fact", Text), _data())
facts = Table("facts", metadata, _key("position"), Column("id", Text), _data())
map_files = Table("map_files", metadata, _key("position"), Column("name", Text), Column("bytes", LargeBinary))
vectors = Table("vectors", metadata, _key("key", Text), Column("bytes", LargeBinary))
prompts = Table("prompts", metadata, _key("scene"), Column("day", Integer), _data())
log = Table(
    "log",
    metadata,
    _key("number"),
    Column("day", Integer, index=True),
    Column("type", Text),
    Column("tag", Text, index=True),  # a line's channel or an event's kind, after its type
    _data(),
    Column("why", LargeBinary),  # deflated: it is most of a line's size
)
log_people = Table(
    "log_people", metadata, _key("person", Text), _key("number"), Column("tag", Text), sqlite_with_rowid=False
)
reels = Table(
    "reels",
    metadata,
    _key("start"),  # a tick
    Column("stop", Integer),
    Column("kept", Integer, index=True),  # 1 once it has been found to show a big moment
    Column("troupe", Text),
    Column("data", LargeBinary),
)
troupes = Table("troupes", metadata, _key("key", Text), _data())  # the staff as reels show them; most share one
alembic_version = Table("alembic_version", metadata, _key("version_num", Text))
