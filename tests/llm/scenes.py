"""Small briefs, and a clock that moves only when told to."""

import time

from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.state.briefs import (
    AnswerBrief,
    Badge,
    IntendBrief,
    Option,
    Profile,
    ReplyBrief,
    Self,
    Setting,
    Tie,
    VoiceBrief,
)
from engine.sim.state.memory import Memory, Recalled
from engine.sim.state.scene import Cue, Move, PlanNote
from engine.sim.vocab.happenings import Happening
from tests.patience import looks

ROSTER = {
    "mina": Badge("mina", Text("Mina Cho", "조미나"), "senior", "designer"),
    "theo": Badge("theo", Text("Theo Park", "박태오"), "lead", "lead"),
    "juno": Badge("juno", Text("Juno Han", "한준오"), "junior", "developer"),
}
SETTING = Setting(
    Text.of("A logistics firm that has just discovered apps."),
    Text.of("Parcel tracker"),
    Text.of("The demo is close and nothing works."),
    Text.of("Polite by default."),
    days_to_deadline=3,
    behind=True,
    place="pantry",
    near=("juno",),
    roster=ROSTER,
    dice=Dice(1, 400),
)
MINA = Profile(
    "mina", 31, "socialite", "ENFJ", ("tactful",), "mediate",
    Text.of("Remembers every birthday and never the deadline."), Text(), 40, 300,
)  # fmt: skip
THEO = Profile("theo", 45, "worker", "ESTJ", ("blunt",), "verify", Text.of("Counts the paper clips."), Text(), 85, 300)
BLAMED = Recalled(
    Memory(7, Happening("blamed", "theo", "mina", text=Text.of("the logo")), "hurt", 7, 0, 0), 0.9, 1, 0.7
)
ME = Self(
    MINA,
    goal=Text.of("Keep the team together."),
    private=Text.of("She has an offer from a rival in her drawer."),
    tools=("draw_design",),
    tasks=(Text.of("the map screen"),),
    worry="deadline",
    ties=(Tie("mina", "theo", "wary", 30), Tie("mina", "juno", "friend", 75)),
    knows=(),
    memories=(BLAMED,),
    plan=PlanNote("work"),
)
ASKS = Cue(
    "ask_help.open", "mina", "theo", "say", "polite", "asks {you} for help with {task}", 400,
    task=Text.of("the map screen"),
)  # fmt: skip
REFUSES = Cue("ask_help.refuse", "theo", "mina", "say", "casual", "refuses", 400)
GOOD = {
    "Mina_asks_quote": "Got a minute for the map?",
    "Theo_refuses_quote": "Not today.",
    "MinaMood": "hurt",
    "TheoMood": "neutral",
    "headline": "Theo brushed Mina off.",
}


def scene(cues=(ASKS, REFUSES), profiles=(MINA, THEO), setting=SETTING):
    ties = (Tie("mina", "theo", "wary", 30), Tie("theo", "mina", "colleague", 55))
    return VoiceBrief(setting, 1, profiles, ties, {"mina": (BLAMED,)}, dict(enumerate(cues)), tuple(ROSTER))


def morning():
    options = (
        Option(Move("ask_help", "mina", "juno"), ASKS.direction, ASKS.task, ("say",), 1.0),
        Option(
            Move("backbite", "mina", "juno", other="theo"),
            "runs {other} down to {you}",
            Text(),
            ("whisper",),
            0.5,
        ),
    )
    return IntendBrief(SETTING, ME, "morning", ("theo",), options, ("theo", "juno"))


def confession():
    asked = Cue("confess.open", "juno", "mina", "whisper", "polite", "confesses to being in love with {you}", 400)
    outcomes = {"accept": "says that they feel the same", "reject": "turns {you} down gently"}
    return AnswerBrief(SETTING, ME, 1, asked, outcomes, {"accept": 0.4, "reject": 0.6})


def question(words="What do you think of Theo?"):
    return ReplyBrief(SETTING, ME, words, "theo")


class Clock:
    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


def reply_to(mind, brief, lang="en", clock=None):
    """Ask, and keep the office ticking until the reply is in."""
    assert mind.ask(brief, lang)
    return next_reply(mind, clock)


def next_reply(mind, clock=None):
    """The clock runs only while a call waits to be sent, so it does not matter how long one really takes."""
    worker = mind._worker
    for _ in looks(0.002):
        with worker._lock:
            if clock and worker._queue and not worker._flying:
                clock.seconds += 0.25
        if replies := mind.replies():
            break
    return replies[0]


def until(condition, mind=None):
    """Wait for the worker's thread. With a mind, the office ticks meanwhile; the replies are returned."""
    replies = []
    for _ in looks(0.002):
        replies += mind.replies() if mind else []
        if condition():
            break
    return replies


def idle(mind):
    """Tick long enough for anything that could be sent to be sent."""
    replies = []
    for _ in range(20):
        replies += mind.replies()
        time.sleep(0.003)
    return replies
