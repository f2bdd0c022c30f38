"""Words for what a story has gained in the telling, from assets/lines/<lang>/twists.toml."""

import tomllib
from functools import cache
from typing import Any

from engine.folders import ASSETS
from engine.sim.base.chance import Dice
from engine.sim.base.text import Lang
from engine.sim.state.scene import Cue
from engine.sim.vocab.claims import Twist
from engine.sim.vocab.happenings import Happening

NAMING: tuple[Twist, ...] = ("named", "swapped")


def narrated(lang: Lang, what: Happening) -> list[str]:
    """A sentence for each twist, with the slots of a story."""
    return [twist_words(lang)[twist]["narrated"] for twist in _unsaid(what)]


def spoken(lang: Lang, cue: Cue) -> str:
    """What is added to the line that opens a retelling. The teller's own new twist is in that line already."""
    if cue.story is None or "retold" not in cue.tags or not cue.key.endswith(".open"):
        return ""
    if "by_me" in cue.tags or "by_you" in cue.tags:  # nobody vouches for it to its subject, or about themselves
        return ""
    twists = [t for t in _unsaid(cue.story) if f"twist={t}" not in cue.tags and (cue.other or t not in NAMING)]
    picked = (Dice(0, cue.now).pick(twist_words(lang)[twist]["spoken"], cue.speaker, twist) for twist in twists)
    return "".join(f" {words.split('||')[-1 if cue.register == 'casual' else 0].strip()}" for words in picked)


def _unsaid(what: Happening) -> list[Twist]:
    """Any story but the player's own sentence has the name in it already."""
    return [twist for twist in what.twists if what.kind == "text" or twist not in NAMING]


@cache
def twist_words(lang: Lang) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "lines" / lang / "twists.toml").read_text(encoding="utf-8"))
