"""Find a grid in which a space is a block, or an open cell, so that its rows may end early."""

import re
from collections.abc import Sequence
from textwrap import dedent

from solvers.crossword.formats.dialects import GAPS, SPACES, Dialect, is_mostly
from solvers.crossword.formats.drawing import Drawing, redrawn
from solvers.crossword.puzzle import BLOCK, EMPTY, require_grid_size
from solvers.errors import PuzzleError, quoted
from solvers.text import Line, Reading, spacing_of, split_lines, upper

_LOWER_CASE = re.compile(r"[A-Za-z][a-z]{2}")
_SPACES_ARE_OPEN = Reading("spaces-open", "a space is an open cell")
_SPACES_ARE_BLOCKS = Reading("spaces-blocks", "a space is a block, and the marks are open cells")
_MARGINS_ARE_OPEN = Reading("margins-open", "the spaces around the blocks are open cells too")


def with_spaces_for_blocks(lines: Sequence[Line]) -> list[Drawing]:
    first, last = _extent(lines, SPACES.open)
    grid = redrawn(_rows(lines[first : last + 1], SPACES), SPACES.open, SPACES.blocks)
    drawing = Drawing(SPACES.format, lines[:first], grid, lines[last + 1 :])
    return drawing.with_letters_either_way(x_is_a_block=set().union(*grid) == {EMPTY, "X"})


def with_spaces_for_cells(text: str, lines: Sequence[Line]) -> list[Drawing]:
    first, last = _extent(lines, GAPS.blocks)
    drawn = lines[first : last + 1]
    grid = redrawn(_rows(drawn, GAPS), GAPS.open, GAPS.blocks)
    drawing = Drawing(GAPS.format, lines[:first], grid, lines[last + 1 :])
    drawings = [
        drawing.choosing(_SPACES_ARE_OPEN, grid),
        drawing.choosing(_SPACES_ARE_BLOCKS, redrawn(grid, BLOCK, EMPTY), needs_words=True),
    ]
    if rows := _rows_with_margins(text, drawn):
        # A row of nothing but spaces is no accident; spaces after each row may be.
        has_open_rows = len(rows) > len(grid)
        whole = redrawn(rows, GAPS.open, GAPS.blocks)
        wide = drawing.choosing(_MARGINS_ARE_OPEN, whole, needs_words=not has_open_rows)
        drawings.insert(0 if has_open_rows else 1, wide)
    return drawings


def _rows(drawn: Sequence[Line], dialect: Dialect) -> list[str]:
    """Without their common indent, and filled out with spaces. A blank line is a row."""
    top, spacing = drawn[0].number, spacing_of(drawn)
    height = (drawn[-1].number - top) // spacing + 1
    require_grid_size(height, max(len(line.text) for line in drawn), top)
    rows = [""] * height
    for line in drawn:
        if "\t" in line.text.lstrip("\t"):
            raise PuzzleError("A tab hides how many cells it stands for; use spaces.", line.number)
        rows[(line.number - top) // spacing] = upper(line.text)
    rows = dedent("\n".join(rows)).split("\n")
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    for line in drawn:
        dialect.require_row(rows[(line.number - top) // spacing], width, line.number)
    return rows


def _rows_with_margins(text: str, drawn: Sequence[Line]) -> list[str]:
    """The rows with all their spaces, and any lines of spaces beside them, if equally wide."""
    whole = dict(split_lines(text, blank=""))
    top, bottom = drawn[0].number, drawn[-1].number
    open_row = " " * len(whole[top])
    while whole.get(top - 1) == open_row:
        top -= 1
    while whole.get(bottom + 1) == open_row:
        bottom += 1
    rows = [upper(whole.get(number, "")) for number in range(top, bottom + 1)]
    return rows if all(len(row) == len(open_row) and "\t" not in row for row in rows) else []


def _extent(lines: Sequence[Line], marks: str) -> tuple[int, int]:
    """The rows that are mostly marks and spaces, and those with more letters that touch them."""

    def belongs(at: int, neighbour: int) -> bool:
        if not 0 <= at < len(lines) or abs(lines[at].number - lines[neighbour].number) > 1:
            return False
        text = lines[at].text
        is_drawn = not set(marks).isdisjoint(text) or "  " in text or text.startswith(" ")
        return is_drawn and not _LOWER_CASE.search(text)

    marked = [
        at
        for at, line in enumerate(lines)
        if not set(marks).isdisjoint(line.text) and is_mostly(line.text, marks + " \t")
    ]
    if not marked:
        raise PuzzleError(f"No grid was found that is drawn with {quoted(marks[0])} and spaces.")
    first, last = marked[0], marked[-1]
    while belongs(first - 1, first):
        first -= 1
    while belongs(last + 1, last):
        last += 1
    return first, last
