"""How each kind of big moment looks and sounds, before its outcome is known and after."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.sim.vocab.pictures import Face, Icon, Staging
from game.ui import theme
from game.ui.theme import Ramp, rgb

ROSE = Ramp(*map(rgb, (0x6C2C50, 0xCC6490, 0xF494B4, 0xFCC8D4)))
RAIN = Ramp(*map(rgb, (0x181A38, 0x3A4884, 0x5A6EAC, 0x98B2D0)))
MINT = Ramp(*map(rgb, (0x203C4C, 0x2F6E76, 0x7CC8B0, 0xD2E2D2)))
FURY = Ramp(*map(rgb, (0x5C2438, 0xA53E48, 0xDC5A52, 0xF4907A)))
DUSK = Ramp(*map(rgb, (0x34224E, 0xC4602C, 0xF08C3C, 0xFCBC70)))


class Part(NamedTuple):
    pose: str
    face: Face
    held: str = ""
    mark: Icon | None = None
    worn: str = ""  # a prop on the head


@dataclass(frozen=True, slots=True, kw_only=True)
class Tableau:
    title: str
    colours: Ramp
    first: Part
    second: Part
    rest: Part  # who stay in their seats if their pose is "stand"
    sound: str
    air: str = ""  # what flies about, from `specks.AIRS`
    hung: str = ""  # a prop over the first
    # Props on the floor, each with where its foot is in map pixels from between the two. They stand in a clearing
    # with the rest of the cast beside them, and all face the camera.
    scenery: tuple[tuple[str, int, int], ...] = ()
    wide: bool = False  # it is the whole team's, and they face the camera
    height: int = 92  # of the picture, in map pixels
    shakes: bool = False


LIFE_CHANGING = 3  # the rank of a confession or a notice, which is too rare to miss for another that came first


class Script(NamedTuple):
    opening: Tableau
    ending: Tableau
    rank: int  # on one day, a moment is staged only if it outranks all before it, or is `LIFE_CHANGING`
    rests: int = 0  # minutes of watching, before another of its kind is staged


_CURIOUS = Part("stand", "neutral", mark="question")
_HUSHED = Part("stand", "sad")
_CHEERING = Part("cheer", "happy")
_CLAPPING = Part("clap", "happy")
_WAITING = Part("stand", "neutral")

# It opens alike whatever the answer will be.
_CONFESSION = Tableau(
    title="confession",
    colours=ROSE,
    first=Part("hold", "shy", "bouquet", "sweat"),
    second=Part("stand", "shy"),
    rest=_CURIOUS,
    sound="heartbeat",
    air="petals",
)
_IN_LOVE = replace(
    _CONFESSION,
    first=Part("cheer", "smitten", mark="heart"),
    second=Part("hold", "smitten", "bouquet", "heart"),
    sound="love",
    air="hearts",
)
_WEDDING = Tableau(
    title="wedding",
    colours=ROSE,
    first=Part("hold", "happy", "ring", worn="garland"),
    second=Part("hold", "happy", "bouquet", worn="garland"),
    rest=_CLAPPING,
    sound="wedding",
    air="petals",
    scenery=(("carpet", 0, 8), ("arch", 0, -2), ("wedding_cake", -39, 0), ("balloons_0", 39, 0)),
    height=112,
)
_MARRIED = replace(
    _WEDDING,
    first=Part("cheer", "smitten", worn="garland"),
    second=Part("hold", "smitten", "bouquet", worn="garland"),
    rest=_CHEERING,
    sound="love",
    air="confetti",
)
_BREAKUP = Tableau(
    title="breakup", colours=RAIN, first=Part("droop", "sad"), second=Part("stand", "sad"), rest=_CURIOUS, sound="omen"
)
_OUTBURST = Tableau(
    title="outburst",
    colours=FURY,
    first=Part("rage", "angry", mark="anger"),
    second=Part("gasp", "shocked", mark="sweat"),
    rest=Part("gasp", "shocked", mark="exclaim"),
    sound="crash",
    air="papers",
    shakes=True,
)
_NOTICE = Tableau(
    title="notice",
    colours=DUSK,
    first=Part("hold", "sad", "letter"),
    second=Part("stand", "tired"),
    rest=_CURIOUS,
    sound="omen",
)
_FAREWELL = Tableau(
    title="farewell",
    colours=DUSK,
    first=Part("hold", "sad", "box"),
    second=Part("wave", "crying"),
    rest=Part("wave", "sad"),
    sound="farewell",
    air="leaves",
)
_GATHERED = Tableau(
    title="finale",
    colours=theme.GOLD,
    first=_WAITING,
    second=_WAITING,
    rest=_WAITING,
    sound="heartbeat",
    wide=True,
    height=120,
)
_LAUNCH = replace(_GATHERED, title="launch", colours=MINT, hung="gourd", height=156)
_HURRAH = replace(_GATHERED, first=_CHEERING, second=_CHEERING, rest=_CHEERING, sound="fanfare", air="confetti")
_WEEPING = Part("weep", "crying", mark="broken_heart")

STAGINGS: dict[Staging, Script] = {
    "outburst": Script(_OUTBURST, _OUTBURST, rank=1, rests=30),
    "launch": Script(_LAUNCH, replace(_HURRAH, title="launch", colours=MINT, hung="gourd_burst", height=156), rank=2),
    "farewell": Script(_FAREWELL, _FAREWELL, rank=2),
    "breakup": Script(
        _BREAKUP, replace(_BREAKUP, second=_WEEPING, rest=_HUSHED, sound="sorrow", air="rain"), rank=LIFE_CHANGING
    ),
    "romance": Script(_CONFESSION, _IN_LOVE, rank=LIFE_CHANGING),
    "proposal": Script(
        replace(_CONFESSION, title="proposal", first=Part("hold", "shy", "ring", "sweat")),
        replace(_IN_LOVE, title="proposal", second=Part("hold", "smitten", "ring", "heart"), rest=_CLAPPING),
        rank=LIFE_CHANGING,
    ),
    "rejection": Script(
        _CONFESSION,
        replace(_CONFESSION, colours=RAIN, first=_WEEPING, second=Part("droop", "sad"), sound="sorrow", air="rain"),
        rank=LIFE_CHANGING,
    ),
    "notice": Script(
        _NOTICE,
        replace(
            _NOTICE,
            second=Part("droop", "sad", mark="sweat"),
            rest=_HUSHED,
            sound="sorrow",
            air="leaves",
        ),
        rank=LIFE_CHANGING,
    ),
    "wedding": Script(_WEDDING, _MARRIED, rank=4),
    "award": Script(
        _GATHERED,
        replace(_HURRAH, first=Part("cheer", "happy", "trophy"), second=_CLAPPING, rest=_CLAPPING, air="stars"),
        rank=4,
    ),
    "finale": Script(_GATHERED, _HURRAH, rank=4),
    "grim_finale": Script(
        _GATHERED,
        replace(
            _GATHERED,
            colours=RAIN,
            first=Part("droop", "sad"),
            second=Part("gasp", "shocked"),
            rest=Part("droop", "sad", mark="sweat"),
            sound="sorrow",
            air="rain",
        ),
        rank=4,
    ),
}
