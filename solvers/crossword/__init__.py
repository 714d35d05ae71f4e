"""Fill-in crosswords: read them, solve them, autofill them, make them and play them."""

from solvers.crossword.examples import EXAMPLES, Example
from solvers.crossword.formats import FORMATS, parse
from solvers.crossword.formats.ipuz import to_ipuz
from solvers.crossword.formats.plain_text import grid_text, to_text
from solvers.crossword.formats.stored import from_json, to_json
from solvers.crossword.generator import KINDS, SIZES, generate
from solvers.crossword.hints import EntryCheck, Hint, check_entries, hint
from solvers.crossword.play import Conflict, Review, fitting_words, place, review
from solvers.crossword.puzzle import Cell, Fill, Puzzle, Slot
from solvers.crossword.result import CrosswordResult, Placement, Snapshot
from solvers.crossword.solver import STRATEGIES, solve

__all__ = [
    "EXAMPLES",
    "FORMATS",
    "KINDS",
    "SIZES",
    "STRATEGIES",
    "Cell",
    "Conflict",
    "CrosswordResult",
    "EntryCheck",
    "Example",
    "Fill",
    "Hint",
    "Placement",
    "Puzzle",
    "Review",
    "Slot",
    "Snapshot",
    "check_entries",
    "fitting_words",
    "from_json",
    "generate",
    "grid_text",
    "hint",
    "parse",
    "place",
    "review",
    "solve",
    "to_ipuz",
    "to_json",
    "to_text",
]
