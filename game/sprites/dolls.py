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
DRINK = (Frame("stand", "cup"), Frame("stand", "sip", "shut"))
TALK = (Frame("stand", "rest", "talk"), Frame("stand", "wave"))
WHISPER = (Frame("stand", "hush", "aside"), Frame("stand", "hush", "aside", head=1))
# A laptop hides most of the hands, so a typist also glances down at the keys.
TAPS = (Frame("sit", "tap"), Frame("sit", "other_tap"))
POSES: dict[str, tuple[Frame, ...]] = {
    "stand": (STAND,),
    "walk": (Frame("step", "swing", body=1), STAND, Frame("other_step", "other_swing", body=1), STAND),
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
}
FRAMES = {pose: len(frames) for pose, frames in POSES.items()}


def doll(look: Look, pose: str, facing: Facing, frame: int = 0) -> pygame.Surface:
    """`frame` wraps around, so any rising count animates."""
    return _doll(look, POSES[pose][frame % FRAMES[pose]], facing)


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
