"""What the window costs: the time to its first frame, the work in each frame, and its memory.

    uv run python -m tools.bench_window [--seconds 12] [--lines 10000] [--speed 4] [--only CASE ...]

Each case runs in a process of its own, in a 1280×720 window at 60 frames a second.
A frame's work is input, ticks, drawing and showing it. It is given by the clock, and as the main
thread's CPU time, which other work on the machine disturbs less. With no display, set SDL_VIDEODRIVER=dummy.
"""

import argparse
import gc
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from engine.folders import ROOT
from engine.sim.base import clock
from engine.store import autosave
from game.host import Host
from game.running import Request, Running
from game.ui import App
from game.watch import WatchScreen
from game.watch.pace import SPEEDS
from tools.bench_scale import crowd, resident_megabytes
from tools.mock_server import MockServer

CASES = {
    "blit": "a bare blit of the same screen",
    "plain": "watching",
    "card": "with a person card open, the camera following",
    "stalled": "with a stalled model",
    "autosave": "autosaving four times a second",
    "feed": "scrolling a feed of {lines:,} lines",
    "crowd": "100 people on a large map",
}
SIZE, FPS, CROWD, STARTS = (1280, 720), 60, 100, 5
FIRST_FRAME = """
import os, main, game.ui
frame = game.ui.App.frame
game.ui.App.frame = lambda app, dt: (frame(app, dt), os._exit(0))
main.main()
"""


def first_frame(resume: bool) -> float:
    """Seconds from starting the process to its first frame, the median of a few starts."""
    times = []
    with TemporaryDirectory() as home:
        for start in range(STARTS + 1):
            # The first start is not counted: it fills the cache of compiled code, as a player's first does.
            env = os.environ | {
                "PYTHONDONTWRITEBYTECODE": "",
                "PYTHONPYCACHEPREFIX": str(Path(home) / "code"),
            }
            env |= {"OFFICETOWN_HOME": home if resume else str(Path(home) / str(start))}
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", FIRST_FRAME], cwd=ROOT, env=env, check=True, capture_output=True)
            times.append(time.perf_counter() - began)
    return statistics.median(times[1:])


def _request(case: str, folder: Path, lines: int) -> Request:
    """An office in mid-morning, when everyone is in."""
    request = Request(save=folder / "office.town", seed=1, lang="en")
    if case == "crowd":
        request = crowd(CROWD, folder)
    running, said = Running(request), 0
    world = running.session.world
    while world.minute != 11 * 60 or (case == "feed" and said < lines):
        running.session.step()
        said += sum(entry.record["type"] == "line" for entry in running.take_entries())
        if world.tick % clock.DAY == 0:
            running.save()
    running.close()
    return Request(save=request.save)


def _frame_of(case: str, host: Host, screen: WatchScreen, speed: int) -> Callable[[], object]:
    app = host.app
    assert screen.parts
    viewing, story = screen.parts.viewing, screen.parts.feed.reel.story
    viewing.pace.run(speed)
    if case == "blit":
        surface = app.window.get_surface()
        picture = surface.copy()

        def blit() -> None:
            surface.blit(picture)
            app.window.flip()

        return blit
    if case == "card":
        viewing.selected = viewing.sufferer.id
        viewing.visit(viewing.selected)
    while case == "feed" and story and not story.complete:
        story.page_back()

    def frame() -> None:
        if case == "feed":
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(1100, 400)))
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, precise_y=1.0))
        app.frame(1 / FPS)

    return frame


def measure(case: str, seconds: float, lines: int, speed: int) -> dict[str, float]:
    with ExitStack() as stack:
        os.environ["OFFICETOWN_HOME"] = home = stack.enter_context(TemporaryDirectory())
        request = _request(case, Path(home), lines)
        if case == "stalled":
            request = Request(save=request.save, model=stack.enter_context(MockServer(delay=3600)).choice())
        if case == "autosave":
            autosave.INTERVAL = 0.25
        gc.collect()
        gc.freeze()  # as the command line does after its imports
        host = Host(App(SIZE))
        stack.callback(host.close)
        screen = WatchScreen(host)
        host.launch(request, lambda: screen)
        host.app.frame(0)
        frame, ticker, walls, cpus = _frame_of(case, host, screen, speed), pygame.Clock(), [], []
        for _ in range(round(seconds * FPS)):
            ticker.tick(FPS)
            wall, cpu = time.perf_counter(), time.thread_time()
            frame()
            walls.append((time.perf_counter() - wall) * 1000)
            cpus.append((time.thread_time() - cpu) * 1000)
        figures: dict[str, float] = {}
        for name, times in (("", walls), ("CPU ", cpus)):
            figures |= {
                f"{name}median": statistics.median(times),
                f"{name}p99": sorted(times)[len(times) * 99 // 100],
            }
        return figures | {"longest": max(walls), "memory MB": resident_megabytes() or 0}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the window.")
    parser.add_argument("--seconds", type=float, default=12, help="of frames for each case")
    parser.add_argument("--lines", type=int, default=10_000, help="in the long feed")
    parser.add_argument("--speed", type=int, choices=SPEEDS, default=max(SPEEDS))
    parser.add_argument("--only", nargs="+", choices=["start", *CASES], default=["start", *CASES])
    parser.add_argument("--child", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        print(json.dumps(measure(args.child, args.seconds, args.lines, args.speed)))
        return
    if "start" in args.only:
        print(f"first frame: {first_frame(False):.2f} s for a new office, {first_frame(True):.2f} s resumed")
    for case in (case for case in CASES if case in args.only):
        command = [sys.executable, "-m", "tools.bench_window", *sys.argv[1:], "--child", case]
        output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
        figures = ", ".join(f"{name} {n:.1f}" for name, n in json.loads(output.splitlines()[-1]).items())
        print(f"{CASES[case].format(lines=args.lines)} (ms a frame): {figures}", flush=True)


if __name__ == "__main__":
    main()
