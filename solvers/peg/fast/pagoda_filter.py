"""Throw out positions that a pagoda count shows to be lost."""

from collections.abc import Iterator
from functools import cached_property
from itertools import repeat
from math import hypot
from operator import xor

from solvers.peg.board import Hole
from solvers.peg.checker import check_pagoda
from solvers.peg.fast.bitboard import Position
from solvers.peg.fast.census import CENSUS_SIZE, Census, Subset, chosen
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.jump_order import Line, turns
from solvers.peg.fast.pagoda_weighing import Pagoda
from solvers.peg.fast.position_batch import Batch

_FEW_PARENTS = 200  # for fewer, it is quicker to make every child and then weigh it
_FEW_PARENTS_FOR_THE_CLOCK = 2_000
_ROUGH_SAMPLE, _ROUGH_SPACING = 2_000, 20
_SHOWN_PARENTS = 200


class PagodaFilter:
    """Passes the positions that are heavy enough, by each pagoda, to reach the far frontier.

    Every solution goes through that frontier, so its lightest position sets the bar. That is a
    much higher bar than the goal's own weight, as the last jumps of a game waste weight too.
    """

    def __init__(self, far: Frontier, search: PegSearch) -> None:
        self.far = far
        self.bars: dict[Pagoda, int] = {}
        self._bits, self._search = far.bits, search

    def add(self, pagoda: Pagoda) -> None:
        """No pagoda prunes anything until the checker has passed it."""
        check_pagoda(self._bits.board, pagoda.weights)
        if bar := self.bar(pagoda):
            self.bars[pagoda] = bar

    def bar(self, pagoda: Pagoda) -> int:
        # The far frontier holds complements, so its heaviest stands for the lightest position.
        return pagoda.spread - self.far.heaviest(pagoda, self._search)

    def rough_bar(self, pagoda: Pagoda) -> int:
        """From a sample of the far frontier, so perhaps too high: to choose by, not to prune by."""
        if len(self.far.edge) <= 2 * _ROUGH_SAMPLE:
            return self.bar(pagoda)
        return pagoda.spread - pagoda.totals(self._far_sample).greatest()

    @cached_property
    def _far_sample(self) -> Census:
        size = min(max(_ROUGH_SAMPLE, len(self.far.edge) // _ROUGH_SPACING), CENSUS_SIZE)
        return Census(self._bits, self.far.edge.sample(size))

    def passing(self, positions: list[Position]) -> list[Position]:
        if not self.bars:
            return positions
        passed: list[Position] = []
        for some in self._search.batches(positions, CENSUS_SIZE):
            census = Census(self._bits, Batch.of(self._bits, some))
            heavy = census.everyone
            for pagoda, bar in self.bars.items():
                heavy &= pagoda.totals(census).at_least(bar)
            passed += chosen(some, heavy)
        return passed

    def children(self, near: Frontier) -> Iterator[list[Position]]:
        """The children of the near edge that pass, a few at a time and with repeats."""
        if len(near.edge) >= _FEW_PARENTS:
            return (children for _, children in self.children_by_line(near))
        if self._search.tracing:
            self._show_a_loser(near)
        return iter([self.passing(list(self._bits.children(near.edge)))])

    def children_by_line(self, near: Frontier) -> Iterator[tuple[Line, list[Position]]]:
        """The same, a part and a line at a time. Children too light to pass are never made."""
        if self._search.tracing:
            self._show_a_loser(near)
        for number, parents in enumerate(self._search.each(near.censuses(self._search))):
            positions = parents.batch.positions()
            ranks = near.ranks[number * CENSUS_SIZE : (number + 1) * CENSUS_SIZE]
            for line, jumpers in self._jumpers(parents, ranks):
                if len(positions) > _FEW_PARENTS_FOR_THE_CLOCK:
                    self._search.check_clock()
                yield line, list(map(xor, chosen(positions, jumpers), repeat(line.holes)))

    def _jumpers(self, parents: Census, ranks: bytes) -> Iterator[tuple[Line, Subset]]:
        """For each line: the parents that can jump along it, may do so, and can afford to."""
        heavy, budgets = parents.everyone, []
        for pagoda, bar in self.bars.items():
            at_least = pagoda.totals(parents).at_least
            budgets.append((pagoda.losses, bar, at_least))
            heavy &= at_least(bar)
        for line, waiting in turns(self._bits, ranks):
            either_way = 0
            for jump in line.jumps:
                able = heavy & parents.able_to_jump(*self._bits.lines[jump]) & ~waiting
                for losses, bar, at_least in budgets:
                    if not able:
                        break
                    if loss := losses[jump]:
                        able &= at_least(bar + loss)
                either_way |= able
            if either_way:
                yield line, either_way

    def worth(self) -> dict[Hole, float]:
        """For each hole: how much a peg there helps to reach the bars. The scale is about 1."""
        worth = dict.fromkeys(self._bits.bit, 0.0)
        for pagoda in self.bars:
            scale = hypot(*pagoda.weights.values()) * len(self.bars) ** 0.5
            for hole, weight in pagoda.weights.items():
                worth[hole] += weight / scale
        return worth

    def _show_a_loser(self, near: Frontier) -> None:
        sample = self._bits.children(near.edge.sample(_SHOWN_PARENTS))
        if losers := sample.difference(self.passing(list(sample))):
            self._search.snapshot = near.snapshot(min(losers))
            note = "Pagoda counts rule out {:,} of {:,} positions sampled, such as this one"
            self._search.report("reject", near.depth + 1, note, len(losers), len(sample))
