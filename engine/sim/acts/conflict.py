"""Quarrels, feuds and their repair."""

from engine.sim.acts.act import Act, Outcome, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY
from engine.sim.person import bonds, stress
from engine.sim.vocab.kinds import WRONGS, Kind
from engine.sim.vocab.subjects import DIGS, STRAWS

WORTH_AN_APOLOGY: tuple[Kind, ...] = (
    "mocked", "blamed", "took_credit", "betrayed", "quarrelled", "sniped", "blew_up", "stood_up", "broke_promise",
)  # fmt: skip


def _confront(p: Pair) -> Urge | None:
    if p.urged:
        return p.as_urged(p.by_you(WRONGS, 14))
    memory = p.by_you(WRONGS)
    if memory is None or p.feud or p.dating or memory.importance < 5:
        return None
    urge = p.wants(grudge=0.7 * p.grudge, stress=0.2 * p.strain, insight=0.3 * p.concluded("wary", "enemy"),
                   character=0.2 * p.am("hot_tempered", "blunt", "proud") - 0.25 * p.am("socialite", "shy", "calm"),
                   rank=-0.25 * p.to_boss)  # fmt: skip
    return urge.recalling(memory)


def _snipe(p: Pair) -> Urge | None:
    if p.bond.state not in ("feud", "rival", "wary") or (p.to_boss and not p.feud):
        return None
    urge = p.wants(dislikes=0.15 - 0.4 * p.liking, grudge=0.25 * p.grudge, insight=0.2 * p.concluded("enemy"),
                   character=0.2 * p.am("instigate", "blunt"))  # fmt: skip
    return urge.recalling(p.by_you(WRONGS, 8))


def _cooled(p: Pair) -> float:
    """Days since a feud began."""
    return (p.world.tick - p.bond.since) / DAY if p.feud else 0


def _apologise(p: Pair) -> Urge | None:
    memory = p.by_me(WORTH_AN_APOLOGY, 8)
    if p.urged:
        return p.as_urged(memory)
    if memory is None and not p.feud:
        return None
    cooled = _cooled(p)
    if p.feud and cooled < 1.5:
        return None
    urge = p.wants(guilt=0.25 + 0.08 * cooled + 0.4 * bool(memory and memory.what.kind == "blew_up"),
                   likes=0.3 * p.liking, stress=-0.2 * p.strain, concern=0.5 * bool(_urged(p)),
                   character=0.2 * p.am("kind", "tactful", "mediate") - 0.25 * p.am("proud"))  # fmt: skip
    return urge.recalling(memory or bonds.falling_out(p.me, p.you.id))


def _urged(p: Pair) -> bool:
    """Whether a mediator has lately softened me towards them."""
    return any(m.what.whom == p.me.id and m.what.other == p.you.id for m in p.recent(("mediated",), 3))


def _mediate(p: Pair) -> Urge | None:
    for memory in p.recent(("fell_out", "quarrelled", "blew_up"), 8):
        pair = (memory.what.who, memory.what.whom)
        if p.you.id in pair and p.me.id not in pair and not p.feud:
            other = pair[pair[0] == p.you.id]
            if other in p.you.bonds and p.you.bonds[other].affinity < 42:
                urge = p.wants(concern=0.2, character=0.5 * p.am("mediate") + 0.15 * p.am("care"), duty=0.2 * p.boss)
                return urge.about(other=other).recalling(memory)
    return None


def _outburst(p: Pair) -> Urge | None:
    if not stress.about_to_burst(p.world, p.me):
        return None
    urge = p.wants(stress=4, grudge=2 * p.grudge, dislikes=-p.liking, deadline=0.5 * p.to_boss * p.pressure)
    return urge.recalling(p.by_you(WRONGS))


ACTS = (
    Act("confront", "confronts {you} angrily, because {story}, {when}", _confront, {
        "sorry": Outcome("apologises",
                         lambda p: why(guilt=0.45, likes=0.6 * p.liking, character=0.25 * p.am("kind", "tactful")),
                         ("relieved", "guilty"), "apologised", by_target=True, close="accepts the apology",
                         then=bonds.clear_the_air),
        "argue": Outcome("refuses to apologise",
                         lambda p: why(stress=0.7 * p.strain, grudge=0.6 * p.grudge,
                                       character=0.3 * p.am("proud", "hot_tempered", "instigate")),
                         ("angry", "hurt"), "quarrelled", witnessed=True,
                         close="declares that it is not over", then=bonds.quarrel),
    }, tone="tense", rest=DAY, drawn_out=("asks why it matters", "describes how it felt"), heated=True, icon="anger",
       face="angry", juice=9, climax=True, claims=True, presumes_a_future=True),
    Act("snipe", "mocks {you} coldly", _snipe, {
        "snap_back": Outcome("snaps back", lambda p: why(grudge=0.3 + 0.5 * p.grudge, stress=0.4 * p.strain),
                             ("annoyed", "hurt"), "sniped", close="retorts once more", then=bonds.strain),
        "ignore": Outcome("answers with icy politeness",
                          lambda p: why(character=0.5 + 0.3 * p.am("calm", "tactful", "socialite")),
                          ("neutral", "annoyed"), "sniped", inner="is seething"),
    }, tone="tense", channels=("say",), rest=DAY, icon="anger", face="angry", juice=6, subjects=DIGS, climax=True),
    Act("apologise", "apologises to {you}", _apologise, {
        "forgive": Outcome("forgives {you}",
                           lambda p: why(likes=0.75 + 0.5 * p.liking, whim=0.06 * _cooled(p), concern=0.5 * _urged(p),
                                         character=0.4 * p.am("forgiving", "kind")),
                           ("relieved", "relieved"), "apologised",
                           close="thanks {you}, relieved", then=bonds.clear_the_air),
        "rebuff": Outcome("refuses to forgive yet",
                          lambda p: why(grudge=0.2 + 0.5 * p.grudge, insight=0.3 * p.concluded("enemy"),
                                        character=0.3 * p.am("proud")),
                          ("annoyed", "tired"), "rebuffed", by_target=True, close="promises to wait"),
    }, tone="tender", channels=("whisper", "say"), rest=DAY, turning_point=True,
       drawn_out=("asks whether they mean it", "admits what they did wrong"), icon="sweat", face="sad", climax=True),
    Act("mediate", "urges {you} to make peace with {other}", _mediate, {
        "soften": Outcome("agrees to think about it", lambda p: why(likes=0.5 + 0.6 * p.liking), ("happy", "guilty"),
                          "mediated", close="thanks {you} for trying", then=bonds.soften),
        "refuse": Outcome("insists that {other} apologise first",
                          lambda p: why(stress=0.6 * p.strain, character=0.2 + 0.4 * p.am("proud")),
                          ("tired", "annoyed"), close="sighs that both are stubborn"),
    }, tone="tender", rest=DAY, drawn_out=("asks why they care", "explains what it costs everyone"), juice=8),
    Act("outburst", "shouts at {you}, fed up at last", _outburst, {
        "stunned": Outcome("stammers in shock", lambda p: why(occasion=0.7, likes=0.3 * p.liking), ("angry", "shocked"),
                           "blew_up", witnessed=True, close="announces that they need some air", then=stress.burst),
        "shout_back": Outcome("shouts back",
                              lambda p: why(stress=0.7 * p.strain, character=0.5 * p.am("hot_tempered", "proud")),
                              ("angry", "angry"), "blew_up", witnessed=True, close="announces that they need some air",
                              then=stress.burst),
    }, tone="tense", channels=("say",), rest=DAY // 2, plannable=False, loud=True, urgent=True, airs_worry=True,
       heated=True, icon="anger", face="angry", climax=True, subjects=STRAWS),
)  # fmt: skip
