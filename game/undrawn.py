"""Tells the player of names that no font on this computer can draw."""

from collections.abc import Iterable

from engine.sim.base.text import Text
from game.ui.font import lacking

SHOWN = 5


def undrawn(names: Iterable[Text]) -> list[Text]:
    """One note, or none. It also counts the people, since their names may show as ??."""
    lost = {
        at: name.ko if lacking(name.ko) else name.en for at, name in enumerate(names, 1) if lacking(name.en + name.ko)
    }
    if not lost:
        return []
    listed = ", ".join([f"#{at} {name}" for at, name in lost.items()][:SHOWN]) + ", ..." * (len(lost) > SHOWN)
    return [
        Text(
            f"Some letters cannot be drawn, and show as ?: {listed}. No font here has them. Write the name in Hangul "
            "or Latin letters, or, for Chinese and Japanese, install a font such as Noto Sans CJK.",
            f"글꼴에 없어 그릴 수 없는 글자는 ?로 보입니다: {listed}. 이름을 한글이나 로마자로 적어 주세요. "
            "중국어와 일본어는 Noto Sans CJK 같은 글꼴을 설치해도 됩니다.",
        )
    ]
