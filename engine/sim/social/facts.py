"""Facts travel only by being seen or told, and every knower has a source."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from engine.sim.base.clock import DAY
from engine.sim.person import bonds, stress
from engine.sim.person.remembering import remember, shake
from engine.sim.social import stakes, versions
from engine.sim.state.person import Belief, Person
from engine.sim.state.reports import Learned
from engine.sim.state.scene import Move
from engine.sim.state.world import Fact, World
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind

# What the rules made up is dropped once it is stale. What the player wrote stays.
NEWS_LASTS = 3 * DAY
SECRETS_LAST = 15 * DAY
LIES_LAST = 30 * DAY
FIRST_TO_HEAR = 3  # believers of a rumour, its source included, who think again on hearing it
MAX_COMPANY = 12  # people who get a good view of an incident, and whom one can keep track of having told


def establish(world: World, what: Happening, id: str | None = None, **fields: Any) -> Fact:
    """A new fact that nobody knows yet. `fields` are further fields of `Fact`."""
    while id is None or id in world.facts:
        id = f"{what.kind}-{world.count('fact')}"
    defaults: dict[str, Any] = {"tick": world.tick, "origin": "event", "about": what.people[:2]}
    world.facts[id] = Fact(id, what, because=world.because, **(defaults | fields))
    return world.facts[id]


def learn(
    world: World,
    person: Person,
    fact: Fact,
    how: Literal["start", "own", "seen", "told", "planted"],
    source: str | None = None,
    scene: int | None = None,
    version: Happening | None = None,
) -> None:
    """`version` is what they are told, if that is not the fact itself."""
    if fact.id in person.beliefs:
        return
    # People know what they did themselves, but not what is being said about them.
    knowers = () if fact.stake else tuple(id for id in fact.about if id != person.id)
    person.beliefs[fact.id] = Belief(how, source, world.tick, knowers, version=version, because=world.because)
    what, teller = version or fact.what, world.people.get(source or "")
    changed = teller is not None and fact.id in teller.beliefs and versions.held(teller, fact) != what
    world.reports.append(Learned(world.tick, person.id, fact.id, how, source, scene, version=what, changed=changed))
    if how != "own":
        tick = fact.tick if how == "start" else None
        memory = remember(world, person, what, _reaction(person, fact), tick, source=source, fact=fact.id)
        stakes.take_in(world, person, fact)
        if how == "planted" or (world.model_leads and how == "told" and _is_a_scoop(world, fact)):
            shake(person, memory)  # or it would have to wait for a place in tomorrow's plan
    if not fact.secret or how not in ("seen", "told"):
        return
    subject = fact.about[0] if fact.about else None
    if subject and source and source not in fact.about:
        world.log("leak", Happening("leaked", source, person.id, subject), fact=fact.id)
    elif subject and how == "seen":
        world.log("found_out", Happening("found_out", person.id, subject), fact=fact.id)
    if _reaction(person, fact) == "hurt":
        stress.add(person, "heartache", 14, world.because)
    if all(fact.id in p.beliefs for p in world.people.values()):
        world.facts[fact.id] = replace(fact, secret=False)


def share(world: World, fact: Fact, company: Iterable[str]) -> None:
    """Everyone in this company now knows that the others know."""
    knowers = [id for id in company if fact.id in world.people[id].beliefs]
    for id in knowers:
        beliefs = world.people[id].beliefs
        shared = dict.fromkeys((*beliefs[fact.id].shared, *(other for other in knowers if other != id)))
        beliefs[fact.id] = replace(beliefs[fact.id], shared=tuple(shared)[-MAX_COMPANY:])


def witness(world: World, what: Happening, seen_by: Iterable[str], scene: int | None = None) -> None:
    """Something happens in the open, and becomes news."""
    fact = establish(world, what)
    company = list(dict.fromkeys((*fact.about, *seen_by)))[:MAX_COMPANY]
    for id in company:
        learn(world, world.people[id], fact, "own" if id in fact.about else "seen", scene=scene)
    share(world, fact, company)


def of_couple(world: World, a: str, b: str) -> Fact | None:
    dating = (f for f in reversed(world.facts.values()) if f.what.kind == "started_dating")
    return next((f for f in dating if {a, b} == {f.what.who, f.what.whom}), None)


def secret_of(world: World, person: str, kind: Kind) -> Fact | None:
    """It may have got round to everyone by now."""
    return next((f for f in world.facts.values() if f.what.kind == kind and f.what.who == person), None)


def face_rumour(world: World, move: Move) -> tuple[Person, Person] | None:
    """The subject of a secret finds that someone else knows it. Returns the two, in that order."""
    fact = world.facts[move.fact or ""]
    share(world, fact, (move.actor, move.target))
    for subject, knower in bonds.both_ways(world, move):
        if subject.id in fact.about and knower.id not in fact.about and fact.id in knower.beliefs:
            knower.beliefs[fact.id] = replace(knower.beliefs[fact.id], checked=True)
            stress.add(subject, "secret", 12 if knower.id in fact.hidden_from else 4, world.because)
            return subject, knower
    return None


def discover_leak(world: World, move: Move) -> None:
    """They also hear who told."""
    if found := face_rumour(world, move):
        subject, knower = found
        teller = knower.beliefs[move.fact or ""].source
        if teller and teller not in world.facts[move.fact or ""].about:
            what = Happening("betrayed", teller, subject.id)
            remember(world, subject, what, "angry", circle=(subject.id, teller, knower.id))
            bonds.nudge(world, subject, teller, -16)


def forget(world: World, id: str) -> None:
    del world.facts[id]
    for person in world.people.values():
        person.beliefs.pop(id, None)
        if id in person.keeps:
            person.keeps.remove(id)


def forget_stale(world: World) -> None:
    for fact in list(world.facts.values()):
        age = world.tick - (fact.at or fact.tick)
        if (fact.origin == "model" and age > (LIES_LAST if fact.stake else NEWS_LASTS)) or (
            fact.author and age > LIES_LAST
        ):
            forget(world, fact.id)
        elif fact.origin == "event" and age > (SECRETS_LAST if fact.secret else NEWS_LASTS):
            who = world.people.get(fact.what.who or "")
            bond = who.bonds.get(fact.what.whom or "") if who and fact.secret else None
            if bond is None or bond.state not in ("crush", "secret_couple"):
                forget(world, fact.id)


def _is_a_scoop(world: World, fact: Fact) -> bool:
    return stakes.is_live(world, fact) and sum(fact.id in p.beliefs for p in world.people.values()) <= FIRST_TO_HEAR


def _reaction(person: Person, fact: Fact) -> Emotion:
    if fact.stake:
        return stakes.feeling(person, fact, fact.stake)
    if person.id in fact.about:
        return "fluttered" if fact.what.kind in ("started_dating", "fell_for") else "worried"
    if fact.what.kind in ("started_dating", "went_public"):
        pining = any(id in person.bonds and person.bonds[id].state == "crush" for id in fact.about)
        return "hurt" if pining else "shocked"
    return "shocked" if fact.secret else "curious"
