"""Letters as links and the browser keep them: a character for each open cell, in reading order."""

from collections.abc import Mapping, Sequence

from solvers import PuzzleError
from solvers.crossword import BLOCK, EMPTY, Cell, Puzzle


def entries_from(puzzle: Puzzle, text: str) -> dict[Cell, str]:
    if text and len(text) != len(puzzle.cells):
        raise PuzzleError("These letters belong to another grid. Check that the link is whole.")
    letters = puzzle.read_entries(dict(zip(puzzle.cells, text, strict=False)))
    return {cell: letter for cell, letter in letters.items() if cell not in puzzle.givens}


def entries_text(puzzle: Puzzle, entries: Mapping[Cell, str]) -> str:
    return "".join(entries.get(cell, EMPTY) for cell in puzzle.cells) if entries else ""


def grid_as_text(grid: Sequence[str]) -> str:
    return "".join(grid).replace(BLOCK, "")
