"""`clip`: a scene as a comic strip or a GIF, or a season as one picture, with no display. Or else, the scenes."""

from argparse import Namespace
from pathlib import Path

from pygame import Surface

from engine.chronicle.export import check_target
from engine.chronicle.stories import read_in
from engine.office.library import shipped_library
from engine.sim.base import calendar
from engine.sim.base.text import BadInput
from engine.sim.catalogue import BIG_MOMENTS
from engine.sim.state.world import World
from engine.store.clips import clip_of, day_log
from engine.store.footage import Footage
from engine.store.log import Search
from engine.store.reader import Reader
from engine.store.state import State
from game import saves
from game.cast import quoted
from game.cli.console import Console
from game.cli.tables import aligned
from game.maps import Scenery
from game.ui import language, set_language
from game.ui.strings import area
from game.watch.clips import animation, files, strip
from game.watch.clips.past import Past
from game.watch.clips.poster import poster
from game.watch.clips.storyboard import Storyboard


def run(args: Namespace, console: Console) -> int:
    _check(args)
    reader = Reader.open(args.save)
    state = reader.load().state
    set_language(args.lang or state.lang)
    console.speak(language())
    state.world.library = shipped_library()  # for the faces beside a thread's events
    if args.season:
        _within("--season", args.season, calendar.date_of(state.world.day).season_number)
        _write_png(args.output, poster(state.world, reader.log, args.season))
    elif args.scene:
        saves.check_saved_map(args.save, state)
        _write_scene(reader, state, args.scene, args.output, console)
    else:
        _within("--day", args.day or 1, state.world.day)
        console.show(*_listing(reader, state.world, args.day, console))
    return 0


def _check(args: Namespace) -> None:
    if sum(map(bool, (args.scene, args.season, args.day))) > 1:
        raise BadInput(
            "Give only one of --scene, --season and --day.", "--scene, --season, --day 중 하나만 지정하세요."
        )
    if not (args.scene or args.season):
        if args.output:
            raise BadInput(
                "Say what to draw, with --scene N or --season N. Without -o, `clip` lists the scenes.",
                "--scene N 또는 --season N으로 그릴 것을 지정하세요. -o 없이 실행하면 장면 목록이 나옵니다.",
            )
        return
    endings = (".png", ".gif") if args.scene else (".png",)
    if not args.output or args.output.suffix.lower() not in endings:
        raise BadInput(
            f"Name the file with -o. Its name has to end in {' or '.join(endings)}.",
            f"-o로 저장할 파일을 지정하세요. 쓸 수 있는 확장자: {', '.join(endings)}",
        )
    check_target(args.output)


def _within(flag: str, asked: int, latest: int) -> None:
    if asked > latest:
        raise BadInput(
            f"{flag} {asked} is still to come in this save. The latest is {latest}.",
            f"{flag} {asked}: 이 저장 파일은 아직 거기까지 가지 않았습니다. 가장 큰 값: {latest}",
        )


def _write_png(path: Path, picture: Surface) -> None:
    files.write_png(path, files.enlarged(files.taken(picture), strip.ZOOM))


def _write_scene(reader: Reader, state: State, scene: int, path: Path, console: Console) -> None:
    if (day := reader.day_of_scene(scene)) is None:
        raise BadInput(
            f"Nothing was said in a scene {scene}. `clip SAVE` lists the big moments, and `--day N` a whole day.",
            f"{scene}번 장면은 없습니다. `clip SAVE`로 주요 장면을, `--day N`으로 하루의 모든 장면을 볼 수 있습니다.",
        )
    past, scenery = Past(state.world, reader.log, Footage(reader.reels(day)), day), Scenery(dict(state.map_files))
    board = Storyboard(past, clip_of(past.entries, {"type": "line", "scene": scene}))
    if not board.ticks:
        console.warn(area("clips")["clips.unrecorded.strip"])
    if path.suffix.lower() == ".gif":
        frames = list(map(files.taken, animation.Animation(board, scenery)))
        files.write_gif(path, frames, animation.FRAME, animation.ZOOM)
    else:
        _write_png(path, strip.strip(board, scenery))


def _listing(reader: Reader, world: World, day: int | None, console: Console) -> list[str]:
    """The big moments, or every scene of one day."""
    log = read_in(reader.log, language())
    found = day_log(log, day) if day else log(Search(kinds=BIG_MOMENTS))
    rows: dict[int, list[str]] = {}
    for _, record in found:
        is_line = record["type"] == "line"
        if (scene := record.get("scene")) and (is_line or not day):
            text = " ".join((quoted(world, record) if is_line else record["text"]).split())
            rows.setdefault(scene, [str(scene), str(record["day"]), record["time"], text])
    if not rows:
        return [console.pick("There is no such scene yet.", "아직 보여 줄 장면이 없습니다.")]
    return aligned([[*console.pick("Scene Day Time", "장면 일차 시각").split(), ""], *rows.values()])
