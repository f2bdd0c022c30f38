"""Makes the pictures in docs/images by playing the real game with a mouse.

    uv run python -m tools.film [--seed N] [--out FOLDER]

The strips are drawn by `clip`, and each other .png is a screenshot. play.gif is a quarter of a minute of play, to which
only the mouse pointer is added.
"""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from engine.folders import ROOT, saves_folder
from engine.sim.base import clock
from engine.sim.base.calendar import SEASON
from engine.sim.base.text import Lang
from engine.sim.catalogue import about_what
from game import cli
from game.host import Host
from game.running import Request, Running
from game.settings import Settings
from game.ui import App, theme
from game.ui.canvas import Record
from game.watch import WatchScreen

SIZE, FPS = (1280, 720), 10
START = clock.tick_at(1, 10 * 60)  # the light holds still from here, which keeps the film small
SCREENSHOTS: dict[str, tuple[Lang, str]] = {
    "office.png": ("en", "startup"),
    "office-ko.png": ("ko", "startup"),
    "school.png": ("en", "school"),
    "hospital.png": ("en", "hospital"),
}
STRIPS: dict[str, Lang] = {"strip.png": "en", "strip-ko.png": "ko"}
POINTER = ((0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12))


class Sitting:
    def __init__(self, lang: Lang, seed: int, office: str = "startup") -> None:
        self.host = Host(App(SIZE), Settings(hints_seen=True, big_moments=False))
        self.app, screen = self.host.app, WatchScreen(self.host)
        self.host.launch(Request(office=office, lang=lang, seed=seed), lambda: screen)
        while self.host.world.tick < START:
            self.host.running.session.step()
        self.app.ui.record = Record()
        self.app.frame(0)
        assert screen.parts
        self.parts = screen.parts
        self.mouse = pygame.Vector2(SIZE) / 2
        self.reel: list[Image.Image] = []

    def until(self, happened: Callable[[], object]) -> None:
        """Watches off the record, for a day at most."""
        end = self.host.world.tick + clock.DAY
        while not happened():
            if self.host.world.tick > end:
                raise SystemExit("Nothing worth filming happened. Try another --seed.")
            self.app.frame(0.25)

    def picture(self, pointer: bool = False) -> Image.Image:
        surface = self.app.window.get_surface().copy()
        if pointer:
            points = [self.mouse + point for point in POINTER]
            pygame.draw.polygon(surface, theme.WHITE, points)
            pygame.draw.polygon(surface, theme.INK, points, 2)
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))

    def film(self, seconds: float) -> None:
        for _ in range(round(seconds * FPS)):
            self.app.frame(1 / FPS)
            self.reel.append(self.picture(pointer=True))

    def widget(self, name: str) -> pygame.Rect | None:
        assert self.app.ui.record
        return next((rect for names, rect in reversed(self.app.ui.record.widgets) if name in names), None)

    def click(self, name: str) -> None:
        for frames_left in range(5, 0, -1):
            if target := self.widget(name):
                self.mouse = self.mouse.lerp(target.center, 1 / frames_left)
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=self._at))
            self.film(1 / FPS)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=self._at, button=pygame.BUTTON_LEFT))
            self.app.frame(0)
        # Off the widget again, as far as the game knows, or its tooltip would hide what happens.
        pygame.event.post(pygame.Event(pygame.WINDOWLEAVE))

    def close(self) -> None:
        self.app.close()
        self.host.close()

    @property
    def _at(self) -> tuple[int, int]:
        return round(self.mouse.x), round(self.mouse.y)


def screenshot(lang: Lang, seed: int, path: Path, office: str) -> None:
    """The liveliest moment of the first working day."""
    sitting, best = Sitting(lang, seed, office), -1
    v = sitting.parts.viewing
    while v.world.minute < clock.HOME_TIME:
        sitting.app.frame(0.25)
        channels = {bubble.line.channel for bubble, _ in sitting.parts.floor.balloons}
        marks = {v.signs.over(person, v.world, v.now) for person in v.world.present()}
        score = 3 * ("say" in channels) + 2 * len(channels) + len(marks) + len(sitting.parts.notices.covered)
        if score > best:
            best = score
            sitting.picture().save(path, optimize=True)
    sitting.close()


def animation(seed: int, path: Path) -> None:
    sitting = Sitting("en", seed)
    sitting.until(lambda: sitting.widget("bubble.hushed"))
    sitting.film(0.8)
    sitting.click("bubble.hushed")
    sitting.film(3.5)
    sitting.click(f"roster.{sitting.parts.viewing.sufferer.id}")
    sitting.film(1.2)
    sitting.click("coffee")
    sitting.film(3.5)
    sitting.click("card.close")
    sitting.click("tab.all")
    sitting.click("why")
    sitting.film(3.5)
    sitting.close()
    samples = sitting.reel[:: len(sitting.reel) // 6]
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * SIZE[1]))
    # One palette for every frame, so that each needs to store only what has changed.
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in sitting.reel)
    first.save(path, save_all=True, append_images=rest, duration=1000 // FPS, loop=0, optimize=True)


def comic(lang: Lang, seed: int, path: Path) -> None:
    """The first love story of the office, as `clip` draws it."""
    running = Running(Request(save=saves_folder() / f"comic-{lang}.town", office="startup", lang=lang, seed=seed))
    scene = None
    while not scene:
        if running.session.world.day > SEASON:
            raise SystemExit("Nobody fell in love. Try another --seed.")
        running.session.step()
        events = (entry.record for entry in running.take_entries())
        scene = next(
            (event.get("scene") for event in events if about_what(event.get("what")).staged == "romance"), None
        )
    for _ in range(clock.HOUR):
        running.session.step()
    running.close()
    cli.run(["clip", str(running.path), "--scene", str(scene), "-o", str(path)])


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the README's pictures.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "images")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ.update(OFFICETOWN_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for name, (lang, office) in SCREENSHOTS.items():
            screenshot(lang, args.seed, args.out / name, office)
        animation(args.seed, args.out / "play.gif")
        for name, lang in STRIPS.items():
            comic(lang, args.seed, args.out / name)
    for name in (*SCREENSHOTS, *STRIPS, "play.gif"):
        print(f"{args.out / name}: {(args.out / name).stat().st_size / 1000:.0f} KB")


if __name__ == "__main__":
    main()
