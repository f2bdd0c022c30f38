"""The one open office, for the window and for `simulate`: its session, its save and its log."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from engine import background, llm
from engine.chronicle.export import Format, Story, export_to
from engine.folders import saves_folder
from engine.minds.mind import Prompt
from engine.office import check_fits, load_script, read_office
from engine.office.library import library_with
from engine.office.understood import Understood
from engine.session import Session
from engine.sim.base.text import BadInput, Text
from engine.sim.levers.inputs import TimedMove
from engine.sim.space.layout import Layout
from engine.sim.state.definitions import Office
from engine.sim.state.world import World
from engine.sim.story.founding import found
from engine.speech.phrasebook import phrasebook
from engine.store import shelf
from engine.store.autosave import Autosave
from engine.store.codec import detach
from engine.store.footage import Footage
from engine.store.log import Entry, Search
from engine.store.state import State
from game import saves
from game.language import system_language
from game.maps import load_floor, map_of, open_map
from game.origin import opening_records, unheeded
from game.request import Request

__all__ = ["Request", "Running", "reset"]

SEEDS = 10**9


class Running:
    """Resumes `request.save`, or creates it. Raises BadInput; `Unreadable` means a backup may help.

    With `wait`, each tick waits for the model. `map_files` is a map for a new office, in place of
    `request.map`.
    """

    def __init__(self, request: Request, wait: bool = False, map_files: dict[str, bytes] | None = None) -> None:
        self.path = request.save
        with ExitStack() as opened:
            path = self.path or Path(opened.enter_context(TemporaryDirectory(prefix="officetown-"))) / "office"
            # Everything is checked before a new save leaves any trace on disk.
            # How a new office was read, for the player to see before it starts.
            self.understood = None if shelf.exists(path) else _read(request)
            new = self.understood and _found(self.understood.office, request, map_files)
            script = _script(request, new.world) if new else None
            self._store = Autosave(path, keep_backups=self.path is not None, check=saves.check_saved_map)
            opened.callback(self._store.close)
            # For the player: what was asked for but does not apply to this save, and what its log has lost.
            self.notices = self._store.notices
            self.resumed = self._store.saved is not None
            saved = self._store.saved
            state = saved.state if saved else new or _found(_read(request).office, request, map_files)
            world, lang = state.world, request.lang or state.lang
            script = _script(request, world) if script is None else script
            if self.resumed:
                first = self._store.log(Search(before=2))
                self.notices += unheeded(request, state, first[0].record if first else {}, script)
            else:
                self._store.add(opening_records(request, state), {}, world.day)
            self.map_files = dict(state.map_files)
            library, skipped = library_with(saves_folder() / "incidents")
            self.notices += skipped
            self.session = Session(
                world, lang, None, script, wait, library=library, after_tick=self._store.recorder.film
            )
            opened.callback(self.session.close)
            self.session.vectors.update(state.vectors)
            if request.model:
                self.session.use_mind(llm.connect(request.model))
            self._untaken: list[Entry] = []
            self._reader = ThreadPoolExecutor(1, "reader")
            self._reading: Future[None] | None = None
            if not self.resumed:
                self.save()
            self._opened: ExitStack | None = opened.pop_all()

    @property
    def trouble(self) -> Text | None:
        """Why saving fails, for as long as it does. The office runs on, and is saved once it can be."""
        return self._store.trouble

    @property
    def remade(self) -> int:
        """How often the save has been deleted during play, and written again."""
        return self._store.remade

    def read_ahead(self, also: Callable[[], object] = lambda: None) -> None:
        """Reads the library and the phrasebook on a thread, since the tick that first needed them would freeze."""
        world, lang = self.session.world, self.session.lang
        library, workplace = world.library, world.workplace

        def read() -> None:
            with background.loading():
                for _ in library.incidents:
                    background.give_way()
                list(library.applicants)
                phrasebook(lang, workplace)
                also()

        self._reading = self._reader.submit(read)

    @property
    def reading(self) -> bool:
        return self._reading is not None and not self._reading.done()

    def take_entries(self) -> list[Entry]:
        """The log's new records since the last call. Use this, not the session's `take_records`."""
        self._gather()
        entries, self._untaken = self._untaken, []
        return entries

    def log(self, search: Search) -> list[Entry]:
        """Searches the whole log, written or not."""
        self._gather()
        return self._store.log(search)

    def prompt(self, scene: int) -> Prompt | None:
        """What the model was sent for a scene of the last three days."""
        self._gather()
        return self._store.prompt(scene)

    def footage(self, day: int) -> Footage:
        """What is left of that day's recording, written or not."""
        return self._store.footage(day)

    def autosave(self) -> bool:
        """Call it every frame, between ticks. Returns whether a save was due, and has been started."""
        if due := self._store.is_due():
            self._store.start(self._state())
        return due

    def save(self) -> None:
        """Saves now and waits for it. A failure shows in `trouble`."""
        self._store.save(self._state())

    def stop_backups(self) -> None:
        """Leaves the backups as they are from now on. Closing could replace one that is about to be restored."""
        self._store.keep_backups = False

    def export(self, format: Format, path: Path, days: range | None = None) -> None:
        export_to(path, format, self.story(days))

    def story(self, days: range | None = None) -> Story:
        """A snapshot, which another thread may export. Its log stays in the save until then."""
        if self.path and not shelf.exists(self.path):
            self.save()  # The log is read from the save, so one that has been deleted is written again first.
        state = self._state()
        return Story(detach(state.world), state.lang, self._store.records_so_far(), span=days)

    def close(self, save: bool = True) -> None:
        """Saves, and lets go of the save and the model. If it cannot save, it closes and raises BadInput.

        Pass `save=False` when a tick was cut short, so that the last whole state stays.
        """
        opened, self._opened = self._opened, None
        if not opened:
            return
        with opened, self._reader:
            self.session.close()
            if save and self.path:
                self._store.save(self._state(), last=True)
                if self.trouble:
                    raise self._rescue(self.path, self.trouble)

    def _gather(self) -> None:
        session = self.session
        self._untaken += self._store.add(session.take_records(), session.take_prompts(), session.world.day)

    def _state(self) -> State:
        self._gather()
        return State(self.session.world, self.session.lang, self.map_files, self.session.vectors)

    def _rescue(self, path: Path, why: Text) -> BadInput:
        for folder in (saves_folder(), Path(gettempdir())):
            with suppress(BadInput):
                copy = shelf.free_path(folder, f"{path.stem} rescued")
                self._store.rescue(self._state(), copy)
                return BadInput(
                    f"{why.en} The office was saved as {copy} instead.",
                    f"{why.ko} 사무실은 대신 다음 파일에 저장했습니다: {copy}",
                )
        return BadInput(why.en, why.ko)


def reset(path: Path) -> Path:
    """Starts a closed save afresh with the same office and map. Returns where the old story is kept."""
    old, name = saves.load(path).state, shelf.summary(path).name
    request = Request(save=path, office=old.world.office, lang=old.lang)
    kept = shelf.set_aside(path, shelf.story_name(path, shelf.BEFORE_RESET))
    Running(request, map_files=dict(old.map_files)).close()
    if name != old.world.office.name(old.lang):
        shelf.rename(path, name)
    return kept


def _read(request: Request) -> Understood:
    source = request.source
    return Understood(source) if isinstance(source, Office) else read_office(source, request.workplace)


def _found(office: Office, request: Request, map_files: dict[str, bytes] | None) -> State:
    if map_files:
        floor = load_floor(map_files, office.workplace)
    else:
        map_files, floor = open_map(request.map or map_of(office.workplace), office.workplace)
    check_fits(office, len(Layout(floor).desks))
    seed = secrets.randbelow(SEEDS) if request.seed is None else request.seed
    return State(found(office, floor, seed), request.lang or office.language or system_language(), map_files)


def _script(request: Request, world: World) -> tuple[TimedMove, ...]:
    former = (leaver.person.persona for leaver in world.former.values())
    return load_script(request.script, world.office, former) if request.script else ()
