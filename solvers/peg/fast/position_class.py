"""The position class: what no jump can change.

A jump flips three holes in a line. So two positions can be joined by jumps only if their
difference is an exclusive-or of lines, which is linear algebra over GF(2).
"""

from functools import lru_cache

from solvers.bitsets import Bitset
from solvers.peg.board import Hole
from solvers.peg.fast.bitboard import Bitboard, Position


def open_holes(bits: Bitboard, position: Position) -> list[Hole]:
    """The holes in which a lone peg has the same class as this position."""
    wanted = position_class(bits, position)
    return [hole for hole, lone_peg in hole_classes(bits).items() if lone_peg == wanted]


def position_class(bits: Bitboard, position: Position) -> Bitset:
    """The smallest position that flipping lines can make of this one."""
    return _reduced(position, _basis(bits))


@lru_cache(maxsize=32)
def hole_classes(bits: Bitboard) -> dict[Hole, Bitset]:
    return {hole: position_class(bits, bit) for hole, bit in bits.bit.items()}


@lru_cache(maxsize=32)
def _basis(bits: Bitboard) -> list[Bitset]:
    """Independent combinations of lines; each lacks the highest holes of those before it."""
    basis: list[Bitset] = []
    for line in sorted({sum(line) for line in bits.lines}):
        if remainder := _reduced(line, basis):
            basis.append(remainder)
    return basis


def _reduced(holes: Bitset, basis: list[Bitset]) -> Bitset:
    for flip in basis:
        holes = min(holes, holes ^ flip)
    return holes
