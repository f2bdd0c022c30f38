"""How facts and opinions travel: news, secrets, rumours, invitations and talk behind backs."""

from engine.sim.acts.act import Act, Outcome, Scores, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY, HOUR
from engine.sim.person import bonds
from engine.sim.social import facts, gatherings, hunts, versions
from engine.sim.state.world import Fact
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.kinds import WRONGS

NEWS_HALF_LIFE = 1.5 * DAY
SECRET_HALF_LIFE = 4 * DAY
SCOOP = 0.7  # added to the relish of the player's idea while nobody has heard it
OLD_HAT = 0.55  # the share of the office knowing it, beyond which it is that much less worth telling


def freshness(p: Pair, fact: Fact) -> float:
    """News is told soon after hearing it, and to the first few people."""
    belief = p.me.beliefs[fact.id]
    half_life = SECRET_HALF_LIFE if fact.secret else NEWS_HALF_LIFE
    fresh: float = 0.5 ** ((p.world.tick - belief.tick) / half_life) / (1 + 0.2 * len(belief.shared))
    return fresh * (1.25 if fact.origin == "planted" else 1.0)


def relish(p: Pair, fact: Fact) -> float:
    """An idea or a lie competes with the office's own dramas: it wins as a scoop, and palls once it is everywhere."""
    fresh = freshness(p, fact)
    if fact.origin not in ("planted", "model") and fact.stake is None:
        return 0.7 * fresh
    known = sum(fact.id in person.beliefs for person in p.world.people.values()) / len(p.world.people)
    return 0.7 * fresh + SCOOP * min(1.0, 2 * fresh) * (1 - known / OLD_HAT)


def _share_news(p: Pair) -> Urge | None:
    news = p.news()
    if not news or p.feud:
        return None
    fact = max(news, key=lambda f: freshness(p, f))
    if versions.embroidered(p.world, p.me, fact):
        return None
    urge = p.wants(juicy=relish(p, fact), likes=0.15 * p.liking, character=0.2 * p.am("gossip", "instigate"))
    return urge.telling(fact).about(story=versions.held(p.me, fact), tags=("retold",))


def _tell_secret(p: Pair) -> Urge | None:
    secrets = [f for f in p.untold() if f.secret and p.me.id not in f.about and p.you.id not in f.hidden_from]
    if not secrets:
        return None
    fact = max(secrets, key=lambda f: freshness(p, f))
    fondness = max((p.me.bonds[id].affinity - 50 for id in fact.about if id in p.me.bonds), default=0) / 50
    urge = p.wants(juicy=0.5 * freshness(p, fact), likes=0.3 * p.liking, loyalty=-0.35 * fondness,
                   character=0.3 * p.am("gossip", "instigate") - 0.6 * p.am("discreet"))  # fmt: skip
    version = versions.embroidered(p.world, p.me, fact) or versions.held(p.me, fact)
    return urge.telling(fact).about(story=version, tags=("retold",))


def _confide(p: Pair) -> Urge | None:
    mine = [f for f in p.untold() if f.secret and p.me.id in f.about and p.you.id not in f.hidden_from]
    if not mine or p.bond.affinity < 62 or p.to_boss:
        return None
    fact = min(mine, key=lambda f: len(p.me.beliefs[f.id].shared))
    urge = p.wants(likes=0.6 * p.liking, stress=0.3 * p.strain, insight=0.25 * p.concluded("trusts", "ally"),
                   secrecy=-0.2 * len(p.me.beliefs[fact.id].shared))  # fmt: skip
    return urge.telling(fact)


def _ask_if_true(p: Pair) -> Urge | None:
    if p.move.reason == "hunt" and (found := hunts.to_confront(p.world, p.me)):
        return p.wants(hunt=0.8).telling(found)
    for id, belief in p.me.beliefs.items():
        fact = p.world.facts[id]
        if fact.secret and p.you.id in fact.about and p.me.id not in fact.about and not belief.checked:
            if belief.how == "start" or belief.source in fact.about:
                continue
            urge = p.wants(suspicion=0.4, character=0.4 * p.am("verify", "blunt"), duty=0.4 * p.boss)
            return urge.telling(fact)
    return None


def _backbite(p: Pair) -> Urge | None:
    if p.liking < 0.05 or p.to_boss:
        return None
    wrongs = (m for m in p.recent(WRONGS, 4) if m.what.whom == p.me.id and m.what.who != p.you.id)
    fair_game = (m for m in wrongs if m.what.who in p.me.bonds and p.me.bonds[m.what.who].state not in DATING)
    memory = max(fair_game, key=lambda m: m.importance, default=None)
    if memory is None:
        return None
    urge = p.wants(grudge=memory.weight(p.world.tick) / 12, likes=0.2 * p.liking,
                   character=0.2 * p.am("gossip", "instigate", "socialite") - 0.3 * p.am("discreet"))  # fmt: skip
    return urge.about(other=memory.what.who).recalling(memory)


def _towards_other(p: Pair) -> float:
    bond = p.me.bonds.get(p.move.other or "")
    return (bond.affinity - 50) / 50 if bond else 0.0


def _pry(p: Pair) -> Urge | None:
    memory = p.of_you(("whispered",), 1.5)
    if memory is None:
        return None
    other = memory.what.whom if memory.what.who == p.you.id else memory.what.who
    urge = p.wants(suspicion=0.2 + 0.1 * min(memory.times, 3), character=0.25 * p.am("gossip", "verify"),
                   jealousy=0.4 * (p.crush or p.dating))  # fmt: skip
    return urge.about(other=other).recalling(memory)


def _invite(p: Pair) -> Urge | None:
    for id, belief in p.me.beliefs.items():
        fact = p.world.facts[id]
        if fact.at is None or belief.rsvp != "yes" or fact.at < p.world.tick + HOUR // 2 or p.feud:
            continue
        if p.move.act == "invite" and p.move.fact not in (None, id):
            continue
        if p.you.id not in (*fact.invited, fact.what.who) or p.you.id not in belief.shared:
            urge = p.wants(occasion=1.1 if fact.what.who == p.me.id else 0.4, likes=0.3 * p.liking,
                           crush=0.7 * p.crush, love=1.2 * p.dating,
                           knew=-0.6 * (p.you.id in fact.invited))  # fmt: skip
            last_time = p.between_us(("partied",), 12) or p.by_you(("stood_up",), 12)
            return urge.recalling(last_time).about(fact=id, tags=("bashful",) if p.crush else ())
    return None


def _knows(p: Pair) -> bool:
    return p.move.fact in p.me.beliefs


def _if_new(p: Pair, **parts: float) -> Scores | None:
    return None if _knows(p) else parts


def _asked(p: Pair) -> bool:
    belief = p.me.beliefs.get(p.move.fact or "")
    return belief is not None and belief.rsvp is not None


def _if_free(p: Pair, **parts: float) -> Scores | None:
    return None if _asked(p) or gatherings.clashes(p.world, p.me, p.move.fact) else parts


def _honoured(p: Pair) -> bool:
    return p.world.facts[p.move.fact or ""].what.whom == p.me.id


KNEW = Outcome(
    "replies that it is old news", lambda p: why(knew=1) if _knows(p) else None, close="sighs at being the last to know"
)

ACTS = (
    Act("share_news", "tells {you} the news that {story}", _share_news, {
        "surprised": Outcome("exclaims in surprise", lambda p: _if_new(p, juicy=0.7), ("amused", "curious"),
                             close="comments on the news"),
        "doubt": Outcome("asks how they know", lambda p: _if_new(p, suspicion=0.3, character=p.am("verify")),
                         ("neutral", "curious"), close="explains how they know"),
        "knew": KNEW,
    }, tone="news", rest=2 * HOUR, chains=True, tells=True),
    Act("tell_secret", "reveals to {you} that {story}", _tell_secret, {
        "gasp": Outcome("gasps in disbelief", lambda p: _if_new(p, juicy=0.7), ("amused", "amused"),
                        close="begs {you} to tell nobody"),
        "disapprove": Outcome("scolds {you} for gossiping",
                              lambda p: _if_new(p, character=0.2 + p.am("discreet", "mediate")), ("guilty", "annoyed"),
                              close="apologises for gossiping"),
        "knew": KNEW,
    }, tone="news", channels=("whisper",), cause="secret", rest=DAY, chains=True, tells=True),
    Act("confide", "confides to {you} that {story}", _confide, {
        "support": Outcome("promises to tell nobody", lambda p: _if_new(p, likes=0.6 + 0.5 * p.liking),
                           ("relieved", "happy"), "confided", close="thanks {you}, relieved"),
        "uneasy": Outcome("complains of being burdened with it", lambda p: _if_new(p, stress=p.strain),
                          ("worried", "worried"), "confided", close="begs {you} to tell nobody"),
        "knew": Outcome("admits to having heard already, and explains how they know",
                        lambda p: why(knew=1) if _knows(p) else None,
                        ("shocked", "guilty"), close="panics that it is out", then=facts.discover_leak),
    }, tone="tender", channels=("whisper",), cause="secret", rest=2 * DAY, tells=True,
       drawn_out=("asks how they are coping", "describes how it feels"), face="sad", juice=12, friendly=True),
    Act("ask_if_true", "asks {you} whether it is true that {story}", _ask_if_true, {
        "admit": Outcome("admits it, and asks who told", lambda p: why(likes=0.5 + 0.7 * p.liking),
                         ("curious", "worried"), "confided", by_target=True, close="explains how they know",
                         then=facts.discover_leak),
        "deny": Outcome("denies it", lambda p: why(secrecy=0.5 + 0.5 * p.to_boss, character=0.3 * p.am("proud")),
                        ("curious", "worried"), "denied", by_target=True, close="doubts the denial",
                        inner="panics at being found out", then=facts.face_rumour),
    }, tone="news", channels=("whisper",), cause="secret", rest=DAY, turning_point=True, icon="question", juice=15),
    Act("backbite", "complains to {you} about {other}, because {story}, {when}", _backbite, {
        "join": Outcome("agrees that {other} is awful",
                        lambda p: why(likes=0.4 + 0.4 * p.liking, dislikes=-0.6 * _towards_other(p)),
                        ("happy", "amused"), "backbit", close="thanks {you} for agreeing", then=bonds.take_sides),
        "defend": Outcome("defends {other}",
                          lambda p: why(loyalty=0.15 + _towards_other(p), character=0.4 * p.am("mediate", "kind")),
                          ("annoyed", "neutral"), "backbit",
                          close="grumbles that {you} is on the wrong side", then=bonds.stand_up_for),
    }, tone="news", channels=("whisper",), rest=DAY, chains=True, claims=True,
       drawn_out=("asks for the whole story", "describes what hurt most"), face="angry", juice=7, friendly=True),
    Act("pry", "asks {you} what the whispering with {other} was about", _pry, {
        "evade": Outcome("dodges the question", lambda p: why(secrecy=1), ("curious", "worried"),
                         close="warns that they will find out"),
    }, tone="news", channels=("say",), cause="secret", rest=2 * DAY, icon="question", juice=5),
    Act("invite", "invites {you} to {party}, {at}", _invite, {
        "accept": Outcome("accepts",
                          lambda p: _if_free(p, likes=0.5 + 0.5 * p.liking, crush=p.crush, occasion=3 * _honoured(p),
                                             love=2 * p.dating,
                                             character=0.3 * p.am("socialite") - 0.2 * p.am("mz_newbie")),
                          ("happy", "happy"), "invited",
                          close="promises that it will be fun", inner="doubts they will really go",
                          then=gatherings.accept),
        "decline": Outcome("declines", lambda p: _if_free(p, stress=0.7 * p.strain, grudge=p.grudge),
                           ("tired", "neutral"), "turned_down", by_target=True, close="repeats that {you} is welcome",
                           then=gatherings.decline),
        "clash": Outcome("declines, having other plans",
                         lambda p: why(clash=1) if not _asked(p) and _if_free(p) is None else None,
                         close="repeats that {you} is welcome", then=gatherings.decline),
        "knew": Outcome("replies that they are already invited", lambda p: why(knew=1) if _asked(p) else None),
    }, rest=HOUR // 2, chains=True, tells=True, drawn_out=("asks what is planned", "describes what there will be"),
       face="happy", friendly=True),
)  # fmt: skip
