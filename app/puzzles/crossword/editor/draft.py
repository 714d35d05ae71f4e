"""A crossword grid while it is being made, when it need not be a puzzle yet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress

from app.puzzles.crossword.editor.outline import Outline
from app.puzzles.crossword.entries import read_rows, rectangle, rows_of
from solvers import PuzzleError
from solvers.crossword import BLOCK, EMPTY, Cell, Lettering, Puzzle, Slot
from solvers.errors import quoted
from solvers.limits import MAX_GRID_SIDE
from solvers.text import upper

_BLOCK_KEYS = "#. "
_MOST_SLOTS_ADVISED = 500
_MOST_CELLS_ADVISED = 2500


@dataclass(frozen=True)
class Draft:
    rows: int
    columns: int
    marks: Lettering
    """Blocks, and letters in ink. Those outside the grid are kept, for when it grows again."""
    symmetric: bool
    cursor: Cell = (0, 0)
    down: bool = False
    corner: Cell | None = None
    """While a region is selected, its corner opposite the cursor."""
    pencil: Lettering = field(default_factory=Lettering)
    """Letters that a fill may change."""
    banned: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str, size: tuple[int | None, int | None], symmetric: bool) -> "Draft":
        """Rows parted by spaces, at their own size unless one is given."""
        lines = text.split(maxsplit=MAX_GRID_SIDE)[:MAX_GRID_SIDE]
        rows = len(lines) if size[0] is None else size[0]
        columns = max(map(len, lines), default=0) if size[1] is None else size[1]
        if not 1 <= min(rows, columns) <= max(rows, columns) <= MAX_GRID_SIDE:
            raise PuzzleError(f"A grid has 1 to {MAX_GRID_SIDE} rows, and as many columns.")
        return cls(rows, columns, read_rows(text), symmetric)

    @cached_property
    def grid(self) -> list[str]:
        return self.marks.grid(self.rows, self.columns)

    @property
    def text(self) -> str:
        """As `read` takes it, with all the marks."""
        return " ".join(rows_of(self.marks, self.rows, self.columns))

    @property
    def parameters(self) -> dict[str, object]:
        return {
            "grid": self.text,
            "height": self.rows,
            "width": self.columns,
            "cursor": self.cursor,
            "down": self.down,
            "corner": self.corner,
            "pencil": " ".join(rows_of(self.pencil)),
            "exclude": self.banned,
        }

    @cached_property
    def outline(self) -> Outline:
        return Outline.of(self.grid)

    @property
    def slots(self) -> tuple[Slot, ...]:
        return self.outline.puzzle.slots

    @cached_property
    def puzzle(self) -> Puzzle:
        """With the ink as its given letters. It may have no slots."""
        return replace(self.outline.puzzle, givens=dict(self._ink))

    @cached_property
    def letters(self) -> Lettering:
        """In ink or in pencil."""
        return self.marks.over(self.pencil).within(self.outline.in_slots)

    @cached_property
    def patterns(self) -> list[str]:
        return self.outline.puzzle.patterns(self.letters.grid(self.rows, self.columns))

    @property
    def is_large(self) -> bool:
        """Too large for advice, which is worked out from the whole grid at every key press."""
        cells = len(self.outline.in_slots)
        return len(self.slots) > _MOST_SLOTS_ADVISED or cells > _MOST_CELLS_ADVISED

    @property
    def _ink(self) -> Lettering:
        return self.marks.within(self.outline.in_slots)

    @property
    def goes_down(self) -> bool:
        """A cell with a slot in one direction alone has no choice."""
        row, column = self.cursor
        has_across = self._is_open(row, column - 1) or self._is_open(row, column + 1)
        has_down = self._is_open(row - 1, column) or self._is_open(row + 1, column)
        return self.down if has_across == has_down else has_down

    @cached_property
    def slot_index(self) -> int | None:
        return self.outline.slot_through(self.cursor, across=not self.goes_down)

    @property
    def selection(self) -> list[Cell]:
        """The region, or else the slot; in reading order."""
        return rectangle(*self.corners) if self.corners else []

    @property
    def corners(self) -> tuple[Cell, ...]:
        """The first and last cells of the selection, if there is one."""
        if self.corner:
            rows, columns = zip(self._inside(*self.corner), self.cursor, strict=True)
            return (min(rows), min(columns)), (max(rows), max(columns))
        cells = () if self.slot_index is None else self.slots[self.slot_index].cells
        return cells[:1] + cells[-1:]

    @property
    def is_locked(self) -> bool:
        """Whether there is a selection, and it is all in ink."""
        if not self.corners:
            return False
        (top, left), (bottom, right) = self.corners
        return not any(EMPTY in row[left : right + 1] for row in self.grid[top : bottom + 1])

    @property
    def opposite(self) -> Cell:
        return self.rows - 1 - self.cursor[0], self.columns - 1 - self.cursor[1]

    @property
    def spared_letter(self) -> str | None:
        """The letter that keeps the block under the cursor from having a twin."""
        mark = self.marks.get(self.opposite, BLOCK)
        return mark if self.symmetric and self._is_block(self.cursor) and mark != BLOCK else None

    # The cursor

    def at(self, row: int, column: int) -> "Draft":
        return replace(self, cursor=self._inside(row, column))

    def tapped(self, cell: Cell) -> "Draft":
        """A second tap turns."""
        return (self.turned() if cell == self.cursor else self.at(*cell))._facing_its_slot()

    def turned(self) -> "Draft":
        return replace(self, down=not self.down)

    def moved(self, down: int, right: int) -> "Draft":
        return self.at(self.cursor[0] + down, self.cursor[1] + right)._facing_its_slot()

    def in_slot(self, index: int) -> "Draft":
        slot = self._slot(index)
        return replace(self, cursor=slot.cells[0], down=not slot.across, corner=None)

    def with_corner(self, corner: Cell | None) -> "Draft":
        return replace(self, corner=corner)

    # Blocks and letters

    def block_toggled(self) -> "Draft":
        """With symmetry the cell opposite follows, unless it holds a letter in ink."""
        mark = EMPTY if self._is_block(self.cursor) else BLOCK
        follows = self.symmetric and self.marks.get(self.opposite, BLOCK) == BLOCK
        return self._marked(dict.fromkeys([self.cursor, *[self.opposite] * follows], mark))

    def typed(self, text: str) -> "Draft":
        draft = self
        for key in upper(text[: max(self.rows, self.columns)]):
            if key in _BLOCK_KEYS:
                draft = draft.block_toggled()
            elif key.isalnum():
                draft = draft._marked({draft.cursor: key})._along(1)
        return draft.with_corner(None)

    def erased(self) -> "Draft":
        """Clear the region, or this cell or, if it is clear already, the open cell before."""
        if self.corner:
            return self.selection_cleared()
        if self._is_block(self.cursor):
            return self.block_toggled()
        draft = self if self.cursor in self.marks or self.cursor in self.pencil else self._along(-1)
        return draft._marked({draft.cursor: EMPTY})

    def selection_cleared(self) -> "Draft":
        return self._marked({cell: EMPTY for cell in self.selection if not self._is_block(cell)})

    def cleared(self) -> "Draft":
        return replace(self, marks=Lettering(), pencil=Lettering())

    def without_pencil(self) -> "Draft":
        return replace(self, pencil=Lettering())

    # Words

    def placed(self, index: int, word: str) -> "Draft":
        """In ink, as the user chose it."""
        slot = self._slot(index)
        if len(word) != slot.length or not word.isalnum():
            raise PuzzleError(f"{quoted(word)} does not fit {slot.name}.")
        return self._marked(dict(zip(slot.cells, upper(word), strict=True)))

    def locked(self) -> "Draft":
        letters = self.letters
        return self._marked({cell: letters[cell] for cell in self.selection if cell in letters})

    def unlocked(self) -> "Draft":
        return self._pencilled(self.selection)

    def banning(self, words: Iterable[str]) -> "Draft":
        """A word that is banned is unlocked too, so that a fill can replace it."""
        new = dict.fromkeys(words)
        slots = compress(self.slots, map(new.__contains__, self.patterns))
        draft = self._pencilled([cell for slot in slots for cell in slot.cells])
        return replace(draft, banned=tuple(dict.fromkeys([*self.banned, *new])))

    def allowing(self, word: str) -> "Draft":
        return replace(self, banned=tuple(one for one in self.banned if one != word))

    def _pencilled(self, cells: Iterable[Cell]) -> "Draft":
        """A locked word that lies partly elsewhere keeps its letters, unless it has all of them."""
        ink, chosen = self._ink, set(cells)
        in_ink = self.outline.puzzle.patterns(self.grid)
        held = {
            cell
            for slot, pattern in zip(self.slots, in_ink, strict=True)
            if EMPTY not in pattern and not chosen.issuperset(slot.cells)
            for cell in chosen.intersection(slot.cells)
        }
        inked = {cell for cell in chosen if cell in ink}
        freed = {cell: ink[cell] for cell in inked - held or inked}
        draft = self._marked(dict.fromkeys(freed, EMPTY))
        return replace(draft, pencil=draft.pencil.changed(freed))

    def _slot(self, index: int) -> Slot:
        if index >= len(self.slots):
            raise PuzzleError("The grid has no such slot.")
        return self.slots[index]

    def _inside(self, row: int, column: int) -> Cell:
        return min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)

    def _is_block(self, cell: Cell) -> bool:
        return self.marks.get(cell) == BLOCK

    def _is_open(self, row: int, column: int) -> bool:
        return (row, column) == self._inside(row, column) and not self._is_block((row, column))

    def _facing_its_slot(self) -> "Draft":
        return replace(self, down=self.goes_down)

    def _along(self, step: int) -> "Draft":
        """To the next open cell of the row or column, so that typing never runs over a block."""
        down, right = (step, 0) if self.down else (0, step)
        row, column = self.cursor
        while self._is_block(cell := (row + down, column + right)):
            row, column = cell
        return self.at(*cell) if self._is_open(*cell) else self

    def _marked(self, changes: Mapping[Cell, str]) -> "Draft":
        """Whatever is written or erased takes the pencil under it away."""
        pencil = self.pencil.changed(dict.fromkeys(changes, EMPTY))
        return replace(self, marks=self.marks.changed(changes), pencil=pencil)
