"""`restore`: puts a backup in a save's place, and keeps the file that was there."""

from argparse import Namespace

from engine.sim.base.text import BadInput
from engine.store import backups, shelf
from game import saves
from game.cli.backup_advice import none_opens
from game.cli.console import Console


def run(args: Namespace, console: Console) -> int:
    copies = [shelf.summary(backups.named(args.save, args.backup))] if args.backup else saves.list_backups(args.save)
    if not copies:
        advice = none_opens(args.save)
        raise BadInput(advice.en, advice.ko)
    copy = copies[0]
    kept = saves.restore(args.save, copy.path)
    console.speak(args.lang or copy.language)
    console.show(
        console.pick(f"Back at day {copy.day} {copy.time}.", f"{copy.day}일차 {copy.time} 상태로 되돌렸습니다.")
    )
    if kept.exists():
        console.show(
            console.pick(f"The file that was there is kept as {kept}", f"원래 파일은 보관해 두었습니다: {kept}")
        )
    return 0
