"""Grids as plain text."""

from solvers.crossword.puzzle import BLOCK, Grid, Puzzle


def to_text(grid: Grid) -> str:
    """The slot format's layout: lower case, the top row first, a space where there is no cell."""
    # Letter by letter, because `str.lower` turns İ into two characters.
    rows = ("".join(letter.lower()[0] for letter in row) for row in grid)
    return "".join(row.replace(BLOCK, " ") + "\n" for row in rows)


def grid_text(puzzle: Puzzle) -> str:
    """The empty grid in `_` and `#`, with its given letters."""
    return "\n".join(puzzle.draw(puzzle.givens))
