"""A model's claim becomes a fact, true or false, that its speaker holds and that travels like any other."""

from engine.sim.base.text import MAX_IDEA, Text
from engine.sim.social import allowance, facts, invention, stakes
from engine.sim.state.person import Person
from engine.sim.state.proposals import Proposal
from engine.sim.state.world import Fact, World
from engine.sim.vocab.claims import ACCUSATIONS, STAKES, Stake
from engine.sim.vocab.happenings import Happening

MOST_LIVE = 3  # rumours with a stake, from whatever source, beyond which a claim is plain news


def possible(world: World, person: Person, lie: bool = False) -> bool:
    return allowance.left(world, "claim", person) and invention.allowed(world, lie=lie)


def open_stakes(world: World) -> tuple[Stake, ...]:
    live = [fact.stake for fact in world.facts.values() if stakes.is_live(world, fact)]
    if len(live) >= MOST_LIVE:
        return ()
    return tuple(s for s in STAKES if invention.allowed(world, s) and (s != "romance" or world.office.romance))


def make(world: World, claim: Proposal) -> Fact | None:
    """None if it is not allowed."""
    speaker, words, stake = world.people[claim.by], claim.words[:MAX_IDEA], claim.stake
    about = claim.about if claim.about in speaker.bonds else None
    if not words or not possible(world, speaker, not claim.true):
        return None
    # Whether words about a colleague are harmless cannot be told from the stake that their author gives them.
    if not invention.allowed(world, stake, secret=about is not None) or (
        stake == "romance" and not world.office.romance
    ):
        return None
    if any(fact.what.text == Text.of(words) for fact in world.facts.values()):
        return None
    if stake not in open_stakes(world) or (stake in ACCUSATIONS and about is None):
        stake = None
    allowance.spend(world, "claim", speaker)
    what, author = Happening("text", about, text=Text.of(words)), None if claim.true else speaker.id
    fact = facts.establish(
        world, what, f"claim-{world.count('fact')}", origin="model", stake=stake, true=claim.true, author=author
    )
    facts.learn(world, speaker, fact, "own")
    said = Happening("claimed" if claim.true else "lied", speaker.id, text=stakes.gist(fact))
    world.log("claim", said, speaker.id, *what.people, fact=fact.id, origin=fact.origin)
    return fact
