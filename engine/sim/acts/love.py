"""From a crush to a couple, and sometimes back."""

from engine.sim.acts.act import Act, Outcome, Scores, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY, HOUR
from engine.sim.social import facts, romance


def _days(p: Pair) -> float:
    return (p.world.tick - p.bond.since) / DAY


def _flirt(p: Pair) -> Urge | None:
    if p.urged and (p.dating or romance.possible(p.world, p.me, p.you)):
        return p.as_urged()
    if not p.crush:
        return None
    urge = p.wants(crush=0.9, character=0.2 * (p.am("romantic") - p.am("shy")), insight=0.15 * p.concluded("fond"))
    return urge.recalling(p.between_us(("had_coffee", "comforted", "helped", "partied", "talked_hobby"), 6))


def _confess(p: Pair) -> Urge | None:
    if p.crush and p.urged:
        return p.as_urged()
    if not p.crush or _days(p) < 3 or romance.known_to_be_taken(p.world, p.me, p.you):
        return None
    return p.wants(crush=0.07 * _days(p), memory=0.25 * min(p.times("flirted"), 3), character=-0.2 * p.am("shy"))


def _smitten(p: Pair, base: float) -> Scores | None:
    if not romance.possible(p.world, p.me, p.you):
        return None
    return why(crush=base + p.bond.spark + p.crush - 0.5 * p.pines_elsewhere, likes=0.4 * p.liking)


def _flirts_back(p: Pair) -> Scores | None:
    return why(love=2) if p.dating else _smitten(p, 0.15)


def _sweet_talk(p: Pair) -> Urge | None:
    if not p.dating:
        return None
    memory = p.between_us(("started_dating", "tiff", "slipped", "comforted", "had_coffee", "went_public"), 20)
    return p.wants(love=0.5 + 0.3 * p.liking).recalling(memory)


def _tiff(p: Pair) -> Urge | None:
    if not p.dating:
        return None
    envy = next((m for m in p.recent(("jealous",), 2) if p.you.id in m.what.people), None)
    secret = p.bond.state == "secret_couple"
    urge = p.wants(stress=0.7 * p.strain, grudge=0.4 * p.grudge, jealousy=0.4 * bool(envy),
                   secrecy=secret * min(0.25, 0.02 * _days(p)))  # fmt: skip
    return urge.about(tags=("jealous",) if envy else ())


def _break_up(p: Pair) -> Urge | None:
    if not p.dating or p.bond.affinity > 58:
        return None
    urge = p.wants(dislikes=0.6 - p.liking, memory=0.15 * p.times("tiff"))
    return urge.recalling(p.between_us(("tiff",), 8))


def _go_public(p: Pair) -> Urge | None:
    fact = facts.of_couple(p.world, p.me.id, p.you.id)
    if p.bond.state != "secret_couple" or fact is None or _days(p) < 6:
        return None
    return p.wants(love=0.3 * p.liking, secrecy=0.12 * (len(p.me.beliefs[fact.id].shared) - 1))


ACTS = (
    Act("flirt", "compliments {you} shyly", _flirt, {
        "flirt_back": Outcome("compliments {you} back", _flirts_back, ("fluttered", "fluttered"),
                              "flirted", close="stammers happily", then=romance.kindle),
        "oblivious": Outcome("replies about work, oblivious", lambda p: why(whim=0.6), ("tired", "amused"),
                             close="mutters never mind", then=romance.kindle),
        "cool": Outcome("thanks {you} coolly",
                        lambda p: why(dislikes=0.2 - p.liking, love=romance.taken(p.me)), ("worried", "neutral"),
                        close="apologises, embarrassed"),
    }, tone="tender", cause="heartache", rest=DAY, chains=True, romantic=True, shows_crush=True, icon="heart",
       face="shy", juice=10, friendly=True),
    Act("confess", "confesses to being in love with {you}", _confess, {
        "accept": Outcome("confesses to feeling the same",
                          lambda p: _smitten(p, 0), ("in_love", "in_love"), "started_dating",
                          close="rejoices, and asks to keep it secret", then=romance.begin),
        "reject": Outcome("declines gently", lambda p: why(dislikes=0.8), ("heartbroken", "guilty"), "rejected",
                          by_target=True, close="pretends to be fine", then=romance.reject),
    }, tone="tender", channels=("whisper",), cause="heartache", rest=4 * DAY, turning_point=True, romantic=True,
       drawn_out=("asks since when", "recalls the moment it began"), shows_crush=True, icon="heart", face="shy",
       friendly=True, climax=True),
    Act("sweet_talk", "murmurs something loving to {you}", _sweet_talk, {
        "sweet": Outcome("answers lovingly", lambda p: why(love=0.5 + 0.5 * p.liking), ("fluttered", "fluttered"),
                         "stole_moment", close="sighs that work is waiting"),
        "distracted": Outcome("apologises, too tired", lambda p: why(stress=1.1 * p.strain), ("annoyed", "guilty"),
                              close="sulks a little"),
    }, tone="tender", channels=("whisper",), cause="heartache", rest=DAY + 2 * HOUR, romantic=True, icon="heart",
       face="shy", juice=11, friendly=True),
    Act("tiff", "complains that {you} takes them for granted", _tiff, {
        "make_up": Outcome("apologises sincerely", lambda p: why(love=0.2 + 0.6 * p.liking), ("happy", "guilty"),
                           close="forgives {you}"),
        "sulk": Outcome("denies it, defensively", lambda p: why(stress=0.2 + p.strain, character=0.3 * p.am("proud")),
                        ("hurt", "hurt"), "tiff", close="tells {you} to forget it", then=romance.cool),
    }, tone="tense", channels=("whisper",), cause="heartache", rest=2 * DAY, romantic=True,
       drawn_out=("asks what is wrong", "recalls when it last happened"), icon="storm", face="angry", juice=16),
    Act("break_up", "tells {you} that they should break up", _break_up, {
        "accept": Outcome("accepts it sadly", lambda p: why(dislikes=0.9 - p.liking), ("heartbroken", "heartbroken"),
                          "broke_up", close="says goodbye", then=romance.end),
        "plead": Outcome("begs for one more chance", lambda p: why(love=0.3 + p.liking), ("relieved", "worried"),
                         close="grants one last chance"),
    }, tone="tender", channels=("whisper",), cause="heartache", rest=2 * DAY, turning_point=True, romantic=True,
       drawn_out=("asks why", "explains why"), face="sad", climax=True),
    Act("go_public", "asks {you} whether they should stop hiding that they are dating", _go_public, {
        "agree": Outcome("agrees to tell everyone", lambda p: why(love=0.8 * p.liking), ("relieved", "relieved"),
                         "went_public", close="rejoices nervously", then=romance.go_public),
        "not_yet": Outcome("refuses, not ready yet",
                           lambda p: why(secrecy=0.5, character=0.3 * p.am("shy", "ambitious")),
                           ("annoyed", "guilty"), close="gives in, disappointed"),
    }, tone="tender", channels=("whisper",), cause="heartache", rest=4 * DAY, turning_point=True, romantic=True,
       drawn_out=("asks why now", "explains why"), face="shy", friendly=True, climax=True),
    Act("slip", "calls {you} a pet name by accident",
        lambda p: p.wants(stress=0.35 + 0.35 * p.strain) if p.bond.state == "secret_couple" else None, {
        "cover": Outcome("answers with stiff formality", lambda p: why(secrecy=1), ("guilty", "worried"), "slipped",
                         witnessed=True, close="hastily takes it back", inner="panics"),
    }, channels=("say",), cause="secret", rest=5 * DAY, plannable=False, final=True, romantic=True,
       registers={"open": "casual", "cover": "formal"}, spontaneous=True, icon="heart", face="shy", juice=17),
)  # fmt: skip
