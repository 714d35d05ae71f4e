"""Help for a constructor: the grid's shape, the words that a slot can take, and refills."""

from solvers.crossword.construction.candidates import Candidates, candidates_for
from solvers.crossword.construction.flags import Flag, flags_of
from solvers.crossword.construction.patterns import PATTERNS
from solvers.crossword.construction.refilling import refill
from solvers.crossword.construction.shape import Shape
from solvers.crossword.construction.work import Construction

__all__ = [
    "PATTERNS",
    "Candidates",
    "Construction",
    "Flag",
    "Shape",
    "candidates_for",
    "flags_of",
    "refill",
]
