"""Turn files, as people save them, into plain text."""

import json
import logging
import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from solvers.errors import PuzzleError, TooLargeError
from solvers.limits import MAX_PUZZLE_BYTES, MEGABYTE

_PLAINER = {
    "\r\r\n": "\v",  # one line end, which cannot pair with a third \r before it
    **dict.fromkeys(["\r\n", *"\r\v\f\x85\u2028\u2029"], "\n"),
    **dict.fromkeys([*"\xa0\u202f\u205f\u3000", *map(chr, range(0x2000, 0x200B))], " "),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", ""),
}
JOINERS = dict.fromkeys("\u200c\u200d", "")
"""Invisible too, but part of many an emoji, and of Persian and Indian spelling."""
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
# Unicode normalisation takes quadratic time in the length of a run of combining marks.
_LONG_NON_ASCII_RUN = re.compile(r"[^\x00-\x7f\w]{256}")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_ESCAPE = re.compile(
    r"\\(?:\\|u(?i:d[89ab][0-9a-f]{2}\\ud[c-f]|(?P<half>d[89a-f][0-9a-f]{2})))", re.ASCII
)
_STRAIGHT_QUOTES = dict.fromkeys("“”„", '"') | dict.fromkeys("‘’", "'")

# It warns of an empty or unreadable file, which `decode` and its callers say better.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def require_size(data: str | bytes, limit: int = MAX_PUZZLE_BYTES, what: str = "puzzle") -> None:
    if len(data) > limit:
        raise TooLargeError(f"This {what} is larger than the limit of {limit // MEGABYTE} MB.")


def decode(
    data: str | bytes,
    limit: int = MAX_PUZZLE_BYTES,
    what: str = "puzzle",
    *,
    keep_joiners: bool = False,
) -> str:
    """Composed Unicode with `\\n` line ends and ordinary spaces. Lines keep their numbers."""
    require_size(data, limit, what)
    text = data if isinstance(data, str) else from_bytes(data)
    text = replaced(text, _PLAINER if keep_joiners else _PLAINER | JOINERS)
    if found := _NOT_TEXT.search(text) or (not text.isascii() and _LONG_NON_ASCII_RUN.search(text)):
        raise PuzzleError(
            f"This {what} is not plain text: it holds the character U+{ord(found[0][0]):04X}. "
            "Save it as text or CSV, in UTF-8.",
            line=text.count("\n", 0, found.start()) + 1,
        )
    return unicodedata.normalize("NFC", text)


def replaced(text: str, replacements: Mapping[str, str]) -> str:
    """Each in turn, which on a long text is far quicker than a regular expression or a table."""
    for old, new in replacements.items():
        text = text.replace(old, new)
    return text


def from_bytes(data: bytes) -> str:
    """UTF-8 is tried first: text in Windows-1252 is very seldom valid as that too."""
    from bs4 import UnicodeDammit  # slow to load, and typed text does without it

    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def upper(text: str) -> str:
    """Upper case with one character for each, where `str.upper` would turn ß into SS."""
    text = text.replace("ß", "ẞ")
    if len(capitals := text.upper()) == len(text):
        return capitals
    return "".join(letter if len(letter.upper()) > 1 else letter.upper() for letter in text)


def straighten_quotes(text: str) -> str:
    return replaced(text, _STRAIGHT_QUOTES)


def read_json(text: str, start: int = 0) -> tuple[Any, int]:
    """The JSON value that begins at `start`, and the index at which it ends.

    Half of a surrogate pair, which could be neither stored nor shown, becomes U+FFFD.
    """
    if _SURROGATE_ESCAPE.search(text):
        text = _ESCAPE.sub(lambda found: r"\ufffd" if found["half"] else found[0], text)
    if not text.isascii():
        text = _SURROGATE.sub("\ufffd", text)
    decoder = json.JSONDecoder(strict=False)
    try:
        try:
            return decoder.raw_decode(text, start)
        except json.JSONDecodeError:
            # Curly quotes may be content, so they count as syntax only when nothing else works.
            return decoder.raw_decode(straighten_quotes(text), start)
    except json.JSONDecodeError as error:
        raise PuzzleError(f"The JSON is broken: {error.msg.lower()}.", error.lineno) from None
    except RecursionError:
        raise PuzzleError("The JSON is nested too deeply.") from None
    except ValueError:
        raise PuzzleError("The JSON holds a number with too many digits.") from None
