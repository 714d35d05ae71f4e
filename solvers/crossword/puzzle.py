"""What a crossword is: slots, given letters, and words or clues."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from typing import NamedTuple, TypeAlias

from solvers.errors import PuzzleError, TooLargeError, quoted
from solvers.limits import MAX_GRID_SIDE, MAX_SLOTS
from solvers.scores import Scores
from solvers.text import Reading, upper
from solvers.wordlist import WordList

Cell: TypeAlias = tuple[int, int]
"""Row and column, counted from 0 at the top left."""
Letters: TypeAlias = Mapping[Cell, str]
Fill: TypeAlias = Mapping[int, str]
"""The word in each filled slot, by the slot's index."""
Grid: TypeAlias = Sequence[str]
"""Rows of letters, `EMPTY` and `BLOCK`, the top row first."""
Dictionary: TypeAlias = tuple[tuple[int, tuple[str, ...]], ...]
"""The words at each level of `WordList`'s scale, the best level first."""

EMPTY = "_"
BLOCK = "#"
MOST_SLOTS_THROUGH_A_CELL = 4

_RUN = re.compile(f"[^{BLOCK}]{{2,}}")


class Span(NamedTuple):
    """Where a slot lies, from its top or left cell."""

    row: int
    column: int
    length: int
    across: bool

    @property
    def cells(self) -> tuple[Cell, ...]:
        if self.across:
            return tuple(zip(repeat(self.row), range(self.column, self.column + self.length)))
        return tuple(zip(range(self.row, self.row + self.length), repeat(self.column)))

    def within(self, rows: int, columns: int) -> bool:
        height, width = (1, self.length) if self.across else (self.length, 1)
        return 0 <= self.row <= rows - height and 0 <= self.column <= columns - width


@dataclass(frozen=True)
class Slot:
    cells: tuple[Cell, ...]
    across: bool
    number: int

    @property
    def length(self) -> int:
        return len(self.cells)

    @property
    def name(self) -> str:
        return f"{self.number} {'across' if self.across else 'down'}"

    @property
    def span(self) -> Span:
        return Span(*self.cells[0], self.length, self.across)

    def pattern(self, letters: Letters) -> str:
        """The slot as it reads so far, such as `C_T`."""
        return "".join([letters.get(cell, EMPTY) for cell in self.cells])


@dataclass(frozen=True)
class Puzzle:
    rows: int
    columns: int
    slots: tuple[Slot, ...]
    givens: Letters = field(default_factory=dict, hash=False)
    words: tuple[str, ...] = ()
    """Upper case, repeats kept. Without words or clues, the grid is one to autofill."""
    dictionary: Dictionary = ()
    """Words to autofill from, if the puzzle brought its own."""
    title: str = ""
    format: str = field(default="grid", compare=False)
    notices: tuple[str, ...] = field(default=(), compare=False)
    """Sentences on how the file was read."""
    other_readings: tuple[Reading, ...] = field(default=(), compare=False, repr=False)
    """If `parse` had to guess, what else the text may mean."""
    clues: tuple[str, ...] = ()
    """Plain text for each slot, in the order of `slots`; empty if the puzzle has no clues."""
    answer: tuple[str, ...] | None = field(default=None, compare=False)
    """The solution that came with the puzzle, as rows with `BLOCK` for a block."""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    """What the author tells the player. It may have several lines."""
    circles: frozenset[Cell] = frozenset()
    rebuses: Mapping[str, str] = field(default_factory=dict, hash=False)
    """A cell holds one character, so in `words` and `answer` these stand for longer texts."""
    spellings: Mapping[str, str] = field(default_factory=dict, hash=False)
    """How a word is written, where that has spaces or punctuation: `ICE CREAM` for `ICECREAM`."""
    locked: bool = False
    """Whether `answer` is None because the file's solution is scrambled."""
    scores: Scores = field(default_factory=dict, hash=False, repr=False)
    """The score of each word of `dictionary`, if its list gave scores."""

    @cached_property
    def word_list(self) -> WordList | None:
        """Its `dictionary` with the `scores`, if it has one."""
        return WordList(dict(self.dictionary), self.scores) if self.dictionary else None

    @property
    def why_unsolvable(self) -> str | None:
        """Clues are not read by the solver, and an autofill would not answer them."""
        if self.words or self.dictionary or self.answer or not self.clues:
            return None
        cause = "is locked: its answers are scrambled" if self.locked else "has no solution in it"
        return f"This puzzle’s file {cause}. It can be played, but not checked or solved."

    @property
    def rebus_key(self) -> tuple[str, ...]:
        """Those of its notices that explain `rebuses`, and so give answers away."""
        return tuple(
            f"A cell holds one character, so {mark} stands for the rebus {quoted(rebus)}."
            for mark, rebus in self.rebuses.items()
        )

    @cached_property
    def slots_at(self) -> Mapping[Cell, Sequence[tuple[int, int]]]:
        """For each cell, the index of each slot through it and its position in that slot."""
        slots_at = defaultdict(list)
        for index, slot in enumerate(self.slots):
            for position, cell in enumerate(slot.cells):
                slots_at[cell].append((index, position))
        return dict(slots_at)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Every open cell, in reading order."""
        return tuple(sorted(self.slots_at))

    @cached_property
    def grid(self) -> tuple[str, ...]:
        """Its blocks and given letters."""
        return tuple(self.draw(self.givens))

    @cached_property
    def clue_order(self) -> tuple[int, ...]:
        """The indexes of the across slots by number, then of the down ones."""
        keys = [(not slot.across, slot.number) for slot in self.slots]
        return tuple(sorted(range(len(keys)), key=keys.__getitem__))

    @cached_property
    def stretches(self) -> tuple[slice, ...]:
        """Where each slot lies in a grid whose rows are joined."""
        width = self.columns
        ends = ((*slot.cells[0], *slot.cells[-1]) for slot in self.slots)
        return tuple(
            slice(top * width + left, bottom * width + right + 1, 1 if top == bottom else width)
            for top, left, bottom, right in ends
        )

    def patterns(self, grid: Grid) -> list[str]:
        """Every slot as it reads in a grid of this size."""
        return list(map("".join(grid).__getitem__, self.stretches))

    def letters_of(self, fill: Fill) -> dict[Cell, str]:
        """The given letters and those of the filled slots."""
        letters = dict(self.givens)
        for index, word in fill.items():
            letters.update(zip(self.slots[index].cells, word, strict=True))
        return letters

    def draw(self, letters: Letters) -> list[str]:
        rows = [[BLOCK] * self.columns for _ in range(self.rows)]
        for row, column in self.slots_at:
            rows[row][column] = letters.get((row, column), EMPTY)
        return ["".join(row) for row in rows]

    def read_entries(self, entries: Letters | None) -> dict[Cell, str]:
        """A player's letters, checked and in upper case, together with the given ones."""
        if not isinstance(entries, Mapping | None):
            raise PuzzleError("The entries must map cells to letters.")
        letters = dict(self.givens)
        for cell, entry in (entries or {}).items():
            if cell not in self.slots_at:
                raise PuzzleError(f"The puzzle has no cell {quoted(cell)}.")
            if entry in ("", EMPTY):
                continue
            if not isinstance(entry, str) or not is_letter(entry):
                raise PuzzleError(f"{quoted(entry)} at {cell_name(cell)} is not one letter.")
            if letters.setdefault(cell, upper(entry)) != upper(entry):
                raise PuzzleError(f"The letter at {cell_name(cell)} is given as {letters[cell]}.")
        return letters


def cell_name(cell: Cell) -> str:
    """As a person counts, from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def by_length(words: Iterable[str]) -> tuple[str, ...]:
    """In an order that does not give the solution away."""
    return tuple(sorted(words, key=lambda word: (len(word), word)))


def is_letter(text: str) -> bool:
    """Whether a cell can hold this; digits and symbols count as letters."""
    return len(text) == 1 and text.isprintable() and text not in (EMPTY, BLOCK, " ")


def require_grid_size(rows: int, columns: int, line: int | None = None) -> None:
    if max(rows, columns) > MAX_GRID_SIDE:
        raise TooLargeError(
            f"The grid is {columns:,} wide and {rows:,} high; "
            f"the limit is {MAX_GRID_SIDE}×{MAX_GRID_SIDE} cells.",
            line,
        )
    if min(rows, columns) < 1:
        raise PuzzleError("The grid needs at least one row and one column.", line)


def require_slot_count(count: int, line: int | None = None) -> None:
    if count > MAX_SLOTS:
        raise TooLargeError(f"The puzzle has {count:,} slots; the limit is {MAX_SLOTS:,}.", line)
    if count < 1:
        raise PuzzleError("The puzzle has no slots: no two open cells are side by side.", line)


def runs(grid: Grid) -> list[Span]:
    """Every run of two or more open cells, in the order of their numbers."""
    spans = [
        Span(row, run.start(), len(run[0]), True)
        for row, text in enumerate(grid)
        for run in _RUN.finditer(text)
    ]
    spans += [
        Span(run.start(), column, len(run[0]), False)
        for column, cells in enumerate(zip(*grid, strict=True))
        for run in _RUN.finditer("".join(cells))
    ]
    return in_reading_order(spans)


def lone_cells(grid: Grid, spans: Iterable[Span]) -> list[Span]:
    """The open cells that none of the spans cover, each as a span of its own."""
    covered = {cell for span in spans for cell in span.cells}
    return [
        Span(row, column, 1, True)
        for row, text in enumerate(grid)
        for column, mark in enumerate(text)
        if mark != BLOCK and (row, column) not in covered
    ]


def in_reading_order(spans: Iterable[Span]) -> list[Span]:
    return sorted(spans, key=lambda span: (span.row, span.column, not span.across))


def numbered(spans: Sequence[Span]) -> tuple[Slot, ...]:
    """Slots in the same order, numbered as in a printed crossword."""
    require_slot_count(len(spans))
    starts = sorted({(span.row, span.column) for span in spans})
    numbers = {start: number for number, start in enumerate(starts, start=1)}
    return tuple(Slot(span.cells, span.across, numbers[span.row, span.column]) for span in spans)


def find_slots(grid: Grid) -> tuple[Slot, ...]:
    """The numbered slots of a grid of `EMPTY`, `BLOCK` and letters, which may have none yet."""
    spans = runs(grid)
    return numbered(spans) if spans else ()


def finished(puzzle: Puzzle, letters: Letters) -> Fill:
    """The word in each slot that has all its letters."""
    patterns = enumerate(slot.pattern(letters) for slot in puzzle.slots)
    return {slot: word for slot, word in patterns if EMPTY not in word}
