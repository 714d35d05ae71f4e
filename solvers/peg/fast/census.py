"""A batch turned on its side: for each hole, one integer with a bit for each position.

One `&` of two such integers asks a question of thousands of positions at once.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import TypeAlias

from solvers.bitsets import Bitset, everything
from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.position_batch import Batch

Subset: TypeAlias = Bitset
"""Some of the positions of a batch."""

CENSUS_SIZE = 20_000
"""The most positions in one."""

# Squares of 8×8 bits are transposed by exchanging their quarters, then those of each quarter...
_EXCHANGES = [
    (row, step, int.from_bytes(low_bits * (CENSUS_SIZE // 8)))
    for step, low_bits in ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55"))
    for row in range(8)
    if not row & step
]
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


class Census:
    def __init__(self, bits: Bitboard, batch: Batch) -> None:
        assert len(batch) <= CENSUS_SIZE
        self.batch = batch
        self.everyone = everything(len(batch))
        by_bit = [subset for column in batch.columns() for subset in _transposed(column)]
        self.peg_in = {hole: by_bit[hole.bit_length() - 1] for hole in bits.bit.values()}
        self.no_peg_in = {hole: self.everyone ^ some for hole, some in self.peg_in.items()}

    def able_to_jump(self, start: Bitset, over: Bitset, end: Bitset) -> Subset:
        return self.peg_in[start] & self.peg_in[over] & self.no_peg_in[end]


def chosen(positions: Sequence[Position], subset: Subset) -> Iterator[Position]:
    return compress(positions, f"{subset:b}".encode().translate(_FLAG_OF_DIGIT)[::-1])


def _transposed(column: bytes) -> list[Subset]:
    """For each of the eight bits of a byte: the places in the column that have it."""
    rows = [int.from_bytes(column[row::8], "little") for row in range(8)]
    for row, step, low_bits in _EXCHANGES:
        differing = (rows[row] >> step ^ rows[row + step]) & low_bits
        rows[row] ^= differing << step
        rows[row + step] ^= differing
    return rows
