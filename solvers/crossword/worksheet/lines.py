"""The lines of a list, without what only decorates them: rules, numbers and bullets."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from string import ascii_lowercase

from solvers.crossword.worksheet.clues import unquoted
from solvers.errors import PuzzleError, TooLargeError
from solvers.limits import MAX_WORKSHEET_CHARACTERS, MAX_WORKSHEET_WORDS
from solvers.text import Line, decode, read_json, typed_lines

MOST_ENTRIES = 5 * MAX_WORKSHEET_WORDS
"""Repeats, headings and all."""

_NO_CONTENT = re.compile(r"[-–—=*~_•|:,;\"\s]*|\s*\d{1,3}[.)]")
_BULLET = re.compile(
    r'^("?) *(?:(?:\(?\d{1,3}[AD]?[.)]|#\d{1,3}[.:)]?(?=\s))(?:\s+|(?=[^\W\d]))'
    r"|(?:\(?[a-zA-Z]\)|[-–—*+>])\s+(?![-–—=] )|o\t|[•◦▪●○■□☐✓➢·\uf0a7\uf0b7]\s*)"
)
_ROW_NUMBER = re.compile(r'\s*"?(\d{1,3})"?(?:\s*[-–:,;|]\s*|\s+)(?=[^\W\d]|")')
_ROW_LETTER = re.compile(r"\s*([a-zA-Z])\.\s+")
_OPEN_CELL = re.compile(r'(?:^|[\t,;])"(?:[^"]|"")*+$')
_CLOSING_CELL = re.compile(r'(?:[^"]|"")*+"(?:$|[\t,;])')
_MOST_LINES_IN_A_CELL = 5


def lines_of(data: str | bytes) -> list[Line]:
    text = decode(data, what="list", keep_joiners=True)
    if len(text) > MAX_WORKSHEET_CHARACTERS:
        raise TooLargeError(
            f"The list is longer than the limit of {MAX_WORKSHEET_CHARACTERS:,} characters. "
            f"A sheet holds up to {MAX_WORKSHEET_WORDS} words."
        )
    lines = _json_lines(text) or typed_lines(text)
    lines = [line for line in lines if not _NO_CONTENT.fullmatch(line.text)]
    require_few(len(lines))
    if all(line.text.endswith((",", ";")) for line in lines):  # empty columns
        lines = [Line(number, text.rstrip(",;")) for number, text in lines]
    return list(_with_cells_joined(lines))


def require_few(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise TooLargeError(
            f"The list has {entries:,} entries; the limit is {MAX_WORKSHEET_WORDS} words."
        )


def _json_lines(text: str) -> list[Line]:
    with suppress(PuzzleError):
        if (array := text.strip()).startswith("["):
            words, end = read_json(array)
            if end == len(array) and all(isinstance(word, str) for word in words):
                return [Line(at, decode(word, what="list")) for at, word in enumerate(words, 1)]
    return []


def _with_cells_joined(lines: Sequence[Line]) -> Iterator[Line]:
    """A spreadsheet's cell may hold line breaks, between quotes."""
    at = 0
    while at < len(lines):
        end = at + 1
        if _OPEN_CELL.search(lines[at].text):
            below = range(end, min(len(lines), at + _MOST_LINES_IN_A_CELL))
            last = next((row for row in below if '"' in lines[row].text), None)
            if last is not None and _CLOSING_CELL.match(lines[last].text):
                end = last + 1
        yield Line(lines[at].number, unquoted("\n".join(line.text for line in lines[at:end])))
        at = end


def without_numbering(lines: Sequence[Line]) -> list[Line]:
    """A bare number is numbering only among others that count up: `1066 Hastings` is an entry."""
    numbers = [int(found[1]) for line in lines if (found := _ROW_NUMBER.match(line.text))]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    counts_up = numbers[:1] <= [1] and 0 < 2 * steps >= len(lines) - 1

    letters = "".join(found[1] for line in lines if (found := _ROW_LETTER.match(line.text)))
    is_lettered = len(letters) > 1 and ascii_lowercase.startswith(letters.lower())  # not initials

    def bare(text: str) -> str:
        number = (counts_up and _ROW_NUMBER.match(text)) or (
            is_lettered and _ROW_LETTER.match(text)
        )
        if number:
            return text[number.end() :]
        return _BULLET.sub(r"\1", text.strip())

    return [Line(number, bare(text)) for number, text in lines]
