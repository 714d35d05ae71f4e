"""The pagoda functions of one search: find new ones, and pick those worth applying."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from math import isqrt, sqrt
from random import Random

from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.census import CENSUS_SIZE, Census, chosen
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.pagoda_filter import PagodaFilter
from solvers.peg.fast.pagoda_finder import MOST_HOLES, PagodaFinder
from solvers.peg.fast.pagoda_stock import images, stock
from solvers.peg.fast.pagoda_weighing import Pagoda
from solvers.peg.fast.position_batch import Batch

_SAMPLE_PARENTS = 50
_SMALLEST_SAMPLE = 20
_WIDEST_SPREAD = 1_000  # weighing takes longer with every binary digit

# The more positions are at stake, the more linear programs are solved, the more goals each has,
# and the smaller is the share of a sample that a pagoda must throw out to be worth its cost.
_ATTEMPT_SCALE = 5_000
_STAKE_PER_GOAL, _MOST_GOALS = 3_000, 100
_GAIN_SCALE, _LEAST_GAIN, _MOST_GAIN = 6, 0.004, 0.03
_GROWTH_BETWEEN_LOOKS = 4  # of the stake, between looks through the stock
_STAKE_BEYOND_THE_STOCK = 80_000

_WORK_PER_PIVOT, _WORK_PER_WEIGHING = 350, 150


class Trial:
    """A sample of positions, on which pagodas earn their place in a filter."""

    def __init__(self, sample: list[Position], pagoda_filter: PagodaFilter, at_stake: int) -> None:
        self.filter, self.at_stake = pagoda_filter, at_stake
        self._sample, bits = sample, pagoda_filter.far.bits
        self._census = Census(bits, Batch.of(bits, sample))
        self.left = self._census.everyone
        self._gain = min(max(_GAIN_SCALE / sqrt(1 + at_stake), _LEAST_GAIN), _MOST_GAIN)

    def choose(self, pagodas: Iterable[Pagoda]) -> list[Pagoda]:
        """Add the best to the filter, again and again, while it thins out what is left."""
        totals = {pagoda: pagoda.totals(self._census) for pagoda in pagodas}
        passes = {one: totals[one].at_least(self.filter.rough_bar(one)) for one in totals}
        added = []
        while passes:
            best = min(passes, key=lambda one: (passes[one] & self.left).bit_count())
            if (passes[best] & self.left).bit_count() >= self.left.bit_count() * (1 - self._gain):
                break
            truly_passes = totals[best].at_least(self.filter.bar(best))
            if passes[best] != truly_passes:
                passes[best] = truly_passes
                continue
            self.left &= passes.pop(best)
            self.filter.add(best)
            added.append(best)
        return added

    def suspect(self, random: Random) -> Position:
        """One that is left. If it only just passes one pagoda, it is likelier to fail another."""
        suspects = self.left
        if self.filter.bars:
            suspects = random.choice(list(self.filter.bars)).totals(self._census).lightest(suspects)
        return random.choice(list(chosen(self._sample, suspects)))


class Learner:
    def __init__(self, bits: Bitboard, search: PegSearch) -> None:
        self.pagodas: list[Pagoda] = []
        self.work = 0
        self._bits, self._search = bits, search
        self._finders: dict[str, tuple[Batch, PagodaFinder]] = {}
        self._stock_is_due: dict[str, int] = {}
        """For each end: the stake at which to look through the stock again."""

    @cached_property
    def stock(self) -> list[Pagoda]:
        return stock(self._bits)

    @cached_property
    def _random(self) -> Random:
        return Random(0)

    def full_filter(self, far: Frontier) -> PagodaFilter:
        """With every pagoda learned so far."""
        pagoda_filter = PagodaFilter(far, self._search)
        for pagoda in self.pagodas:
            pagoda_filter.add(pagoda)
        return pagoda_filter

    def fitted_filter(self, parents: Batch, far: Frontier, at_stake: int) -> PagodaFilter:
        """With the pagodas, old and new, that do well on a sample of these positions' children.

        `at_stake` is about how many positions, now and later, a good one would help to thin out.
        """
        children = self._bits.children(parents.sample(_SAMPLE_PARENTS + isqrt(len(parents))))
        sample = list(islice(children, CENSUS_SIZE))
        trial = Trial(sample, PagodaFilter(far, self._search), at_stake)
        trial.choose(self.pagodas)
        self.work += _WORK_PER_WEIGHING * len(self.pagodas)
        if at_stake and trial.left.bit_count() >= _SMALLEST_SAMPLE:
            self.study(trial)
        return trial.filter

    def study(self, trial: Trial) -> None:
        """Seek new pagodas: in the stock if there is one, and by linear programs if they pay."""
        self._search.check_clock()
        origin = trial.filter.far.origin
        if self.stock and trial.at_stake >= self._stock_is_due.get(origin, 0):
            self._stock_is_due[origin] = _GROWTH_BETWEEN_LOOKS * trial.at_stake
            self.pagodas += trial.choose(one for one in self.stock if one not in self.pagodas)
            self.work += _WORK_PER_WEIGHING * len(self.stock)
        if not self.stock or trial.at_stake >= _STAKE_BEYOND_THE_STOCK:
            self._refute_some(trial)

    def _refute_some(self, trial: Trial) -> None:
        """Try to refute a few of the sample, and keep the pagodas that catch many more."""
        if len(self._bits.bit) > MOST_HOLES:
            return
        finder = self._finder(trial.filter.far, min(trial.at_stake // _STAKE_PER_GOAL, _MOST_GOALS))
        for _ in range(1 + isqrt(trial.at_stake // _ATTEMPT_SCALE)):
            if not trial.left:
                break
            weights = finder.refute(trial.suspect(self._random))
            if weights and sum(map(abs, weights)) <= _WIDEST_SPREAD:
                candidates = [Pagoda(self._bits, one) for one in images(self._bits, weights)]
                self.pagodas += trial.choose(candidates)
        self.work += _WORK_PER_PIVOT * finder.pivots
        finder.pivots = 0

    def _finder(self, far: Frontier, most_goals: int) -> PagodaFinder:
        """Aimed at the nearest layer of the far frontier that is small enough."""
        small = (layer for layer in reversed(far.layers) if len(layer) <= most_goals)
        layer = next(small, far.layers[0])
        if far.origin not in self._finders or self._finders[far.origin][0] is not layer:
            goals = [self._bits.full ^ position for position in layer]
            self._finders[far.origin] = layer, PagodaFinder(self._bits, goals, self._search)
        return self._finders[far.origin][1]
