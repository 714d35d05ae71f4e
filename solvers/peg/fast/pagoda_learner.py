"""The pagoda functions of one search: find new ones, and pick those worth applying."""

from collections.abc import Iterable
from itertools import compress
from math import isqrt
from random import Random

from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.pagoda_filter import PagodaFilter
from solvers.peg.fast.pagoda_finder import MOST_HOLES, PagodaFinder, Weights
from solvers.peg.fast.pagoda_weighing import WIDEST_SPREAD, Pagoda, at_least, spread
from solvers.peg.fast.position_batch import Batch
from solvers.peg.fast.symmetry import symmetries

_SAMPLE_PARENTS = 250
_SMALLEST_SAMPLE = 100
_ATTEMPT_SCALE = 150  # linear programs for a layer: the square root of its size over this
_MOST_FINDER_GOALS = 100
# The share of a sample that a pagoda must throw out to be worth its cost. On a large layer a
# small gain pays, as it carries over to the still larger layers that follow.
_LEAST_GAIN, _LEAST_GAIN_WHEN_LARGE, _LARGE = 0.02, 0.006, 50_000


class Learner:
    def __init__(self, bits: Bitboard, search: PegSearch) -> None:
        self.pagodas: list[Pagoda] = []
        self.pivots = 0
        """In all linear programs so far: a measure of the work done."""
        self._bits, self._search = bits, search
        self._finders: dict[str, tuple[Batch, PagodaFinder]] = {}
        self._random = Random(0)

    def full_filter(self, far: Frontier) -> PagodaFilter:
        """With every pagoda learned so far."""
        pagoda_filter = PagodaFilter(self._bits, far.edge, self._search)
        for pagoda in self.pagodas:
            pagoda_filter.add(pagoda)
        return pagoda_filter

    def fitted_filter(self, near: Frontier, far: Frontier) -> PagodaFilter:
        """With the pagodas, old and new, that do well on a sample of the near side's next layer."""
        size = len(near.edge)
        picks = self._random.sample(range(size), min(size, _SAMPLE_PARENTS + isqrt(size)))
        sample = list(self._bits.children(near.edge[index] for index in picks))
        self._random.shuffle(sample)
        pagoda_filter = PagodaFilter(self._bits, far.edge, self._search)
        gain = _LEAST_GAIN_WHEN_LARGE if size > _LARGE else _LEAST_GAIN
        self._choose(self.pagodas, sample, pagoda_filter, gain)
        if len(sample) >= _SMALLEST_SAMPLE:
            self.study(
                sample, far, pagoda_filter, attempts=1 + isqrt(size // _ATTEMPT_SCALE), gain=gain
            )
        return pagoda_filter

    def study(
        self,
        sample: list[Position],
        far: Frontier,
        pagoda_filter: PagodaFilter,
        attempts: int = 1,
        gain: float = _LEAST_GAIN,
    ) -> None:
        """Try to refute the first few of a sample, and keep the pagodas that catch many more."""
        if len(self._bits.bit) > MOST_HOLES:
            return
        finder = self._finder(far)
        for attempt in range(attempts):
            if attempt >= len(sample):
                break
            weights = finder.refute(sample[attempt])
            if weights and spread(weights) <= WIDEST_SPREAD:
                self.pagodas += self._choose(self._images(weights), sample, pagoda_filter, gain)
        self.pivots += finder.pivots
        finder.pivots = 0

    def _choose(
        self,
        pagodas: Iterable[Pagoda],
        sample: list[Position],
        pagoda_filter: PagodaFilter,
        gain: float,
    ) -> list[Pagoda]:
        """Give the filter those that thin out the sample enough; what they catch leaves it."""
        chosen = []
        batch = Batch.of(self._bits, sample)
        for pagoda in pagodas:
            passes = at_least(pagoda_filter.rough_bar(pagoda), pagoda.totals(batch))
            if passes.bit_count() < len(sample) * (1 - gain):
                chosen.append(pagoda)
                pagoda_filter.add(pagoda)
                sample[:] = compress(sample, passes.to_bytes(len(sample)))
                batch = Batch.of(self._bits, sample)
        return chosen

    def _finder(self, far: Frontier) -> PagodaFinder:
        """Aimed at the nearest layer of the far frontier that is small enough."""
        small = (layer for layer in reversed(far.layers) if len(layer) <= _MOST_FINDER_GOALS)
        layer = next(small, far.layers[0])
        if far.origin not in self._finders or self._finders[far.origin][0] is not layer:
            goals = [self._bits.full ^ position for position in layer]
            self._finders[far.origin] = layer, PagodaFinder(self._bits, goals, self._search)
        return self._finders[far.origin][1]

    def _images(self, weights: Weights) -> list[Pagoda]:
        """A pagoda, turned or reflected with the board, is another."""
        weight_of = dict(zip(self._bits.bit, weights, strict=True))
        images = dict.fromkeys(
            tuple(weight_of[symmetry[hole]] for hole in self._bits.bit)
            for symmetry in symmetries(self._bits.board)
        )
        return [Pagoda(self._bits, image) for image in images]
