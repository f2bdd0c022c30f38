"""Key presses by name, such as "space", "f" or "ctrl+shift+z", whatever keyboard layout is active."""

import string

import pygame

_BY_PLACE: dict[int, str] = {
    **{getattr(pygame, f"KSCAN_{c.upper()}"): c for c in string.ascii_lowercase + string.digits},
    **{getattr(pygame, f"KSCAN_KP_{n}"): n for n in string.digits},
    **{getattr(pygame, f"KSCAN_F{n}"): f"f{n}" for n in range(1, 13)},
    pygame.KSCAN_KP_ENTER: "enter",
    pygame.KSCAN_KP_PLUS: "=",
    pygame.KSCAN_KP_MINUS: "-",
}
SCANCODES: dict[str, int] = {name: code for code, name in reversed(_BY_PLACE.items())} | {
    **{
        name: getattr(pygame, f"KSCAN_{name.upper()}")
        for name in ("space", "escape", "tab", "backspace", "delete", "home", "end", "pageup", "pagedown")
    },
    **{name: getattr(pygame, f"KSCAN_{name.upper()}") for name in ("left", "right", "up", "down")},
    "enter": pygame.KSCAN_RETURN,
    "=": pygame.KSCAN_EQUALS,
    "-": pygame.KSCAN_MINUS,
    ".": pygame.KSCAN_PERIOD,
    ",": pygame.KSCAN_COMMA,
    "/": pygame.KSCAN_SLASH,
    "[": pygame.KSCAN_LEFTBRACKET,
    "]": pygame.KSCAN_RIGHTBRACKET,
}
_BY_PLACE |= {code: name for name, code in SCANCODES.items()}
# Cmd counts as Ctrl, so one name serves every system.
MODIFIERS = {"ctrl": pygame.KMOD_CTRL | pygame.KMOD_GUI, "alt": pygame.KMOD_ALT, "shift": pygame.KMOD_SHIFT}
_CAPTIONS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}  # as printed on the keys


def key_name(event: pygame.Event) -> str:
    """A Latin letter goes by what is printed on it; any other key, a Hangul one too, by where it sits."""
    base = chr(event.key) if pygame.K_a <= event.key <= pygame.K_z else _BY_PLACE.get(event.scancode)
    if base is None:
        return ""
    return "+".join([*(name for name, mask in MODIFIERS.items() if event.mod & mask), base])


def key_caption(name: str) -> str:
    return "+".join(_CAPTIONS.get(part, part.title()) for part in name.split("+"))
