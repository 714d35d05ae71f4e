"""The rules as a player meets them. Nothing here searches."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Self

from solvers.crossword.fast.problem import Problem, problem_for
from solvers.crossword.puzzle import EMPTY, Cell, Fill, Letters, Puzzle, Slot, is_letter
from solvers.errors import PuzzleError, quoted
from solvers.text import counted, listed, upper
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
        self.fill = problem.written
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
    slot_at(puzzle, slot_index)
    board = Board(problem_for(puzzle, entries, word_list))
    return list(islice(board.fitting(slot_index), max(limit, 0)))


def place(puzzle: Puzzle, entries: Letters, slot_index: int, word: str) -> dict[Cell, str]:
    """The entries after writing a word over whatever the player had in a slot."""
    slot = slot_at(puzzle, slot_index)
    if len(word) != slot.length:
        needed = counted(slot.length, "letter")
        raise PuzzleError(f"{quoted(word)} does not fit {slot.name}, which has {needed}.")
    written = dict(zip(slot.cells, upper(word), strict=True))
    letters = puzzle.read_entries({**entries, **written})
    return {cell: letter for cell, letter in letters.items() if cell not in puzzle.givens}


def slot_at(puzzle: Puzzle, index: int) -> Slot:
    if not 0 <= index < len(puzzle.slots):
        raise PuzzleError(f"The puzzle has no slot {quoted(index)}.")
    return puzzle.slots[index]


@dataclass(frozen=True)
class Game:
    """A player's letters, and the cell and slot that typing goes to. A move returns a new game."""

    puzzle: Puzzle
    entries: Letters = field(default_factory=dict)
    slot_index: int = 0
    position: int = 0
    word_list: WordList | None = field(default=None, compare=False, repr=False)
    """What a grid without words is played against, if not its own or the shipped list."""

    def __post_init__(self) -> None:
        if not (
            0 <= self.slot_index < len(self.puzzle.slots) and 0 <= self.position < self.slot.length
        ):
            raise PuzzleError("The puzzle has no such slot.")

    @property
    def slot(self) -> Slot:
        return self.puzzle.slots[self.slot_index]

    @property
    def cell(self) -> Cell:
        return self.slot.cells[self.position]

    @property
    def won(self) -> bool:
        is_full = len(self.entries.keys() | self.puzzle.givens.keys()) == len(self.puzzle.cells)
        return is_full and review(self.puzzle, self.entries, self.word_list).won

    def at(self, cell: Cell, across: bool | None = None) -> Self:
        """Go to a cell, keeping the direction if it can be kept; on the same cell, turn."""
        through = list(self.puzzle.slots_at.get(cell, ()))
        if not through:
            return self
        if cell == self.cell and across is None:
            chosen = through[(through.index((self.slot_index, self.position)) + 1) % len(through)]
        else:
            wanted = self.slot.across if across is None else across
            chosen = max(through, key=lambda one: self.puzzle.slots[one[0]].across == wanted)
        return replace(self, slot_index=chosen[0], position=chosen[1])

    def moved(self, down: int, right: int) -> Self:
        """To the next open cell that way, over any blocks."""
        row, column = self.cell
        while 0 <= row < self.puzzle.rows and 0 <= column < self.puzzle.columns:
            row, column = row + down, column + right
            if (row, column) in self.puzzle.slots_at:
                return self.at((row, column), across=bool(right))
        return self

    def next_slot(self, step: int) -> Self:
        """Through the across slots by number, then the down ones."""
        return replace(self, slot_index=self._slots_from_here(step)[0], position=0)

    def typed(self, text: str) -> Self:
        game = self
        for letter in filter(is_letter, upper(text[: self.slot.length])):
            game = game._entered(letter)
        return game

    def erased(self) -> Self:
        """Clear this cell or, if there is nothing to clear, the one before."""
        if self.cell in self.entries and not self._is_fixed(self.cell):
            return self._written(EMPTY)
        return replace(self, position=max(self.position - 1, 0))._written(EMPTY)

    def placed(self, slot_index: int, word: str) -> Self:
        entries = place(self.puzzle, self.entries, slot_index, word)
        return self._with(entries, slot_index=slot_index, position=0)

    def word_cleared(self) -> Self:
        """Clear this slot. Letters of finished words across it stay, unless no others are left."""
        own = {one for one in self.slot.cells if one in self.entries and not self._is_fixed(one)}
        gone = {cell for cell in own if not self._is_in_a_finished_crosser(cell)} or own
        kept = {cell: letter for cell, letter in self.entries.items() if cell not in gone}
        return self._with(kept, position=0)

    def _slots_from_here(self, step: int) -> list[int]:
        """All of them, in the order in which this step comes to them."""
        slots = self.puzzle.slots
        order = sorted(range(len(slots)), key=lambda at: (not slots[at].across, slots[at].number))
        here = order.index(self.slot_index)
        return [order[(here + step * turn) % len(order)] for turn in range(1, len(order) + 1)]

    def _is_in_a_finished_crosser(self, cell: Cell) -> bool:
        letters = {**self.entries, **self.puzzle.givens}
        return any(
            index != self.slot_index and EMPTY not in self.puzzle.slots[index].pattern(letters)
            for index, _ in self.puzzle.slots_at[cell]
        )

    def _is_fixed(self, cell: Cell) -> bool:
        return cell in self.puzzle.givens

    def _entered(self, entry: str) -> Self:
        return replace(self._written(entry), position=min(self.position + 1, self.slot.length - 1))

    def _written(self, letter: str) -> Self:
        if self._is_fixed(self.cell):
            return self
        entries = {cell: old for cell, old in self.entries.items() if cell != self.cell}
        return self._with(entries if letter == EMPTY else {**entries, self.cell: letter})

    def _with(self, entries: Letters, **cursor: Any) -> Self:
        """A game that is won keeps its letters."""
        return replace(self, entries=self.entries if self.won else entries, **cursor)
