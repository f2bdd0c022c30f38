"""Each channel has a paper and an icon of its own, the same on the map and in the feed."""

from game.ui import theme

PAPERS = {
    "say": theme.PAPER,
    "whisper": theme.rgb(0xE9DAF5),
    "chat": theme.rgb(0xFBF0B9),
    "thought": theme.rgb(0xDEEDF8),
}
ICONS = {"say": "chat", "whisper": "whisper", "chat": "phone", "thought": "thought"}
WHISPER_INK = theme.rgb(0x6C419C)
