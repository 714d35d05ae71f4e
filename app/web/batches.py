"""A job's frames as pages get them. All who watch a run share the drawing and the compressing."""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from starlette.responses import HTMLResponse

from app.jobs.model import Job
from app.jobs.store import JobStore
from app.rendering import render
from app.web.memo import remembered

GZIP_LEVEL = 3  # as quick as 1; 6 takes twice as long, to save a few kB more
_GZIP_HEADER = b"\x1f\x8b\x08" + bytes(7)
_LAST_BLOCK = b"\x03\x00"


class Piece(NamedTuple):
    """Part of a reply, deflated so that it can follow any other."""

    plain: bytes
    deflated: bytes

    @classmethod
    def of(cls, text: str) -> "Piece":
        packer = zlib.compressobj(GZIP_LEVEL, wbits=-zlib.MAX_WBITS)
        plain = text.encode()
        return cls(plain, packer.compress(plain) + packer.flush(zlib.Z_SYNC_FLUSH))


def batches_after(after: int, job: Job, store: JobStore, max_bytes: int) -> tuple[list[Piece], int]:
    """As many as fit, but at least one; and the number of the last frame in them."""
    pieces: list[Piece] = []
    while after < job.frame_count:
        piece, last = _batch(store, job.run, after)
        max_bytes -= len(piece.plain)
        if pieces and max_bytes < 0:
            break
        pieces.append(piece)
        after = last
    return pieces, after


@remembered(size=lambda batch: len(batch[0].plain))
def _batch(store: JobStore, run: str, after: int) -> tuple[Piece, int]:
    frames = [frame for frame, _ in store.batch(run, after)]
    return Piece.of(render("frames.html", frames=frames)), frames[-1]["number"]


def reply_of(pieces: Sequence[Piece], accepted_encodings: str) -> HTMLResponse:
    plain = b"".join(piece.plain for piece in pieces)
    if "gzip" not in accepted_encodings:
        return HTMLResponse(plain)
    check = struct.pack("<II", zlib.crc32(plain), len(plain))
    body = b"".join([_GZIP_HEADER, *(piece.deflated for piece in pieces), _LAST_BLOCK, check])
    return HTMLResponse(body, headers={"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
