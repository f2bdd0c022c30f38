"""Tells a model's mind from any other, without loading the model's code into a game that has none."""

from typing import TYPE_CHECKING

from engine import llm
from engine.minds.mind import Mind

if TYPE_CHECKING:
    from engine.llm import ModelMind


def model_of(mind: Mind | None) -> "ModelMind | None":
    return mind if mind and isinstance(mind, llm.ModelMind) else None
