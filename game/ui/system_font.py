"""Chinese and Japanese letters that Galmuri lacks, from whichever of the system's fonts has them."""

import unicodedata
import warnings
from contextlib import suppress
from functools import cache

import pygame

# As pygame spells them: those of Windows, macOS and Linux.
NAMES = (
    *("simsun", "msgothic", "microsoftyahei", "microsoftjhenghei", "yugothic", "meiryo", "malgungothic"),
    *("pingfang", "pingfangsc", "hiraginosansgb", "hiraginosans", "stheitimedium", "heitisc", "arialunicode"),
    *("arialunicodems", "notosanscjksc", "notosanscjkjp", "notosanscjkkr", "notosanscjk", "notosanssc", "notosansjp"),
    *("sourcehansans", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback", "ipagothic", "unifont"),
)


def wanted(char: str) -> bool:
    """Other scripts would come out wrong when drawn a letter at a time, from the left."""
    return char.isalpha() and unicodedata.east_asian_width(char) == "W"


@cache
def files() -> tuple[str, ...]:
    """Listing the system's fonts can take seconds, so it waits for the first letter that needs it."""
    with warnings.catch_warnings(action="ignore"):  # where the system has no way to list them
        return tuple(dict.fromkeys(filter(None, map(pygame.font.match_font, NAMES))))


@cache
def fonts(size: int) -> tuple[pygame.Font, ...]:
    opened = []
    for file in files():
        with suppress(OSError, pygame.error):
            opened.append(pygame.Font(file, size))
    return tuple(opened)
