"""Take a frontier of the full search one jump further, and leave out nothing that might win."""

from collections import defaultdict
from itertools import repeat

from solvers.peg.fast.bitboard import Position
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.pagoda_filter import PagodaFilter
from solvers.peg.fast.position_batch import Batch

_MOST_REPEATS = 1.5  # children for each distinct one
_BATCH = 20_000


class TooLarge(Exception):
    """The layer would not fit in memory."""


def next_layer(
    near: Frontier, pagoda_filter: PagodaFilter, largest: int, search: PegSearch
) -> Frontier:
    by_rank: dict[int, list[list[Position]]] = defaultdict(list)
    made = 0
    for line, children in pagoda_filter.children_by_line(near):
        by_rank[line.rank].append(children)
        made += len(children)
        if made > _MOST_REPEATS * largest:
            raise TooLarge

    # A position made along several lines keeps the highest rank, which rules out most jumps.
    found: dict[Position, None] = {}
    ranks = bytearray()
    for rank in sorted(by_rank, reverse=True):
        for children in by_rank.pop(rank):
            if made > _BATCH:
                search.check_clock()
            found.update(zip(children, repeat(None)))
            if len(found) > largest:
                raise TooLarge
        search.guesses += len(found) - len(ranks)
        ranks += bytes([rank]) * (len(found) - len(ranks))
    parts = (Batch.of(near.bits, part) for part in search.batches(list(reversed(found)), _BATCH))
    return near.extended(Batch.joined(near.bits, parts), bytes(ranks[::-1]))
