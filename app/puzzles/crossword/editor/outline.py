"""What follows from a drawing's blocks alone, and so stays as it is while letters are typed."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from app.puzzles.crossword.caching import kept_by_size
from app.puzzles.crossword.drawing import IRREGULAR, Numbers, numbers_by_row
from solvers.crossword import BLOCK, EMPTY, Cell, Lettering, Puzzle, Shape, Slot, find_slots


class Outline:
    def __init__(self, text: str) -> None:
        self._grid = text.split()

    @staticmethod
    def of(grid: Sequence[str]) -> "Outline":
        return _outline(" ".join(Lettering(tuple(grid)).only(BLOCK).rows))

    @cached_property
    def puzzle(self) -> Puzzle:
        """Without letters. It may have no slots."""
        return Puzzle(len(self._grid), len(self._grid[0]), find_slots(self._grid))

    @cached_property
    def in_slots(self) -> Lettering:
        return Lettering.covering(self.puzzle, range(len(self.puzzle.slots)), "+")

    @cached_property
    def numbers(self) -> list[Numbers]:
        return numbers_by_row(self.puzzle.slots, self.puzzle.rows)

    @cached_property
    def shape(self) -> Shape:
        return Shape.of(self._grid)

    @cached_property
    def irregular(self) -> Lettering:
        cells = chain.from_iterable(one.cells for one in self.shape.breaks)
        return Lettering.of(dict.fromkeys(cells, IRREGULAR))

    @cached_property
    def lengths(self) -> Counter[int]:
        """How many slots there are of each."""
        return Counter(slot.length for slot in self.puzzle.slots)

    def slots_before(self, cell: Cell, across: bool = True) -> int:
        """How many start earlier in reading order than one would that starts here."""
        return bisect_left(self.puzzle.slots, (cell, not across), key=_place_in_order)

    def slot_through(self, cell: Cell, across: bool) -> int | None:
        row, column = cell
        line = self._grid[row] if across else "".join(text[column] for text in self._grid)
        place = column if across else row
        start = line.rfind(BLOCK, 0, place) + 1
        if line[place] == BLOCK or not line.startswith(2 * EMPTY, start):
            return None
        return self.slots_before((row, start) if across else (start, column), across)


def _place_in_order(slot: Slot) -> tuple[Cell, bool]:
    return slot.cells[0], not slot.across


_outline = kept_by_size(Outline)
