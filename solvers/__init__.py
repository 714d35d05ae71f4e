"""Solvers for Letter Boxed, peg solitaire and fill-in crosswords, in pure Python."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from solvers.definitions import define
from solvers.errors import PuzzleError, TooLargeError
from solvers.search import Observer, Result, Stats, Step
from solvers.text import Reading
from solvers.wordlist import WordList

if TYPE_CHECKING:
    from solvers import crossword, letterboxed, peg

__all__ = [
    "Observer",
    "PuzzleError",
    "Reading",
    "Result",
    "Stats",
    "Step",
    "TooLargeError",
    "WordList",
    "crossword",
    "define",
    "letterboxed",
    "peg",
]


def __getattr__(name: str) -> ModuleType:
    """Each puzzle's package loads on first use, so that nobody waits for the other two."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
