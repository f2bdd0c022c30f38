"""Small offices for tests."""

from dataclasses import replace

from engine.office import from_document, load_office
from engine.session import Session
from engine.sim.base import clock
from engine.sim.story.founding import found
from tools.offices import shipped_floor


def office_of(*people, **fields):
    """People are names or document entries."""
    return from_document({"people": [{"name": p} if isinstance(p, str) else p for p in people], **fields})


def session_of(office="startup", seed=1, lang="en", without=(), floor=None, **changes):
    office = load_office(office) if isinstance(office, str) else office
    return Session(found(replace(office, **changes), floor or shipped_floor(), seed, without), lang)


def run(session, minutes=0, days=0):
    """Returns the records made meanwhile."""
    for _ in range(minutes * clock.MINUTE + days * clock.DAY):
        session.step()
    return session.take_records()


def lines(records, **fields):
    return [r for r in records if r["type"] == "line" and all(r.get(k) == v for k, v in fields.items())]


def events(records, kind):
    return [r for r in records if r.get("kind") == kind]


def after(records, event):
    """The events that came of it, however indirectly."""
    reached, found = {event["id"]}, []
    for record in records:
        if reached.intersection(record.get("because", ())):
            reached.add(record["id"])
            found.append(record)
    return found
