"""The model mind: answers briefs through any OpenAI-compatible server.

Importing this is quick and makes no call. The mind and its prompts load when they are first named, since the rule mind
needs none of them. The SDK and the price list load later still, in the worker thread.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.llm.client.budget import Meter
from engine.llm.client.choice import PROVIDERS, ModelChoice, Provider
from engine.llm.status import Status

if TYPE_CHECKING:
    from engine.llm.mind import ModelMind, connect
    from engine.llm.probe import Finding, list_models, test_connection

__all__ = [
    "PROVIDERS",
    "Finding",
    "Meter",
    "ModelChoice",
    "ModelMind",
    "Provider",
    "Status",
    "connect",
    "list_models",
    "test_connection",
]

_HOMES = {
    "ModelMind": "mind",
    "connect": "mind",
    "Finding": "probe",
    "list_models": "probe",
    "test_connection": "probe",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
