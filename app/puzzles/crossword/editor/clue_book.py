"""The clues that a constructor has written. Each is filed under its word, and so stays with it.

As text they are a line each: the word, a space and the clue. If a grid has a word twice, the
second is `WORD#2`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from solvers.crossword import EMPTY, Cell, Puzzle, Slot
from solvers.text import tidy_text


def headwords(slots: Sequence[Slot], letters: Mapping[Cell, str]) -> list[str]:
    """What each slot's clue is filed under; nothing until the slot has all its letters."""
    seen, found = Counter[str](), []
    for word in (slot.pattern(letters) for slot in slots):
        seen[word] += 1
        found.append("" if EMPTY in word else word if seen[word] == 1 else f"{word}#{seen[word]}")
    return found


def read_clues(text: str) -> dict[str, str]:
    lines = (line.partition(" ") for line in text.split("\n"))
    return {word: tidy for word, _, clue in lines if word and (tidy := tidy_text(clue))}


def clues_of(puzzle: Puzzle, letters: Mapping[Cell, str]) -> str:
    """A puzzle's own clues, as text."""
    filed = zip(headwords(puzzle.slots, letters), puzzle.clues, strict=False)
    return "\n".join(f"{word} {' '.join(clue.split())}" for word, clue in filed if word and clue)
