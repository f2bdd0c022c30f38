"""Notices that came up as the window closed, kept until there is a window to show them in."""

import json
from collections.abc import Sequence
from contextlib import suppress

from engine.folders import saves_folder
from engine.sim.base.text import BadInput, Text, scrub
from engine.store.database import replacing

FILE = "untold.json"


def keep_untold(notices: Sequence[Text]) -> None:
    if not notices:
        return
    pairs = [(notice.en, notice.ko) for notice in dict.fromkeys([*take_untold(), *notices])]
    with suppress(OSError, BadInput):
        saves_folder().mkdir(parents=True, exist_ok=True)
        with replacing(saves_folder() / FILE) as draft:
            draft.write_text(json.dumps(pairs, indent=1), encoding="utf-8")


def take_untold() -> list[Text]:
    file = saves_folder() / FILE
    with suppress(OSError, ValueError, TypeError):
        content = file.read_bytes()
        file.unlink()
        return [Text(scrub(str(en)), scrub(str(ko))) for en, ko in json.loads(content)]
    return []
