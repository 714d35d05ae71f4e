"""Find a rectangular grid among the other lines of a text file.

The hard part is a row whose letters are all given, since it looks just like a word.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.crossword.formats.dialects import (
    DASHES,
    DOTS,
    UNDERSCORES,
    Dialect,
)
from solvers.crossword.formats.drawing import Drawing, redrawn
from solvers.crossword.puzzle import BLOCK, EMPTY, Grid, require_grid_size, runs
from solvers.errors import PuzzleError, quoted
from solvers.text import Line, Reading, first_paragraph, listed, reads_as_prose, spacing_of, upper

_EDGES_ARE_GIVEN = Reading("edge-rows", "the letters that touch the grid are a row of it")
_EDGES_ARE_WORDS = Reading("edge-words", "the letters that touch the grid are not part of it")
_DOTS_ARE_OPEN = Reading("dots-open", "“.” is an open cell and “#” a block")
_HASHES_ARE_OPEN = Reading("hashes-open", "“#” is an open cell and “.” a block")


def find(
    lines: Sequence[Line], dialect: Dialect, *, may_touch_words: bool, ends_blank: bool
) -> list[Drawing]:
    """`may_touch_words` is false when the words are known to be elsewhere, or absent."""
    texts = [dialect.cells(line) for line in lines]
    marked = [at for at, text in enumerate(texts) if dialect.is_surely_a_row(text)]
    if not marked and dialect is UNDERSCORES and texts[0].isalnum():
        marked = list(range(len(first_paragraph(lines))))
    if not marked:
        raise PuzzleError(f"No grid was found that has {quoted(dialect.open)} for its open cells.")
    first, last = marked[0], marked[-1]
    [(width, _)] = Counter(len(texts[at]) for at in marked).most_common(1)
    require_grid_size(len(marked), width, lines[first].number)
    for at in range(first, last + 1):
        dialect.require_row(texts[at], width, lines[at].number)

    page = _Page(lines, texts, dialect, width, spacing_of(lines[first : last + 1]))
    top, bottom = page.reach(first, -1), page.reach(last, +1)
    outer = page.drawing(top, bottom)
    inner_top, inner_bottom = page.retreat(top, first), page.retreat(bottom, last)
    if (inner_top, inner_bottom) == (top, bottom):
        return _with_marks_either_way(outer, dialect)
    inner = page.drawing(inner_top, inner_bottom)
    drawings = [
        outer.choosing(_EDGES_ARE_GIVEN, outer.grid),
        inner.choosing(_EDGES_ARE_WORDS, inner.grid),
    ]
    runs_to_the_end = may_touch_words and top <= 1 and bottom == len(lines) - 1
    if runs_to_the_end and _are_its_words(
        inner.grid, len(outer.grid) - len(inner.grid), ends_blank
    ):
        drawings.reverse()
    return [one for drawing in drawings for one in _with_marks_either_way(drawing, dialect)]


@dataclass(frozen=True)
class _Page:
    lines: Sequence[Line]
    texts: Sequence[str]
    dialect: Dialect
    width: int
    spacing: int

    def drawing(self, top: int, bottom: int) -> Drawing:
        dialect, rows = self.dialect, [upper(text) for text in self.texts[top : bottom + 1]]
        notices = [
            f"Line {self.lines[at].number} is read as a row of given letters."
            for at in sorted({top, bottom})
            if self.could_be_a_word(at)
        ]
        if len(blocks := sorted(set(dialect.blocks).intersection("".join(rows)))) > 1:
            notices.append(f"{listed([quoted(mark) for mark in blocks])} are all read as blocks.")
        grid = redrawn(rows, dialect.open, dialect.blocks)
        above, below = self.lines[:top], self.lines[bottom + 1 :]
        return Drawing(dialect.format, above, grid, below, notices=tuple(notices))

    def reach(self, start: int, step: int) -> int:
        """The grid's edge: it takes in the lines that touch it and are as wide."""
        end = start
        while self._touches(end, step) and self._could_be_a_row(end + step):
            end += step
        is_title = end + step == 0
        if self._touches(end, step) and not is_title:
            return self.retreat(end, start)  # the lines run on into a word list
        return end

    def retreat(self, end: int, start: int) -> int:
        """Give back the lines at the edge that could be words."""
        while end != start and self.could_be_a_word(end):
            end += 1 if end < start else -1
        return end

    def could_be_a_word(self, at: int) -> bool:
        is_all_blocks = self.dialect is DASHES and not self.texts[at].strip("Xx")
        return self.texts[at].isalnum() and not is_all_blocks

    def _could_be_a_row(self, at: int) -> bool:
        text = self.texts[at]
        if len(text) != self.width or reads_as_prose(text):
            return False
        return all(mark.isalnum() or mark in self.dialect.marks for mark in text)

    def _touches(self, at: int, step: int) -> bool:
        if not 0 <= at + step < len(self.lines):
            return False
        return abs(self.lines[at + step].number - self.lines[at].number) <= self.spacing


def _are_its_words(grid: Grid, count: int, ends_blank: bool) -> bool:
    """Whether so many lines, each as wide as the grid, are likelier its words than more rows."""
    lengths = [span.length for span in runs(grid)]
    if set(lengths) != {len(grid[0])}:
        return False
    if ends_blank:  # which is how a grid with no words ends, so ask for more
        is_blank_square = len(grid) == len(grid[0]) and not "".join(grid).strip(EMPTY + BLOCK)
        return is_blank_square and count >= len(lengths)
    return 2 * count > len(lengths)


def _with_marks_either_way(drawing: Drawing, dialect: Dialect) -> list[Drawing]:
    if dialect is not DOTS or not any(BLOCK in row for row in drawing.grid):
        return drawing.with_letters_either_way(x_is_a_block=dialect is not UNDERSCORES)
    notice = "The words fit better with “#” as the open cells, so the grid is read that way."
    inverted = redrawn(drawing.grid, BLOCK, EMPTY)
    return [
        *drawing.choosing(_DOTS_ARE_OPEN, drawing.grid).with_letters_either_way(x_is_a_block=False),
        drawing.choosing(_HASHES_ARE_OPEN, inverted, notice, needs_words=True),
    ]


def starts_with_a_full_grid(lines: Sequence[Line]) -> bool:
    """A wholly given grid has no marks; only the blank line below it tells it from words."""
    rows = [line.bare for line in first_paragraph(lines)]
    return len(set(map(len, rows))) == 1 and "".join(rows).isalnum() and len(lines) > len(rows)
