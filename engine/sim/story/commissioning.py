"""Asks a model for a thread's particulars, or for an incident of its own, and takes in what it writes."""

from collections.abc import Iterator
from itertools import combinations

from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.social import invention
from engine.sim.state.commissions import Blank, ParticularsBrief, ProposalBrief
from engine.sim.state.incident import PROPOSED_CAST, Incident
from engine.sim.state.person import Person
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.story import casting, storyteller, threads
from engine.sim.talk.make_briefs import profile_of, setting_of

PROFILES = 2  # of a cast, that go with a request for particulars
FIRST_DAY = 2  # a new office has hooks of its own
EVERY = 5 * clock.DAY
HOURS = range(9 * 60 + 30, 15 * 60)  # minutes after midnight, so that its first scene comes the same day


def particulars_brief(world: World, thread: Thread, incident: Incident) -> ParticularsBrief:
    # Who plays which part may be a secret, such as who is in love with whom: so they come in the staff's order.
    chief = list(thread.cast.values())[:PROFILES]
    people = [person for person in world.people.values() if person.id in chief]
    sentences = list(_sentences(incident))
    blanks = {
        name: Blank(examples, tuple(text for text in sentences if f"{{{name}" in text.en.lower()))
        for name, examples in incident.particulars.items()
    }
    question = incident.question.told
    for place, part in zip(("who", "whom", "other"), incident.question.parts, strict=False):
        question = Text.of(question.en.replace(f"{{{place}}}", f"{{{part}}}").replace(f"{{{place}.", f"{{{part}."))
    profiles = tuple(profile_of(world, person) for person in people)
    return ParticularsBrief(setting_of(world, people[0]), thread.id, question, profiles, blanks)


def _sentences(incident: Incident) -> Iterator[Text]:
    for turn in (*incident.turns, *(ending.turn for ending in incident.endings.values())):
        yield from (line.wording for line in turn.lines)


def proposal_brief(world: World) -> ProposalBrief | None:
    """None unless one is due. No check on prose could tell that it makes up no misconduct, so it needs `invent`."""
    due = world.day >= FIRST_DAY and world.since("proposal") >= EVERY and world.minute in HOURS
    if not (due and invention.allowed(world, "misconduct") and len(world.storyline.threads) < storyteller.MOST):
        return None

    def busy(person: Person) -> float:
        parts = sum(person.id in thread.cast.values() for thread in world.storyline.threads)
        return parts + world.dice.roll("proposal", person.id)

    def casual(pair: tuple[Person, Person]) -> bool:
        """Its Korean is written in the polite register only."""
        return pair[0].bonds[pair[1].id].casual or pair[1].bonds[pair[0].id].casual

    free = sorted((person for person in world.present() if _can_play(world, person.id)), key=busy)
    if (pair := min(combinations(free, 2), key=casual, default=None)) is None:
        return None
    cast = {part: profile_of(world, person) for part, person in zip(PROPOSED_CAST, pair, strict=True)}
    return ProposalBrief(setting_of(world, pair[0]), cast)


def open_proposal(world: World, asked: ProposalBrief, incident: Incident, recipe: str) -> None:
    """`recipe` is what the incident was read from."""
    cast = {part: profile.id for part, profile in asked.cast.items()}
    if all(_can_play(world, id) for id in cast.values()) and len(world.storyline.threads) < storyteller.MOST:
        world.proposed[incident.id] = incident
        casting.note_cast(world, incident, cast)
        threads.begin(world, incident, cast, incident.days).recipe = recipe


def _can_play(world: World, id: str) -> bool:
    person = world.people.get(id)
    return person is not None and person.notice is None and person.away_until < world.day
