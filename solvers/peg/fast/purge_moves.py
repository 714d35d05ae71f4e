"""Every purge of a board, tried on thousands of positions at once."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import repeat
from operator import and_, xor

from solvers.bitsets import Bitset
from solvers.peg.board import Jump
from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.census import Census, chosen
from solvers.peg.fast.position_batch import Batch
from solvers.peg.patterns import purges_opening_with


class PurgeMoves:
    """A purge can be played when its block is full and its first jump is legal."""

    def __init__(self, bits: Bitboard) -> None:
        self._bits = bits
        self._openings: dict[Bitset, dict[int, tuple[Jump, ...]]] = defaultdict(dict)
        """For each block: its purges, by the number of their first jump in `bits.lines`."""
        for number, jump in enumerate(bits.board.jumps):
            for purge in purges_opening_with(bits.board, jump):
                self._openings[bits.position_of(purge.cleared)][number] = purge.jumps
        self._holes = {
            block: [bits.bit[hole] for hole in bits.holes_of(block)] for block in self._openings
        }

    @property
    def blocks(self) -> list[Bitset]:
        return list(self._holes)

    def children(self, parents: list[Position], backwards: bool) -> Iterator[Iterator[Position]]:
        """What one purge makes of these; backwards, of complements, what one purge undoes."""
        bits = self._bits
        census = Census(bits, Batch.of(bits, parents))
        has_peg = census.peg_in
        for block, holes in self._holes.items():
            if not (full := reduce(and_, map(has_peg.__getitem__, holes))):
                continue
            can_open = 0
            for number in self._openings[block]:
                start, over, end = bits.lines[number]
                if backwards:  # pegs and holes are exchanged, but the block is full here too
                    middle = full if over & block else ~has_peg[over]
                    can_open |= ~has_peg[start] & middle & has_peg[end]
                else:
                    can_open |= census.able_to_jump(start, over, end)
            if able := full & can_open:
                yield map(xor, chosen(parents, able), repeat(block))

    def jumps_clearing(self, block: Bitset, position: Position) -> tuple[Jump, ...] | None:
        """A purge of this block that can be played in this position."""
        for number, jumps in self._openings[block].items():
            start, over, end = self._bits.lines[number]
            if position & (block | start | over | end) == block | start | over:
                return jumps
        return None


@lru_cache(maxsize=32)
def purge_moves(bits: Bitboard) -> PurgeMoves:
    return PurgeMoves(bits)
