"""What people do about a rumour with something at stake: pass it on, act on it, or take it to its subject."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from engine.sim.acts.act import Act, Outcome, Scores, why
from engine.sim.acts.gossip import KNEW, freshness, relish
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY, HOUR
from engine.sim.person import bonds, stress
from engine.sim.social import facts, stakes, versions
from engine.sim.state.scene import Move
from engine.sim.state.world import Fact, World
from engine.sim.vocab.claims import ACCUSATIONS, STAKES, Stake

SINKS_IN = HOUR  # before anyone acts on what they have heard
OFFICIAL_MATTERS: tuple[Stake, ...] = ("favouritism", "misconduct")  # a lead neither is fed these idly nor repeats them


def _naming(urge: Urge, p: Pair, fact: Fact, *tags: str) -> Urge:
    version = versions.held(p.me, fact)
    other = version.who if version.who in p.me.bonds and version.who != p.you.id else None
    return urge.about(fact=fact.id, story=version, other=other, tags=(*stakes.tags(fact), *tags))


def _to_pass_on(p: Pair) -> Fact | None:
    def tellable(fact: Fact) -> bool:
        version = versions.held(p.me, fact)
        if fact.stake in OFFICIAL_MATTERS and (p.to_boss or (p.boss and p.me.beliefs[fact.id].source)):
            return False
        return not stakes.accuses(fact, version, p.me) and version.who != p.you.id and stakes.is_live(p.world, fact)

    rumours = (fact for fact in p.untold() if fact.stake and tellable(fact))
    return None if p.feud else max(rumours, key=lambda fact: freshness(p, fact), default=None)


def _eager(p: Pair, fact: Fact) -> Urge:
    subject = p.me.bonds.get(versions.held(p.me, fact).who or "") if fact.stake in ACCUSATIONS else None
    fondness = (subject.affinity - 50) / 50 if subject else 0.0
    return p.wants(juicy=0.1 + relish(p, fact), likes=0.15 * p.liking, loyalty=-0.2 * fondness,
                   character=0.2 * p.am("gossip", "instigate"), grudge=0.5 * (fact.author == p.me.id))  # fmt: skip


def _spread(p: Pair) -> Urge | None:
    fact = _to_pass_on(p)
    if fact is None or versions.embroidered(p.world, p.me, fact):
        return None
    return _naming(_eager(p, fact), p, fact, "retold", *("liar",) * (fact.author == p.me.id))


def _embroider(p: Pair) -> Urge | None:
    fact = _to_pass_on(p) or max(p.news(), key=lambda f: freshness(p, f), default=None)
    version = versions.embroidered(p.world, p.me, fact) if fact and not p.feud else None
    if fact is None or version is None or version.who == p.you.id or (version.twists[-1] == "top" and p.to_boss):
        return None
    urge = p.wants(juicy=relish(p, fact), likes=0.15 * p.liking, character=0.2 * p.am("gossip", "instigate"))
    other = version.who if version.who in p.me.bonds else None
    tags = ("retold", f"twist={version.twists[-1]}")
    return (_eager(p, fact) if fact.stake else urge).telling(fact).about(story=version, other=other, tags=tags)


def _on_my_mind(p: Pair, *among: Stake) -> Iterator[Fact]:
    for fact in stakes.believed(p.world, p.me, among):
        if p.move.fact in (None, fact.id) and p.world.tick - p.me.beliefs[fact.id].tick >= SINKS_IN:
            yield fact


def _between_us(p: Pair, stake: Stake) -> Fact | None:
    """One that I know they have heard too."""
    known = (f for f in _on_my_mind(p, stake) if f.id in p.you.beliefs and p.you.id in p.me.beliefs[f.id].shared)
    return None if p.feud else next(known, None)


def _flight(p: Pair) -> float:
    """Above 0 a threat sends me looking for work, and below it to the lead's desk."""
    lead = p.world.lead()
    regard = p.me.bonds[lead.id].affinity if lead and lead is not p.me else 50
    return p.am("mz_newbie", "anxious", "blunt", "coast") - p.am("socialite", "impress", "tactful") + (52 - regard) / 15


def _job_hunt(p: Pair) -> Urge | None:
    fact = _between_us(p, "threat")
    if fact is None or p.boss or p.to_boss or _flight(p) <= 0:
        return None
    return _naming(
        p.wants(rumour=0.6 * stakes.credence(p.me, fact), stress=0.3 * p.strain, likes=0.2 * p.liking), p, fact
    )


def _flatter(p: Pair) -> Urge | None:
    fact = next(_on_my_mind(p, "threat"), None) if p.to_boss and not p.boss else None
    if fact is None or p.feud or _flight(p) > 0:
        return None
    return _naming(p.wants(rumour=0.7 * stakes.credence(p.me, fact), stress=0.3 * p.strain), p, fact, "retold")


def _daydream(p: Pair) -> Urge | None:
    fact = _between_us(p, "windfall") if p.world.since("daydream") > DAY // 2 else None
    if fact is None or (fact.about and p.me.id not in fact.about and p.you.id in fact.about):
        return None
    return _naming(p.wants(rumour=0.7 * stakes.credence(p.me, fact), likes=0.2 * p.liking), p, fact)


def _about_you(p: Pair, *among: Stake) -> Fact | None:
    """One that I have not taken up with them. Once they know of it, only the first few bother."""
    for fact in _on_my_mind(p, *among):
        mine = p.me.beliefs[fact.id]
        if p.you.id in fact.about and versions.held(p.me, fact).who == p.you.id and not mine.checked:
            raised = sum(o.beliefs[fact.id].checked for o in p.world.people.values() if fact.id in o.beliefs)
            if fact.author != p.me.id and raised < 3:
                return fact
    return None


def _tip_off(p: Pair) -> Urge | None:
    fact = _about_you(p, "misconduct", "favouritism") if p.liking >= -0.1 else None
    if fact is None or fact.id in p.you.beliefs:  # anyone can see from their face that they have heard
        return None
    urge = p.wants(concern=0.55, likes=0.5 * p.liking, character=0.2 * p.am("kind", "care", "verify", "mediate"))
    return _naming(urge, p, fact, "retold")


def _needle(p: Pair) -> Urge | None:
    fact = _about_you(p, "favouritism") if p.liking < 0.1 and not (p.boss or p.to_boss) else None
    if fact is None:
        return None
    urge = p.wants(jealousy=0.65, dislikes=-0.4 * p.liking, character=0.2 * p.am("ambitious", "blunt", "instigate"))
    return _naming(urge, p, fact, "retold")


def _wink(p: Pair) -> Urge | None:
    fact = None if p.feud or p.dating or p.crush else _about_you(p, "romance")
    if fact is None:
        return None
    urge = p.wants(juicy=0.65, character=0.2 * p.am("romantic", "gossip", "joke"), rank=-0.3 * p.to_boss)
    return _naming(urge, p, fact, "retold")


def _report(p: Pair) -> Urge | None:
    for fact in _on_my_mind(p, "misconduct") if p.to_boss else ():
        subject = p.me.bonds.get(versions.held(p.me, fact).who or "")
        unheard = fact.id not in p.you.beliefs and p.you.id != versions.held(p.me, fact).who
        if subject and unheard and p.me.id not in fact.about:
            urge = p.wants(duty=0.6 + 0.2 * p.am("worker", "impress"), grudge=(50 - subject.affinity) / 60)
            return _naming(urge, p, fact, "retold")
    return None


def _ask_around(p: Pair) -> Urge | None:
    """Asking who has heard it is one more way in which it gets about."""
    mine = (f for f in _on_my_mind(p, *ACCUSATIONS) if p.me.id in f.about and versions.held(p.me, f).who == p.me.id)
    fact = next((f for f in mine if p.you.id not in p.me.beliefs[f.id].shared), None)
    if fact is None or p.liking < 0:
        return None
    return _naming(p.wants(rumour=0.7, likes=0.3 * p.liking, stress=0.2 * p.strain), p, fact, "retold").about(
        topic=stakes.gist(fact)
    )


def _fact(p: Pair) -> Fact:
    return p.world.facts[p.move.fact or ""]


def _if_new(p: Pair, **parts: float) -> Scores | None:
    return None if p.move.fact in p.me.beliefs else parts


def _taken_as(stake: Stake) -> Callable[[Pair], Scores | None]:
    return lambda p: _if_new(p, juicy=0.7) if _fact(p).stake == stake else None


def _doubting(p: Pair) -> Scores | None:
    return _if_new(p, suspicion=0.25, character=p.am("verify") + 0.2 * p.am("calm"))


def _rattled(p: Pair, **parts: float) -> Scores:
    """The guilty give themselves away more often, but the innocent blush too."""
    return why(secrecy=0.5 * _fact(p).true, **parts)


def _raised(world: World, move: Move) -> None:
    beliefs, id = world.people[move.actor].beliefs, move.fact or ""
    beliefs[id] = replace(beliefs[id], checked=True)
    facts.share(world, world.facts[id], (move.actor, move.target))


def _calmed(world: World, move: Move) -> None:
    stress.relieve(world.people[move.actor], 4)


def _noted(world: World, move: Move) -> None:
    bonds.nudge(world, world.people[move.target], move.other or "", -6)


ACTS = (
    Act("spread_rumour", "tells {you} the rumour that {story}", _spread, {
        "dread": Outcome("exclaims in dismay", _taken_as("threat"), close="admits to being frightened too"),
        "cheer": Outcome("exclaims in delight", _taken_as("windfall"), ("happy", "happy"), close="shares the hope"),
        "resent": Outcome("complains that it is unfair", _taken_as("favouritism"), close="agrees bitterly"),
        "tut": Outcome("exclaims, scandalised", _taken_as("misconduct"), close="warns {you} to be careful"),
        "swoon": Outcome("begs for details", _taken_as("romance"), ("amused", "amused"), close="promises more soon"),
        "doubt": Outcome("refuses to believe it without proof", _doubting, close="insists that time will tell"),
        "knew": KNEW,
    }, tone="news", rest=2 * HOUR, final=True, tells=True, stakes=STAKES, icon="exclaim", juice=8),
    Act("embroider", "tells {you}, with relish, that {story}", _embroider, {
        "swallow": Outcome("exclaims, believing every word", lambda p: _if_new(p, juicy=0.7), ("amused", "curious"),
                           close="swears to it"),
        "doubt": Outcome("asks how they know that last part", _doubting, close="dodges the question"),
        "knew": Outcome("replies that the story keeps growing",
                        lambda p: why(knew=1) if p.move.fact in p.me.beliefs else None, close="defends this version"),
    }, tone="news", rest=2 * HOUR, chains=True, tells=True, juice=6),
    Act("job_hunt", "admits to {you} to looking for another job, having heard that {story}", _job_hunt, {
        "join": Outcome("admits to being tempted too", lambda p: why(stress=0.3 + 0.7 * p.strain),
                        ("curious", "curious"), "job_hunted", close="promises to share what turns up"),
        "talk_down": Outcome("urges {you} not to rush",
                             lambda p: why(character=0.35 + 0.4 * p.am("calm", "verify", "mediate")),
                             ("neutral", "worried"), "job_hunted", close="insists on looking anyway", then=_calmed),
    }, tone="news", channels=("whisper",), cause="rumour", rest=5 * DAY, final=True, stakes=("threat",), face="sad",
       juice=10, invents=True),
    Act("flatter", "flatters {you}, and lets slip the rumour that {story}", _flatter, {
        "lap_up": Outcome("thanks {you}, pleased", lambda p: why(character=0.4 + 0.3 * p.am("proud", "impress")),
                          ("happy", "grateful"), "flattered", close="flatters some more",
                          inner="knows what this is about, and enjoys it anyway"),
        "see_through": Outcome("tells {you} to stop it and go back to work",
                               lambda p: why(suspicion=0.4, character=0.3 * p.am("verify", "blunt"), grudge=p.grudge),
                               ("embarrassed", "tired"), "flattered", close="retreats, still flattering"),
    }, channels=("say",), cause="rumour", rest=5 * DAY, final=True, tells=True, stakes=("threat",), face="happy",
       juice=9),
    Act("daydream", "tells {you} what they will do, now that {story}", _daydream, {
        "join": Outcome("tells of a plan of their own", lambda p: why(likes=0.55 + 0.4 * p.liking), ("happy", "happy"),
                        "daydreamed", close="approves of it"),
        "caution": Outcome("warns {you} not to count on it",
                           lambda p: why(character=0.3 + 0.4 * p.am("verify", "anxious", "blunt")),
                           close="refuses to be discouraged"),
    }, rest=5 * DAY, final=True, stakes=("windfall",), icon="sparkle", face="happy", juice=6),
    Act("tip_off", "warns {you} that people are saying that {story}", _tip_off, {
        "protest": Outcome("denies it hotly", lambda p: why(character=0.5 + 0.2 * p.am("proud", "hot_tempered")),
                           ("worried", "grateful"), "tipped_off", close="advises keeping calm"),
        "squirm": Outcome("asks, rattled, who else has heard",
                          lambda p: _rattled(p, stress=0.3 + 0.2 * p.am("anxious")),
                          ("worried", "grateful"), "tipped_off", close="notes that this is no denial"),
    }, tone="tender", channels=("whisper",), cause="rumour", rest=DAY, tells=True, opens=_raised,
       stakes=("misconduct", "favouritism"), icon="sweat", juice=13),
    Act("needle", "taunts {you} with the rumour that {story}", _needle, {
        "bristle": Outcome("retorts that they earned their place",
                           lambda p: why(character=0.5 + 0.3 * p.am("proud", "hot_tempered")),
                           ("annoyed", "hurt"), "sniped", close="sneers"),
        "shrink": Outcome("mumbles, unable to answer", lambda p: _rattled(p, character=0.2 + 0.3 * p.am("shy")),
                          ("neutral", "embarrassed"), "sniped", close="takes that for a yes"),
    }, tone="tense", channels=("say",), cause="rumour", rest=2 * DAY, tells=True, opens=_raised,
       stakes=("favouritism",), face="angry", juice=12),
    Act("wink", "teases {you} with the rumour that {story}", _wink, {
        "blush": Outcome("stammers, blushing", lambda p: _rattled(p, character=0.2 + 0.3 * p.am("shy", "romantic")),
                         ("amused", "fluttered"), "bantered", close="takes that for a yes"),
        "scoff": Outcome("scoffs at it", lambda p: why(character=0.5 + 0.2 * p.am("blunt", "calm")),
                         ("amused", "annoyed"), "denied", by_target=True, close="doubts the denial"),
    }, tone="news", channels=("whisper",), cause="rumour", rest=2 * DAY, tells=True, opens=_raised,
       final=True, stakes=("romance",), icon="heart", face="happy", juice=11),
    Act("report", "reports to {you} the rumour that {story}", _report, {
        "note": Outcome("promises to look into it", lambda p: why(duty=0.6), ("neutral", "worried"), "reported",
                        close="asks not to be named", then=_noted),
        "rebuke": Outcome("scolds {you} for telling tales",
                          lambda p: why(character=0.35 + 0.4 * p.am("verify", "kind", "discreet")),
                          ("embarrassed", "annoyed"), "reported", close="protests that they meant well"),
    }, tone="news", channels=("whisper",), cause="rumour", rest=3 * DAY, tells=True, stakes=("misconduct",), juice=12),
    Act("ask_around", "asks {you} whether they have heard what is said of them: {topic}", _ask_around, {
        "unaware": Outcome("replies that they had not, until now", lambda p: _if_new(p, whim=1),
                           close="regrets having asked"),
        "knew": Outcome("admits to having heard it", lambda p: why(knew=1) if p.move.fact in p.me.beliefs else None,
                        ("worried", "guilty"), close="despairs that it has got so far"),
    }, tone="tender", channels=("whisper",), cause="rumour", rest=2 * DAY, tells=True, stakes=ACCUSATIONS, face="sad",
       final=True, juice=9),
)  # fmt: skip
