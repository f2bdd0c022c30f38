"""Makes a new world from an office's definition. An office with no past of its own is given one."""

from dataclasses import replace
from itertools import combinations

from engine.sim.base import clock
from engine.sim.company import occasions, projects, staffing
from engine.sim.person import bonds, movement, plans, stress
from engine.sim.person.particulars import furnished
from engine.sim.person.remembering import remember
from engine.sim.social import facts, romance
from engine.sim.space.floor import Floor
from engine.sim.state.company import STARTING_MONEY, Company
from engine.sim.state.definitions import Office, PastEvent, StartingBond, StartingSecret
from engine.sim.state.person import Bond, Person
from engine.sim.state.world import Project, World
from engine.sim.story.drawn_past import drawn_past
from engine.sim.talk import pacing
from engine.sim.vocab.bond_states import DATING, MUTUAL, STATES, BondState
from engine.sim.vocab.kinds import TOPIC_OF

FIRST_WHISPER = 27 * clock.MINUTE
GENERATION = 15  # years


def found(office: Office, floor: Floor, seed: int, without: tuple[str, ...] = ()) -> World:
    unset = Project(0, office.project.name, office.project.description, 1, 1, 1.0, [])
    money = STARTING_MONEY[office.money]
    world = World(seed, office, floor, unset, without=without, company=Company(money=money, opening_money=money))
    staffing.check_desks(world, office)
    for persona in office.people:
        staffing.seat(world, persona)
    projects.begin(world, office.project, 0)
    for secret in office.secrets:
        add_secret(world, secret)
    # A mutual state wins over whatever the way back says, so those come last.
    for bond in sorted(office.bonds or _drawn_bonds(world), key=lambda bond: bond.state in MUTUAL):
        set_bond(world, bond)
    for event in office.past or drawn_past(world):
        add_past(world, event)
    people = list(world.people.values())
    _draw_secrets(world)
    if all(persona.stress is None for persona in office.people):
        stress.add(world.dice.pick(people, "near the limit"), "workload", 38)
    # The first morning is already under way.
    for index, person in enumerate(sorted(people, key=lambda p: -p.stress)):
        if index < max(2, 0.7 * len(people)):
            person.tile = person.came_from = person.spot = person.desk
            movement.settle(world, person)
        plans.start_day(world, person)
    pacing.expect_whisper(world, FIRST_WHISPER)
    return world


def start_inventing(world: World) -> None:
    """The romances and secrets that an office is founded with, for one whose player has only now allowed them."""
    for bond in () if world.office.bonds else _drawn_bonds(world):
        if STATES[bond.state].romantic:
            set_bond(world, bond)
    _draw_secrets(world)


def _draw_secrets(world: World) -> None:
    for person in () if world.office.secrets else list(world.people.values())[1::4]:
        occasions.new_secret(world, person, "start")


def set_bond(world: World, bond: StartingBond) -> None:
    person, other = world.people[bond.source], world.people[bond.to]
    state = bond.state
    if state == "colleague" or (not world.office.romance and state in ("crush", *DATING)):
        state = bonds.state_for(bond.affinity)
    was = person.bonds[other.id].state
    if was in MUTUAL and state != was and other.bonds[person.id].state == was:
        bonds.rename(world, other, person.id)
        if fact := facts.of_couple(world, person.id, other.id):
            facts.forget(world, fact.id)
    person.bonds[other.id] = Bond(float(bond.affinity), state, bond.affinity, bond.casual, since=world.tick)
    if state in MUTUAL and other.bonds[person.id].state != state:
        stated = any((b.source, b.to) == (other.id, person.id) for b in world.office.bonds)
        other.bonds[person.id] = replace(other.bonds[person.id], state=state) if stated else person.bonds[other.id]
    if state == "secret_couple":
        romance.pair_up(world, person, other)
    elif state == "crush":
        romance.fall_for(world, person, other)


def add_secret(world: World, secret: StartingSecret) -> None:
    if not world.office.romance and secret.what.kind in ("started_dating", "fell_for"):
        return
    about = secret.about[:1] if secret.what.kind == "fell_for" else secret.about
    fields = {"origin": "office", "about": about, "secret": True, "hidden_from": secret.hidden_from}
    fact = facts.establish(world, secret.what, secret.id, tick=world.tick - 2 * clock.DAY, **fields)
    for id in secret.known_by:
        facts.learn(world, world.people[id], fact, "start")


def add_past(world: World, event: PastEvent) -> None:
    what = furnished(world, event.what)
    tick = world.tick - max(1, event.days_ago) * clock.DAY + 5 * clock.HOUR
    holders = (what.who, what.whom) if what.whom else tuple(world.people)
    fact = next((f for f in world.facts.values() if f.what == what), None)
    circle = what.people if what.whom and TOPIC_OF[what.kind] in ("romance", "gossip", "insight") else None
    if what.kind == "overtime":  # announced to all; `whom` only says who still remembers it
        what = replace(what, whom=None)
    for id in holders:
        if id in world.people and (fact is None or fact.id in world.people[id].beliefs):
            remember(world, world.people[id], what, event.feeling, tick, circle=circle, fact=fact and fact.id)


def _drawn_bonds(world: World) -> list[StartingBond]:
    """For every few people: a secret couple, a crush, a rivalry and a friendship, as far as they go round."""
    drawn: list[StartingBond] = []
    pairs = sorted(combinations(world.people.values(), 2), key=lambda p: world.dice.roll("pair", p[0].id, p[1].id))
    states: dict[BondState, int] = {
        "crush": 70,
        "rival": 32,
        "secret_couple": 82,
        "close_friend": 80,
        "wary": 33,
        "friend": 70,
    }
    if not world.office.invent:
        states = {state: affinity for state, affinity in states.items() if not STATES[state].romantic}
    in_love: list[str] = []
    for number in range(max(2, round(0.8 * len(world.people)))):
        state, affinity = list(states.items())[number % len(states)]
        loving = state in ("crush", "secret_couple")
        # Close friends drop all formality, which colleagues who are a generation apart seldom do.
        for a, b in sorted(pairs, key=lambda pair: state == "close_friend" and _years_apart(*pair) > GENERATION):
            free = a.id not in in_love and b.id not in in_love
            if not loving or (free and romance.possible(world, a, b) and romance.possible(world, b, a)):
                pairs.remove((a, b))
                in_love += [a.id, b.id] * loving
                drawn.append(StartingBond(a.id, b.id, affinity, state, state == "close_friend"))
                if state not in ("crush", "wary"):
                    drawn.append(StartingBond(b.id, a.id, affinity, state, state == "close_friend"))
                break
    return drawn


def _years_apart(one: Person, other: Person) -> int:
    return abs(one.persona.age - other.persona.age)
