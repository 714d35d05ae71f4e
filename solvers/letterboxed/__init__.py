"""Letter Boxed: chain words around a box of letters until every letter is used."""

from solvers.letterboxed.checker import check
from solvers.letterboxed.formats import parse, to_json
from solvers.letterboxed.generator import DIFFICULTIES, random_puzzle
from solvers.letterboxed.greedy import Weights
from solvers.letterboxed.play import HINTS, check_words, hint
from solvers.letterboxed.puzzle import Puzzle
from solvers.letterboxed.result import Result
from solvers.letterboxed.solver import (
    OBJECTIVES,
    STRATEGIES,
    Page,
    browse,
    doubtful,
    playable_words,
    solve,
)

__all__ = [
    "DIFFICULTIES",
    "HINTS",
    "OBJECTIVES",
    "STRATEGIES",
    "Page",
    "Puzzle",
    "Result",
    "Weights",
    "browse",
    "check",
    "check_words",
    "doubtful",
    "hint",
    "parse",
    "playable_words",
    "random_puzzle",
    "solve",
    "to_json",
]
