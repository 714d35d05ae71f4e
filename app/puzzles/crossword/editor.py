"""A crossword grid while it is being drawn, when it need not be a puzzle yet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from solvers import PuzzleError
from solvers.crossword import BLOCK, EMPTY, Cell, Slot, find_slots
from solvers.limits import MAX_GRID_SIDE
from solvers.text import upper

_BLOCK_KEYS = "#. "


@dataclass(frozen=True)
class Draft:
    rows: int
    columns: int
    marks: Mapping[Cell, str]
    """Blocks and given letters. Those outside the grid are kept, for when it grows again."""
    symmetric: bool
    cursor: Cell = (0, 0)

    @classmethod
    def read(cls, text: str, size: tuple[int | None, int | None], symmetric: bool) -> "Draft":
        """Rows parted by spaces, at their own size unless one is given."""
        lines = text.split(maxsplit=MAX_GRID_SIDE)[:MAX_GRID_SIDE]
        rows = len(lines) if size[0] is None else size[0]
        columns = max(map(len, lines), default=0) if size[1] is None else size[1]
        if not 1 <= min(rows, columns) <= max(rows, columns) <= MAX_GRID_SIDE:
            raise PuzzleError(f"A grid has 1 to {MAX_GRID_SIDE} rows, and as many columns.")
        marks = {
            (row, column): mark
            for row, line in enumerate(lines)
            for column, mark in enumerate(line[:MAX_GRID_SIDE])
            if mark != EMPTY
        }
        return cls(rows, columns, marks, symmetric)

    @cached_property
    def grid(self) -> list[str]:
        return self._drawn(self.rows, self.columns)

    @property
    def text(self) -> str:
        """As `read` takes it, with all the marks."""
        rows = max([self.rows, *(row + 1 for row, _ in self.marks)])
        columns = max([self.columns, *(column + 1 for _, column in self.marks)])
        return " ".join(self._drawn(rows, columns))

    def _drawn(self, rows: int, columns: int) -> list[str]:
        return [
            "".join(self.marks.get((row, column), EMPTY) for column in range(columns))
            for row in range(rows)
        ]

    @property
    def parameters(self) -> dict[str, object]:
        size = {"height": self.rows, "width": self.columns}
        return {"grid": self.text, **size, "cursor": self.cursor}

    @property
    def slots(self) -> tuple[Slot, ...]:
        return find_slots(self.grid)

    @property
    def opposite(self) -> Cell:
        return self.rows - 1 - self.cursor[0], self.columns - 1 - self.cursor[1]

    @property
    def spared_letter(self) -> str | None:
        """The letter that keeps the block under the cursor from having a twin."""
        mark = self.marks.get(self.opposite, BLOCK)
        return mark if self.symmetric and self._is_block(self.cursor) and mark != BLOCK else None

    def at(self, row: int, column: int) -> "Draft":
        inside = min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)
        return replace(self, cursor=inside)

    def moved(self, down: int, right: int) -> "Draft":
        return self.at(self.cursor[0] + down, self.cursor[1] + right)

    def block_toggled(self) -> "Draft":
        """With symmetry the cell opposite follows, unless it holds a letter."""
        draft = self._marked(self.cursor, mark := EMPTY if self._is_block(self.cursor) else BLOCK)
        follows = self.symmetric and self.marks.get(self.opposite, BLOCK) == BLOCK
        return draft._marked(self.opposite, mark) if follows else draft

    def typed(self, text: str) -> "Draft":
        draft = self
        for key in upper(text[: self.columns]):
            if key in _BLOCK_KEYS:
                draft = draft.block_toggled()
            elif key.isalnum():
                draft = draft._marked(draft.cursor, key)._along(1)
        return draft

    def erased(self) -> "Draft":
        """Clear this cell or, if it is clear already, the open cell before."""
        if self._is_block(self.cursor):
            return self.block_toggled()
        draft = self if self.cursor in self.marks else self._along(-1)
        return draft._marked(draft.cursor, EMPTY)

    def cleared(self) -> "Draft":
        return replace(self, marks={})

    def _is_block(self, cell: Cell) -> bool:
        return self.marks.get(cell) == BLOCK

    def _along(self, step: int) -> "Draft":
        """To the next open cell of the row, so that typing never runs over a block."""
        row, column = self.cursor
        ahead = range(column + step, self.columns if step > 0 else -1, step)
        return self.at(row, next((one for one in ahead if not self._is_block((row, one))), column))

    def _marked(self, cell: Cell, mark: str) -> "Draft":
        marks = {**self.marks, cell: mark}
        if mark == EMPTY:
            del marks[cell]
        return replace(self, marks=marks)
