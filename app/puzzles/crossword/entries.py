"""Letters as links and the browser keep them: a character for each open cell, in reading order."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Annotated, TypeAlias

from app.bounds import Longest
from solvers import PuzzleError
from solvers.crossword import BLOCK, EMPTY, Cell, Puzzle
from solvers.limits import MAX_GRID_SIDE
from solvers.text import upper

LONGEST_GRID = MAX_GRID_SIDE * (MAX_GRID_SIDE + len("\r\n"))
GridText: TypeAlias = Annotated[str, Longest(LONGEST_GRID)]
"""A character for each cell, with or without breaks between the rows."""


def entries_from(puzzle: Puzzle, text: str) -> dict[Cell, str]:
    if text and len(text) != len(puzzle.cells):
        raise PuzzleError("These letters belong to another grid. Check that the link is whole.")
    letters = puzzle.read_entries(dict(zip(puzzle.cells, text, strict=False)))
    return {cell: letter for cell, letter in letters.items() if cell not in puzzle.givens}


def entries_text(puzzle: Puzzle, entries: Mapping[Cell, str]) -> str:
    return "".join(entries.get(cell, EMPTY) for cell in puzzle.cells) if entries else ""


def grid_as_text(grid: Sequence[str]) -> str:
    return "".join(grid).replace(BLOCK, "")


def marks_in_rows(text: str) -> dict[Cell, str]:
    """The editor's form, in which blocks may come and go: whole rows, parted by spaces."""
    return {
        (row, column): mark
        for row, line in enumerate(upper(text).split(maxsplit=MAX_GRID_SIDE)[:MAX_GRID_SIDE])
        for column, mark in enumerate(line[:MAX_GRID_SIDE])
        if mark != EMPTY
    }


def rows_of(marks: Mapping[Cell, str], rows: int = 0, columns: int = 0) -> list[str]:
    """At least this large, and larger if the marks need it."""
    rows = max([rows, *(row + 1 for row, _ in marks)])
    columns = max([columns, *(column + 1 for _, column in marks)])
    return [
        "".join(marks.get((row, column), EMPTY) for column in range(columns)) for row in range(rows)
    ]


def rectangle(one: Cell, other: Cell) -> list[Cell]:
    """The cells between two corners, in reading order."""
    (top, bottom), (left, right) = map(sorted, zip(one, other, strict=True))
    return list(product(range(top, bottom + 1), range(left, right + 1)))
