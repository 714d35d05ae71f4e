"""The turns and reflections that map a board onto itself."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from typing import TypeAlias

from solvers.peg.board import Board, Hole
from solvers.peg.fast.bitboard import Bitboard
from solvers.peg.fast.byte_sums import PegValues
from solvers.peg.fast.position_batch import Batch

Symmetry: TypeAlias = dict[Hole, Hole]


@lru_cache(maxsize=32)
def symmetries(board: Board) -> list[Symmetry]:
    """The identity comes first."""
    candidates = _of_square(board) if board.lattice == "square" else _of_triangle(board)
    return [mapping for mapping in candidates if set(mapping.values()) == board.holes]


class Mirror:
    """A symmetry, applied to a whole batch at once."""

    def __init__(self, bits: Bitboard, symmetry: Symmetry) -> None:
        images = [bits.bit[symmetry[hole]] for hole in bits.bit]
        self._image_bytes = [
            PegValues(bits, (image >> 8 * place & 0xFF for image in images))
            for place in range(bits.size_in_bytes)
        ]

    def image(self, batch: Batch) -> Batch:
        data, columns = bytearray(len(batch.data)), batch.columns()
        for place, image_byte in enumerate(self._image_bytes):
            total = sum(map(int.from_bytes, image_byte.of(columns)))
            data[place :: batch.size] = total.to_bytes(len(batch))
        return Batch(bytes(data), batch.width)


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
