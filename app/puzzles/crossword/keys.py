"""Keys and touches on a grid, as the game and the editor both get them."""

from collections.abc import Sequence

from app.validation import Fields, Pair
from solvers.crossword import Cell

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}


class _Touch(Fields):
    cell: Pair


def touched_cell(text: str) -> Cell:
    return _Touch.read({"cell": text}).cell


def are_digits(words: Sequence[str]) -> bool:
    """Whether a phone should offer its numeric keyboard."""
    return "".join(words).isdigit()
