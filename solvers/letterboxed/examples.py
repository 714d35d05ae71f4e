"""A box to show and to try."""

from solvers.letterboxed.puzzle import Puzzle

EXAMPLE = Puzzle(("TAE", "NIH", "OMK", "LYS"))
