"""The monkey's next action, by chance. It mostly aims at what is on the screen, and prefers what it has not tried."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

import pygame

from engine.sim.base import clock
from engine.sim.base.text import BadInput
from game.ui.keys import MODIFIERS, SCANCODES
from tools.monkey import samples
from tools.monkey.driver import Driver
from tools.monkey.inputs import Inputs, Point
from tools.monkey.office_edits import any_move
from tools.monkey.samples import Samples

_EDITING = (
    *("enter", "enter", "ctrl+enter", "tab", "shift+tab", "escape", "backspace", "ctrl+backspace", "delete"),
    *("left", "shift+left", "ctrl+right", "up", "down", "home", "shift+end", "ctrl+a", "ctrl+x", "ctrl+z", "ctrl+s"),
)
_WINDOW_NEWS = (
    (pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST, pygame.WINDOWRESTORED),
    (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN),
    (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED, pygame.WINDOWFOCUSGAINED),
)
_VARYING = re.compile(r"\d+|(?<=\.).*", re.DOTALL)  # the part of "line.7" or "roster.mina" that names one of many


class Monkey:
    def __init__(self, driver: Driver, inputs: Inputs, samples: Samples, chance: Random) -> None:
        self.driver, self.inputs, self.samples, self.chance = driver, inputs, samples, chance
        self._tried: Counter[tuple[type, str]] = Counter()
        self._last_click: Point = (0, 0)
        # Those that are only events, so that several can arrive within one frame.
        self._quick: dict[Callable[[], None], float] = {
            self._click: 44,
            self._click_again: 5,
            self._double_click: 5,
            self._stray_click: 3,
            self._drag: 4,
            self._wheel: 6,
            self._shortcut: 9,
            self._any_key: 4,
            self._drop: 2,
            self._resize: 1.5,
        }
        self._choices = self._quick | {
            self._flurry: 4,
            self._hover: 2,
            self._write: 1,
            self._wait: 2,
            self.let_time_pass: 1,
            self._edit_office: 1.5,
            self._window_news: 1,
            self._close_button: 0.2,
        }

    def act(self) -> None:
        if self.driver.app.ui.typing and self.chance.random() < 0.65:
            self._write()
        else:
            self._draw_from(self._choices)

    def widgets(self) -> list[tuple[tuple[str, ...], pygame.Rect]]:
        """Their names, and where they are in the window, which shrinks a picture that is too large for it."""
        ui = self.driver.app.ui
        shown = ui.surface.get_rect().fit((0, 0), self.driver.app.window.size)
        scale = shown.w / max(1, ui.surface.width)
        return [
            (names, pygame.Rect([edge * scale for edge in rect]).move(shown.topleft))
            for names, rect in (ui.record.widgets if ui.record else ())
            if rect
        ]

    def let_time_pass(self, until: Callable[[], object] = lambda: False) -> None:
        """Up to a few hours in one go, since drawing them would take most of the run."""
        host, ticks = self.driver.host, self.chance.choice((10, 60, 180)) * clock.MINUTE
        with self.inputs.action("let time pass", ticks):
            for _ in range(ticks if self._office_runs() else 0):
                host.running.session.step()
                if until():
                    break

    def _office_runs(self) -> bool:
        return bool(self.driver.host.path) and not any(screen.holds_time for screen in self.driver.app.screens)

    def _draw_from(self, choices: dict[Callable[[], None], float]) -> None:
        self.chance.choices(list(choices), list(choices.values()))[0]()

    def _least_tried(self, kinds: Sequence[str]) -> int:
        """A list of thirty rows gets no more attention than the one button beside it."""
        screen, alike = type(self.driver.app.top), Counter(kinds)
        weights = [1 / alike[kind] / (1 + self._tried[screen, kind]) for kind in kinds]
        (index,) = self.chance.choices(range(len(kinds)), weights)
        self._tried[screen, kinds[index]] += 1
        return index

    def _anywhere(self) -> Point:
        width, height = self.driver.app.window.size
        return self.chance.randint(-20, width + 20), self.chance.randint(-20, height + 20)

    def _aim(self) -> tuple[Point, str]:
        if not (widgets := self.widgets()):
            return self._anywhere(), ""
        names = [next(filter(None, names), "") for names, _ in widgets]
        index = self._least_tried([_VARYING.sub("", name) for name in names])
        rect = widgets[index][1]
        return (rect.x + int(self.chance.random() * rect.w), rect.y + int(self.chance.random() * rect.h)), names[index]

    def _click(self) -> None:
        self._last_click, name = self._aim()
        self.inputs.click(self._last_click, name)

    def _click_again(self) -> None:
        self.inputs.click(self._last_click, "again")

    def _double_click(self) -> None:
        self.inputs.click(*self._aim(), times=self.chance.choice((2, 2, 3)))

    def _stray_click(self) -> None:
        self.inputs.click(self._anywhere(), button=self.chance.choice((1, 1, 1, 2, 3)))

    def _hover(self) -> None:
        self.inputs.hover(*self._aim())

    def _drag(self) -> None:
        self.inputs.drag(self._aim()[0], self._anywhere(), let_go=self.chance.random() < 0.7)

    def _wheel(self) -> None:
        self.inputs.wheel(self._aim()[0], self.chance.choice((-200, -9, -3, -3, -1, -0.3, 0.3, 1, 3, 200)))

    def _shortcut(self) -> None:
        keys = self.driver.app.ui.shortcuts or ["escape"]
        self.inputs.press(keys[self._least_tried([f"key {key}" for key in keys])], self.chance.choice((1, 1, 1, 3)))

    def _any_key(self) -> None:
        held = [name for name in MODIFIERS if self.chance.random() < 0.1]
        keys = self.chance.choice((list(SCANCODES), ["tab", "tab", "enter", "space", "left", "right"]))
        self.inputs.press("+".join([*held, self.chance.choice(keys)]))

    def _write(self) -> None:
        chance, roll = self.chance, self.chance.random()
        if roll < 0.4:
            self.inputs.type(chance.choice(samples.TEXTS), replace=chance.random() < 0.5)
        elif roll < 0.5:
            self.inputs.paste(chance.choice((chance.choice(samples.TEXTS), str(chance.choice(self.samples.files())))))
        elif roll < 0.62:
            self.inputs.compose(
                chance.choice(samples.SYLLABLES), chance.choice((None, "space", "enter", "left", "tab"))
            )
        else:
            self.inputs.press(chance.choice(_EDITING))

    def _drop(self) -> None:
        self.inputs.drop(self.chance.choice(self.samples.files()))

    def _resize(self) -> None:
        self.inputs.resize(self.chance.choice(samples.SIZES))

    def _flurry(self) -> None:
        with self.inputs.at_once():
            for _ in range(self.chance.randint(2, 4)):
                self._draw_from(self._quick)

    def _wait(self) -> None:
        self.inputs.wait(*self.chance.choice(((6, 0.25), (3, 0), (2, 30), (2, 3600))))

    def _edit_office(self) -> None:
        """A script can change the office at any tick, under whichever board is open."""
        if self._office_runs():
            host = self.driver.host
            with suppress(BadInput):
                about, move = any_move(host.world, self.chance)
                with self.inputs.action("edit the office", about), suppress(BadInput):
                    host.running.session.do(move)

    def _window_news(self) -> None:
        self.inputs.tell(*self.chance.choice(_WINDOW_NEWS))

    def _close_button(self) -> None:
        self.inputs.tell(pygame.QUIT)
