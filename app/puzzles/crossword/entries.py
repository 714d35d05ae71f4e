"""A player's letters as forms and the browser keep them: a character for each open cell."""

from solvers import PuzzleError
from solvers.crossword import EMPTY, Cell, Game, Puzzle


def entries_from(puzzle: Puzzle, text: str) -> dict[Cell, str]:
    if text and len(text) != len(puzzle.cells):
        raise PuzzleError("The saved letters belong to another grid. Restart the puzzle.")
    letters = puzzle.read_entries(dict(zip(puzzle.cells, text, strict=False)))
    return {cell: letter for cell, letter in letters.items() if cell not in puzzle.givens}


def entries_text(game: Game) -> str:
    letters = (game.entries.get(cell, EMPTY) for cell in game.puzzle.cells)
    return "".join(letters) if game.entries else ""
