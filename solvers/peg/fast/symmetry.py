"""The turns and reflections that map a board onto itself."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from typing import TypeAlias

from solvers.peg.board import Board, Hole

Symmetry: TypeAlias = dict[Hole, Hole]


@lru_cache(maxsize=32)
def symmetries(board: Board) -> list[Symmetry]:
    """The identity comes first."""
    candidates = _of_square(board) if board.lattice == "square" else _of_triangle(board)
    return [mapping for mapping in candidates if set(mapping.values()) == board.holes]


def _of_square(board: Board) -> Iterator[Symmetry]:
    top, left = board.top_left
    for upside_down, mirrored, transposed in product((False, True), repeat=3):
        mapping = {}
        for row, column in board.holes:
            down = board.rows - 1 - row if upside_down else row - top
            right = board.columns - 1 - column if mirrored else column - left
            mapping[row, column] = (
                (top + right, left + down) if transposed else (top + down, left + right)
            )
        yield mapping


def _of_triangle(board: Board) -> Iterator[Symmetry]:
    """A hole is fixed by its distances from the three sides, and a symmetry exchanges them."""
    bottom = board.rows - 1
    sides = {(row, column): (bottom - row, column, row - column) for row, column in board.holes}
    for first, second in permutations(range(3), 2):
        yield {hole: (bottom - away[first], away[second]) for hole, away in sides.items()}
