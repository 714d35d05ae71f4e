"""The marks with which people draw grids, and telling which ones a file uses."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solvers.errors import PuzzleError, quoted
from solvers.text import Line, counted, reads_as_prose, upper

SOLID_MARKS = "#*+■█"
"""Blocks in every dialect."""

_SPACED_OUT = re.compile(r"\S(?: \S)+")


class Dialect(NamedTuple):
    format: str
    open: str
    blocks: str

    @property
    def marks(self) -> str:
        return self.open + self.blocks

    def cells(self, line: Line) -> str:
        """A row without the spaces that some put between its cells."""
        is_spaced = is_spaced_out(line) and not set(self.marks).isdisjoint(line.bare)
        return line.bare[::2] if is_spaced else line.bare

    def is_surely_a_row(self, text: str) -> bool:
        """Dashes and dots also occur in words, but `_` and `#` hardly do."""
        if self is DASHES:
            return ("-" in text or "+" in text) and is_mostly(upper(text), self.marks + "X")
        if self is not UNDERSCORES:
            return is_mostly(text, self.marks)
        if "_" not in text and "#" not in text:
            return False
        return is_mostly(text, self.marks) or not (" " in text or reads_as_prose(text))

    def require_row(self, row: str, width: int, line: int) -> None:
        for mark in row:
            if not mark.isalnum() and mark not in self.marks:
                raise PuzzleError(
                    f"A grid cannot hold {quoted(mark)}: use {quoted(self.open[0])} for an open "
                    f"cell, {quoted(self.blocks[0])} for a block, or a letter or digit.",
                    line,
                )
        if len(row) != width:
            raise PuzzleError(
                f"The row {quoted(row)} has {counted(len(row), 'cell')}, but others have {width}.",
                line,
            )


UNDERSCORES = Dialect("grid", "_", SOLID_MARKS + ".")
DASHES = Dialect("dashes", "-", "+#*■█.")
DOTS = Dialect("dots", ".", SOLID_MARKS)
SPACES = Dialect("spaces", "._", " ")
GAPS = Dialect("gaps", " ", SOLID_MARKS)
DIALECTS = {dialect.format: dialect for dialect in (UNDERSCORES, DASHES, DOTS, SPACES, GAPS)}


def detect(lines: Sequence[Line]) -> Dialect | None:
    """Go by how many rows have each mark, so that a stray line such as `-----` is outvoted."""
    rows = [line.bare for line in lines if is_drawn(line)]
    underscores, dashes, dots, hashes = (sum(mark in row for row in rows) for mark in "_-.#")
    has_blocks = not set(SOLID_MARKS).isdisjoint("".join(rows))
    if underscores and 2 * underscores >= dots:
        has_gaps = any("_" in row and " " in row and not _SPACED_OUT.fullmatch(row) for row in rows)
        return SPACES if has_gaps and not has_blocks else UNDERSCORES
    if 2 * dashes > hashes and 2 * dashes >= dots:
        return DASHES
    if dots:
        return DOTS if has_blocks else SPACES
    if has_blocks and any(_has_gaps(line.text) for line in lines if is_drawn(line)):
        spaced = [line for line in lines if is_drawn(line) and is_spaced_out(line)]
        if len(spaced) < len(rows) or not any(map(str.isalnum, "".join(rows))):
            return GAPS
    return UNDERSCORES if any(UNDERSCORES.is_surely_a_row(line.bare) for line in lines) else None


def is_drawn(line: Line) -> bool:
    return is_mostly(line.bare, "_-. X" + SOLID_MARKS)


def is_spaced_out(line: Line) -> bool:
    return bool(_SPACED_OUT.fullmatch(line.bare))


def _has_gaps(row: str) -> bool:
    return " " in row.strip() or (row.startswith(" ") and not row.strip(" " + SOLID_MARKS))


def is_mostly(text: str, marks: str) -> bool:
    if text.isalnum() or not text.strip("X "):
        return False
    return 2 * sum(map(text.count, marks)) >= len(text)
