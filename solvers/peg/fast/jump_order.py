"""Make each position from few of its parents, by keeping independent jumps in one order.

Two jumps that share no hole can be made in either order. So the lines of three holes are ranked,
each position remembers the line that made it, and it makes no jump along a lower line that is
clear of that one.

No solution is lost. Of the jumps that lead from the last layer to a position on a solution, take
one along the highest line. Were it passed over, exchanging it with the jump before would give a
way in along a higher line still, through a position that is also on a solution and so was kept.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from solvers.bitsets import Bitset, everything
from solvers.peg.fast.bitboard import Bitboard
from solvers.peg.fast.census import Subset

UNRANKED = 0
"""The rank of a position that makes all its jumps."""
_HIGHEST = 255


class Line(NamedTuple):
    holes: Bitset
    jumps: tuple[int, ...]
    """One each way, by their numbers in `bits.lines`."""
    rank: int
    yields_to: frozenset[int]
    """The ranks of the higher lines that are clear of this one."""


def turns(bits: Bitboard, ranks: bytes) -> Iterator[tuple[Line, Subset]]:
    """Each line, and the positions that pass it over. Their `ranks` are in rising order."""
    present = range(ranks[0], ranks[-1] + 1) if ranks else ()
    having = {
        rank: everything(bisect_right(ranks, rank)) ^ everything(bisect_left(ranks, rank))
        for rank in present
    }
    for line in ranked_lines(bits):
        yield line, reduce(or_, map(having.__getitem__, line.yields_to.intersection(having)), 0)


@lru_cache(maxsize=32)
def ranked_lines(bits: Bitboard) -> list[Line]:
    """The highest first. On a large board, the lowest are too many for a byte, and go unranked."""
    jumps: dict[Bitset, list[int]] = {}
    for number, line in enumerate(bits.lines):
        jumps.setdefault(sum(line), []).append(number)
    in_order = sorted(jumps, key=lambda holes: _winding_order(bits, holes), reverse=True)
    rank = {holes: max(UNRANKED, _HIGHEST - place) for place, holes in enumerate(in_order)}
    return [
        Line(
            holes,
            tuple(jumps[holes]),
            rank[holes],
            frozenset(rank[one] for one in jumps if rank[one] > rank[holes] and not one & holes),
        )
        for holes in in_order
    ]


def _winding_order(bits: Bitboard, line: Bitset) -> tuple[int, int]:
    """By the middle hole, along one row and back along the next."""
    _, (row, column), _ = sorted(bits.holes_of(line))
    return row, -column if row % 2 else column
