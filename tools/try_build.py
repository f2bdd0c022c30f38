"""Play the Windows build as a player would get it: from its zip, on a fresh Windows machine, in a Korean folder.

    xvfb-run -a uv run python -m tools.try_build dist/OfficeTown-VERSION-windows-x86_64.zip [--model-file FILE.gguf]

It needs Wine, xdotool and a display. It stops at the first thing that does not work.
"""

import argparse
import lzma
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.folders import ROOT
from engine.sim.base.text import BadInput
from engine.store import shelf, tables
from engine.store.database import Database
from game.version import version
from tools.build import NAME
from tools.mock_server import MockServer
from tools.wine.prefix import Prefix, windows_path

PATIENCE = 240  # seconds for any one thing, on a busy machine
OLD_SAVE = ROOT / "tests" / "fixtures" / "format-1" / "fourth-day.town.xz"
# A local server has no price. This name has Azure's, and can never be reached: the mock answers as its proxy.
PRICED = ("--base-url", "http://mock.openai.azure.com.invalid/v1", "--model", "gpt-4o-mini")


class Machine:
    def __init__(self, folder: Path, archive: Path) -> None:
        self.prefix = Prefix(folder)
        self.prefix.create()
        user = next(path for path in (folder / "drive_c" / "users").iterdir() if path.name != "Public")
        self.desktop, self.saves = user / "바탕 화면", user / "AppData" / "Local" / "officetown"
        shutil.unpack_archive(archive, self.desktop)
        self.program = self.desktop / NAME / f"{NAME}.exe"

    def command(self, *arguments: str) -> str:
        """What it prints."""
        with self._started(arguments) as game:
            said = game.communicate(timeout=PATIENCE)[0].decode("utf-8", "replace")
        require(game.returncode == 0, f"`{arguments[0]}` ended with status {game.returncode}: {said}")
        return said

    @contextmanager
    def window(self, *arguments: str, status: int = 0) -> Iterator[None]:
        """Open for the length of the block, and then closed as by its close button."""
        with self._started(arguments) as game:
            wait_for(lambda: game.poll() is not None or _has_window(), "a window")
            if opened := game.poll() is None:
                yield
                wait_for(lambda: self._ask_to_close(game), "the game to close")
            said = game.communicate(timeout=PATIENCE)[0].decode("utf-8", "replace")
            require(opened and game.returncode == status, f"The game ended with status {game.returncode}: {said}")

    def _ask_to_close(self, game: subprocess.Popen[bytes]) -> bool:
        self.prefix.start(["taskkill", "/im", self.program.name], stdout=subprocess.DEVNULL).wait(PATIENCE)
        with suppress(subprocess.TimeoutExpired):
            game.wait(10)
        return game.poll() is not None

    def reports(self) -> list[Path]:
        return sorted(self.saves.glob("crash-*.txt"))

    @contextmanager
    def _started(self, arguments: tuple[str, ...]) -> Iterator[subprocess.Popen[bytes]]:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        # Wine's services would inherit the pipe from the first program to start, and hold it open.
        self.prefix.start(["wineboot"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).wait(PATIENCE)
        try:
            yield self.prefix.start([self.program, *arguments], cwd=self.desktop, **pipes)
        finally:
            self.prefix.stop()


def require(holds: object, problem: str) -> None:
    if not holds:
        raise SystemExit(problem)


def wait_for(happened: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not happened():
        require(time.monotonic() < deadline, f"Waited {PATIENCE} s for {what}.")
        time.sleep(0.25)


def _has_window() -> bool:
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{NAME}$"]
    return subprocess.run(search, stdout=subprocess.DEVNULL, check=False).returncode == 0


def _play_until_autosaved(machine: Machine, past: int) -> Path:
    """From a double-click, and past that tick: on a busy machine, the first autosave may come before any."""
    with machine.window():
        wait_for((machine.saves / "recent.json").exists, "an office")
        (save,) = machine.saves.glob("*.town")
        wait_for(lambda: _tick_in(save, save.stat().st_mtime) > past, "an autosave")
    return save


@cache
def _tick_in(save: Path, _modified: float) -> int:
    """Read from a copy, so as not to be in the game's way. It is 0 if the game was in the middle of writing."""
    with TemporaryDirectory() as scratch, suppress(BadInput):
        return shelf.load(Path(shutil.copy(save, scratch))).state.world.tick
    return 0


def knows_its_version(machine: Machine) -> None:
    require(version() in machine.command("--version"), "It does not.")


def opens_saves_and_resumes(machine: Machine) -> None:
    first = shelf.load(_play_until_autosaved(machine, 0)).state.world
    second = shelf.load(_play_until_autosaved(machine, first.tick)).state.world
    require(first.seed == second.seed and 0 < first.tick < second.tick, f"Tick {first.tick}, then {second.tick}.")


def upgrades_an_old_save(machine: Machine) -> None:
    save = machine.desktop / "옛 사무실.town"
    save.write_bytes(lzma.decompress(OLD_SAVE.read_bytes()))
    with machine.window("play", "--save", save.name):
        pass  # The window is not listening until the save is open.
    require(Database(save).format() == tables.FORMAT, "The save is as it was.")


def pays_a_model(machine: Machine) -> None:
    with MockServer() as mock:
        proxy = {"http_proxy": mock.url.removesuffix("/v1"), "HTTP_PROXY": mock.url.removesuffix("/v1")}
        machine.prefix.env |= proxy
        said = machine.command("simulate", "--days", "1", "--seed", "1", "--lang", "en", "--max-usd", "0.005", *PRICED)
    require(
        mock.requests and re.search(r"\$0\.0*[1-9]", said),
        f"{len(mock.requests)} calls were made, with no price: {said}",
    )


def serves_a_model(machine: Machine, model: Path) -> None:
    save = next(machine.saves.glob("*.town"))
    person = next(iter(shelf.load(save).state.world.people))
    said = machine.command("ask", windows_path(save), person, "How is work?", "--model-file", windows_path(model))
    # So small a model may well give an answer that the game turns down.
    require("The model failed" not in said or "Its answer could not be used" in said, said)


def reports_a_crash(machine: Machine) -> None:
    # The game needs this before it opens a window, so the only window is the dialog.
    (machine.program.parent / "_internal" / "assets" / "workplaces" / "software.toml").unlink()
    with machine.window(status=1):
        require(machine.reports(), "There is no report.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.try_build", description=__doc__.partition("\n")[0])
    parser.add_argument("archive", type=Path)
    parser.add_argument("--model-file", type=Path, help="also have the build serve this model")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    trials: dict[str, Callable[[Machine], None]] = {
        "It knows its version": knows_its_version,
        "It opens, saves and resumes": opens_saves_and_resumes,
        "It upgrades a save of format 1": upgrades_an_old_save,
        "It plays against a model that has a price": pays_a_model,
    }
    if options.model_file:
        trials["It serves a model itself"] = lambda machine: serves_a_model(machine, options.model_file)
    with TemporaryDirectory(prefix="officetown-") as scratch:
        machine = Machine(Path(scratch), options.archive)
        for claim, trial in trials.items():
            print(claim, flush=True)
            try:
                trial(machine)
            finally:
                reports = [path.read_text(encoding="utf-8") for path in machine.reports()]
                print(*reports, sep="\n", end="")
            require(not reports, "It wrote a crash report.")
        print("A crash shows a dialog and leaves a report", flush=True)
        reports_a_crash(machine)


if __name__ == "__main__":
    main()
