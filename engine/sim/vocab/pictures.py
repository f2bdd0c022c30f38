"""The pictures that a declaration may ask for. The rules never read them; the window draws them."""

from typing import Literal

Icon = Literal[
    "heart", "broken_heart", "storm", "sweat", "whisper", "anger", "sparkle", "question",
    "exclaim", "zzz", "note", "idea", "chat", "thought", "cup", "cake",
]  # fmt: skip
Face = Literal["neutral", "happy", "sad", "angry", "shy", "tired", "shocked", "smitten", "crying"]
# The ways in which a big moment is staged.
SceneStaging = Literal["romance", "rejection", "proposal", "wedding", "breakup", "outburst", "notice"]
Staging = Literal[SceneStaging, "farewell", "launch", "award", "finale", "grim_finale"]
