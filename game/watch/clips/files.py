"""Pictures to files and to the clipboard. Only `taken` touches pygame, so the rest may run on any thread."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import copykitten
import pygame
from PIL import Image

from engine.store.database import replacing

MAX_GIF = 5_000_000  # bytes; messengers refuse more, or make a still of it
_SAMPLES = 12


def taken(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def enlarged(picture: Image.Image, zoom: int) -> Image.Image:
    return picture.resize((picture.width * zoom, picture.height * zoom), Image.Resampling.NEAREST)


def write_png(path: Path, picture: Image.Image) -> None:
    with replacing(path) as draft:
        picture.save(draft, "PNG")


def write_gif(path: Path, frames: Sequence[Image.Image], seconds: float, zoom: int) -> None:
    """`seconds` is one frame's. If the file would be too large, it has fewer frames, and lasts as long."""
    samples, (width, height) = frames[:: max(1, len(frames) // _SAMPLES)], frames[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * height))
    # One palette for every frame, so that each needs to store only what has changed.
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    reduced = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    for every in range(1, len(frames) + 1):
        gif, large = BytesIO(), (enlarged(frame, zoom) for frame in reduced[::every])
        next(large).save(gif, "GIF", save_all=True, append_images=large, duration=round(1000 * seconds) * every, loop=0)
        if gif.tell() < MAX_GIF:
            break
    with replacing(path) as draft:
        draft.write_bytes(gif.getvalue())


def copy(picture: Image.Image) -> bool:
    """Says whether the system's clipboard took it."""
    try:
        copykitten.copy_image(picture.convert("RGBA").tobytes(), *picture.size)
    except copykitten.CopykittenError:
        return False
    return True
