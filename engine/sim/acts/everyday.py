"""Greetings, small talk and the small kindnesses that friendships are made of."""

from engine.sim.acts.act import WORKING, Act, Outcome, Scores, why
from engine.sim.acts.pair import STILL_SMARTING, Pair, Urge
from engine.sim.base import clock
from engine.sim.base.clock import DAY, HOUR
from engine.sim.person import bonds, plans
from engine.sim.social import gatherings, invention
from engine.sim.state.memory import Memory
from engine.sim.vocab.kinds import KINDNESSES, Kind
from engine.sim.vocab.subjects import JOKES

WORTH_A_FOLLOW_UP: tuple[Kind, ...] = (
    "talked_hobby", "discussed", "joked", "grumbled", "bantered", "had_coffee", "partied",
    "turned_down", "made_up", "dropped_formality", "comforted", "apologised",
)  # fmt: skip
WORTH_A_MOAN: tuple[Kind, ...] = (
    "overtime", "botched", "called_meeting", "project_slipped", "project_failed", "project_changed",
)  # fmt: skip
WORTH_REMARK: tuple[Kind, ...] = ("project_began", "project_succeeded", "gathered", "got_coffee", "joined", "left")
A_BAD_DAY: tuple[Kind, ...] = ("botched", "near_limit", "blew_up", "blamed", "quarrelled", "fell_out")


def _greet(p: Pair) -> Urge | None:
    if clock.day_of(p.bond.talked) == p.world.day:
        return None
    last_night = p.any_memory(("overtime", "gathered"), 1)
    shared = last_night if last_night and last_night.tick >= p.you.joined else None
    return p.wants(occasion=1.15, likes=0.3 * p.liking).recalling(shared)


def _goodbye(p: Pair) -> Urge | None:
    if p.me.action.activity not in ("work", "overtime") or plans.minutes_left(p.world, p.me) > 35:
        return None
    today = p.between_us(("helped", "comforted", "had_coffee", "joked", "praised"), 0.8)
    return p.wants(occasion=1.05, likes=0.2 * p.liking).recalling(today)


def _hobby(p: Pair) -> Urge | None:
    if not (topics := p.me.persona.topics):
        return None
    urge = p.wants(whim=0.42, likes=0.3 * p.liking, character=0.15 * p.am("slacker"), deadline=-0.2 * p.pressure)
    return urge.about(topic=p.world.dice.pick(topics, "hobby", p.me.id))


def _complain(p: Pair) -> Urge | None:
    if p.to_boss or p.strain < 0.3:
        return None
    moans = p.in_your_time(WORTH_A_MOAN, 3)
    memory = next((m for m in moans if not m.raised and p.you.id != m.what.who != p.me.id), None)
    urge = p.wants(stress=0.8 * p.strain, likes=0.2 * p.liking, character=0.25 * p.am("slacker"))
    return urge.recalling(memory)


def _botched_today(p: Pair, work: Memory) -> bool:
    slip = ("botched", p.you.id, work.what.text)
    today = (m.what for m in p.you.memories if clock.day_of(m.tick) == p.world.day)
    return any((what.kind, what.who, what.text) == slip for what in today)


def _praise(p: Pair) -> Urge | None:
    memory = p.of_you(("finished",)) or p.by_you(("handed_over",), 2)
    if memory and _botched_today(p, memory):
        memory = None
    if p.urged:
        return p.as_urged(memory if memory and memory.what.who == p.you.id else None)
    if memory is None or memory.what.who != p.you.id:
        return None
    urge = p.wants(memory=0.4, likes=0.3 * p.liking, character=0.2 * p.am("socialite", "kind", "care"))
    return urge.recalling(memory)


def _tease(p: Pair) -> Urge | None:
    if p.to_boss and not p.am("instigate"):
        return None
    memory = p.of_you(("botched", "skipped_overtime", "slipped"))
    urge = p.wants(whim=0.2, character=0.25 * p.am("joke", "instigate", "blunt"), memory=0.3 * bool(memory))
    return urge.recalling(memory)


def _follow_up(p: Pair) -> Urge | None:
    memory = p.between_us(WORTH_A_FOLLOW_UP, 12)
    if memory is None or clock.day_of(memory.tick) == p.world.day:
        return None
    return p.wants(memory=0.7, likes=0.1 * p.liking).recalling(memory)


def _thank(p: Pair) -> Urge | None:
    memory = p.by_you(KINDNESSES)
    return p.wants(gratitude=0.6, likes=0.1 * p.liking).recalling(memory) if memory else None


def _thank_coffee(p: Pair) -> Urge | None:
    """Wanted so much that it is seldom crowded out: the player is waiting for it."""
    memory = p.by_you(("coffee_from",), 1)
    return p.wants(coffee=4.0).about(memory=memory.id) if memory else None


def _fibs(p: Pair) -> Scores | None:
    if not invention.allowed(p.world, lie=True):
        return None
    return why(character=0.35 + 0.4 * p.am("slacker", "socialite", "impress"), crush=p.crush)


def _remark(p: Pair) -> Urge | None:
    # Someone who thinks they know who sent a coffee does not wonder aloud.
    solved = ("got_coffee",) if p.any_memory(("coffee_from",), 1.5) else ()
    fresh = (m for m in p.in_your_time(WORTH_REMARK, 1.5) if not m.raised and m.what.kind not in solved)
    # One's own arrival is news only to the others.
    memory = next((m for m in fresh if (m.what.kind, m.what.who) != ("joined", p.me.id)), None)
    return p.wants(memory=0.62).recalling(memory) if memory else None


def _toast(p: Pair) -> Urge | None:
    party = gatherings.attended_by(p.world, p.me)
    return p.wants(occasion=1.5).about(fact=party.id) if party else None


def _invite_coffee(p: Pair) -> Urge | None:
    if p.put_off("turned_down") > STILL_SMARTING:
        return None
    urge = p.wants(
        whim=0.15,
        likes=0.3 * p.liking,
        stress=0.2 * p.strain,
        crush=0.4 * p.crush,
        insight=0.2 * p.concluded("fond", "trusts"),
    )
    return urge.recalling(p.between_us(("had_coffee", "grumbled"), 10) or p.by_you(("turned_down",), 10))


def _comfort(p: Pair) -> Urge | None:
    if p.urged:
        return p.as_urged(p.of_you(A_BAD_DAY, 2))
    # A model plans for later, by when the worst may be over.
    if p.you.stress < (40 if p.move.by == "model" else 60) or p.liking < 0:
        return None
    urge = p.wants(concern=0.35, likes=0.3 * p.liking, character=0.3 * p.am("kind", "care"), crush=0.3 * p.crush)
    return urge.recalling(p.of_you(A_BAD_DAY, 2))


def _drop_formality(p: Pair) -> Urge | None:
    if p.bond.casual or p.dating or p.junior or p.boss or p.bond.affinity < 74:
        return None
    return p.wants(likes=0.5 * p.liking, insight=0.3 * p.concluded("trusts", "ally"))


ACTS = (
    Act("greet", "wishes {you} good morning", _greet, {
        "warm": Outcome("greets back", lambda p: why(occasion=0.6, likes=0.4 * p.liking),
                        close="wishes {you} a good day"),
        "flat": Outcome("mumbles a tired hello", lambda p: why(stress=0.9 * p.strain, dislikes=-p.liking)),
    }, channels=("say",), phases=("arrival",), plannable=False, face="happy", friendly=True),
    Act("goodbye", "wishes {you} good night", _goodbye, {
        "reply": Outcome("wishes {you} good night too", lambda p: why(occasion=1), close="says see you tomorrow",
                         then=plans.call_it_a_day),
    }, channels=("say",), phases=("evening",), plannable=False, final=True, friendly=True),
    Act("small_talk", "asks {you} about life outside work",
        lambda p: p.wants(whim=0.6, likes=0.2 * p.liking, character=0.1 * p.am("socialite")), {
        "reply": Outcome("answers gladly", lambda p: why(whim=0.7, likes=0.4 * p.liking),
                         ("amused", "amused"), "chatted", close="quips about that"),
        "curt": Outcome("refuses to chat", lambda p: why(stress=0.7 * p.strain, dislikes=-0.6 * p.liking),
                        ("tired", "neutral"), close="apologises for asking"),
    }, channels=("say",), rest=HOUR, plannable=False, friendly=True, signature=True),
    Act("remark", "remarks to {you} that {story}", _remark, {
        "reply": Outcome("comments on it", lambda p: why(whim=1), ("curious", "curious"), "chatted",
                         close="quips about that"),
    }, channels=("say",), rest=DAY, plannable=False, shares_story=True, friendly=True),
    Act("hobby", "enthuses to {you} about {topic}", _hobby, {
        "curious": Outcome("asks a curious question", lambda p: why(whim=0.4, likes=0.6 * p.liking, crush=p.crush),
                           ("happy", "curious"), "talked_hobby", close="answers it happily"),
        "bored": Outcome("replies politely, bored", lambda p: why(stress=0.6 * p.strain, busy=0.15 * p.load),
                         ("happy", "tired"), "talked_hobby", inner="is bored stiff"),
    }, channels=("say",), rest=DAY, plannable=False, face="happy", friendly=True),
    # Only a model thinks up a topic, so this act is legal only as an intention that already has one.
    Act("bring_up", "chats to {you} about {topic}",
        lambda p: p.wants(planned=0.8).about(topic=p.move.topic) if p.move.act == "bring_up" else None, {
        "agree": Outcome("answers openly, taking it well", lambda p: why(whim=0.5, likes=0.6 * p.liking),
                         ("curious", "curious"), "discussed", close="suggests what to do now"),
        "differ": Outcome("objects, or dodges it",
                          lambda p: why(stress=0.5 * p.strain, character=0.3 * p.am("blunt", "verify")),
                          ("tired", "neutral"), "discussed", close="argues back"),
    }, rest=0, plannable=False, drawn_out=("asks what they have in mind", "explains what they think"), own_topic=True),
    Act("joke", "jokes to {you} about this workplace",
        lambda p: p.wants(whim=0.15, likes=0.15 * p.liking, character=0.3 * p.am("joke", "slacker")), {
        "laugh": Outcome("laughs and adds to it", lambda p: why(whim=0.4, likes=0.5 * p.liking, crush=p.crush),
                         ("amused", "amused"), "joked", close="boasts of being funny"),
        "groan": Outcome("groans at it", lambda p: why(stress=0.6 * p.strain, character=0.3 * p.am("worker")),
                         close="defends the joke"),
    }, channels=("say",), plannable=False, icon="note", face="happy", juice=1, friendly=True,
       signature=True),
    Act("complain", "complains to {you} about work", _complain, {
        "agree": Outcome("agrees, and complains too", lambda p: why(stress=0.6 * p.strain, likes=0.3 + 0.5 * p.liking),
                         ("happy", "amused"), "grumbled", close="thanks {you} for listening"),
        "dismiss": Outcome("tells {you} to stop whining",
                           lambda p: why(character=0.35 * p.am("blunt", "worker"), dislikes=-0.5 * p.liking),
                           ("annoyed", "neutral"), "dismissed", by_target=True, close="regrets mentioning it"),
    }, drawn_out=("asks what happened", "describes what went wrong today"), airs_worry=True, face="tired",
       friendly=True),
    Act("praise", "praises {you}, because {story}", _praise, {
        "pleased": Outcome("thanks {you}, pleased",
                           lambda p: why(likes=0.7 + 0.5 * p.liking), ("happy", "grateful"), "praised",
                           close="insists that it is deserved"),
        "suspicious": Outcome("asks what {you} really wants", lambda p: why(grudge=p.grudge, dislikes=-p.liking),
                              close="denies wanting anything"),
    }, channels=("say",), chains=True, icon="sparkle", face="happy", friendly=True),
    Act("tease", "teases {you}", _tease, {
        "banter": Outcome("teases back", lambda p: why(likes=0.45 + 0.7 * p.liking, character=0.3 * p.am("joke")),
                          ("amused", "amused"), "bantered", close="admits defeat"),
        "stung": Outcome("objects that it is not funny",
                         lambda p: why(stress=0.8 * p.strain, grudge=0.5 * p.grudge, character=0.3 * p.am("proud")),
                         ("guilty", "embarrassed"), "mocked", close="protests that it was only a joke"),
    }, channels=("say",), cause="criticism", face="happy", juice=2, subjects=JOKES, friendly=True),
    Act("follow_up", "reminds {you} that {story}, {when}", _follow_up, {
        "warm": Outcome("recalls one detail of it", lambda p: why(memory=0.7, likes=0.5 * p.liking), ("happy", "happy"),
                        close="hopes for more such days"),
        "vague": Outcome("admits to having forgotten", lambda p: why(stress=0.6 * p.strain, dislikes=-0.5 * p.liking)),
    }, rest=2 * HOUR, shares_story=True, friendly=True),
    Act("thank", "thanks {you}, because {story}, {when}", _thank, {
        "modest": Outcome("replies that it was nothing", lambda p: why(likes=0.7), ("happy", "happy"), "thanked",
                          close="promises to repay it"),
        "cash_in": Outcome("demands a treat in return",
                           lambda p: why(character=0.3 + 0.4 * p.am("slacker", "joke", "mz_newbie")),
                           ("amused", "happy"), "thanked", close="agrees to the price"),
    }, chains=True, shares_story=True, face="happy", friendly=True),
    Act("thank_coffee", "thanks {you} for an iced americano left on the desk", _thank_coffee, {
        "deny": Outcome("denies having left it", lambda p: why(character=0.6 + 0.4 * p.am("worker", "verify")),
                        ("curious", "amused"), close="wonders who it was, then", then=bonds.unlearn_sender),
        "claim": Outcome("claims the credit", _fibs,
                         ("grateful", "amused"), "thanked", inner="knows they sent no coffee"),
    }, channels=("say",), rest=HOUR, face="happy"),
    Act("invite_coffee", "invites {you} for a coffee now", _invite_coffee, {
        "accept": Outcome("agrees", lambda p: why(likes=0.4 + 0.6 * p.liking, character=0.4 * p.am("slacker")),
                          ("happy", "happy"), "had_coffee",
                          close="urges {you} to come along", then=plans.break_together),
        "decline": Outcome("declines, too busy", lambda p: why(busy=0.25 * p.load, deadline=0.4 * p.pressure),
                           ("tired", "neutral"), "turned_down", by_target=True, close="suggests another time"),
    }, channels=("say",), phases=WORKING, during=("work",), rest=DAY,
       drawn_out=("asks what the occasion is", "explains why, playfully"), friendly=True),
    Act("comfort", "asks {you}, who looks worn out, if all is well", _comfort, {
        "open_up": Outcome("admits that it is hard", lambda p: why(likes=0.5 + p.liking), ("happy", "relieved"),
                           "comforted", close="offers support"),
        "brush_off": Outcome("claims to be fine", lambda p: why(character=0.4 + 0.4 * p.am("proud", "socialite")),
                             ("worried", "neutral"), inner="is not fine at all"),
    }, tone="tender", cause="personal", airs_worry=True, juice=4),
    Act("drop_formality", "suggests to {you} that they speak casually from now on", _drop_formality, {
        "accept": Outcome("agrees, casually", lambda p: why(likes=1.4 * p.liking), ("happy", "happy"),
                          "dropped_formality", close="rejoices, casually", then=bonds.drop_formality),
        "decline": Outcome("declines, preferring to stay polite",
                           lambda p: why(character=0.5 + 0.3 * p.am("worker", "shy")),
                           ("tired", "neutral"), close="accepts that"),
    }, tone="tender", rest=5 * DAY, registers={"accept": "casual", "accept_close": "casual"}, face="shy",
       friendly=True),
    Act("toast", "raises a toast at {party}", _toast, {
        "cheer": Outcome("cheers", lambda p: why(occasion=1), ("happy", "happy")),
    }, channels=("say",), during=("party",), rest=DAY, plannable=False, crowd=True, icon="cake", face="happy"),
)  # fmt: skip
