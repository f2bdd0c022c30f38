"""People as 16×24 paper dolls. A pose is a list of frames, and a frame names its parts."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from engine.sim.space.floor import Facing
from engine.sim.vocab.looks import Look
from game.sprites.sheet import dress, haircut

SIZE = (16, 24)
# Any other outfit has long ones in its own colour.
SLEEVES = {
    "tee": "short",
    "scrubs": "short",
    "vest": "white",
    "apron": "white",
    "white_coat": "white",
    "nurse_cardigan": "navy",
    "tracksuit": "striped",
}
ROUND_THE_NECK = ("lanyard", "stethoscope")


class Frame(NamedTuple):
    legs: str
    arms: str
    face: str = "calm"
    body: int = 0  # how far the body sinks, in pixels
    head: int = 0  # and the head on top of that


def _seated(*frames: Frame) -> tuple[Frame, ...]:
    return tuple(frame._replace(legs="sit", body=2) for frame in frames)


STAND = Frame("stand", "rest")
WALK = (Frame("step", "swing", body=1), STAND, Frame("other_step", "other_swing", body=1), STAND)
CLAP = (Frame("stand", "hold", "glee"), Frame("stand", "spread", "glee"))
WAVE = (Frame("stand", "raise"), Frame("stand", "wave"))
DRINK = (Frame("stand", "cup"), Frame("stand", "sip", "shut"))
TALK = (Frame("stand", "rest", "talk"), Frame("stand", "wave"))
WHISPER = (Frame("stand", "hush", "aside"), Frame("stand", "hush", "aside", head=1))
# A laptop hides most of the hands, so a typist also glances down at the keys.
TAPS = (Frame("sit", "tap"), Frame("sit", "other_tap"))
POSES: dict[str, tuple[Frame, ...]] = {
    "stand": (STAND,),
    "walk": WALK,
    "drink": DRINK,
    "talk": TALK,
    "whisper": WHISPER,
    "rage": (Frame("stand", "fists", "angry"), Frame("step", "fists", "angry", body=1)),
    "sit": _seated(STAND),
    "type": _seated(*TAPS, *TAPS, *(tap._replace(head=1) for tap in TAPS)),
    "sit_drink": _seated(*DRINK),
    "sit_talk": _seated(*TALK),
    "sit_whisper": _seated(*WHISPER),
    "eat": _seated(Frame("sit", "bowl"), Frame("sit", "bite", "shut")),
    "slump": _seated(Frame("sit", "rest", "weary", head=2), Frame("sit", "rest", "weary", head=3)),
    "hold": (Frame("stand", "hold"), Frame("stand", "hold", head=1)),
    "carry": tuple(frame._replace(arms="hold") for frame in WALK),
    "cheer": (Frame("stand", "fists"), Frame("step", "spread", "glee", body=1)),
    "clap": CLAP,
    "sit_clap": _seated(*CLAP),
    "dance": (Frame("step", "raise", "glee", body=1), STAND, Frame("other_step", "spread", "glee", body=1), STAND),
    "wave": WAVE,
    "sit_wave": _seated(*WAVE),
    "gasp": (Frame("stand", "spread", "shocked"),),
    "weep": (Frame("stand", "cover", "crying", head=1), Frame("stand", "cover", "crying", body=1, head=1)),
    "droop": (Frame("stand", "rest", head=1),),
    "write": _seated(Frame("sit", "tap"), Frame("sit", "other_tap", head=1)),
}
# A mood takes the place of the calm face. These have another name there.
_MOOD_FACES = {"neutral": "calm", "tired": "weary", "angry": "cross"}
FRAMES = {pose: len(frames) for pose, frames in POSES.items()}


def doll(look: Look, pose: str, facing: Facing, frame: int = 0, mood: str = "neutral") -> pygame.Surface:
    """`frame` wraps around, so any rising count animates."""
    parts = POSES[pose][frame % FRAMES[pose]]
    return _doll(look, parts._replace(face=_MOOD_FACES.get(mood, mood)) if parts.face == "calm" else parts, facing)


@lru_cache(maxsize=8192)
def _doll(look: Look, frame: Frame, facing: Facing) -> pygame.Surface:
    if facing == "left":
        return pygame.transform.flip(_doll(look, frame, "right"), True, False)
    head = frame.body + frame.head
    arms = (f"arms/{frame.arms}/{SLEEVES.get(look.outfit, 'long')}", frame.body)
    parts = [
        (f"legs/{frame.legs}", 0),
        (f"outfit/{look.outfit}", frame.body),
        ("head", head),
        (f"face/{frame.face}", head),
        (f"hair/{haircut(look)}", head),
        (f"accessory/{look.accessory}", frame.body if look.accessory in ROUND_THE_NECK else head),
    ]
    parts.insert(2 if facing == "up" or frame.arms == "rest" else len(parts), arms)
    return dress(look, SIZE, ((f"{facing}/{name}", drop) for name, drop in parts))
