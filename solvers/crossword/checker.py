"""Judge a filled grid by the rules alone. Shares no logic with the search."""

from collections import Counter
from collections.abc import Sequence

from solvers.crossword.puzzle import Puzzle
from solvers.wordlist import WordList


def check(puzzle: Puzzle, grid: Sequence[str], word_list: WordList | None = None) -> None:
    """Raise `ValueError`, naming the fault, unless the grid solves the puzzle."""
    if len(grid) != puzzle.rows or any(len(row) != puzzle.columns for row in grid):
        raise ValueError(f"The grid is not {puzzle.columns} wide and {puzzle.rows} high.")
    _check_cells(puzzle, grid)
    words = ["".join(grid[row][column] for row, column in slot.cells) for slot in puzzle.slots]
    allowed = Counter(puzzle.words) or _allowed_in_autofill(puzzle, words, word_list)
    for word, uses in Counter(words).items():
        if not allowed[word]:
            raise ValueError(f"{word} is not in the list.")
        if uses > allowed[word]:
            raise ValueError(f"{word} is used too often.")


def _check_cells(puzzle: Puzzle, grid: Sequence[str]) -> None:
    open_cells = {cell for slot in puzzle.slots for cell in slot.cells}
    for row, text in enumerate(grid):
        for column, letter in enumerate(text):
            cell = row, column
            if cell not in open_cells and letter != "#":
                raise ValueError(f"The block at {cell} is written on.")
            if cell in open_cells and letter in "#_":
                raise ValueError(f"The cell at {cell} is empty.")
            if puzzle.givens.get(cell, letter) != letter:
                raise ValueError(f"The given letter at {cell} is changed.")


def _allowed_in_autofill(
    puzzle: Puzzle, words: Sequence[str], word_list: WordList | None
) -> Counter[str]:
    """Once each: any word of the list, and any that the puzzle gives in full."""
    own = [word for _, group in puzzle.dictionary for word in group]
    if listed := word_list or own:
        known = set(words).intersection(listed)
    else:
        known = {word for word in words if _is_shipped(word)}
    for slot, word in zip(puzzle.slots, words, strict=True):
        if all(cell in puzzle.givens for cell in slot.cells):
            known.add(word)
    return Counter(known)


def _is_shipped(word: str) -> bool:
    return word in WordList.for_crosswords().scores or word in WordList.default().levels
