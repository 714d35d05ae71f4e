"""Crosswords: read them, solve them, autofill them, make them and play them."""

from solvers.crossword import checker
from solvers.crossword.board import Conflict
from solvers.crossword.clued_play import CluedGame
from solvers.crossword.construction import (
    PATTERNS,
    Candidates,
    Construction,
    Flag,
    Shape,
    candidates_for,
    flags_of,
    refill,
)
from solvers.crossword.examples import EXAMPLES, Example
from solvers.crossword.formats import parse
from solvers.crossword.formats.export.ipuz import to_ipuz
from solvers.crossword.formats.export.puz import to_puz
from solvers.crossword.formats.names import FORMATS
from solvers.crossword.formats.plain_text import grid_text, to_text
from solvers.crossword.formats.stored import from_json, to_json
from solvers.crossword.generator import KINDS, SIZES, generate
from solvers.crossword.hints import EntryCheck, Hint, check_entries, hint
from solvers.crossword.lettering import Lettering
from solvers.crossword.play import Game, Review, fitting_words, place, review
from solvers.crossword.puzzle import BLOCK, EMPTY, Cell, Fill, Puzzle, Slot, find_slots
from solvers.crossword.result import CrosswordResult, Placement, Snapshot
from solvers.crossword.solver import STRATEGIES, require_room, solve
from solvers.crossword.worksheet import Entry, WordSheet, is_word_list, lay_out, read_word_list

__all__ = [
    "BLOCK",
    "EMPTY",
    "EXAMPLES",
    "FORMATS",
    "KINDS",
    "PATTERNS",
    "SIZES",
    "STRATEGIES",
    "Candidates",
    "Cell",
    "CluedGame",
    "Conflict",
    "Construction",
    "CrosswordResult",
    "Entry",
    "EntryCheck",
    "Example",
    "Fill",
    "Flag",
    "Game",
    "Hint",
    "Lettering",
    "Placement",
    "Puzzle",
    "Review",
    "Shape",
    "Slot",
    "Snapshot",
    "WordSheet",
    "candidates_for",
    "check_entries",
    "checker",
    "find_slots",
    "fitting_words",
    "flags_of",
    "from_json",
    "generate",
    "grid_text",
    "hint",
    "is_word_list",
    "lay_out",
    "parse",
    "place",
    "read_word_list",
    "refill",
    "require_room",
    "review",
    "solve",
    "to_ipuz",
    "to_json",
    "to_puz",
    "to_text",
]
