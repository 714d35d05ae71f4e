"""A grid's blocks, judged by the usual rules of American crosswords."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, product, repeat
from operator import ne
from typing import NamedTuple, TypeAlias

from solvers.crossword.puzzle import BLOCK, Cell, Grid, Span
from solvers.text import counted

_Mask: TypeAlias = int
"""A byte for each cell in reading order, 1 or 0, with a 0 between the rows. A rule then judges all
the cells in a few shifts."""

_BYTE = 8
_OPEN_RUN = re.compile(f"[^{BLOCK}]+")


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
        open_cells = _open_cells(grid)
        across = _Words.of(open_cells, _BYTE)
        down = _Words.of(open_cells, _BYTE * (len(grid[0]) + 1))
        words = across.count + down.count
        return cls(
            words=words,
            blocks="".join(grid).count(BLOCK),
            mean_length=(across.cells.bit_count() + down.cells.bit_count()) / (words or 1),
            breaks=tuple(_breaks(grid, open_cells, across, down)),
        )


@dataclass(frozen=True)
class _Words:
    """Those of one direction."""

    count: int
    cells: _Mask
    short: _Mask
    """The cells of those with two letters."""

    @classmethod
    def of(cls, open_cells: _Mask, step: int) -> "_Words":
        follows, leads = open_cells << step, open_cells >> step
        starts = open_cells & leads & ~follows
        short = starts & ~(leads >> step)
        return cls(starts.bit_count(), open_cells & (follows | leads), short | short << step)


def _breaks(grid: Grid, open_cells: _Mask, across: _Words, down: _Words) -> Iterator[Break]:
    if lopsided := _lopsided(grid, open_cells):
        blocks = counted(lopsided.bit_count(), "block has", "blocks have")
        yield Break("symmetry", f"Not symmetric: {blocks} no twin.", _cells(grid, lopsided))
    if short := across.short | down.short:
        words = counted((across.short.bit_count() + down.short.bit_count()) // 2, "two-letter word")
        yield Break("two-letter", f"{words}.", _cells(grid, short))
    if unchecked := open_cells & ~(across.cells & down.cells):
        cells = counted(unchecked.bit_count(), "unchecked cell")
        yield Break("unchecked", f"{cells}.", _cells(grid, unchecked))
    if len(parts := pieces(grid)) > 1:
        parts.remove(max(parts, key=lambda part: sum(run.length for run in part)))
        cut_off = tuple(sorted(cell for part in parts for run in part for cell in run.cells))
        yield Break("pieces", f"The grid falls into {len(parts) + 1:,} separate pieces.", cut_off)


def _open_cells(grid: Grid) -> _Mask:
    return int.from_bytes(map(ne, BLOCK.join(grid), repeat(BLOCK)), "little")


def _cells(grid: Grid, mask: _Mask) -> tuple[Cell, ...]:
    rows, width = len(grid), len(grid[0]) + 1
    places = product(range(rows), range(width))
    return tuple(compress(places, mask.to_bytes(rows * width, "little")))


def _lopsided(grid: Grid, open_cells: _Mask) -> _Mask:
    """Blocks that a half turn puts on an open cell. Papers take a left-right mirror as well."""
    mirrored = [row[::-1] for row in grid]
    return 0 if _open_cells(mirrored) == open_cells else _open_cells(mirrored[::-1]) & ~open_cells


def pieces(grid: Grid) -> list[list[Span]]:
    """The groups of open cells that hang together, each as runs along the rows."""
    runs: list[Span] = []
    joined_to: list[int] = []

    def leader(run: int) -> int:
        while joined_to[run] != run:
            joined_to[run] = joined_to[joined_to[run]]
            run = joined_to[run]
        return run

    above = [-1] * len(grid[0])
    for row, text in enumerate(grid):
        here = [-1] * len(text)
        for found in _OPEN_RUN.finditer(text):
            (start, end), run = found.span(), len(runs)
            runs.append(Span(row, start, end - start, True))
            joined_to.append(run)
            here[start:end] = [run] * (end - start)
            for other in set(above[start:end]) - {-1}:
                joined_to[leader(other)] = run
        above = here
    groups = defaultdict(list)
    for run, span in enumerate(runs):
        groups[leader(run)].append(span)
    return list(groups.values())
