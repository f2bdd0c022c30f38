"""Writes exports on a thread, one after another, since a long story takes many seconds."""

import time
from collections.abc import Iterator
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from engine.chronicle.export import Format, Story, check_target, export_to
from engine.store.autosave import SLICE
from engine.store.log import Record


class Exporting:
    """For the main thread only. The writing thread is handed snapshots and nothing else."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "export")
        self._jobs: list[Future[Path]] = []
        self._awaited = False

    def start(self, story: Story, format: Format, path: Path) -> Future[Path]:
        """Raises BadInput at once for a place that is plainly no good."""
        check_target(path)
        self._jobs.append(job := self._thread.submit(self._write, story, format, path))
        return job

    def take_ended(self) -> Future[Path] | None:
        """Each one once. Its result raises BadInput if it has failed."""
        return self._jobs.pop(0) if self._jobs and self._jobs[0].done() else None

    def wait(self) -> None:
        """Call it before a save is replaced, which an export may still be reading."""
        self._awaited = True
        futures.wait(self._jobs)
        self._awaited = False

    def _write(self, story: Story, format: Format, path: Path) -> Path:
        def records() -> Iterator[Record]:
            woke = time.perf_counter()
            for record in story.records():
                yield record
                if not self._awaited and time.perf_counter() - woke > SLICE:
                    time.sleep(SLICE)  # as the save writer does, to leave the frames their turn
                    woke = time.perf_counter()

        export_to(path, format, replace(story, records=records))
        return path
