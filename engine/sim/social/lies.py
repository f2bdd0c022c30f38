"""Someone with a grudge and few scruples makes up a story about the person whom they hold it against.

A born liar needs no grudge.
"""

from dataclasses import replace
from typing import NamedTuple

from engine.sim.base.clock import DAY, LONG_AGO
from engine.sim.base.text import Text
from engine.sim.person import grounds
from engine.sim.social import facts, invention, stakes
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.claims import Stake
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import WRONGS
from engine.sim.vocab.qualities import Quality

FIRST_DAY = 6  # a new office has hooks of its own to play out
REST = 9 * DAY  # between one lie and the next, in the whole office
HABIT = 6 * DAY  # and between those of a born liar
AT_ONCE = 2  # lies going round, beyond which even a born liar waits
WHIM = 15  # of liking: how much chance sways a born liar's choice of victim
CHANCE = 0.08  # a morning, for a full grudge and a nerve of 1
FULL_GRUDGE = 12  # the weight of remembered wrongs
NERVE: dict[Quality, float] = {
    "instigate": 1.0, "gossip": 0.5, "ambitious": 0.5, "impress": 0.3, "proud": 0.3, "hot_tempered": 0.2,
    "slacker": 0.2, "blunt": -0.3, "forgiving": -0.6, "kind": -1.0, "discreet": -1.0, "verify": -2.0,
}  # fmt: skip


class Lie(NamedTuple):
    stake: Stake
    told: Text  # as in stories.toml
    gist: Text  # with no name in it


LIES = (
    Lie("misconduct",
        Text("{who} put a family dinner on expenses", "{who:이} 법인카드로 가족 외식을 했/하셨"),
        Text("A family dinner on expenses", "법인카드로 가족 외식을 했다")),
    Lie("misconduct",
        Text("{who} claimed overtime for an evening at the gym", "{who:이} 헬스장에 있던 시간을 야근으로 올렸/올리셨"),
        Text("Overtime claimed from the gym", "헬스장에서 야근 수당을 챙겼다")),
    Lie("misconduct",
        Text("{who} sold the spare monitor online", "{who:이} 남는 모니터를 중고로 팔았/파셨"),
        Text("The spare monitor, sold online", "남는 모니터를 중고로 팔았다")),
    Lie("favouritism",
        Text("{who} got this job through an uncle in high places",
             "{who:이} 높은 자리에 있는 삼촌 덕에 들어왔/들어오셨"),
        Text("An uncle in high places", "삼촌이 높은 분이다")),
    Lie("favouritism",
        Text("{who} got a raise that nobody else was offered", "{who:이} 혼자만 몰래 연봉을 올려 받았/받으셨"),
        Text("A secret raise", "혼자만 연봉이 올랐다")),
    Lie("romance",
        Text("{who} went about holding hands with the photocopier engineer",
             "{who:이} 복사기 기사님이랑 손잡고 다녔/다니셨"),
        Text("Hand in hand with the photocopier engineer", "복사기 기사와 사귄다")),
    Lie("romance",
        Text("{who} started seeing someone from the floor below", "{who:이} 아래층 사람이랑 만나기 시작했/시작하셨"),
        Text("A sweetheart on the floor below", "아래층에 애인이 있다")),
)  # fmt: skip


def tempt(world: World) -> None:
    """Each morning. Nobody tries a sort of story that the office has lately been through."""
    if not invention.allowed(world, lie=True) or _out_of_habit(world):
        return
    if world.day < FIRST_DAY or world.since("lie") < REST:
        return
    if any(stakes.is_live(world, fact) for fact in world.facts.values()):  # nobody would listen just now
        return
    stale = {f.stake for f in world.facts.values() if f.stake and world.tick - f.tick < facts.LIES_LAST}
    for person in world.people.values():
        nerve = sum(share for quality, share in NERVE.items() if person.has(quality))
        if nerve <= 0 or not person.bonds:
            continue
        grudges = _grudges(world, person)
        victim = world.people[max(grudges, key=grudges.__getitem__)]
        lies = [lie for lie in LIES if lie.stake not in stale and _plausible(world, lie, victim)]
        if lies and world.dice.roll("lies", person.id) < CHANCE * nerve * grudges[victim.id]:
            with world.following(grounds.of_treatment(world, person, WRONGS, victim.id)):
                invent(world, person, victim, world.dice.pick(lies, "which lie", person.id))
            return


def invent(world: World, liar: Person, victim: Person, lie: Lie) -> None:
    what = Happening("alleged", victim.id, text=lie.gist, told=lie.told)
    fact = facts.establish(world, what, origin="rules", stake=lie.stake, true=False, author=liar.id)
    liar.muse("think.lie", "grudge", fact=fact.id, story=what, other=victim.id, tags=stakes.tags(fact))
    world.last["lie"] = world.tick
    made_up = Happening("invented", liar.id, victim.id, text=stakes.gist(fact))
    with world.following(world.log("claim", made_up, fact=fact.id, origin=fact.origin)):
        world.facts[fact.id] = replace(fact, because=world.because)
        facts.learn(world, liar, fact, "own")


def _out_of_habit(world: World) -> bool:
    """Whether a born liar has made something up, about whoever they like least. Several take turns, a day apart."""
    liars = [person for person in world.people.values() if person.has("dishonest") and person.bonds]
    going = [fact for fact in world.facts.values() if fact.author and stakes.is_live(world, fact)]
    told = {fact.what.told for fact in world.facts.values()}
    for liar in sorted(liars, key=lambda person: person.lately.get("lie", LONG_AGO)) if len(going) < AT_ONCE else ():
        if world.tick - liar.lately.get("lie", LONG_AGO) < HABIT or liar.away_until >= world.day:
            continue
        likes = {id: bond.affinity + WHIM * world.dice.roll("victim", id) for id, bond in liar.bonds.items()}
        victim = world.people[min(likes, key=likes.__getitem__)]
        if lies := [lie for lie in LIES if lie.told not in told and _plausible(world, lie, victim)]:
            liar.lately["lie"] = world.tick
            invent(world, liar, victim, world.dice.pick(lies, "which lie", liar.id))
            return True
    return False


def _grudges(world: World, person: Person) -> dict[str, float]:
    """From 0 to 1, against each colleague. What a friend did is no reason."""
    felt = {id: 0.5 * (bond.state in ("feud", "rival")) for id, bond in person.bonds.items()}
    for memory in person.memories:
        doer = memory.what.who or ""
        if memory.what.kind in WRONGS and memory.what.whom == person.id and doer in felt:
            felt[doer] += memory.weight(world.tick) / FULL_GRUDGE
    return {id: min(1.0, grudge) * (person.bonds[id].affinity < 45) for id, grudge in felt.items()}


def _plausible(world: World, lie: Lie, victim: Person) -> bool:
    if lie.stake == "romance":
        return world.office.romance
    return lie.stake != "favouritism" or not world.is_lead(victim)
