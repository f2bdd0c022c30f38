"""One question as a model gets it: a prompt in layers, the keys to fill in, and how to read them."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.minds.mind import Prompt

SHARED_LAYERS = ("rules", "company", "project", "ground_rules")  # the same in every call, so cacheable

Filled = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Form:
    purpose: str
    prompt: Prompt
    keys: Mapping[str, tuple[str, ...]]  # each with its allowed values; none means free text
    cap: int  # output tokens
    read: Callable[[Filled], object]  # raises Fault for an answer that must not be used
    spare: str = ""  # the last key, if the answer is still good when cut off inside it: its whole sentences are kept
    optional: tuple[str, ...] = field(default=(), kw_only=True)  # keys that read as "" if missing, wrong or cut off
    lists: tuple[str, ...] = field(default=(), kw_only=True)  # keys for an array of strings, read as one to a line

    def messages(self) -> list[dict[str, str]]:
        shared = "\n".join(text for name, text in self.prompt if name in SHARED_LAYERS)
        own = "\n".join(text for name, text in self.prompt if name not in SHARED_LAYERS)
        return [{"role": "system", "content": shared}, {"role": "user", "content": own}]

    def blank(self) -> str:
        """The schema in words, for a server that enforces none."""
        keys = {key: ["..."] if key in self.lists else "|".join(values) or "..." for key, values in self.keys.items()}
        spelled = json.dumps(keys, ensure_ascii=False, separators=(",", ":"))
        return f"Reply with only this JSON object, filled in: {spelled}"

    def schema(self) -> dict[str, Any]:
        """Flat, with no bounds, which some providers reject. A required key a line fixes their count."""
        properties: dict[str, Any] = {
            key: {"type": "string", "enum": list(values)} if values else {"type": "string"}
            for key, values in self.keys.items()
        }
        properties |= {key: {"type": "array", "items": {"type": "string"}} for key in self.lists}
        return {
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": False,
        }
