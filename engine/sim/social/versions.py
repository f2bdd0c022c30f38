"""Stories change in the telling. Who changes one, and how, follows from their character and their grudges."""

from dataclasses import replace

from engine.sim.base.chance import Dice
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import Fact, World
from engine.sim.vocab.claims import ACCUSATIONS, Twist
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDS, Kind
from engine.sim.vocab.qualities import Quality

MOST_TWISTS = 2  # more would not fit in one breath
# The chance that someone changes a given story is the sum of these.
CARELESS = 0.22
LOOSE: dict[Quality, float] = {
    "gossip": 0.2, "instigate": 0.2, "impress": 0.1, "anxious": 0.1, "joke": 0.1, "socialite": 0.05,
    "calm": -0.1, "blunt": -0.1, "discreet": -0.2, "verify": -1.0,
}  # fmt: skip
SPITE = 0.3  # if it is about someone whom they dislike
DISLIKED, LIKED = 40, 65  # affinity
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
    loose = CARELESS + sum(share for quality, share in LOOSE.items() if teller.has(quality))
    if dice.roll("embroiders", teller.id, fact.id) >= loose + SPITE * (regard < DISLIKED):
        return None
    scapegoat = min(
        (id for id in teller.bonds if id != version.who), key=lambda id: teller.bonds[id].affinity, default=""
    )
    shields = regard >= LIKED and bool(scapegoat) and teller.bonds[scapegoat].affinity < DISLIKED
    fitting = [t for t in _fitting(world, teller, fact, regard, shields) if t not in version.twists]
    if not fitting:
        return None
    weights = {t: 1.0 + 2 * sum(map(teller.has, PRONE[t])) + 6 * (t == "swapped") for t in fitting}
    twist = dice.weighted(weights, "twist", teller.id, fact.id)
    if twist == "swapped":
        return replace(version, who=scapegoat, twists=(*(t for t in version.twists if t != "named"), twist))
    return replace(version, twists=(*version.twists, twist))


def _fitting(world: World, teller: Person, fact: Fact, regard: float, shields: bool) -> list[Twist]:
    """Nobody blackens a friend. They would sooner pin it on someone whom they cannot stand."""
    about = KINDS[fact.what.kind]
    hearsay = fact.stake is not None or fact.what.kind == "text"
    shameful = fact.stake in ("favouritism", "misconduct") or about.wrong or fact.what.kind in LAPSES
    fits: dict[Twist, bool] = {
        "certain": hearsay or fact.secret,
        "soon": fact.stake in ("threat", "windfall"),
        "top": hearsay
        and not fact.secret
        and fact.stake != "romance"
        and not {teller.id, fact.what.who} & _leads(world),
        "worse": fact.stake == "threat" or (shameful and regard < LIKED),
        "bigger": not shameful and fact.stake != "threat",
        "again": shameful and regard < LIKED,
        "tears": about.topic == "conflict" or fact.what.kind == "botched",
        "swapped": fact.stake in ACCUSATIONS and shields,
    }
    return [twist for twist, fit in fits.items() if fit]


def _leads(world: World) -> set[str]:
    return {person.id for person in world.people.values() if world.is_lead(person)}
