"""What the player reads when a command cannot go on."""

import sys
from pathlib import Path

from engine.sim.base.text import BadInput, Text
from game.cli.console import Console
from game.cli.dialog import show_dialog
from game.crash_report import write_report


def refuse(refusal: BadInput, console: Console) -> None:
    console.warn(refusal.message)
    # Only a command that has loaded the store can have met an unreadable save.
    store = sys.modules.get("engine.store.refusals")
    if store and isinstance(refusal, store.Unreadable) and not isinstance(refusal, store.Newer):
        _offer_backups(refusal.path, console)


def _offer_backups(save: Path, console: Console) -> None:
    from engine.store.database import SUFFIX
    from game.cli.backup_advice import listed, none_opens
    from game.saves import list_backups

    if not (copies := list_backups(save)):
        if save.suffix == SUFFIX:  # Anything else was most likely named by mistake.
            console.warn(none_opens(save))
        return
    console.warn(Text("These backups open:", "열 수 있는 백업이 있습니다."))
    for copy in copies:
        console.warn(listed(copy))
    command = f'officetown restore "{save}"'
    console.warn(Text(f"To go back to the newest: {command}", f"가장 최근 백업으로 되돌리려면: {command}"))


def report_crash(error: Exception, console: Console, in_a_dialog: bool = False) -> None:
    messages = [
        Text(
            f"The game met an unexpected error ({type(error).__name__}) and stopped. The last save is safe.",
            f"예상하지 못한 오류({type(error).__name__})로 멈췄습니다. 마지막으로 저장한 내용은 안전합니다.",
        )
    ]
    if file := write_report(error):
        messages.append(Text(f"The details, for a bug report: {file}", f"오류 신고에 쓸 자세한 내용: {file}"))
    for message in messages:
        console.warn(message)
    if in_a_dialog:
        show_dialog(messages, console.lang, file)
