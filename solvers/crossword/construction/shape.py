"""A grid's blocks, judged by the usual rules of American crosswords."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solvers.crossword.puzzle import BLOCK, Cell, Grid, Span, runs
from solvers.text import counted


class Break(NamedTuple):
    rule: str
    """`symmetry`, `two-letter`, `unchecked` or `pieces`."""
    reason: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Shape:
    words: int
    blocks: int
    mean_length: float
    breaks: tuple[Break, ...]

    @classmethod
    def of(cls, grid: Grid) -> "Shape":
        """Of rows in which all but `BLOCK` is an open cell."""
        spans = runs(grid)
        return cls(
            words=len(spans),
            blocks="".join(grid).count(BLOCK),
            mean_length=sum(span.length for span in spans) / (len(spans) or 1),
            breaks=tuple(_breaks(grid, spans)),
        )


def _breaks(grid: Grid, spans: Sequence[Span]) -> Iterator[Break]:
    open_cells = _open_cells(grid)
    if lopsided := _lopsided(grid, open_cells):
        blocks = counted(len(lopsided), "block has", "blocks have")
        yield Break("symmetry", f"Not symmetric: {blocks} no twin.", lopsided)
    if short := [span for span in spans if span.length == 2]:
        cells = tuple(sorted({cell for span in short for cell in span.cells}))
        yield Break("two-letter", f"{counted(len(short), 'two-letter word')}.", cells)
    words_through = Counter(cell for span in spans for cell in span.cells)
    if unchecked := tuple(cell for cell in sorted(open_cells) if words_through[cell] < 2):
        yield Break("unchecked", f"{counted(len(unchecked), 'unchecked cell')}.", unchecked)
    if len(parts := pieces(grid)) > 1:
        cut_off = tuple(sorted(open_cells - max(parts, key=len)))
        yield Break("pieces", f"The grid falls into {len(parts):,} separate pieces.", cut_off)


def _open_cells(grid: Grid) -> set[Cell]:
    return {
        (row, column)
        for row, text in enumerate(grid)
        for column, mark in enumerate(text)
        if mark != BLOCK
    }


def _lopsided(grid: Grid, open_cells: set[Cell]) -> tuple[Cell, ...]:
    """Blocks that a half turn puts on an open cell. Papers take a left-right mirror as well."""
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    if open_cells == {(row, right - column) for row, column in open_cells}:
        return ()
    turned = {(bottom - row, right - column) for row, column in open_cells}
    return tuple(sorted(turned - open_cells))


def pieces(grid: Grid) -> list[set[Cell]]:
    """The groups of open cells that hang together."""
    unseen, found = _open_cells(grid), []
    for start in sorted(unseen):
        piece, frontier = set[Cell](), {start} & unseen
        while frontier:
            piece |= frontier
            unseen -= frontier
            frontier = unseen & {
                near
                for row, column in frontier
                for near in (
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                )
            }
        if piece:
            found.append(piece)
    return found
