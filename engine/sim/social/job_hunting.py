"""Someone whom a threat has sent looking for work may find some."""

from engine.sim.base.clock import DAY
from engine.sim.person import grounds
from engine.sim.person.remembering import remember
from engine.sim.social import facts, invention
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening

ANSWERED_WITHIN = 4 * DAY
CHANCE = 0.14  # each morning; twice that for the ambitious
MOST_OFFERS = 2  # in the office at once


def hear_back(world: World) -> None:
    """Each morning. The offer is a secret, and outlasts the rumour whether or not that was true."""
    holders = [f.what.who for f in world.facts.values() if f.what.kind == "job_offer" and f.what.who in world.people]
    if len(holders) >= MOST_OFFERS or not invention.allowed(world, secret=True):
        return
    for person in world.people.values():
        recent = (m.what for m in person.memories if world.tick - m.tick <= ANSWERED_WITHIN)
        looking = any(what.kind == "job_hunted" and what.who == person.id for what in recent)
        lucky = looking and world.dice.roll("offer", person.id) < CHANCE * (1 + person.has("ambitious"))
        if lucky and person.id not in holders:
            leads = world.leads_besides(person)
            with world.following(grounds.of_their_own(world, person, "job_hunted")):
                fact = facts.establish(world, Happening("job_offer", person.id), secret=True, hidden_from=leads)
                facts.learn(world, person, fact, "own")
                remember(world, person, fact.what, "fluttered", fact=fact.id)
            person.muse("think.offer", "rumour", fact=fact.id)
            return
