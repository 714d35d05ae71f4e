"""Letter Boxed: chain words around a box of letters until every letter is used."""

from solvers.letterboxed import checker
from solvers.letterboxed.checker import check
from solvers.letterboxed.examples import EXAMPLE
from solvers.letterboxed.formats import parse
from solvers.letterboxed.formats.nyt import to_json
from solvers.letterboxed.generator import DIFFICULTIES, random_puzzle
from solvers.letterboxed.greedy import Weights
from solvers.letterboxed.hints import HINTS, Advice, advise, hint
from solvers.letterboxed.play import Game, check_words
from solvers.letterboxed.puzzle import Puzzle
from solvers.letterboxed.result import Candidate, Result, Snapshot
from solvers.letterboxed.solver import (
    OBJECTIVES,
    STRATEGIES,
    Page,
    browse,
    check_options,
    doubtful,
    playable_words,
    solve,
)

__all__ = [
    "DIFFICULTIES",
    "EXAMPLE",
    "HINTS",
    "OBJECTIVES",
    "STRATEGIES",
    "Advice",
    "Candidate",
    "Game",
    "Page",
    "Puzzle",
    "Result",
    "Snapshot",
    "Weights",
    "advise",
    "browse",
    "check",
    "check_options",
    "check_words",
    "checker",
    "doubtful",
    "hint",
    "parse",
    "playable_words",
    "random_puzzle",
    "solve",
    "to_json",
]
