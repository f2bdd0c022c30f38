"""An office holds its workplace, and those who have left are kept whole, in a table of their own. Events have ids.
What the map shows is recorded from here on.

Format 1 kept only a leaver's name, rank and role. The rest of their persona is found in the log where it can be.
"""

import json
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import Connection

from engine.office import PRESETS, from_document, load_office
from engine.sim.base.text import BadInput
from engine.sim.state.definitions import Persona
from engine.sim.state.workplace import SOFTWARE
from engine.store.codec import encode

revision = "2"
down_revision = "1"


def upgrade() -> None:
    save = op.get_bind()
    office = json.loads(save.exec_driver_sql("SELECT data FROM office").scalar_one())
    # Nobody leaves an office of the player's own people until the player has been asked.
    made_up = {encode(persona.name) for preset in PRESETS for persona in load_office(preset).people}
    turnover = all(encode(persona["name"]) in made_up for persona in office["people"]) or None
    save.exec_driver_sql(
        "UPDATE office SET data = ?", (encode(office | {"workplace": SOFTWARE, "turnover": turnover}),)
    )
    _keep_leavers(save)
    _number_events(save)
    save.exec_driver_sql(
        "CREATE TABLE reels (start INTEGER NOT NULL PRIMARY KEY, stop INTEGER, kept INTEGER, troupe TEXT, data BLOB)"
    )
    save.exec_driver_sql('CREATE TABLE troupes ("key" TEXT NOT NULL PRIMARY KEY, data TEXT NOT NULL)')
    save.exec_driver_sql("CREATE INDEX ix_reels_kept ON reels (kept)")


def _number_events(save: Connection) -> None:
    """Each takes its place in the log as its id. No causes were recorded, so none is claimed."""
    save.exec_driver_sql(
        "UPDATE log SET data = json_set(data, '$.id', number, '$.because', json('[]'))"
        " WHERE type = 'event' AND json_valid(data)"
    )
    now = json.loads(save.exec_driver_sql("SELECT data FROM clock").scalar_one())
    now["counters"]["event"] = save.exec_driver_sql("SELECT coalesce(max(number), 0) FROM log").scalar_one()
    save.exec_driver_sql("UPDATE clock SET data = ?", (encode(now),))


def _keep_leavers(save: Connection) -> None:
    save.exec_driver_sql("CREATE TABLE former (position INTEGER NOT NULL PRIMARY KEY, id TEXT, data TEXT NOT NULL)")
    now = json.loads(save.exec_driver_sql("SELECT data FROM clock").scalar_one())
    badges = now.pop("former", {})
    save.exec_driver_sql("UPDATE clock SET data = ?", (encode(now),))
    personas = {persona.id: persona for persona in _ever_defined(save)} if badges else {}
    left = {event["people"][0]: event["tick"] for event in _events(save, "left")} if badges else {}
    for position, (id, badge) in enumerate(badges.items()):
        persona = json.loads(encode(personas.get(id, {}))) | badge
        leaver = {
            "person": {"persona": persona, "desk": [0, 0]},
            "regard": {},
            "tick": left.get(id, 0),
            "reason": "edit",
        }
        save.exec_driver_sql("INSERT INTO former VALUES (?, ?, ?)", (position, id, encode(leaver)))


def _events(save: Connection, kind: str) -> Iterator[dict[str, Any]]:
    rows = save.exec_driver_sql("SELECT data FROM log WHERE tag = ? ORDER BY number", (f"event.{kind}",))
    return map(json.loads, rows.scalars().all())


def _ever_defined(save: Connection) -> Iterator[Persona]:
    """Oldest first."""
    for event in (*_events(save, "office"), *_events(save, "edit")):
        with suppress(BadInput, ValueError):  # A definition that cannot be read costs a portrait, not the save.
            text = event.get("office")
            yield from (from_document(tomllib.loads(text)) if text else load_office(event.get("preset") or "")).people
