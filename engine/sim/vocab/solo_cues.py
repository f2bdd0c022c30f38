"""Lines that are not part of an act's own exchange, each with its direction."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Final, Literal, Union

from engine.sim.base.clock import DAY
from engine.sim.vocab.ids import declared
from engine.sim.vocab.pictures import Face

# A bystander's word after an exchange, and what the person addressed says back.
CHIMES = {
    "joke": ("jokes about what they just said", "groans at the joke"),
    "mediate": ("urges both to calm down", "concedes that it went too far"),
    "verify": ("asks what the evidence is", "insists that it is so"),
    "stir": ("goads them on", "tells {you} to stay out of it"),
    "agree": ("agrees", "thanks {you} for that"),
}


@dataclass(frozen=True, slots=True)
class About:
    direction: str
    _: KW_ONLY
    face: Face = "neutral"
    aloud: bool = False  # or else it is a thought
    pressing: bool = False  # it does not wait for a quiet moment
    rest: int = 0  # before the same person thinks it again: the player knows by now
    airs_worry: bool = False  # its line may name the largest cause of their stress
    answers_player: bool = False  # the player is waiting for it, so no other line may crowd it out


# One person alone.
SoloCue = Union[  # noqa: UP007
    Annotated[
        Literal["coffee.thanks"],
        About("finds an iced americano and thanks whoever sent it", face="happy", aloud=True, answers_player=True),
    ],
    Annotated[Literal["coffee.guess"], About("decides that {other} must have sent the coffee", face="happy")],
    Annotated[Literal["coffee.jealous"], About("sees {you} credit {other} for a coffee, and is jealous", face="angry")],
    Annotated[
        Literal["finale.award"], About("thanks everyone, because {story}", face="happy", aloud=True, pressing=True)
    ],
    Annotated[Literal["finale.passed_over"], About("envies {other} for winning {topic}", face="angry", pressing=True)],
    Annotated[Literal["finale.news"], About("tells everyone that {story}", aloud=True, pressing=True)],
    Annotated[Literal["finale.react"], About("takes in the news that {story}", pressing=True)],
    Annotated[Literal["nudge.yes"], About("gives in to a sudden urge", answers_player=True)],
    Annotated[Literal["nudge.no"], About("shakes off a sudden urge, and says why", answers_player=True)],
    Annotated[Literal["nudge.calls_off"], About("tells everyone that overtime is off", aloud=True, pressing=True)],
    Annotated[Literal["advice.heard"], About("mulls over an inner voice's advice", answers_player=True)],
    Annotated[Literal["advice.turned"], About("is talked round by an inner voice", pressing=True)],
    Annotated[Literal["advice.declined"], About("decides against an inner voice", pressing=True)],
    Annotated[Literal["advice.held"], About("wavers, but keeps to what an inner voice said", pressing=True)],
    Annotated[Literal["advice.drifted"], About("no longer agrees with an inner voice", pressing=True)],
    Annotated[Literal["advice.hindsight"], About("reflects that {story}", pressing=True)],
    Annotated[Literal["poke.notices"], About("notices a stir", face="happy", aloud=True, answers_player=True)],
    Annotated[Literal["poke.joins"], About("follows {other} to the cat", face="happy", pressing=True)],
    Annotated[Literal["poke.frowns"], About("hears {other} at the arcade", face="angry", pressing=True)],
    Annotated[Literal["poke.spooked"], About("wonders why the coffee machine ran by itself", pressing=True)],
    Annotated[Literal["think.moved"], About("takes stock of a new desk", answers_player=True)],
    Annotated[Literal["think.jealous"], About("sees {you} with {other}, and is jealous", face="angry")],
    Annotated[Literal["think.slighted"], About("resents that {you} is so nice to {other}", face="angry")],
    Annotated[Literal["think.reprieve"], About("is glad that overtime is off", face="happy", pressing=True)],
    Annotated[Literal["think.left_early"], About("notes that {other} has gone home early", face="angry")],
    Annotated[Literal["catchphrase.say"], About("says their catchphrase", aloud=True, pressing=True, rest=1)],
    Annotated[Literal["think.ambition"], About("thinks of what they are after", rest=20 * DAY)],
    Annotated[Literal["think.idea"], About("has a thought out of nowhere: {story}", pressing=True)],
    Annotated[
        Literal["think.rumour"], About("is struck by a thought, and by what it would mean: {story}", pressing=True)
    ],
    Annotated[Literal["think.accused"], About("reels at what people are saying of them: {topic}", face="sad")],
    Annotated[Literal["think.lie"], About("makes up a story to get back at {other}: {story}", face="angry")],
    Annotated[Literal["think.offer"], About("has been offered a job, after applying in a fright")],
    Annotated[Literal["think.party"], About("decides to hold {party}, {at}", pressing=True)],
    Annotated[Literal["think.limit"], About("is about to snap", pressing=True, airs_worry=True)],
    Annotated[Literal["think.mull"], About("dwells on the fact that {story}, {when}")],
    Annotated[Literal["think.insight"], About("has come to a conclusion: {story}")],
    Annotated[Literal["think.crush"], About("cannot stop noticing {other}", rest=2 * DAY)],
    Annotated[Literal["think.secret"], About("is burdened by a secret: {story}", rest=5 * DAY)],
    Annotated[Literal["think.noticed"], About("wonders what {you} and {other} were whispering about", rest=4 * DAY)],
    Annotated[Literal["think.found_out"], About("puts two and two together: {story}")],
    Annotated[Literal["think.suspect"], About("suspects that {other} knows something about {topic}")],
    Annotated[Literal["think.solved"], About("has got to the bottom of it at last: {story}")],
    Annotated[Literal["think.no_show"], About("meant to go to {party}, and cannot face it")],
    Annotated[Literal["think.idle"], About("frets over what weighs on them", rest=3 * DAY, airs_worry=True)],
]
SOLO_CUES: dict[str, About] = declared(SoloCue)
CATCHPHRASE: Final = "catchphrase.say"  # Its words are the cue's topic, and not from the phrasebook.

# Answers to the player's questions.
INTERVIEW = {
    "interview.self": "says how they are",
    "interview.colleague": "says what they think of {other}",
    "interview.plan": "says that they mean to talk to {other} today",
    "interview.no_plan": "has no plans beyond work",
    "interview.news": "passes on the news that {story}",
    "interview.no_news": "has heard nothing lately",
    "interview.memory": "recalls that {story}, {when}",
    "interview.weekend": "says how last weekend went",
    "interview.next_weekend": "says what they hope to do at the weekend",
    "interview.hobby": "says that their hobby is {topic}",
    "interview.other_hobby": "adds that they also like {topic}",
    "interview.no_hobby": "has no hobby",
    "interview.ambition": "says what they are after",
    "interview.home": "has no news from home",
    "interview.affair": "tells that {story}, which will be settled by {topic}",
    "interview.private_affair": "will not go into something that will be settled by {topic}",
    "interview.left_out": "has not been told about that affair",
    "interview.no_affair": "has nothing hanging over them",
    "interview.work": "says that they are working on {task}",
    "interview.no_work": "has no task of their own",
    "interview.partner": "says that they are with {other}",
    "interview.no_comment": "will not talk about their love life",
    "interview.friend": "says that they get on best with {other}",
    "interview.no_friend": "has no particular friend here",
    "interview.foe": "admits that they do not get on with {other}",
    "interview.no_foe": "has nothing against anyone",
    "interview.food": "says what they like to eat",
    "interview.unknown": "knows nothing about that",
}

# Every line of a thread's scene. Its words come with its cue, and not from the phrasebook.
THREAD_LINE = "thread.line"
