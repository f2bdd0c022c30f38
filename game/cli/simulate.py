"""`simulate`: runs days with no window."""

import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tqdm import tqdm

from engine.chronicle.export import check_target
from engine.sim.base import clock
from engine.sim.base.text import Text
from game.cli.choices import request
from game.cli.console import Console
from game.cli.summary import Summary
from game.cli.tables import account
from game.running import Running

SIGNAL_STATUS = 128  # plus the signal's number, as a shell reports it


def run(args: Namespace, console: Console) -> int:
    if args.export:
        check_target(args.export)
    running = Running(request(args, console), wait=True)
    try:
        console.speak(running.session.lang)
        if args.export:
            check_target(args.export)  # it may be the save that has just been made
        for line in account(running.understood, console) if running.understood else ():
            console.warn(Text.of(line))
        _tell(running, console)
        summary = Summary(running, console)
        with _stop_signals(running) as signals:
            _run_days(running, args.days, summary, console, signals)
    except BaseException:
        running.close(save=False)  # a tick may be half done
        raise
    with ExitStack() as ending:
        ending.callback(_tell, running, console)
        ending.callback(running.close)
        try:
            if args.export:
                running.export("jsonl", args.export)
        finally:
            summary.show()  # what the run cost is told whatever else fails
    if running.path:
        console.show(console.pick(f"Saved in {running.path}", f"저장 파일: {running.path}"))
    if signals:
        console.warn(Text("Stopped early.", "도중에 멈췄습니다."))
    return SIGNAL_STATUS + signals[0] if signals else 0


def _tell(running: Running, console: Console) -> None:
    while running.notices:
        with tqdm.external_write_mode(sys.stderr):
            console.warn(running.notices.pop(0))


def _run_days(running: Running, days: int, summary: Summary, console: Console, signals: list[int]) -> None:
    session, told = running.session, set[Text]()
    shape = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
    with tqdm(total=days * clock.DAY, bar_format=shape, leave=False, disable=None) as bar:
        for done in range(clock.HOUR, days * clock.DAY + 1, clock.HOUR):
            bar.set_description_str(summary.now(), refresh=False)
            for _ in range(clock.HOUR):
                if signals:
                    break
                session.step()
                running.autosave()  # with a model, one day can take many minutes
            warnings = summary.add(entry.record for entry in running.take_entries())
            if done % clock.DAY == 0:
                running.save()
                if bar.disable:
                    console.warn(Text.of(f"{done // clock.DAY}/{days} {summary.now()}"))
            lasting = {trouble for trouble in (running.trouble, summary.model_trouble()) if trouble}
            if signals:
                return
            for warning in (*warnings, *(lasting - told)):
                with tqdm.external_write_mode(sys.stderr):
                    console.warn(warning)
            told = lasting
            _tell(running, console)
            bar.update(clock.HOUR)


@contextmanager
def _stop_signals(running: Running) -> Iterator[list[int]]:
    """Collects Ctrl-C and SIGTERM, so that the run ends between two ticks and can be saved."""
    received: list[int] = []

    def stop(number: int, _frame: object) -> None:
        received.append(number)
        if len(received) == 1 and (mind := running.session.mind):
            # Closing it ends the wait for its replies. A handler must take no lock, so a thread does it.
            threading.Thread(target=mind.close).start()

    with ExitStack() as restore:
        for number in (signal.SIGINT, signal.SIGTERM):
            restore.callback(signal.signal, number, signal.signal(number, stop))
        yield received
