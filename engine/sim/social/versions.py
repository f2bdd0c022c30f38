"""Stories change in the telling. Who changes one, and how, follows from their character and their grudges."""

from dataclasses import replace

from engine.sim.base.chance import Dice
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import Fact, World
from engine.sim.vocab.bond_states import DISLIKED, LIKED
from engine.sim.vocab.claims import ACCUSATIONS, FOR_EVERYONE, Twist
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDS, Kind
from engine.sim.vocab.qualities import Quality

MOST_TWISTS = 2  # more would not fit in one breath
# The chance that someone changes a given story is the sum of these.
CARELESS = 0.3
LOOSE: dict[Quality, float] = {
    "gossip": 0.04, "instigate": 0.02, "impress": 0.02, "anxious": 0.02, "joke": 0.02,
    "calm": -0.03, "blunt": -0.03, "discreet": -0.08, "verify": -0.15,
}  # fmt: skip
SPITE = 0.3  # if it is about someone whom they dislike
ROUTINE = 1  # news of a kind that is worth no more than this is nothing to make more of
# Who is drawn to each twist.
PRONE: dict[Twist, tuple[Quality, ...]] = {
    "certain": ("proud", "blunt", "worker"),
    "soon": ("anxious", "mz_newbie"),
    "top": ("impress", "ambitious", "socialite"),
    "worse": ("anxious", "instigate"),
    "bigger": ("joke", "gossip", "romantic"),
    "again": ("instigate", "hot_tempered"),
    "tears": ("gossip", "romantic", "joke"),
    "swapped": ("instigate", "care", "kind"),
}
LAPSES: tuple[Kind, ...] = ("botched", "skipped_overtime")


def held(person: Person, fact: Fact) -> Happening:
    """The fact as this believer has it."""
    return person.beliefs[fact.id].version or fact.what


def as_told(fact: Fact, move: Move) -> Happening | None:
    """The version that a move passes on, if it is not the fact itself. An invitation's story is some other party."""
    return move.story if fact.at is None and move.story and move.story.twists and move.story != fact.what else None


def embroidered(world: World, teller: Person, fact: Fact) -> Happening | None:
    """What they make of a story, or None if they tell it straight. It is the same each time that they tell it."""
    version, dice = held(teller, fact), Dice(world.seed)
    belief = teller.beliefs[fact.id]
    # A lie is already as its author wants it, and an idea leaves the first head as the player wrote it.
    if len(version.twists) >= MOST_TWISTS or belief.how in ("own", "planted"):
        return None
    regard = teller.bonds[version.who].affinity if version.who in teller.bonds else 50
    who = teller.persona
    loose = CARELESS + sum(LOOSE.get(quality, 0) for quality in (who.type, who.drive, *who.traits))
    if dice.roll("embroiders", teller.id, fact.id) >= loose + SPITE * (regard < DISLIKED):
        return None
    scapegoat = _scapegoat(teller) if fact.stake in ACCUSATIONS and regard >= LIKED else None
    fitting = [t for t in _fitting(world, teller, fact, regard, bool(scapegoat)) if t not in version.twists]
    if not world.office.invent:
        fitting = [twist for twist in fitting if not blackens(fact, replace(version, twists=(twist,)))]
    if not fitting:
        return None
    weights = {t: 1.0 + 2 * sum(map(teller.has, PRONE[t])) + 6 * (t == "swapped") for t in fitting}
    twist = dice.weighted(weights, "twist", teller.id, fact.id)
    if twist == "swapped":
        return replace(version, who=scapegoat, twists=(*(t for t in version.twists if t != "named"), twist))
    return replace(version, twists=(*version.twists, twist))


def blackens(fact: Fact, version: Happening) -> bool:
    """Whether a version says worse of someone, or more of their private life, than the fact does."""
    private = fact.secret or fact.stake in ACCUSATIONS
    worse = ("worse", "again", "swapped", *["bigger"] * private)
    return fact.stake != "threat" and any(twist in worse for twist in version.twists)


def _fitting(world: World, teller: Person, fact: Fact, regard: float, shields: bool) -> list[Twist]:
    """Nobody blackens a friend. They would sooner pin it on someone whom they cannot stand."""
    about = KINDS[fact.what.kind]
    hearsay = fact.stake is not None or fact.what.kind == "text"
    shameful = fact.stake in ("favouritism", "misconduct") or about.wrong or fact.what.kind in LAPSES
    remarkable = hearsay or fact.secret or about.worth > ROUTINE
    fits: dict[Twist, bool] = {
        "certain": hearsay or fact.secret,
        "soon": fact.stake in FOR_EVERYONE,
        "top": hearsay and not fact.secret and fact.stake != "romance" and not _involves_a_lead(world, teller, fact),
        "worse": fact.stake == "threat" or (shameful and regard < LIKED),
        "bigger": remarkable and not shameful and fact.stake != "threat",
        "again": shameful and regard < LIKED and fact.stake != "favouritism",  # nobody is hired twice by an uncle
        "tears": about.topic == "conflict" or fact.what.kind == "botched",
        "swapped": shields,
    }
    return [twist for twist, fit in fits.items() if fit]


def _scapegoat(teller: Person) -> str | None:
    worst = min(teller.bonds, key=lambda id: teller.bonds[id].affinity)
    return worst if teller.bonds[worst].affinity < DISLIKED else None


def _involves_a_lead(world: World, teller: Person, fact: Fact) -> bool:
    subject = world.people.get(fact.what.who or "")
    return world.is_lead(teller) or (subject is not None and world.is_lead(subject))
