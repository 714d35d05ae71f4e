"""Orders, outcomes and frames as they are stored. Frames are so alike that they go in batches."""

import json
import zlib
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from app.frames import Frame

Packed: TypeAlias = bytes | str
"""Deflated text; or plain text, as schema 1 stored it."""

_BATCH_CHARACTERS = 130_000  # three make a reply
_LEVEL = 4  # higher ones take twice as long, for a few per cent


def pack(text: str) -> bytes:
    return zlib.compress(text.encode(), _LEVEL)


def unpack(packed: Packed) -> str:
    return packed if isinstance(packed, str) else zlib.decompress(packed).decode()


def batches(frames: Iterable[Frame]) -> Iterator[tuple[int, bytes]]:
    """Each has a line of JSON for each frame, and comes with the count of frames up to its end."""
    lines: list[str] = []
    count = size = 0
    for line in (json.dumps(vars(frame)) for frame in frames):
        if lines and size + len(line) > _BATCH_CHARACTERS:
            yield count, pack("\n".join(lines))
            lines, size = [], 0
        lines.append(line)
        count, size = count + 1, size + len(line)
    if lines:
        yield count, pack("\n".join(lines))


def numbered_lines(last_number: int, batch: Packed) -> Iterator[tuple[int, str]]:
    lines = unpack(batch).split("\n")
    return enumerate(lines, start=last_number - len(lines) + 1)
