"""Keys and touches on a grid, as the game and the editor both get them."""

from app.validation import Fields, Pair

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}


class Touch(Fields):
    text: Pair
    """A row and a column."""
