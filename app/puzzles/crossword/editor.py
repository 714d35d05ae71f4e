"""A crossword grid while it is being drawn, when it need not be a puzzle yet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from solvers import PuzzleError
from solvers.crossword import BLOCK, EMPTY, Cell, Slot, find_slots
from solvers.limits import MAX_GRID_SIDE
from solvers.text import upper


@dataclass(frozen=True)
class Draft:
    rows: int
    columns: int
    marks: Mapping[Cell, str]
    """Blocks and given letters."""
    symmetric: bool
    cursor: Cell = (0, 0)

    @classmethod
    def read(cls, text: str, size: tuple[int, int], symmetric: bool) -> "Draft":
        """Rows parted by spaces, cut or filled with open cells to the size."""
        rows, columns = size
        if not 1 <= min(size) <= max(size) <= MAX_GRID_SIDE:
            raise PuzzleError(f"A grid has 1 to {MAX_GRID_SIDE} rows, and as many columns.")
        marks = {
            (row, column): mark
            for row, line in enumerate(text.split(maxsplit=rows)[:rows])
            for column, mark in enumerate(line[:columns])
        }
        return cls(rows, columns, marks, symmetric)

    @property
    def grid(self) -> list[str]:
        return [
            "".join(self.marks.get((row, column), EMPTY) for column in range(self.columns))
            for row in range(self.rows)
        ]

    @property
    def slots(self) -> tuple[Slot, ...]:
        return find_slots(self.grid)

    def at(self, row: int, column: int) -> "Draft":
        inside = min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)
        return replace(self, cursor=inside)

    def moved(self, down: int, right: int) -> "Draft":
        return self.at(self.cursor[0] + down, self.cursor[1] + right)

    def block_toggled(self) -> "Draft":
        return self.marked(EMPTY if self.marks.get(self.cursor) == BLOCK else BLOCK)

    def marked(self, mark: str) -> "Draft":
        """With symmetry, the cell opposite gains or loses its block too."""
        marks = dict(self.marks)
        opposite = self.rows - 1 - self.cursor[0], self.columns - 1 - self.cursor[1]
        if self.symmetric and (mark == BLOCK) != (marks.get(opposite) == BLOCK):
            marks[opposite] = BLOCK if mark == BLOCK else EMPTY
        marks[self.cursor] = mark
        return replace(self, marks=marks)

    def typed(self, text: str) -> "Draft":
        draft = self
        for key in upper(text[: self.columns]):
            if key in "#. ":
                draft = draft.block_toggled()
            elif key.isalnum():
                draft = draft.marked(key).moved(0, 1)
        return draft

    def erased(self) -> "Draft":
        """Clear this cell or, if it is clear already, the one before."""
        is_clear = self.marks.get(self.cursor, EMPTY) == EMPTY
        return (self.moved(0, -1) if is_clear else self).marked(EMPTY)

    def restored(self, text: str) -> "Draft":
        """An earlier drawing, at its own size."""
        rows = text.split() or [""]
        return Draft.read(text, (len(rows), len(rows[0])), self.symmetric)
