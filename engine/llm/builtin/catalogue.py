"""The model that the game offers, and its files on this computer."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.folders import ASSETS, saves_folder
from engine.llm.builtin.troubles import refusal
from engine.llm.client.choice import ModelChoice
from engine.office.decoding import decoded
from engine.office.syntax import parse_toml

SOURCE = "OFFICETOWN_MODEL_SOURCE"  # names a file like assets/builtin_model.toml, for a mirror or another model
LONGEST_SOURCE = 10_000  # bytes


class Offer(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, defer_build=True)

    name: str = Field(min_length=1, max_length=60)
    url: str = Field(pattern=r"^https?://[^\s/\[\]]+/\S*$")
    size: int = Field(gt=0)
    sha256: str = Field(pattern=r"^[0-9a-fA-F]{64}$")
    licence: str = Field(max_length=60)

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def path(self) -> Path:
        """A file gets this name only once its hash has been checked."""
        plain = "-".join(re.findall(r"[a-z0-9.]+", self.name.lower()))
        return models_folder() / f"{plain}-{self.sha256[:8].lower()}.gguf"

    @property
    def part(self) -> Path:
        return self.path.with_suffix(".part")

    @property
    def downloaded(self) -> bool:
        return os.path.isfile(self.path)  # noqa: PTH113 (Path's raises for a folder that may not be read)

    @property
    def arrived(self) -> int:
        """Bytes of an unfinished download."""
        with suppress(OSError):
            return self.part.stat().st_size
        return 0


def models_folder() -> Path:
    return saves_folder() / "models"


def offer() -> Offer:
    file = Path(os.environ.get(SOURCE) or ASSETS / "builtin_model.toml")
    try:
        with file.open("rb") as source:
            written = source.read(LONGEST_SOURCE + 1)
        if len(written) > LONGEST_SOURCE:
            raise ValueError(f"> {LONGEST_SOURCE:,} bytes")
        return Offer.model_validate(parse_toml(decoded(written), str(file)))
    except ValidationError as error:
        raise refusal("bad_source", file=file, what=", ".join(str(e["loc"][0]) for e in error.errors())) from None
    except (OSError, ValueError) as error:
        raise refusal("bad_source", file=file, what=getattr(error, "strerror", error)) from None


def builtin_choice(**options: Any) -> ModelChoice:
    """The downloaded model. Raises BadInput if there is none."""
    model = offer()
    if not model.downloaded:
        raise refusal("not_downloaded")
    return ModelChoice(model.name, file=model.path, **options)


def remove(model: Offer) -> int:
    """Deletes the model and any unfinished download of it. Returns the bytes freed."""
    with claimed():
        files = [file for file in (model.path, model.part) if file.exists()]
        freed = sum(file.stat().st_size for file in files)
        for file in files:
            file.unlink()
    return freed


@contextmanager
def claimed() -> Iterator[None]:
    """The folder of models, for one writer at a time."""
    folder = models_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "download.lock", blocking=False):
            yield
    except Timeout:
        raise refusal("busy") from None
    except OSError as error:
        raise refusal("unwritable", folder=folder, what=error.strerror) from None
