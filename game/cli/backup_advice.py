"""What the command line says about a save's backups."""

from pathlib import Path

from engine.sim.base.text import Text
from engine.store import backups
from engine.store.reader import Summary


def listed(copy: Summary) -> Text:
    mark = Text(" (from before the game was updated)", " (게임 업데이트 전)")
    mark = mark if backups.is_from_before_upgrade(copy.path) else Text.of("")
    return Text(
        f"  day {copy.day} {copy.time}{mark.en}: {copy.path}", f"  {copy.day}일차 {copy.time}{mark.ko}: {copy.path}"
    )


def none_opens(save: Path) -> Text:
    restore, new = f'officetown restore "{save}"', "officetown play --office startup"
    return Text(
        f"{save} has no backup that opens.\n"
        f'To use a copy that you keep elsewhere: {restore} "PATH OF THE COPY"\n'
        f"To start a new office: {new}",
        f"{save}: 열 수 있는 백업이 없습니다.\n"
        f'따로 보관한 복사본으로 되돌리려면: {restore} "복사본 경로"\n'
        f"새 사무실을 시작하려면: {new}",
    )
