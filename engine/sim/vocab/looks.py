"""What a person looks like. The rules never read it; office files set it and the window draws it."""

from dataclasses import dataclass

COLOURS = ("red", "orange", "yellow", "green", "teal", "blue", "navy", "purple", "pink", "white", "grey", "black")

CHOICES: dict[str, tuple[str, ...]] = {
    "hair": ("short", "parted", "spiky", "curly", "buzz", "bob", "long", "ponytail", "bun", "wavy"),
    "hair_color": ("black", "brown", "chestnut", "blond", "red", "grey", "pink", "blue"),
    "skin": ("light", "warm", "tan", "deep"),
    "outfit": ("tee", "shirt", "suit", "hoodie", "cardigan"),
    "top": COLOURS,
    "bottom": COLOURS,
    "accessory": ("none", "glasses", "headphones", "cap", "hairpin", "lanyard"),
}


@dataclass(frozen=True, slots=True)
class Look:
    hair: str = "short"
    hair_color: str = "black"
    skin: str = "light"
    outfit: str = "tee"
    top: str = "blue"
    bottom: str = "navy"
    accessory: str = "none"
