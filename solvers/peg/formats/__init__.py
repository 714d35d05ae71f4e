"""Read a board in any of the notations that people use."""

from solvers.errors import require_choice
from solvers.peg.board import STEPS
from solvers.peg.formats.layout import read_grid
from solvers.peg.formats.symbols import FILLERS, SYMBOLS, sensible_readings
from solvers.peg.puzzle import Puzzle
from solvers.text import Interpretation, decode, skipped_notice

# What word processors make of the plain symbols.
_PLAIN_SYMBOLS = str.maketrans({"×": "X", "·": ".", "…": "...", "–": "-", "\u2212": "-"})


def parse(data: str | bytes, lattice: str = "square", *, reading: str | None = None) -> Puzzle:
    """Read a drawn board. `reading` is the key of one of a doubtful text's `other_readings`."""
    require_choice("lattice", lattice, STEPS)
    interpretation = Interpretation(reading)
    title, grid = read_grid(decode(data, what="board").translate(_PLAIN_SYMBOLS), SYMBOLS, FILLERS)
    puzzle = interpretation.choose(sensible_readings(grid, lattice))
    if puzzle.board.lattice != lattice and not interpretation.notices:
        interpretation.notices.append("The rows form a triangle, so they are read as one.")
    interpretation.notices += skipped_notice(title)
    return interpretation.onto(puzzle)
