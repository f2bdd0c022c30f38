from pathlib import Path

import pytest

from engine.office import load_office
from engine.sim.base.text import BadInput

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(scope="session")
def ward():
    return load_office(SAMPLES / "ward.toml")


@pytest.fixture(scope="session")
def ward_text():
    return (SAMPLES / "ward.toml").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def script_text():
    return (SAMPLES / "ward.jsonl").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """`saved(content)` writes a file in a folder with a Korean name and a space in it."""
    folder = tmp_path_factory.mktemp("files") / "내 사무실"
    folder.mkdir()

    def save(content, name="ward.toml"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
        return folder / name

    return save


@pytest.fixture(scope="session")
def refusal():
    """`refusal(function, *arguments)` is the English message, once the Korean one is seen to be Korean."""

    def message_of(function, *arguments):
        with pytest.raises(BadInput) as caught:
            function(*arguments)
        assert "주세요" in caught.value.message.ko or "인가요" in caught.value.message.ko
        return caught.value.message.en

    return message_of
