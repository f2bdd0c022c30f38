"""What the window costs: the time to its first frame, the work in each frame, its load and its memory.

    uv run python -m tools.bench_window [--seconds 12] [--lines 10000] [--speed 4] [--size 1280 720] [--only CASE ...]

With `--model-file FILE.gguf`, the case `generating` has the game serve that model, which is kept writing throughout.

Each case runs in a process of its own, at 60 frames a second.
A frame's work is input, ticks, drawing and showing it. It is given by the clock, and as the main
thread's CPU time, which other work on the machine disturbs less. With no display, set SDL_VIDEODRIVER=dummy.

The cases in `LOADS` leave the game's own loop alone, and give the processor time of all its threads.
"""

import argparse
import gc
import json
import os
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pygame

from engine.folders import ROOT
from engine.llm import ModelChoice
from engine.llm.client.form import Form
from engine.llm.client.jobs import Rank, Result
from engine.sim.base import clock
from engine.sim.levers.inputs import Plant, TakeSeat
from engine.store import autosave
from engine.store.log import Search
from game import boards, menus
from game.boards import Recap
from game.boards.chronicle import PAGES
from game.host import Host
from game.running import Request, Running
from game.settings import Settings
from game.ui import App, Screen
from game.ui.waking import LINGER
from game.watch import WatchScreen
from game.watch.clips.replay import Replay
from game.watch.clips.share import ShareDialog
from game.watch.moments import spotting
from game.watch.moments.description import Shot
from game.watch.pace import SPEEDS
from game.watch.topbar import BOARDS, MENUS
from game.watch.viewing import Viewing
from tools.bench_scale import crowd, resident_megabytes
from tools.mock_server import MockServer

CASES = {
    "blit": "a bare blit of the same screen",
    "plain": "watching",
    "card": "with a person card open, the camera following",
    "stalled": "with a stalled model",
    "generating": "with a model generating",
    "autosave": "autosaving four times a second",
    "feed": "scrolling a feed of {lines:,} lines",
    "chronicle": "scrolling the chronicle of {lines:,} lines, and turning its pages",
    "seat": "in someone's seat",
    "replay": "watching the morning again",
    "gif": "making one GIF after another",
    "crowd": "100 people on a large map",
}
# Each door's own screen, with the mouse moving over it.
DOORS: dict[str, Callable[[Viewing], Screen]] = {door.name: door.screen for door in (*BOARDS, *MENUS)} | {
    "project": lambda v: boards.ProjectBoard(v.host),
    "season": lambda v: boards.SeasonBoard(v.host),
    "cards": lambda v: boards.CardsDialog(v.host),
    "wish": lambda v: boards.WishDialog(v.host),
}
CASES |= {"moment": "a big moment, from the camera moving in to the picture closing"}
CASES |= {name: f"with `{name}` open" for name in DOORS}
LOADS = {
    "blitting": "a bare blit of the same screen, 60 times a second",
    "running": "running",
    "paused": "paused",
    "editing": "with the editor open",
    "minimised": "running minimised",
}
FPS, CROWD, STARTS = 60, 100, 5
PAGE_READ = 4  # seconds on each page of the chronicle
WARM_UP = LINGER + 1  # seconds for which the window is left alone before its load is measured
ESSAY = Form("reply", (("task", "Describe a day at an office, as JSON."),), {"say": ()}, 120, dict, spare="say")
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
    while world.minute != 11 * 60 or (case in ("feed", "chronicle") and said < lines):
        running.session.step()
        if case == "chronicle" and world.tick % (3 * clock.DAY) == 2 * clock.HOUR:
            running.session.do(Plant(next(iter(world.people)), f"Rumour {world.day}.", stake="threat"))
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
    if case in ("blit", "blitting"):
        surface = app.window.get_surface()
        picture = surface.copy()

        def blit() -> None:
            surface.blit(picture)
            app.window.flip()

        return blit
    if case == "card":
        viewing.selected = viewing.sufferer.id
        viewing.visit(viewing.selected)
    if case == "seat":
        host.running.session.do(TakeSeat(viewing.sufferer.id))
    if case in DOORS:
        app.push(DOORS[case](viewing))
    while case == "feed" and story and not story.complete:
        story.page_back()

    frames, tabs, director = count(), cycle(PAGES), screen.parts.director
    if recap := Recap(host) if case == "chronicle" else None:
        app.push(recap)

    cinema, said = host.cinema, host.running.log(Search(types=("line",), limit=1))[0].record
    assert cinema
    if case == "replay":
        cinema.watch_from(0)
        assert isinstance(app.top, Replay)
        app.top.showing.speed = speed
    if case == "gif":
        cinema.share(said)

    def frame() -> None:
        if isinstance(app.top, ShareDialog) and not app.top.filming:
            app.top.make_gif()
        if recap and next(frames) % (PAGE_READ * FPS) == 0:
            recap.turn_to(next(tabs))
        if case == "feed" or recap:
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(700 if recap else 1100, 400)))
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, precise_y=-0.3 if recap else 1.0))
        if case in DOORS:
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(300 + next(frames) % 600, 300)))
        if case == "moment" and not director.playback:
            team = tuple(person.id for person in viewing.world.present())
            director.begin(spotting.Cue(Shot("launch", team, "The team pulled it off.", turned=True)), [])
        app.frame(1 / FPS)

    return frame


def _load(case: str, host: Host, screen: WatchScreen, speed: int, seconds: float) -> float:
    """Milliseconds of processor time in a second."""
    assert screen.parts
    app, pace = host.app, screen.parts.viewing.pace
    marks: list[tuple[float, float]] = []
    pace.run(speed)
    pace.paused = case == "paused"
    if case == "blitting":
        blit = _frame_of(case, host, screen, speed)
        app.step = lambda dt: blit()  # type: ignore[method-assign, assignment]
    if case == "editing":
        app.push(menus.Editor(host, screen.parts.viewing.sufferer.id))
    if case == "minimised":
        app.window.hide()  # The game takes it the same way, and it needs no window manager.

    def time_it() -> None:
        for wait in (WARM_UP, seconds):
            time.sleep(wait)
            marks.append((time.process_time(), time.perf_counter()))
        app.quit()

    threading.Thread(target=time_it, daemon=True).start()
    app.run()
    (cpu_before, began), (cpu_after, ended) = marks
    return 1000 * (cpu_after - cpu_before) / (ended - began)


def _keep_writing(host: Host) -> Callable[[], None]:
    """Waits until the model has answered once. Call the result on every frame, and the model is never idle."""
    mind = host.mind
    assert mind
    answers: list[Future[Result]] = []

    def ask() -> None:
        answers[:] = [answer for answer in answers if not answer.done()]
        assert mind.status().state != "stopped", mind.status().reason.en
        if len(answers) < 2:
            answers.append(mind._start(ESSAY, Rank.PLAYER))

    while not mind.meter().calls:
        ask()
        time.sleep(0.1)
    return ask


def _children_seconds() -> float:
    return sum(child.cpu_times().user + child.cpu_times().system for child in psutil.Process().children(recursive=True))


def measure(
    case: str, seconds: float, lines: int, speed: int, size: tuple[int, int], model: Path | None
) -> dict[str, float]:
    with ExitStack() as stack:
        os.environ["OFFICETOWN_HOME"] = home = stack.enter_context(TemporaryDirectory())
        request = _request(case, Path(home), lines)
        if case == "stalled":
            request = Request(save=request.save, model=stack.enter_context(MockServer(delay=3600)).choice())
        if case == "generating" and model:
            request = Request(save=request.save, model=ModelChoice(model.stem, file=model))
        if case == "autosave":
            autosave.INTERVAL = 0.25
        gc.collect()
        gc.freeze()  # as the command line does after its imports
        host = Host(App(size), Settings(big_moments=case == "moment"))
        stack.callback(host.close)
        screen = WatchScreen(host)
        host.launch(request, lambda: screen)
        host.app.frame(0)
        if case in LOADS:
            return {"load": _load(case, host, screen, speed, seconds)}
        frame, ticker, walls, cpus = _frame_of(case, host, screen, speed), pygame.Clock(), [], []
        ask = _keep_writing(host) if case == "generating" else lambda: None
        began, child_before = time.perf_counter(), _children_seconds()
        for _ in range(round(seconds * FPS)):
            ask()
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
        if case == "generating":
            figures["the model's cores"] = (_children_seconds() - child_before) / (time.perf_counter() - began)
        return figures | {"longest": max(walls), "memory MB": resident_megabytes() or 0}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the window.")
    parser.add_argument("--seconds", type=float, default=12, help="of frames for each case")
    parser.add_argument("--lines", type=int, default=10_000, help="in the long feed")
    parser.add_argument("--speed", type=int, choices=SPEEDS, default=max(SPEEDS))
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    everything = ["start", *CASES, *LOADS]
    parser.add_argument("--only", nargs="+", choices=everything, default=everything)
    parser.add_argument("--child", help=argparse.SUPPRESS)
    parser.add_argument("--model-file", type=Path, help="a GGUF, without which `generating` is left out")
    args = parser.parse_args()
    args.only = [case for case in args.only if args.model_file or case != "generating"]
    if args.child:
        print(json.dumps(measure(args.child, args.seconds, args.lines, args.speed, tuple(args.size), args.model_file)))
        return
    if "start" in args.only:
        print(f"first frame: {first_frame(False):.2f} s for a new office, {first_frame(True):.2f} s resumed")
    for case in (case for case in CASES | LOADS if case in args.only):
        command = [sys.executable, "-m", "tools.bench_window", *sys.argv[1:], "--child", case]
        output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
        figures = json.loads(output.splitlines()[-1])
        if case in LOADS:
            print(f"{LOADS[case]}: {figures['load']:.0f} ms of processor time a second", flush=True)
        else:
            listed = ", ".join(f"{name} {n:.1f}" for name, n in figures.items())
            print(f"{CASES[case].format(lines=args.lines)} (ms a frame): {listed}", flush=True)


if __name__ == "__main__":
    main()
