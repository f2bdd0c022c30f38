"""Each channel has a paper and an icon of its own, the same on the map and in the feed."""

from game.ui import RGB, Style, theme
from game.watch.story import Line

PAPERS = {
    "say": theme.PAPER,
    "whisper": theme.rgb(0xE9DAF5),
    "chat": theme.rgb(0xFBF0B9),
    "thought": theme.rgb(0xDEEDF8),
}
ICONS = {"say": "chat", "whisper": "whisper", "chat": "phone", "thought": "thought"}
WHISPER_INK = theme.rgb(0x6C419C)
_SHOUT = theme.rgb(0xFFE3D6)


def style_of(line: Line) -> Style:
    return "bold" if (act := line.opens) and act.heated and act.loud else "body"


def balloon_paper(line: Line) -> RGB:
    if line.channel == "say":
        return _SHOUT if style_of(line) == "bold" else theme.WHITE
    return PAPERS[line.channel]
