"""How each state of a bond looks. Colour, stroke and icon all tell them apart."""

from typing import Literal, NamedTuple

from engine.sim.vocab.bond_states import BondState
from game.ui.theme import RGB, rgb


class TieStyle(NamedTuple):
    icon: str
    colour: RGB
    stroke: Literal["solid", "dashed", "dotted", "zigzag"]
    width: int = 2


STYLES: dict[BondState, TieStyle] = {
    "secret_couple": TieStyle("lock", rgb(0xAD3672), "dashed", 4),
    "feud": TieStyle("bolt", rgb(0xB03A44), "zigzag", 3),
    "couple": TieStyle("heart", rgb(0xAD3672), "solid", 4),
    "crush": TieStyle("crush", rgb(0xC94F8C), "dashed"),
    "ex": TieStyle("broken", rgb(0x6F4A9C), "dotted"),
    "rival": TieStyle("flag", rgb(0xB85C1C), "zigzag"),
    "wary": TieStyle("eye", rgb(0x8A6A1C), "dotted"),
    "close_friend": TieStyle("star", rgb(0x2F7048), "solid", 4),
    "mentor": TieStyle("book", rgb(0x3A559C), "solid"),
    "friend": TieStyle("smile", rgb(0x468442), "solid"),
    "colleague": TieStyle("person", rgb(0x968C94), "solid", 1),
}
