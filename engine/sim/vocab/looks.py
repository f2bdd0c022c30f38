"""What a person looks like. The rules never read it; office files set it and the window draws it."""

from dataclasses import dataclass
from typing import Annotated

from engine.sim.vocab.ids import Id

COLOURS = ("red", "orange", "yellow", "green", "teal", "blue", "navy", "purple", "pink", "white", "grey", "black")

SHORT_HAIR, LONG_HAIR = ("short", "parted", "spiky", "curly", "buzz"), ("bob", "long", "ponytail", "bun", "wavy")

# What anyone might wear to any job.
EVERYDAY: dict[str, tuple[str, ...]] = {
    "hair": (*SHORT_HAIR, *LONG_HAIR),
    "hair_color": ("black", "brown", "chestnut", "blond", "red", "grey", "pink", "blue"),
    "skin": ("light", "warm", "tan", "deep"),
    "outfit": ("tee", "shirt", "suit", "hoodie", "cardigan"),
    "top": COLOURS,
    "bottom": COLOURS,
    "accessory": ("none", "glasses", "headphones", "cap", "hairpin", "lanyard"),
}
CHOICES = EVERYDAY | {
    "outfit": (*EVERYDAY["outfit"], "vest", "tracksuit", "apron", "scrubs", "nurse_cardigan", "white_coat"),
    "accessory": (*EVERYDAY["accessory"], "stethoscope", "mask", "scrub_cap"),
}
TWO_PIECE = ("tracksuit", "scrubs", "nurse_cardigan")  # their trousers have the colour of the top


@dataclass(frozen=True, slots=True)
class Look:
    hair: Annotated[str, Id("hair")] = "short"
    hair_color: Annotated[str, Id("hair_color")] = "black"
    skin: Annotated[str, Id("skin")] = "light"
    outfit: Annotated[str, Id("outfit")] = "tee"
    top: Annotated[str, Id("top")] = "blue"
    bottom: Annotated[str, Id("bottom")] = "navy"
    accessory: Annotated[str, Id("accessory")] = "none"
