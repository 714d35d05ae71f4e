"""A puzzle's clues as they are listed, on the screen and on paper."""

import re
from typing import NamedTuple

from solvers.crossword import Puzzle, Slot

_BETWEEN_WORDS = re.compile("([ -])")
_HAS_LENGTHS = re.compile(r"\([\d, -]+\)$")


class Clue(NamedTuple):
    slot_index: int
    slot: Slot
    text: str
    answer: str
    """As it is written; empty if the puzzle has none."""


def clue_lists(puzzle: Puzzle) -> dict[str, list[Clue]]:
    clues = [clue_at(puzzle, index) for index in range(len(puzzle.clues))]
    clues.sort(key=lambda clue: clue.slot.number)
    lists = {
        "Across": [clue for clue in clues if clue.slot.across],
        "Down": [clue for clue in clues if not clue.slot.across],
    }
    return {heading: listed for heading, listed in lists.items() if listed}


def clue_at(puzzle: Puzzle, index: int) -> Clue:
    slot, text, rows = puzzle.slots[index], puzzle.clues[index], puzzle.answer
    marks = [rows[row][column] for row, column in slot.cells] if rows else []
    word = "".join(puzzle.rebuses.get(mark, mark) for mark in marks)
    spelling = puzzle.spellings.get(word, word)
    if word in puzzle.spellings and text and not _HAS_LENGTHS.search(text):
        text += _lengths(spelling)
    return Clue(index, slot, text or "No clue", spelling)


def _lengths(spelling: str) -> str:
    """` (3,5)` for ICE CREAM, which a player would not otherwise think of."""
    parts = _BETWEEN_WORDS.split(spelling)
    marks = {" ": ",", "-": "-"}
    lengths = (marks.get(part) or str(sum(map(str.isalnum, part))) for part in parts if part)
    return f" ({''.join(lengths)})" if len(parts) > 1 else ""
