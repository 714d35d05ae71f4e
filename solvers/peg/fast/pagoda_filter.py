"""Throw out positions that a pagoda count shows to be lost."""

from collections.abc import Iterator
from functools import reduce
from itertools import compress, repeat
from operator import and_, xor

from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.pagoda_weighing import Pagoda, at_least
from solvers.peg.fast.position_batch import Batch

_BATCH = 3_000
_FEW_PARENTS = 200  # for fewer, it is quicker to make every child and then weigh it


class PagodaFilter:
    """Passes the positions that are heavy enough, by each pagoda, to reach the far frontier.

    Every solution goes through that frontier, so its lightest position sets the bar. That is a
    much higher bar than the goal's own weight, as the last jumps of a game waste weight too.
    """

    def __init__(self, bits: Bitboard, far_edge: Batch, search: PegSearch) -> None:
        self._bits, self._search = bits, search
        self._far_batches = list(far_edge.split(_BATCH))
        self._bars: dict[Pagoda, int] = {}

    def add(self, pagoda: Pagoda) -> None:
        if bar := self._bar(pagoda, self._far_batches):
            self._bars[pagoda] = bar

    def rough_bar(self, pagoda: Pagoda) -> int:
        """From a part of the far frontier, so perhaps too high: to choose by, not to prune by."""
        return self._bar(pagoda, self._far_batches[:1])

    def passing(self, positions: list[Position]) -> list[Position]:
        if not self._bars:
            return positions
        passed: list[Position] = []
        for some in self._search.batches(positions, _BATCH):
            batch = Batch.of(self._bits, some)
            flags = [at_least(bar, pagoda.totals(batch)) for pagoda, bar in self._bars.items()]
            passed += compress(some, reduce(and_, flags).to_bytes(len(some)))
        return passed

    def children(self, near: Frontier) -> Iterator[list[Position]]:
        """The children of the near edge that pass, a few at a time and with repeats."""
        if self._search.tracing:
            self._show_a_loser(near)
        if not self._bars or len(near.edge) < _FEW_PARENTS:
            return (self.passing(list(children)) for children in near.children(self._search))
        return map(self._heavy_children, near.edge.split(_BATCH))

    def _heavy_children(self, parents: Batch) -> list[Position]:
        """Jump by jump, for a whole batch at once; children too light to pass are never made."""
        self._search.check_clock()
        has_peg = {hole: parents.holding(hole) for hole in self._bits.bit.values()}
        allowed = [
            has_peg[start] & has_peg[over] & ~has_peg[end] for start, over, end in self._bits.lines
        ]
        for pagoda, bar in self._bars.items():
            totals = pagoda.totals(parents)
            can_afford = {loss: at_least(bar + loss, totals) for loss in set(pagoda.losses)}
            allowed = list(map(and_, allowed, map(can_afford.__getitem__, pagoda.losses)))
        positions = list(parents)
        children: list[Position] = []
        for line, flags in zip(self._bits.lines, allowed, strict=True):
            if flags:
                jumpers = compress(positions, flags.to_bytes(len(positions)))
                children += map(xor, jumpers, repeat(sum(line)))
        return children

    def _show_a_loser(self, near: Frontier) -> None:
        sample = self._bits.children(next(near.edge.split(_FEW_PARENTS)))
        if losers := sample.difference(self.passing(list(sample))):
            self._search.snapshot = near.snapshot(min(losers))
            note = "Pagoda counts rule out {:,} of {:,} positions sampled, such as this one"
            self._search.report("reject", near.depth + 1, note, len(losers), len(sample))

    def _bar(self, pagoda: Pagoda, far_batches: list[Batch]) -> int:
        # The far frontier holds complements, so its heaviest stands for the lightest position.
        heaviest = 0
        for batch in far_batches:
            self._search.check_clock()
            heaviest = max(heaviest, pagoda.heaviest(batch))
        return pagoda.spread - heaviest
