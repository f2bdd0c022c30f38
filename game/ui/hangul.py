"""Mends the syllable that macOS splits when its input method has just been attached: 가나 arrives as ㄱㅏ나."""

import unicodedata

_LETTER = "HANGUL LETTER "


def _as(part: str, letter: str) -> str:
    """The letter as the first, middle or last part of a syllable, or itself if it cannot be that."""
    try:
        return unicodedata.lookup(unicodedata.name(letter).replace(_LETTER, f"HANGUL {part} "))
    except (KeyError, ValueError):
        return letter


def joined(before: str, letter: str) -> str | None:
    """The one syllable that two characters make, if the second is a lone letter that carries on the first."""
    if len(before) != 1 or len(letter) != 1 or not unicodedata.name(letter, "").startswith(_LETTER):
        return None
    pairs = _as("CHOSEONG", before) + _as("JUNGSEONG", letter), before + _as("JONGSEONG", letter)
    return next((one for pair in pairs if len(one := unicodedata.normalize("NFC", pair)) == 1), None)
