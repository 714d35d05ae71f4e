"""The rules as a player meets them. Nothing here searches."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from solvers.crossword.fast.problem import Problem, problem_for
from solvers.crossword.puzzle import EMPTY, Cell, Fill, Letters, Puzzle, Slot, upper
from solvers.errors import PuzzleError, quoted
from solvers.text import counted, listed
from solvers.wordlist import WordList


@dataclass(frozen=True)
class Conflict:
    cells: tuple[Cell, ...]
    reason: str


@dataclass(frozen=True)
class Review:
    fill: Fill
    """The word in each slot that has all its letters."""
    used: frozenset[int]
    """Indexes into `puzzle.words`: one for each time a listed word is in the grid."""
    conflicts: tuple[Conflict, ...]
    won: bool


class Board:
    """A puzzle with a player's letters on it."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.slots = problem.puzzle.slots
        self.patterns = [slot.pattern(problem.letters) for slot in self.slots]
        self.fill = {at: word for at, word in enumerate(self.patterns) if EMPTY not in word}
        self.uses = Counter(self.fill.values())
        self._lines: dict[int, str] = {}

    def copies(self, word: str) -> int:
        return self.problem.repeats.get(word, 1)

    def matching(self, pattern: str) -> Iterator[str]:
        """The words that agree with a pattern, used or not."""
        length = len(pattern)
        if length not in self._lines:
            self._lines[length] = "\n".join(["", *self.problem.words[length]])
        lines = self._lines[length]
        if EMPTY not in pattern:
            return iter([pattern] if f"\n{pattern}" in lines else [])
        expression = "\n" + re.escape(pattern).replace(EMPTY, ".")
        return (found[0][1:] for found in re.finditer(expression, lines))

    def fitting(self, index: int) -> Iterator[str]:
        """The words that agree with a slot and are not used up elsewhere."""
        own = self.fill.get(index)
        for word in self.matching(self.patterns[index]):
            if self.uses[word] - (word == own) < self.copies(word):
                yield word

    def conflicts(self) -> Iterator[Conflict]:
        homes = defaultdict(list)
        for index, (slot, pattern) in enumerate(zip(self.slots, self.patterns, strict=True)):
            if not pattern.strip(EMPTY):
                continue
            if not any(self.matching(pattern)):
                yield Conflict(slot.cells, f"No listed word fits {slot.name}: {pattern}.")
            elif index in self.fill:
                homes[pattern].append(slot)
            elif not any(self.fitting(index)):
                yield Conflict(slot.cells, f"Every word that fits {slot.name} is used elsewhere.")
        for word, slots in homes.items():
            if len(slots) > self.copies(word):
                yield _used_too_often(word, slots, self.copies(word))


def _used_too_often(word: str, slots: Sequence[Slot], copies: int) -> Conflict:
    cells = tuple(dict.fromkeys(cell for slot in slots for cell in slot.cells))
    names = listed([slot.name for slot in slots])
    allowed = "once" if copies == 1 else counted(copies, "time")
    return Conflict(cells, f"{word} is at {names}, but may be used only {allowed}.")


def review(puzzle: Puzzle, entries: Letters, word_list: WordList | None = None) -> Review:
    """How a game stands. A grid without words is judged against `word_list`."""
    board = Board(problem_for(puzzle, entries, word_list))
    conflicts = tuple(board.conflicts())
    unclaimed = board.uses.copy()
    used = set()
    for index, word in enumerate(puzzle.words):
        if unclaimed[word]:
            unclaimed[word] -= 1
            used.add(index)
    won = len(board.fill) == len(puzzle.slots) and not conflicts
    return Review(board.fill, frozenset(used), conflicts, won)


def fitting_words(
    puzzle: Puzzle,
    entries: Letters,
    slot_index: int,
    limit: int = 50,
    word_list: WordList | None = None,
) -> list[str]:
    """The words that agree with the slot's letters and are not used up in other slots."""
    _slot_at(puzzle, slot_index)
    board = Board(problem_for(puzzle, entries, word_list))
    return list(islice(board.fitting(slot_index), max(limit, 0)))


def place(puzzle: Puzzle, entries: Letters, slot_index: int, word: str) -> dict[Cell, str]:
    """The entries after writing a word over whatever the player had in a slot."""
    slot = _slot_at(puzzle, slot_index)
    if len(word) != slot.length:
        needed = counted(slot.length, "letter")
        raise PuzzleError(f"{quoted(word)} does not fit {slot.name}, which has {needed}.")
    written = dict(zip(slot.cells, upper(word), strict=True))
    letters = puzzle.read_entries({**entries, **written})
    return {cell: letter for cell, letter in letters.items() if cell not in puzzle.givens}


def _slot_at(puzzle: Puzzle, index: int) -> Slot:
    if not 0 <= index < len(puzzle.slots):
        raise PuzzleError(f"The puzzle has no slot {quoted(index)}.")
    return puzzle.slots[index]
