"""What the player is told when a save cannot be read or written."""

import errno
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError, InvalidRequestError

from engine.sim.base.text import BadInput, Text, scrub
from engine.store.renames import UnknownId

DETAIL = 120  # characters


def _detailed(plain: Text, details: Text | None) -> Text:
    """What only a bug report needs comes last."""
    return Text(f"{plain.en} Details: {details.en}.", f"{plain.ko} 자세한 내용: {details.ko}.") if details else plain


class Unreadable(BadInput):
    """The file is damaged, empty, foreign or newer. It is left as it is, and a backup may stand in."""

    def __init__(self, path: Path, en: str, ko: str, details: Text | None = None) -> None:
        said = _detailed(Text(f"{path} {en} It was left as it is.", f"{path}: {ko} 파일은 그대로 두었습니다."), details)
        super().__init__(said.en, said.ko)
        self.path = path


class Newer(Unreadable):
    """Nothing is wrong with the file: it is this game that is too old for it."""


class Damage(Exception):
    """What is wrong inside a save, found by code that does not know which file it is reading."""

    def __init__(self, en: str, ko: str) -> None:
        super().__init__(en)
        self.message = Text(en, ko)

    @classmethod
    def at(cls, place: str, fault: Text) -> "Damage":
        place = scrub(place[:DETAIL])
        return cls(f"at {place}, {fault.en}", f"{place}: {fault.ko}")


class InUse(BadInput):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is already open in another Office Town. Close that one first, or play a copy.",
            f"{path}: 다른 오피스 타운에서 이미 사용 중입니다. 그쪽을 먼저 닫거나 복사본을 여세요.",
        )


def missing(path: Path) -> BadInput:
    if path.is_dir():
        return BadInput(
            f"{path} is a folder. Name a save file, such as office.town.",
            f"{path}: 폴더입니다. office.town처럼 저장 파일 이름을 지정하세요.",
        )
    return BadInput(
        f"There is no save file at {path}. Check the name and the folder.",
        f"{path}: 저장 파일이 없습니다. 이름과 폴더를 확인하세요.",
    )


def damaged(path: Path, damage: Text | None = None) -> Unreadable:
    """`damage` names what is wrong, with no capital and no full stop."""
    return Unreadable(
        path,
        "is damaged: some of what was saved is missing or wrong.",
        "저장 파일이 손상되었습니다. 저장된 내용 일부가 없거나 잘못되었습니다.",
        damage,
    )


def broken(path: Path, detail: object) -> Unreadable:
    """For damage that only a library has words for. They are English, so the Korean does without them."""
    words = scrub(str(detail)[:DETAIL])
    if lost := re.fullmatch(r"no such (?:table|column): (\S+)", words):
        return damaged(path, Text(words, f"{lost[1]!r} 표 또는 열이 없습니다"))
    return damaged(path, Text(f"part of it cannot be read ({words})", "파일이 잘렸거나 일부가 깨져 읽을 수 없습니다"))


def passed_over(path: Path, damage: Text) -> Text:
    plain = Text(
        f"{path.name} is damaged: a record of its log cannot be read. The office plays on without it. "
        "A backup may still have it.",
        f"{path.name}: 기록 하나가 손상되었습니다. 그 기록만 빼고 계속합니다. 백업에는 있을 수 있습니다.",
    )
    return _detailed(plain, damage)


def empty(path: Path) -> Unreadable:
    return Unreadable(path, "is empty: it holds no office.", "비어 있는 파일입니다.")


def foreign(path: Path) -> Unreadable:
    return Unreadable(
        path,
        "is not an Office Town save, or is damaged beyond recognition.",
        "오피스 타운 저장 파일이 아니거나, 알아볼 수 없을 만큼 손상되었습니다.",
    )


def newer(path: Path) -> Unreadable:
    return Newer(
        path,
        "was saved by a newer Office Town. Update the game to open it.",
        "더 새로운 버전의 오피스 타운에서 저장한 파일입니다. 게임을 업데이트하세요.",
    )


def misfit(path: Path, error: ValidationError) -> Unreadable:
    """An id or a field that this game does not know is most likely a newer game's. Anything else is damage."""
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"][1:]))
    unknown = problem.get("ctx", {}).get("error")
    if isinstance(unknown, UnknownId) or problem["type"] == "unexpected_keyword_argument":
        name = str(unknown or problem["loc"][-1])[:40]
        return Unreadable(
            path,
            f'holds "{name}" (at {place}), which this game does not know. If a newer Office Town saved it, update.',
            f'이 버전이 모르는 "{name}"({place})이(가) 있습니다. 더 새로운 버전에서 저장했다면 게임을 업데이트하세요.',
        )
    return damaged(
        path, Text(f"the value at {place} is missing or of the wrong kind", f"{place} 값이 없거나 잘못되었습니다")
    )


@contextmanager
def naming_damage(path: Path) -> Iterator[None]:
    """Turns whatever a save's contents can make its reader raise into `Unreadable`."""
    try:
        yield
    except Damage as damage:
        raise damaged(path, damage.message) from damage
    except ValidationError as error:
        raise misfit(path, error) from error
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, InvalidRequestError) as error:
        raise broken(path, error) from error


def not_upgraded(path: Path, error: Exception) -> Unreadable:
    return Unreadable(
        path,
        "could not be brought up to this version of the game.",
        "이 버전의 게임에 맞게 변환하지 못했습니다.",
        Text(str(error), f"변환 중 오류({type(error).__name__})"),
    )


def swapped(path: Path) -> BadInput:
    return BadInput(
        f"{path} was replaced during play, so it is not being written over. Put the old file back.",
        f"{path}: 실행 중에 다른 파일로 바뀌어 덮어쓰지 않습니다. 원래 파일을 되돌려 놓으면 저장됩니다.",
    )


def explain(error: OSError | DBAPIError | sqlite3.Error, path: Path, writing: bool) -> BadInput:
    cause = error.orig if isinstance(error, DBAPIError) else error
    code = getattr(cause, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if isinstance(cause, OSError):
        full = cause.errno in (errno.ENOSPC, errno.EFBIG)
        code = sqlite3.SQLITE_FULL if full else sqlite3.SQLITE_CANTOPEN
    if code == sqlite3.SQLITE_NOTADB:
        return foreign(path)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):  # the second: a table is gone
        return broken(path, cause)
    if code == sqlite3.SQLITE_BUSY:
        return BadInput(
            f"Another program is holding {path}. Close it there.",
            f"{path}: 다른 프로그램이 파일을 사용 중입니다. 그 프로그램을 닫아 주세요.",
        )
    if not writing:
        return BadInput(
            f"Cannot read {path}. Check that you may open it and write in its folder.",
            f"{path}: 파일을 읽을 수 없습니다. 파일과 폴더의 권한을 확인하세요.",
        )
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return BadInput(
            f"Cannot write {path}: the disk is full or failing. Free some space.",
            f"{path}: 디스크가 가득 찼거나 문제가 있어 저장할 수 없습니다. 공간을 확보하세요.",
        )
    return BadInput(
        f"Cannot write {path}: the file or its folder is read-only or out of reach. Allow writing there.",
        f"{path}: 파일이나 폴더가 읽기 전용이거나 접근할 수 없어 저장할 수 없습니다. 쓰기를 허용해 주세요.",
    )
