"""Find small, near-square layouts: grow a box until the words are in, and then shrink it."""

from collections.abc import Sequence
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.worksheet.board import Board, Box, Layout
from solvers.crossword.worksheet.packing import Packer
from solvers.limits import MAX_GRID_SIDE

_EFFORT = 200_000
_WIDEST = 4 / 3
_FIRST_DENSITY = 0.5
_PATIENCE = 0.25


class Rank(NamedTuple):
    """The lower the better."""

    missing: int
    room: int
    """The area of the smallest near-square box that holds it."""
    oblongness: float
    area: int


def size_of(layout: Layout) -> tuple[int, int]:
    spans = layout.values()
    return (
        max(span.row + (1 if span.across else span.length) for span in spans),
        max(span.column + (span.length if span.across else 1) for span in spans),
    )


def _moved(layout: Layout, down: int, right: int) -> Layout:
    return {
        word: span._replace(row=span.row + down, column=span.column + right)
        for word, span in layout.items()
    }


def _cropped(layout: Layout) -> Layout:
    spans = layout.values()
    return _moved(layout, -min(span.row for span in spans), -min(span.column for span in spans))


def arrange(words: Sequence[str], seed: int, search: CrosswordSearch) -> list[Layout]:
    random = Random(f"worksheet {seed}")
    packer = Packer(words, random, search)
    longest = max(map(len, words))
    side = max(longest, ceil(sqrt(sum(map(len, words)) / _FIRST_DENSITY)))
    best: Layout = {}
    while len(best) < len(words) and packer.effort < _EFFORT and side <= MAX_GRID_SIDE:
        for board in packer.boards(Board.of(Box(side, side), _moved(best, 1, 1)), _EFFORT / 20):
            if len(board.placed) > len(best):
                best = _cropped(board.layout)
            if len(best) == len(words):
                break
        side += 2
    while packer.effort < _EFFORT:
        rows, columns = size_of(best)
        area = max(rows, columns) * max(min(rows, columns), ceil(max(rows, columns) / _WIDEST))
        sizes = [
            (r, c)
            for r in range(max(1, rows - 3), rows + 3)
            for c in range(max(1, columns - 3), columns + 3)
            if r * c < area and longest <= max(r, c) <= _WIDEST * min(r, c)
        ]
        if not sizes:
            break
        sizes.sort(key=lambda size: -size[0] * size[1])
        starts = [
            Board.of(box, _moved(best, down, right))
            for box in [Box(*size) for size in sizes[:4]]
            for down in {0, box.rows - rows}
            for right in {0, box.columns - columns}
        ]
        start = max(starts, key=lambda board: board.lying.bit_count() + 10 * random.random())
        for board in packer.boards(start, min(_EFFORT - packer.effort, _PATIENCE * _EFFORT)):
            if len(board.placed) >= len(best):
                best = _cropped(board.layout)
                break
    return [best]
