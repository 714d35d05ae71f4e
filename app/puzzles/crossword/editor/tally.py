"""How a drawn grid's slots stand against the words typed for it."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from app.puzzles.crossword.editor.draft import Draft
from solvers import PuzzleError, crossword
from solvers.text import decode, split_words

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


def tally(draft: Draft, word_lines: str) -> Tally:
    """A list as long as a dictionary is not counted, as it would be read again at every key. Nor
    is a large grid read with its words, which are then taken in their likeliest reading."""
    wanted = draft.outline.lengths
    if not (wanted and word_lines.strip()) or len(word_lines) > _MOST_CHARACTERS:
        return _compared(wanted, ())
    try:
        if draft.is_large:
            return _compared(wanted, _words(word_lines))
        return _read_together("\n".join(draft.grid), word_lines)
    except PuzzleError as error:
        return replace(_compared(wanted, ()), fault=str(in_the_box(error)))


@lru_cache(maxsize=4)  # a move of the cursor changes neither
def _read_together(grid: str, word_lines: str) -> Tally:
    puzzle = crossword.parse(grid, word_lines, "grid")
    return _compared(Counter(slot.length for slot in puzzle.slots), puzzle.words)


@lru_cache(maxsize=4)
def _words(word_lines: str) -> tuple[str, ...]:
    return tuple(split_words(decode(word_lines)).words)


def _compared(wanted: Counter[int], words: tuple[str, ...]) -> Tally:
    offered = Counter(map(len, words))
    lengths = sorted(wanted.keys() | offered.keys())
    return Tally(tuple(Count(one, wanted[one], offered[one]) for one in lengths), words)


def in_the_box(error: PuzzleError) -> PuzzleError:
    """The reader takes words that come apart from their grid for a file."""
    return type(error)(str(error).replace("In the words file:", "In the words:"))
