"""Letters as links and the browser keep them: a character for each open cell, in reading order."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise, product
from typing import Annotated, NamedTuple, TypeAlias

from app.bounds import Longest
from app.puzzles.crossword.caching import kept_by_size
from solvers import PuzzleError
from solvers.crossword import BLOCK, EMPTY, Cell, Lettering, Puzzle
from solvers.limits import MAX_GRID_SIDE
from solvers.text import upper

LONGEST_GRID = MAX_GRID_SIDE * (MAX_GRID_SIDE + len("\r\n"))
GridText: TypeAlias = Annotated[str, Longest(LONGEST_GRID)]
"""A character for each cell, with or without breaks between the rows."""


def entries_from(puzzle: Puzzle, text: str) -> Lettering:
    if text and len(text) != len(puzzle.cells):
        raise PuzzleError("These letters belong to another grid. Check that the link is whole.")
    letters, givens = spread(puzzle, upper(text)), Lettering(puzzle.grid)
    first_of_each = {puzzle.cells[text.index(mark)]: mark for mark in set(text)}
    puzzle.read_entries(dict(sorted([*first_of_each.items(), *letters.within(givens).items()])))
    return letters.without(givens)


def spread(puzzle: Puzzle, text: str) -> Lettering:
    """A text's characters in the puzzle's open cells."""
    if not text:
        return Lettering()
    runs = _runs("".join(puzzle.grid)).in_text
    whole = text.ljust(len(puzzle.cells), EMPTY)
    return Lettering.cut(EMPTY.join(map(whole.__getitem__, runs)), puzzle.columns)


def entries_text(puzzle: Puzzle, entries: Mapping[Cell, str]) -> str:
    if not entries:
        return ""
    whole = "".join(Lettering.of(entries).grid(puzzle.rows, puzzle.columns))
    return "".join(map(whole.__getitem__, _runs("".join(puzzle.grid)).in_grid))


class _Runs(NamedTuple):
    """Where the cells between one block and the next are, with and without the blocks."""

    in_grid: list[slice]
    in_text: list[slice]


@kept_by_size
def _runs(grid: str) -> _Runs:
    ends = list(pairwise(accumulate(map(len, grid.split(BLOCK)), initial=0)))
    in_grid = [slice(start + blocks, end + blocks) for blocks, (start, end) in enumerate(ends)]
    return _Runs(in_grid, [slice(start, end) for start, end in ends])


def grid_as_text(grid: Sequence[str]) -> str:
    return "".join(grid).replace(BLOCK, "")


def read_rows(text: str) -> Lettering:
    """The editor's form, in which blocks may come and go: whole rows, parted by spaces."""
    lines = upper(text).split(maxsplit=MAX_GRID_SIDE)[:MAX_GRID_SIDE]
    return Lettering(tuple(line[:MAX_GRID_SIDE] for line in lines))


def marks_in_rows(text: str) -> dict[Cell, str]:
    """The same for a solver, which looks at every cell."""
    return dict(read_rows(text))


def rows_of(marks: Mapping[Cell, str], rows: int = 0, columns: int = 0) -> list[str]:
    """At least this large, and larger if the marks need it."""
    lettering = Lettering.of(marks)
    widths = [len(line.rstrip(EMPTY)) for line in lettering.rows]
    height = max((row + 1 for row, width in enumerate(widths) if width), default=0)
    return lettering.grid(max(rows, height), max([columns, *widths]))


def rectangle(one: Cell, other: Cell) -> list[Cell]:
    """The cells between two corners, in reading order."""
    (top, bottom), (left, right) = map(sorted, zip(one, other, strict=True))
    return list(product(range(top, bottom + 1), range(left, right + 1)))
