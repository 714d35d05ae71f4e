"""Find the grid in a sheet saved as CSV, where an empty field may be a cell, a block or padding."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from solvers.crossword.formats.dialects import SOLID_MARKS
from solvers.crossword.formats.drawing import Drawing, redrawn
from solvers.crossword.puzzle import require_grid_size
from solvers.errors import PuzzleError, quoted
from solvers.limits import MAX_GRID_SIDE
from solvers.text import Line, Reading, counted, split_fields, split_lines, upper

_DELIMITERS = ",;\t"
_OPEN_MARKS = "_-.?"
_MARKS = set(_OPEN_MARKS + SOLID_MARKS)
_NOTHING = " "
_EMPTY_IS_OPEN = "Empty cells are read as open cells."
_EMPTY_IS_A_BLOCK = "Empty cells are read as blocks."
_DRAWN_ROW = re.compile(r"(?=.{0,200}[-_.#+][-_.#+ ])[-_.#+ A-Z0-9]+")


def find(text: str, lines: Sequence[Line]) -> list[Drawing]:
    """The first stretch of rows that have at most one character in each field."""
    delimiter = max(_DELIMITERS, key=lambda mark: _count_rows(lines, mark))
    if delimiter == "\t":  # a row of empty fields is all white space, and so not among the lines
        lines = list(split_lines(text, blank=" "))
    extent = _extent(lines, delimiter)
    above, drawn, below = lines[: extent.start], lines[extent], lines[extent.stop :]
    rows = [_row(line, delimiter) for line in drawn]
    overfull = [line for line in (*above, *below) if _is_overfull(line, delimiter)]
    if len(overfull) < 2 and not _is_sheet(rows, [*above, *below]):
        return []
    if overfull:
        raise PuzzleError(
            "Each cell of the grid holds at most one character, and words go above or below it, "
            f"but this row reads {quoted(overfull[0].bare)}.",
            overfull[0].number,
        )
    for line, row in zip(drawn, rows, strict=True):
        for mark in sorted(set(row) - _MARKS - {_NOTHING}):
            if not mark.isalnum():
                raise PuzzleError(f"A cell of the grid cannot hold {quoted(mark)}.", line.number)

    require_grid_size(len(rows), max(len(row.rstrip()) for row in rows) or 1, drawn[0].number)
    width = min(max(map(len, rows)), MAX_GRID_SIDE)
    above, below = ([line for line in some if line.bare] for some in (above, below))
    sheet = Drawing("csv", above, [row[:width].ljust(width) for row in rows], below)
    return list(_drawings(sheet))


def _count_rows(lines: Sequence[Line], delimiter: str) -> int:
    split = (line for line in lines if delimiter in line.text)
    return sum(_is_row(line, delimiter) or _is_overfull(line, delimiter) for line in split)


def _extent(lines: Sequence[Line], delimiter: str) -> slice:
    is_row = [_is_row(line, delimiter) for line in lines]
    rows = [at for at in range(len(lines)) if is_row[at]]
    if not rows:
        return slice(0, 0)
    first = last = next((at for at in rows if lines[at].bare), rows[0])
    while first and is_row[first - 1]:
        first -= 1
    while last + 1 < len(lines) and is_row[last + 1]:
        last += 1
    return slice(first, last + 1)


def _fields(line: Line, delimiter: str) -> list[str]:
    if delimiter not in line.text:
        return [line.bare]
    fields = split_fields(line, delimiter)
    # A spreadsheet that did not know the delimiter puts quotes around the whole row.
    return split_fields(Line(line.number, line.bare), delimiter) if len(fields) == 1 else fields


def _is_row(line: Line, delimiter: str) -> bool:
    return delimiter in line.text and all(len(field) < 2 for field in _fields(line, delimiter))


def _is_overfull(line: Line, delimiter: str) -> bool:
    """Whether this is a row of the grid, by its marks, in spite of a longer field."""
    fields = _fields(line, delimiter)
    return not _MARKS.isdisjoint(fields) and any(len(field) > 1 for field in fields)


def _row(line: Line, delimiter: str) -> str:
    return upper("".join(field or _NOTHING for field in _fields(line, delimiter)))


def _is_sheet(rows: Sequence[str], other_lines: Sequence[Line]) -> bool:
    """Not so if the grid is drawn elsewhere, and these rows are its size or its padding."""
    rows_elsewhere = sum(bool(_DRAWN_ROW.fullmatch(line.bare)) for line in other_lines)
    cells = set().union(*rows)
    if cells.isdisjoint(_MARKS):
        return len(rows) > 1 and _NOTHING in cells and not rows_elsewhere
    return rows_elsewhere < len(rows)


def _drawings(sheet: Drawing) -> Iterator[Drawing]:
    """`sheet` has the cells as they are written."""
    drawn = set().union(*sheet.grid)
    open_marks = [mark for mark in _OPEN_MARKS if mark in drawn]
    if not open_marks:
        for reading, rows in sorted(_crops(sheet.grid), key=lambda crop: not _is_filled(crop[1])):
            notices = [_EMPTY_IS_OPEN] * any(_NOTHING in row for row in rows)
            grid = redrawn(rows, _NOTHING, SOLID_MARKS)
            cropped = sheet.choosing(
                reading, grid, *notices, needs_words=rows != sheet.grid and not _is_filled(rows)
            )
            yield from cropped.with_letters_either_way(x_is_a_block=True)
        return
    rows = _trimmed(sheet.grid)
    has_gaps = any(_NOTHING in row for row in rows)
    grid = redrawn(rows, open_marks[0], SOLID_MARKS + _NOTHING + "".join(open_marks[1:]))
    reading = Reading("marks-open", f"{quoted(open_marks[0])} is an open cell")
    marked = sheet.choosing(reading, grid, *[_EMPTY_IS_A_BLOCK] * has_gaps)
    yield from marked.with_letters_either_way(x_is_a_block=False)
    if has_gaps and drawn.isdisjoint(SOLID_MARKS):
        reading = Reading("empty-open", f"{quoted(open_marks[0])} is a block")
        inverted = redrawn(rows, _NOTHING, _OPEN_MARKS)
        yield sheet.choosing(reading, inverted, _EMPTY_IS_OPEN, needs_words=True)


def _is_filled(rows: Sequence[str]) -> bool:
    """A finished grid, around which any empty cells are likely to be padding."""
    marks = set().union(*rows)
    has_both = any(map(str.isalpha, marks - {"X"})) and not marks.isdisjoint(SOLID_MARKS)
    return len(rows) > 1 and has_both and _NOTHING not in marks


def _trimmed(rows: Sequence[str]) -> list[str]:
    """Without the empty rows and columns around the edge."""
    used = [at for at, row in enumerate(rows) if row.strip()]
    left = min(len(rows[at]) - len(rows[at].lstrip()) for at in used)
    right = max(len(rows[at].rstrip()) for at in used)
    return [row[left:right] for row in rows[used[0] : used[-1] + 1]]


def _crops(rows: Sequence[str]) -> Iterator[tuple[Reading, list[str]]]:
    """Empty rows and columns at the edge may be open cells or padding: each way to take them."""
    used = [at for at, row in enumerate(rows) if row.strip()] or [0]
    least_width = max(len(row.rstrip()) for row in rows) or 1
    spare_columns = len(rows[0]) - least_width
    margins = used[0], len(rows) - 1 - used[-1], spare_columns
    for top, bottom, right in product(*map(_likely_padding, margins)):
        crop = [row[: len(row) - right] for row in rows[top : len(rows) - bottom]]
        size = f"the grid is {len(crop[0])} wide and {len(crop)} high"
        description = f"{size}, below {counted(top, 'empty row')}" if top else size
        yield Reading(f"crop-{top}-{bottom}-{right}", description), crop


def _likely_padding(empty: int) -> list[int]:
    """Of so many empty rows or columns, none, one, all or all but one may be padding."""
    return sorted({0, min(1, empty), max(empty - 1, 0), empty})
