"""Whether anyone can see the window."""

import os

import pygame

from engine.sim.base.text import BadInput

_UNSEEN = ("offscreen", "dummy")  # the drivers that SDL falls back on, without a word, when it finds no display


def require_display() -> None:
    """Call it once the `App` is made. Whoever names an unseen driver in SDL_VIDEODRIVER means it, and may go on."""
    if pygame.display.get_driver() in _UNSEEN and not os.environ.get("SDL_VIDEODRIVER"):
        command = "officetown simulate --days 1"
        raise BadInput(
            "No display was found, so the window would be invisible. Start the game from a desktop (over SSH, use "
            f"`ssh -X`), or run an office without a window: {command}",
            "화면을 찾지 못해 창을 띄워도 보이지 않습니다. 데스크톱에서 게임을 실행하거나(SSH에서는 `ssh -X`), "
            f"창 없이 사무실을 돌려 보세요: {command}",
        )
