"""Beam search: play every jump from the best few positions, and keep the best few results."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice

from solvers.peg.fast.beam_scores import Score
from solvers.peg.fast.bitboard import Position
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.position_batch import Batch

_SCORES_PER_CLOCK_CHECK = 2_000


class Beam:
    def __init__(self, frontier: Frontier, score: Score, width: int, search: PegSearch) -> None:
        self.dropped = 0
        """While this is zero, the beam is an exhaustive search."""
        self._score, self._width, self._search = score, width, search
        self.frontier = replace(frontier, layers=frontier.layers[:-1])
        self._keep_best(frontier.edge)

    def advance(self, children: Iterable[Iterable[Position]]) -> int:
        """Add a layer of the best of these, if there are any. Returns how many differ."""
        distinct = set(chain.from_iterable(children))
        if distinct:
            self._keep_best(distinct)
        return len(distinct)

    def _keep_best(self, positions: Iterable[Position]) -> None:
        """Make the next layer of the best of these, best first."""
        score, by_score = self._score, defaultdict(list)
        waiting = iter(positions)
        while batch := list(islice(waiting, _SCORES_PER_CLOCK_CHECK)):
            self._search.check_clock()
            for position in batch:
                by_score[score(position)].append(position)
        best: list[Position] = []
        for value in sorted(by_score, reverse=True):
            best += by_score[value][: self._width - len(best)]
        self.dropped += sum(map(len, by_score.values())) - len(best)
        self.frontier = self.frontier.extended(Batch.of(self.frontier.bits, best))
