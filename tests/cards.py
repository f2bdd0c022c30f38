"""Character cards, as chat programs write them."""

import base64
import json
import struct
import zlib

V1 = {
    "name": "Mara Voss",
    "description": "{{char}} is a 34-year-old archivist (INTJ) who distrusts {{user}}.",
    "personality": "Blunt, meticulous, proud",
    "first_mes": "Oh. It's you.",
    "scenario": "",
}


def wrapped(data, version=2):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": data}


def encoded(card):
    return base64.b64encode(json.dumps(card, ensure_ascii=False).encode())


def png(*texts, side=1):
    """The texts, each a kind of chunk and its content, follow the picture."""
    header = struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    chunks = [(b"IHDR", header), (b"IDAT", zlib.compress(b"\0\0")), *texts, (b"IEND", b"")]
    packed = (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data)) for kind, data in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(packed)
