"""Orders, outcomes and frames as they are stored. Frames are so alike that they go in batches."""

import json
import zlib
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from app.frames import Frame

Packed: TypeAlias = bytes | str
"""Deflated text; or plain text, as schema 1 stored it."""

_BATCH_CHARACTERS = 200_000
_LEVEL = 4  # higher ones take twice as long, for a few per cent


def pack(text: str) -> bytes:
    return zlib.compress(text.encode(), _LEVEL)


def unpack(packed: Packed) -> str:
    return packed if isinstance(packed, str) else zlib.decompress(packed).decode()


def batches(frames: Iterable[Frame]) -> Iterator[tuple[int, bytes]]:
    """Each has a line of JSON for each frame, and comes with the count of frames up to its end."""
    lines: list[str] = []
    count = size = 0
    for count, frame in enumerate(frames, start=1):
        lines.append(json.dumps(vars(frame)))
        size += len(lines[-1])
        if size >= _BATCH_CHARACTERS:
            yield count, pack("\n".join(lines))
            lines, size = [], 0
    if lines:
        yield count, pack("\n".join(lines))


def numbered_lines(rows: Iterable[tuple[int, Packed]]) -> Iterator[tuple[int, str]]:
    """From batches, each with the number of its last frame."""
    for last, batch in rows:
        lines = unpack(batch).split("\n")
        yield from enumerate(lines, start=last - len(lines) + 1)
