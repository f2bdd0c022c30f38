"""The mark that each write leaves inside a save. Unlike a file's date, it survives copying and syncing."""

import re
import secrets
import time
from typing import NamedTuple

_TIMED = re.compile(r"([0-9]{1,20})-([0-9]{1,10})-[0-9a-f]+")


class Written(NamedTuple):
    order: int  # follows the computer's clock, but rises even when that is set back
    seconds: int  # since the epoch


def next_stamp(last: str) -> str:
    now = time.time()
    return f"{max(round(now * 1e6), written(last).order + 1)}-{int(now)}-{secrets.token_hex(8)}"


def written(stamp: object) -> Written:
    """Zeros for a stamp of version 0.1, which is only random."""
    found = _TIMED.fullmatch(str(stamp))
    return Written(int(found[1]), int(found[2])) if found else Written(0, 0)
