"""Beam search: play every jump from the best few positions, and keep the best few results."""

from collections.abc import Iterable, Sequence

from solvers.peg.fast.beam_scores import MOST_SCORED, Score
from solvers.peg.fast.bitboard import Position
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.position_batch import Batch

_RIVALS_AT_A_TIME = 100_000  # this bounds the memory, and the time that one sorting takes


class Beam:
    def __init__(self, frontier: Frontier, score: Score, width: int, search: PegSearch) -> None:
        self.dropped = 0
        """While this is zero, the beam is an exhaustive search."""
        self._score, self._width, self._search = score, width, search
        self.frontier = Frontier(frontier.bits, frontier.layers[:-1], frontier.backwards)
        best: Sequence[Position] = ()
        for part in frontier.edge.split(width + _RIVALS_AT_A_TIME):
            best = self._best([*best, *part])
        self._add_layer(best)

    def advance(self, children: Iterable[Iterable[Position]]) -> int:
        """Add a layer of the best of these, if there are any. Returns how many differ."""
        self._search.check_clock()
        distinct: set[Position] = set()
        for some in children:
            distinct.update(some)
        if distinct:
            self._add_layer(self._best(list(distinct)))
        return len(distinct)

    def _add_layer(self, positions: Sequence[Position]) -> None:
        self.frontier = self.frontier.extended(Batch.of(self.frontier.bits, positions))

    def _best(self, positions: list[Position]) -> list[Position]:
        if len(positions) <= self._width:
            return positions
        scores: list[int] = []
        for start in self._search.each(range(0, len(positions), MOST_SCORED)):
            scores += self._score(positions[start : start + MOST_SCORED])
        order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
        self.dropped += len(order) - self._width
        return [positions[index] for index in order[: self._width]]
