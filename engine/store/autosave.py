"""Keeps a running office saved without holding up the frame, and its log readable meanwhile."""

import os.path
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from engine.minds.mind import Prompt
from engine.sim.base import clock
from engine.sim.base.text import BadInput, Text
from engine.store import backups, gaps, refusals
from engine.store.codec import detach
from engine.store.footage import Footage, Reel
from engine.store.log import Entry, Record, Search
from engine.store.reader import Reader
from engine.store.recorder import Recorder
from engine.store.state import State
from engine.store.writer import Check, Snapshot, Writer

# All in real seconds.
INTERVAL = 20.0
RETRY = 5.0
SLICE = 0.0005  # the writer works this long and then sleeps as long, or a frame would wait 5 ms for the GIL


class Autosave:
    """For the main thread only. The writing thread is handed snapshots and nothing else."""

    def __init__(self, path: Path, keep_backups: bool = True, check: Check | None = None) -> None:
        self._writer = Writer(path, check)
        self._reader = Reader(self._writer.database)
        self.keep_backups = keep_backups
        self.saved = self._writer.saved
        self.trouble: Text | None = None
        self.remade = 0  # how often the file had gone, and was written again
        self.notices: list[Text] = []  # what the log has lost; whoever tells the player takes them out
        self._written = self.saved.records if self.saved else 0
        self._entries: list[Entry] = []
        self._prompts: dict[int, tuple[int, Prompt]] = {}
        self.recorder = Recorder()
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._writing: tuple[Snapshot, Future[Text | None]] | None = None
        self._due = time.monotonic() + INTERVAL
        self._awaited = False
        self._woke = 0.0
        self._told_of_damage = False
        if self.saved:
            # The game that found the loss may have been killed before it could tell of it.
            with suppress(BadInput):
                if lately := self._reader.gaps(self.saved.state.world.day - 1):
                    self.notices.append(gaps.missing(lately))

    def add(self, records: Iterable[Record], prompts: Mapping[int, Prompt], day: int) -> list[Entry]:
        first = self._written + len(self._entries) + 1
        entries = [Entry(number, record) for number, record in enumerate(records, first)]
        self._entries += entries
        self._prompts |= {scene: (day, prompt) for scene, prompt in prompts.items()}
        return entries

    def log(self, search: Search) -> list[Entry]:
        found: list[Entry] = []
        for entry in reversed(self._entries):
            if len(found) != search.limit and search.finds(entry):
                found.append(entry)
        found.reverse()
        if len(found) == search.limit or search.after >= self._written:
            return found
        before = self._written + 1 if search.before is None else min(search.before, self._written + 1)
        limit = search.limit and search.limit - len(found)
        try:
            return self._reader.log(replace(search, before=before, limit=limit), self._pass_over) + found
        except BadInput as refusal:
            if os.path.exists(self._writer.database.path):  # noqa: PTH110 (unlike Path's, it never raises)
                self.trouble = refusal.message
            elif not self.trouble:
                self._due = 0  # Writing it again brings the log back.
            return found

    def records(self) -> Iterator[Record]:
        return self.records_so_far()()

    def records_so_far(self) -> Callable[[], Iterator[Record]]:
        """The log as it stands now, for any thread to read while the office runs on."""
        reader, written, unwritten = self._reader, self._written, [entry.record for entry in self._entries]
        return lambda: chain(reader.records(written), unwritten)

    def prompt(self, scene: int) -> Prompt | None:
        if scene in self._prompts:
            return self._prompts[scene][1]
        with suppress(BadInput):
            return self._reader.prompt(scene)
        return None

    def footage(self, day: int) -> Footage:
        saved: list[Reel] = []
        with suppress(BadInput):
            saved = self._reader.reels(day)
        unsaved = (reel for reel in self.recorder.reels() if clock.day_of(reel.start) == day)
        return Footage({reel.start: reel for reel in (*saved, *unsaved)}.values())

    def is_due(self) -> bool:
        if self._writing and self._writing[1].done():
            self._finish()
        return not self._writing and time.monotonic() >= self._due

    def start(self, state: State, last: bool = False) -> None:
        """Takes a snapshot, and writes it in the background."""
        self._finish()
        self._due = time.monotonic() + INTERVAL
        state = replace(state, world=detach(state.world), vectors=dict(state.vectors))
        snapshot = Snapshot(state, tuple(self._entries), dict(self._prompts), reels=self.recorder.reels())
        self._writing = snapshot, self._thread.submit(self._write, snapshot, last)

    def save(self, state: State, last: bool = False) -> None:
        """Writes it now. A failure shows in `trouble`."""
        self.start(state, last)
        self._finish()

    def rescue(self, state: State, target: Path) -> None:
        """Writes the office to a new file, with as much of the log as can still be read."""
        entries: list[Entry] = []
        reels: list[Reel] = []
        with suppress(BadInput):
            if self._writer.is_own():
                entries += self._reader.entries(self._written, self._pass_over)
                reels += (reel for day in range(1, state.world.day + 1) for reel in self._reader.reels(day))
        writer = Writer(target)
        writer.copies, writer.spare = self._writer.copies, self._writer.spare
        try:
            entries += [*self._writer.latest, *self._entries]
            writer.write(Snapshot(state, entries, self._prompts, reels=[*reels, *self.recorder.reels()]))
            if lost := Reader(writer.database).gaps():
                self.notices.append(gaps.missing(lost))
        finally:
            writer.close()

    def close(self) -> None:
        self._finish()
        self._thread.shutdown()
        self._writer.close()

    def _pass_over(self, damage: refusals.Damage) -> None:
        """The office plays on without a damaged record. The backups that have it are never rotated out."""
        if not self._told_of_damage:
            self._told_of_damage = True
            self.notices.append(refusals.passed_over(self._writer.database.shown_as, damage.message))

    def _finish(self) -> None:
        if not self._writing:
            return
        (snapshot, outcome), self._awaited = self._writing, True
        try:
            notice = outcome.result()
        except BadInput as refusal:
            self.trouble, self._due = refusal.message, time.monotonic() + RETRY
        else:
            self.trouble = None
            if notice:
                self.notices.append(notice)
                self.remade += 1
            self._written += len(snapshot.entries)
            del self._entries[: len(snapshot.entries)]
            self.recorder.forget(set(snapshot.reels))
            self._prompts = {k: v for k, v in self._prompts.items() if snapshot.prompts.get(k) is not v}
        finally:
            self._writing, self._awaited = None, False

    def _write(self, snapshot: Snapshot, last: bool) -> Text | None:
        """Returns what to tell the player if the file had gone."""
        writer = self._writer
        had_file = bool(writer.latest)
        made_file = writer.write(snapshot, self._pause)
        database, day = writer.database, snapshot.state.world.day
        try:
            if self.keep_backups and (made_file or backups.is_due(database.path, day, last)):
                backups.back_up(database, backups.name_for(day))
                writer.copies = backups.earlier_copies(database)
        except refusals.Unreadable:
            raise
        except (BadInput, OSError):
            pass  # The office itself is saved, and the next write tries again.
        return gaps.written_again(database.shown_as, self._reader.gaps()) if had_file and made_file else None

    def _pause(self) -> None:
        if not self._awaited and time.perf_counter() - self._woke > SLICE:
            time.sleep(SLICE)
            self._woke = time.perf_counter()
