"""The one shared file that names the puzzles, in the order in which pages list them."""

from app.puzzles.protocol import Catalogue

PUZZLES = Catalogue(
    "app.puzzles.letterboxed",
    "app.puzzles.peg",
    "app.puzzles.crossword",
)
