"""A model reads a planted idea that was given no stake: as a rumour with one, as a wish, or as the news that it was."""

from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.levers.ideas import Plant, may_stake, named_in
from engine.sim.social import invention, romance, stakes
from engine.sim.state.commissions import IdeaBrief, Sense
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import Fact, World
from engine.sim.story import wishes
from engine.sim.talk import make_briefs, wants
from engine.sim.vocab.claims import STAKES

FRESH = 3 * clock.HOUR  # after which it has been news for too long to become anything else


def unread(world: World) -> list[tuple[Fact, Person]]:
    """Each with the head that it was planted in."""
    ideas = (f for f in world.facts.values() if f.origin == "planted" and f.is_news and world.tick - f.tick <= FRESH)
    return [
        (fact, person)
        for fact in ideas
        for person in world.people.values()
        if fact.id in person.beliefs and person.beliefs[fact.id].how == "planted"
    ]


def brief(world: World, fact: Fact, thinker: Person) -> IdeaBrief:
    private = make_briefs.reply_brief(world, thinker.id, "")
    simple = (act for act in ACTS.values() if act.plannable and not (act.stakes or act.tells or "{other}" in act.says))
    acts = tuple(act.id for act in simple if wants.allowed(world, thinker, act))
    stakes_here = (stake for stake in STAKES if stake != "romance" or world.office.romance)
    open_stakes = tuple(stake for stake in stakes_here if fact.what.who or may_stake(world, stake, fact.what.text.en))
    return IdeaBrief(
        private.setting, fact.id, fact.what.text, thinker.id, private.me.ties, tuple(thinker.bonds), acts, open_stakes
    )


def take(world: World, asked: IdeaBrief, sense: Sense) -> None:
    fact, thinker = world.facts.get(asked.fact), world.people.get(asked.thinker)
    if fact is None or thinker is None or not fact.is_news:
        return
    whom = sense.whom if sense.whom in world.people else None
    with world.following(fact.because):
        if sense.stake in asked.stakes:
            subject = whom if invention.allowed(world, sense.stake) else named_in(world, asked.idea.en)
            plant = Plant(thinker.id, asked.idea.en, stake=sense.stake, about=fact.what.who or subject)
            _give_stake(world, fact, thinker, plant)
        elif sense.wish:
            _make_wish(world, fact, thinker, sense.act if sense.act in asked.acts else None, whom)
    fact = world.facts[fact.id]
    urged = {"act": fact.urges.act, "target": fact.urges.target} if fact.urges else {}
    world.log(
        "reading",
        None,
        thinker.id,
        because=fact.because,
        fact=fact.id,
        fields={"stake": fact.stake, "wish": fact.wish, **urged},
    )


def _give_stake(world: World, was: Fact, thinker: Person, plant: Plant) -> None:
    """As if the player had planted it so."""
    what = plant.idea(world, thinker, plant.text)
    fact = world.facts[was.id] = replace(was, what=what, about=what.people, stake=plant.stake)
    for person in world.people.values():
        if fact.id in person.beliefs:
            person.memories[:] = [replace(m, what=what) if m.what == was.what else m for m in person.memories]
            stakes.take_in(world, person, fact)


def _make_wish(world: World, fact: Fact, thinker: Person, act: str | None, whom: str | None) -> None:
    urges = None
    if act and whom in thinker.bonds:
        urges, other = Move(act, thinker.id, whom, by="player"), world.people[whom]
        # Whoever is given the idea of courting someone is given the feeling too, if they could have it.
        smitten = thinker.bonds[whom].state == "crush"
        if ACTS[act].shows_crush and not smitten and romance.possible(world, thinker, other):
            romance.fall_for(world, thinker, other)
    world.facts[fact.id] = replace(fact, wish=True, urges=urges)
    wishes.pursue(world)
