"""The model mind: answers briefs through any OpenAI-compatible server.

Importing this is quick and makes no call. The SDK and the price list load later, in the worker thread.
"""

from engine.llm.client.budget import Meter
from engine.llm.client.choice import PROVIDERS, ModelChoice, Provider
from engine.llm.mind import ModelMind, connect
from engine.llm.probe import Finding, list_models, test_connection
from engine.llm.status import Status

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
