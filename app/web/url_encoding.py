"""Read a URL-encoded form as it arrives.

Starlette decodes each field in one go, on the event loop, with an object for every escape.
"""

import re
from collections.abc import AsyncIterable, AsyncIterator

from starlette.datastructures import FormData

from app.errors import Refusal
from app.web.security import TOO_LARGE

_LONE_PERCENT = re.compile(rb"%(?![0-9A-Fa-f]{2})")
_CUT_ESCAPE = re.compile(rb"%[0-9A-Fa-f]?\Z")


class _Field:
    def __init__(self) -> None:
        self.name = bytearray()
        self.value: bytearray | None = None

    def extend(self, encoded: bytes) -> None:
        if self.value is None:
            name, equals, encoded = encoded.partition(b"=")
            self.name += _decoded(name)
            if not equals:
                return
            self.value = bytearray()
        self.value += _decoded(encoded)

    @property
    def size(self) -> int:
        return len(self.name) + len(self.value or b"")

    @property
    def texts(self) -> tuple[str, str]:
        return self.name.decode(errors="replace"), (self.value or b"").decode(errors="replace")


def _decoded(encoded: bytes) -> bytes:
    """As Python's own escapes, which a codec reads many times faster than `urllib` reads these."""
    plain = _LONE_PERCENT.sub(b"%25", encoded).replace(b"+", b" ").replace(b"\\", b"%5C")
    return plain.replace(b"%", b"\\x").decode("unicode_escape").encode("latin-1")


async def _with_whole_escapes(chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    held = b""
    async for chunk in chunks:
        chunk = held + chunk
        held = cut[0] if (cut := _CUT_ESCAPE.search(chunk[-2:])) else b""
        yield chunk.removesuffix(held)
    yield held


async def read_url_encoded(
    chunks: AsyncIterable[bytes], most_fields: int, most_bytes: int
) -> FormData:
    """The bytes are counted once they are decoded."""
    fields, size = [_Field()], 0
    async for chunk in _with_whole_escapes(chunks):
        for place, piece in enumerate(chunk.split(b"&", most_fields)):
            if place:
                size += fields[-1].size
                fields.append(_Field())
            fields[-1].extend(piece)
        if len(fields) > most_fields:
            raise Refusal(413, f"A form may have {most_fields:,} fields.")
        if size + fields[-1].size > most_bytes:
            raise Refusal(413, TOO_LARGE)
    return FormData([field.texts for field in fields if field.name])
