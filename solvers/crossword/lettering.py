"""Letters on a grid, held as rows of text, so that a change costs only the rows that it touches."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from solvers.crossword.puzzle import EMPTY, Cell, Letters, Puzzle

_MARK = re.compile(f"[^{EMPTY}]")


@dataclass(frozen=True, eq=False)
class Lettering(Mapping[Cell, str]):
    """Maps each cell that is not `EMPTY` to its mark. The rows may be of any lengths."""

    rows: tuple[str, ...] = ()
    rebuses: Letters = field(default_factory=dict)
    """The entries of several letters. `rows` have the first of each."""

    @classmethod
    def of(cls, letters: Letters) -> "Lettering":
        return letters if isinstance(letters, Lettering) else cls().changed(letters)

    @classmethod
    def cut(cls, text: str, columns: int) -> "Lettering":
        """From rows that follow each other without a break."""
        return cls(tuple(text[at : at + columns] for at in range(0, len(text), columns)))

    @classmethod
    def covering(cls, puzzle: Puzzle, slots: Iterable[int], mark: str) -> "Lettering":
        """This mark in every cell of these slots."""
        marks = [EMPTY] * (puzzle.rows * puzzle.columns)
        for index in slots:
            marks[puzzle.stretches[index]] = mark * puzzle.slots[index].length
        return cls.cut("".join(marks), puzzle.columns)

    def __getitem__(self, cell: Cell) -> str:
        if cell not in self:
            raise KeyError(cell)
        return self.rebuses.get(cell) or self.rows[cell[0]][cell[1]]

    def __contains__(self, cell: Any) -> bool:
        row, column = cell
        text = self.rows[row] if 0 <= row < len(self.rows) else ""
        return bool(0 <= column < len(text) and text[column] != EMPTY)

    def __iter__(self) -> Iterator[Cell]:
        for row, text in enumerate(self.rows):
            for mark in _MARK.finditer(text):
                yield row, mark.start()

    def __len__(self) -> int:
        text = "".join(self.rows)
        return len(text) - text.count(EMPTY)

    def grid(self, rows: int, columns: int) -> list[str]:
        """Cut or filled out to this size."""
        lines = self.rows[:rows] + ("",) * (rows - len(self.rows))
        return [line[:columns].ljust(columns, EMPTY) for line in lines]

    def changed(self, changes: Letters) -> "Lettering":
        """`EMPTY` erases."""
        by_row: dict[int, dict[int, str]] = defaultdict(dict)
        rebuses = dict(self.rebuses)
        for (row, column), text in changes.items():
            by_row[row][column] = text[:1] or EMPTY
            rebuses.pop((row, column), None)
            if text[1:]:
                rebuses[row, column] = text
        rows = [*self.rows, *[""] * (max(by_row, default=-1) + 1 - len(self.rows))]
        for row, marks in by_row.items():
            line = list(rows[row].ljust(max(marks) + 1, EMPTY))
            for column, mark in marks.items():
                line[column] = mark
            rows[row] = "".join(line)
        return Lettering(tuple(rows), rebuses)

    # Each of these sees only the first letter of a rebus.

    def only(self, marks: Iterable[str]) -> "Lettering":
        kept = defaultdict(lambda: EMPTY, {ord(mark): mark for mark in marks})
        return Lettering(tuple(row.translate(kept) for row in self.rows))

    def over(self, other: "Lettering") -> "Lettering":
        return combined(_over, self, other)

    def within(self, other: "Lettering") -> "Lettering":
        return combined(_within, self, other)

    def without(self, other: "Lettering") -> "Lettering":
        return combined(_without, self, other)


def combined(rule: Callable[..., str], *layers: Lettering) -> Lettering:
    """What the rule makes of the layers' marks in each cell."""
    rows = zip_longest(*(layer.rows for layer in layers), fillvalue="")
    return Lettering(tuple(_combined_row(rule, *lines) for lines in rows))


@lru_cache(maxsize=8192)  # from one move to the next, most rows stay as they were
def _combined_row(rule: Callable[..., str], *lines: str) -> str:
    width = max(map(len, lines))
    return "".join(map(rule, *(line.ljust(width, EMPTY) for line in lines)))


def _over(mark: str, other: str) -> str:
    return other if mark == EMPTY else mark


def _within(mark: str, other: str) -> str:
    return EMPTY if other == EMPTY else mark


def _without(mark: str, other: str) -> str:
    return mark if other == EMPTY else EMPTY


@dataclass(frozen=True, eq=False)
class Cells(Set[Cell]):
    """The cells that a lettering marks. Adding or taking some costs only their rows."""

    marked: Lettering

    @classmethod
    def of(cls, cells: Set[Cell]) -> "Cells":
        return cells if isinstance(cells, Cells) else cls(Lettering()) | cells

    @classmethod
    def _from_iterable(cls, cells: Iterable[Any]) -> Any:
        """What the operators of any set give."""
        return frozenset(cells)

    def __contains__(self, cell: object) -> bool:
        return cell in self.marked

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.marked)

    def __len__(self) -> int:
        return len(self.marked)

    def __or__(self, cells: Iterable[Any]) -> "Cells":
        return Cells(self.marked.changed(dict.fromkeys(cells, "+")))

    def __sub__(self, cells: Iterable[Any]) -> "Cells":
        return Cells(self.marked.changed(dict.fromkeys(cells, EMPTY)))
