"""The commands and their flags, with help and complaints in both languages."""

import argparse
import os.path
import re
import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from engine.sim.base.text import LANGS, BadInput, Lang, Text
from game.version import version

MAX_DAYS = 100_000
MAX_NUMBER = 10**9
MAX_SEED = 2**63

COMMANDS = {
    "play": Text("open the window (the default)", "창을 엽니다(기본 명령)"),
    "simulate": Text("run more days with no window", "창 없이 며칠을 더 진행합니다"),
    "show": Text("print an office's present state", "사무실의 현재 상태를 보여 줍니다"),
    "export": Text("write an office's whole log", "사무실의 전체 기록을 내보냅니다"),
    "clip": Text("draw a scene or a season, or list the scenes", "장면이나 분기를 그리거나 장면 목록을 봅니다"),
    "ask": Text("interview someone; changes nothing", "직원에게 질문합니다(아무것도 바뀌지 않습니다)"),
    "check": Text("validate an office file, a map or a save", "사무실 파일, 맵, 저장 파일을 검사합니다"),
    "restore": Text("put a backup in a save's place", "저장 파일을 백업으로 되돌립니다"),
    "model": Text("download, list or remove the built-in model", "내장 모델을 내려받거나 확인하거나 지웁니다"),
}

# argparse complains in English only.
IN_KOREAN = {
    r"the following arguments are required: (.*)": r"꼭 필요한 인자가 빠졌습니다: \1",
    r"unrecognized arguments: (.*)": r"알 수 없는 인자입니다: \1",
    r"argument (\S+): expected one argument": r"\1 뒤에 값이 필요합니다",
    r"argument (\S+): invalid choice: (.*) \(choose from (.*)\)": r"\1: \2 대신 \3 중에서 고르세요",
    r"argument (\S+): invalid \w+ value: (.*)": r"\1: 올바른 숫자가 아닙니다: \2",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        korean = message
        for english, translation in IN_KOREAN.items():
            korean = re.sub(english, translation, korean)
        raise BadInput(f"{message}. See: {self.prog} --help", f"{korean}. 도움말: {self.prog} --help")


def flagged_language(argv: Sequence[str]) -> Lang | None:
    """Read ahead of the rest, so that a complaint about the rest is in that language too."""
    words = " ".join(argv).lower().replace("--lang=", "--lang ")
    return next((lang for lang in LANGS if f"--lang {lang}" in words), None)


def parse(argv: Sequence[str], lang: Lang) -> argparse.Namespace:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        # Flags may come before the command, as in `--lang ko show my.town`.
        ahead = argv[0] == "--lang" and len(argv) > 2 and argv[2] in COMMANDS if argv else False
        argv = [*argv[2:], *argv[:2]] if ahead else ["play", *argv]
    elif argv[0] not in COMMANDS and not argv[0].startswith("-"):
        known = ", ".join(get_close_matches(argv[0].lower(), COMMANDS, 1) or COMMANDS)
        raise BadInput(
            f"There is no command {argv[0]!r}. Try: {known}",
            f"{argv[0]!r} 명령은 없습니다. 이 명령을 써 보세요: {known}",
        )
    return _parser(lang).parse_args(argv)


def _path(typed: str) -> Path:
    # Unlike Path.expanduser, this leaves a name such as "~old.town" alone.
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def _whole(flag: str, least: int, most: int, typed: str) -> int:
    if re.fullmatch(r"\s*[+-]?\d{1,20}\s*", typed) and least <= int(typed) <= most:
        return int(typed)
    raise BadInput(
        f"{flag} takes a whole number from {least} to {most}, not {typed!r}.",
        f"{flag}에는 {least}부터 {most}까지의 정수를 넣어 주세요. 입력한 값: {typed!r}",
    )


def _days(typed: str) -> range:
    """One day, or from one to another. Either end may be left open."""
    if found := re.fullmatch(r"(\d{1,9})?(?:(-|–|~|\.\.)(\d{1,9})?)?", re.sub(r"\s*([-–~.])\s*", r"\1", typed.strip())):
        first, dash, last = found.groups()
        days = range(int(first or 1), int(last or (sys.maxsize - 1 if dash else first or 0)) + 1)
        if days and days.start > 0:
            return days
    raise BadInput(
        f"--days takes a day or a range from an earlier day to a later, such as 7, 21-40 or 281-, not {typed!r}.",
        f"--days에는 7, 21-40, 281-처럼 날짜 하나나 이른 날부터 늦은 날까지의 범위를 넣어 주세요. 입력한 값: {typed!r}",
    )


def _parser(lang: Lang) -> _Parser:
    about = Text(
        "Office Town: a pixel-art office where people work, gossip and fall in love.",
        "오피스 타운: 일하고, 수군대고, 사랑에 빠지는 픽셀 아트 사무실.",
    )
    parser = _Parser(prog="officetown", description=about(lang), allow_abbrev=False)
    parser.add_argument("--version", action=_Version, nargs=0, help=Text("print the version", "버전 표시")(lang))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary(lang), description=summary(lang), allow_abbrev=False)
        _add_flags(name, partial(_add, command, lang))
    return parser


class _Version(argparse.Action):
    """Looks the version up only when it is asked for."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        print(f"officetown {version()}")
        parser.exit()


def _add(command: argparse.ArgumentParser, lang: Lang, names: str, en: str, ko: str, **options: Any) -> None:
    """`names` as in a usage line: "-o --output FILE"."""
    words = names.split()
    if len(words) > 1 and words[-1].isupper():
        options["metavar"] = words.pop()
    command.add_argument(*words, help=Text(en, ko)(lang), **options)


def _add_flags(command: str, add: Callable[..., None]) -> None:
    from engine.llm.client.profile import PROFILES  # `run` loads that package first, in its own way.

    if command in ("show", "export", "clip", "ask", "restore"):
        add("save SAVE", "the save file", "저장 파일", type=_path)
    if command == "simulate":
        days = partial(_whole, "--days", 0, MAX_DAYS)
        add("--days N", "how many more days to run", "더 진행할 날 수", type=days, required=True)
        add("--export FILE", "write the whole log as JSON Lines", "전체 기록을 JSON Lines로 저장", type=_path)
    elif command == "show":
        add("--json", "print it as JSON", "JSON으로 출력", action="store_true")
    elif command == "export":
        formats = ("jsonl", "md", "html")
        add(
            "--format",
            "default: by -o, else jsonl",
            "기본값: -o의 확장자, 없으면 jsonl",
            type=str.lower,
            choices=formats,
        )
        add("--days RANGE", "only these days, such as 21-40", "이 날짜만 내보내기(예: 21-40)", type=_days)
        add("-o --output FILE", "default: standard output", "기본값: 표준 출력", type=_path)
    elif command == "clip":
        for flag, en, ko in (
            ("--scene", "the scene to draw", "그릴 장면의 번호"),
            ("--season", "the season to sum up in one picture, from 1", "한 장으로 요약할 분기(1부터)"),
            ("--day", "list this day's scenes; default: the big moments", "이날의 장면 목록(기본값: 주요 장면)"),
        ):
            add(f"{flag} N", en, ko, type=partial(_whole, flag, 1, MAX_NUMBER))
        add("-o --output FILE", "a .png, or for a scene a .gif", ".png 파일(장면은 .gif도 가능)", type=_path)
    elif command == "ask":
        add("person PERSON", "an id or a name", "id 또는 이름")
        add("question QUESTION", "what to ask", "질문", nargs="+")
        add("--json", "print the answer and its memories as JSON", "답과 기억을 JSON으로 출력", action="store_true")
    elif command == "check":
        add(
            "file FILE",
            "an office file, a staff list, a preset, a map or a save",
            "사무실 파일, 직원 명단, 프리셋, 맵, 저장 파일",
            type=_path,
        )
    elif command == "model":
        add("action", "what to do", "할 일", type=str.lower, choices=("download", "list", "remove"))
    elif command == "restore":
        add("backup BACKUP", "default: the newest", "기본값: 가장 최근 백업", type=_path, nargs="?")
    if command in ("play", "simulate"):
        add(
            "--save FILE",
            "the save to resume, or to create",
            "이어 할 저장 파일(없으면 새로 만듦)",
            type=_path,
        )
        add(
            "--office FILE|PRESET",
            "an office file, a staff list, or startup, sitcom, company, school or hospital",
            "사무실 파일, 직원 명단, 또는 startup, sitcom, company, school, hospital",
        )
        add("--map FILE", "a Tiled map (.tmx, .tmj, .json)", "Tiled 맵(.tmx, .tmj, .json)", type=_path)
        seed = partial(_whole, "--seed", -MAX_SEED, MAX_SEED)
        add("--seed N", "the same seed gives the same story", "시드가 같으면 같은 이야기", type=seed)
        add(
            "--script FILE",
            "your moves by game time, as JSON Lines",
            "게임 시각별 행동(JSON Lines)",
            type=_path,
        )
    if command in ("play", "simulate", "check"):
        add("--workplace NAME|FILE", "where a staff list's people work", "직원 명단의 사람들이 일할 업종")
    add(
        "--lang",
        "default: the save's, else the system's",
        "기본값: 저장 파일의 언어, 없으면 시스템 언어",
        type=str.lower,
        choices=LANGS,
    )
    if command in ("play", "simulate", "ask"):
        add(
            "--model NAME",
            "a model to think and speak, or builtin for the downloaded one; default: none",
            "생각하고 말할 모델. builtin은 내려받은 내장 모델(기본값: 없음)",
        )
        add("--model-file FILE", "a GGUF model, which the game runs itself", "게임이 직접 돌릴 GGUF 모델", type=_path)
        add(
            "--provider NAME",
            "a known server, such as gemini or ollama, in place of --base-url",
            "--base-url 대신 쓰는 서버 이름(gemini, ollama 등)",
            type=str.lower,
        )
        add("--base-url URL", "its OpenAI-compatible server", "OpenAI 호환 서버 주소")
        add("--embedding-model NAME", "matches memories to free text", "기억을 찾을 때 쓸 임베딩 모델")
        add(
            "--profile",
            "free: it decides the plot; guided: it only writes; default: auto, which falls back by itself",
            "free: 줄거리까지 정함, guided: 대사만 씀(기본값 auto: 필요하면 스스로 전환)",
            type=str.lower,
            choices=PROFILES,
        )
        add("--rpm N", "at most this many requests a minute", "분당 최대 요청 수", type=int)
        add("--max-tokens N", "at most this many tokens in this run", "이번 실행의 최대 토큰 수", type=int)
        add("--max-usd X", "at most this many dollars in this run", "이번 실행의 최대 금액(달러)", type=float)
