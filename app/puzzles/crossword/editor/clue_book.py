"""The clues that a constructor has written. Each is filed under its word, and so stays with it.

As text they are a line each: the word, a space and the clue. If a grid has a word twice, the
second is `WORD#2`.
"""

import re
from collections.abc import Mapping, Sequence
from operator import itemgetter

from solvers.crossword import EMPTY, Cell, Puzzle

_LINE = re.compile(r"^([^ \n]+) (.*\S)", re.MULTILINE)


def headwords(patterns: Sequence[str]) -> list[str]:
    """What each slot's clue is filed under; nothing until the slot has all its letters."""
    seen: dict[str, int] = {}
    found = []
    for word in patterns:
        times = seen[word] = seen.get(word, 0) + 1
        found.append("" if EMPTY in word else word if times == 1 else f"{word}#{times}")
    return found


def read_clues(text: str) -> dict[str, str]:
    """As they were typed."""
    return dict(map(itemgetter(1, 2), _LINE.finditer(text)))


def clues_of(puzzle: Puzzle, letters: Mapping[Cell, str]) -> str:
    """A puzzle's own clues, as text."""
    filed = zip(headwords(puzzle.patterns(puzzle.draw(letters))), puzzle.clues, strict=False)
    return "\n".join(f"{word} {' '.join(clue.split())}" for word, clue in filed if word and clue)
