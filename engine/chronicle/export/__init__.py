"""The log of an office as JSON Lines, as a Markdown transcript or as one web page."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from engine.chronicle.export.markdown import markdown
from engine.chronicle.export.page import page
from engine.chronicle.export.story import Story
from engine.sim.base.text import BadInput
from engine.store.database import explained, is_database, replacing

__all__ = ["FORMATS", "Format", "Story", "check_target", "export_to"]

Format = Literal["jsonl", "md", "html"]


def _json_lines(story: Story) -> Iterator[str]:
    return (json.dumps(record, ensure_ascii=False) + "\n" for record in story.told())


FORMATS: dict[Format, Callable[[Story], Iterator[str]]] = {"jsonl": _json_lines, "md": markdown, "html": page}


def check_target(path: Path) -> None:
    """Refuses a place that an export must not or cannot go."""
    with explained(path, writing=True):
        if is_database(path):
            raise BadInput(
                f"{path} is a save, and an export never overwrites one. Choose another file name.",
                f"{path}: 저장 파일에는 내보내기를 덮어쓰지 않습니다. 다른 파일 이름을 고르세요.",
            )
        if path.is_dir() or not path.absolute().parent.is_dir():
            raise BadInput(
                f"Cannot export to {path}. Name a file in a folder that exists.",
                f"{path}: 내보낼 수 없습니다. 이미 있는 폴더 안의 파일 이름을 지정하세요.",
            )


def export_to(path: Path, format: Format, story: Story) -> None:
    check_target(path)

    def write(target: Path) -> None:
        with explained(path, writing=True), target.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(FORMATS[format](story))

    if path.exists() and not path.is_file():
        write(path)  # a pipe or a device has to stay what it is
    else:
        with replacing(path.resolve()) as draft:
            write(draft)
