"""The acts by which each ambition is pursued."""

from engine.sim.vocab.ambitions import Ambition

PULL = 1.8  # on the chance that such an act is the one drawn

SERVED_BY: dict[Ambition, tuple[str, ...]] = {
    "promotion": ("take_credit", "propose", "praise"),
    "recognition": ("propose", "hand_over", "confront"),
    "security": ("thank", "apologise", "ask_if_true"),
    "love": ("flirt", "confess", "sweet_talk"),
    "belonging": ("invite_coffee", "invite", "comfort", "drop_formality"),
    "ease": ("ask_favour", "goodbye", "chat_banter"),
    "escape": ("complain", "chat_vent", "hobby"),
}
