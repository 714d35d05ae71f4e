"""How a drawn grid's slots stand against the words typed for it."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from solvers import PuzzleError, crossword

_MOST_CHARACTERS = 100_000


class Count(NamedTuple):
    length: int
    slots: int
    words: int


@dataclass(frozen=True)
class Tally:
    counts: tuple[Count, ...]
    words: tuple[str, ...] = ()
    fault: str | None = None


def tally(grid: str, word_lines: str) -> Tally:
    """A list as long as a dictionary is not counted, as it would be read again at every key."""
    return _counted(grid, word_lines if len(word_lines) <= _MOST_CHARACTERS else "")


@lru_cache(maxsize=4)  # a move of the cursor changes neither
def _counted(grid: str, word_lines: str) -> Tally:
    words: tuple[str, ...] = ()
    slots, fault = crossword.find_slots(grid.split()), None
    if slots and word_lines.strip():
        try:
            puzzle = crossword.parse(grid, word_lines, "grid")
            slots, words = puzzle.slots, puzzle.words
        except PuzzleError as error:
            fault = str(in_the_box(error))
    wanted, offered = Counter(slot.length for slot in slots), Counter(map(len, words))
    lengths = sorted(wanted.keys() | offered.keys())
    return Tally(tuple(Count(one, wanted[one], offered[one]) for one in lengths), words, fault)


def in_the_box(error: PuzzleError) -> PuzzleError:
    """The reader takes words that come apart from their grid for a file."""
    return type(error)(str(error).replace("In the words file:", "In the words:"))
