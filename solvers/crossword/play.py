"""The rules as a player meets them. Nothing here searches."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, Self

from solvers.crossword.board import Board, Conflict
from solvers.crossword.lettering import Lettering
from solvers.crossword.puzzle import EMPTY, Cell, Fill, Letters, Puzzle, Slot, is_letter
from solvers.errors import PuzzleError, quoted
from solvers.text import counted, upper
from solvers.wordlist import WordList


@dataclass(frozen=True)
class Review:
    fill: Fill
    """The word in each slot that has all its letters."""
    used: frozenset[int]
    """Indexes into `puzzle.words`: one for each time a listed word is in the grid."""
    conflicts: tuple[Conflict, ...]
    won: bool


def review(puzzle: Puzzle, entries: Letters, word_list: WordList | None = None) -> Review:
    """How a game stands. A grid without words is judged against `word_list`."""
    board = Board(puzzle, puzzle.read_entries(entries), word_list)
    return Review(board.fill, board.used, tuple(board.conflicts()), board.won)


def fitting_words(
    puzzle: Puzzle,
    entries: Letters,
    slot_index: int,
    limit: int = 50,
    word_list: WordList | None = None,
) -> list[str]:
    """The words that agree with the slot's letters and are not used up in other slots."""
    slot_at(puzzle, slot_index)
    board = Board(puzzle, puzzle.read_entries(entries), word_list)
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

    @cached_property
    def letters(self) -> Lettering:
        """The whole grid: its blocks, its given letters and the entries."""
        return Lettering(self.puzzle.grid).over(self._entries)

    @cached_property
    def board(self) -> Board:
        """How the letters stand against the words."""
        return Board(self.puzzle, self.letters, self.word_list)

    @property
    def is_full(self) -> bool:
        return EMPTY not in "".join(self.letters.rows)

    @property
    def won(self) -> bool:
        return self.is_full and self.board.won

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
        return replace(self, slot_index=next(self._slots_from_here(step)), position=0)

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
        erased = dict.fromkeys(slot_at(self.puzzle, slot_index).cells, EMPTY)
        written = place(self.puzzle, {}, slot_index, word)
        return self._with(erased | written, slot_index=slot_index, position=0)

    def word_cleared(self) -> Self:
        """Clear this slot. Letters of finished words across it stay, unless no others are left."""
        own = {one for one in self.slot.cells if one in self.entries and not self._is_fixed(one)}
        gone = {cell for cell in own if not self._is_in_a_finished_crosser(cell)} or own
        return self._with(dict.fromkeys(gone, EMPTY), position=0)

    @cached_property
    def _entries(self) -> Lettering:
        return Lettering.of(self.entries)

    def _slots_from_here(self, step: int) -> Iterator[int]:
        """All of them, in the order in which this step comes to them."""
        order = self.puzzle.clue_order
        here = order.index(self.slot_index)
        return (order[(here + step * turn) % len(order)] for turn in range(1, len(order) + 1))

    def _is_in_a_finished_crosser(self, cell: Cell) -> bool:
        return any(
            index != self.slot_index and EMPTY not in self.puzzle.slots[index].pattern(self.letters)
            for index, _ in self.puzzle.slots_at[cell]
        )

    def _is_fixed(self, cell: Cell) -> bool:
        return cell in self.puzzle.givens

    def _entered(self, entry: str) -> Self:
        return replace(self._written(entry), position=min(self.position + 1, self.slot.length - 1))

    def _written(self, letter: str) -> Self:
        return self if self._is_fixed(self.cell) else self._with({self.cell: letter})

    def _with(self, changes: Letters, **cursor: Any) -> Self:
        """A game that is won keeps its letters."""
        entries = self.entries if self.won else self._entries.changed(changes)
        return replace(self, entries=entries, **cursor)
