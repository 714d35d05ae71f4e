"""The search for a fill-in: depth first and, if that drags on, by turns with a beam."""

from collections.abc import Iterator

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.likely_fills import likely_fills
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.fast.restarting_search import Engine
from solvers.crossword.result import Placement

_HEAD_START = 100_000
"""The effort that depth-first search has to itself. The beam gets as much as it does after that."""
_FEWEST_LETTERS = 10
"""With fewer, words agree by chance so often that the beam cannot tell which fill is right."""
_FULLNESS_POWER = 6
"""So steep that a few dead ends in full fills outweigh the many in empty ones."""


class FillInEngine(Engine):
    def __init__(self, graph: CrossingGraph, search: CrosswordSearch) -> None:
        super().__init__(graph, search)
        self._beam: Iterator[Position] | None = None
        self._even_at = search.effort + _HEAD_START

    def learn(self, position: Position, dead_end: DeadEnd) -> None:
        """The right fill gets further than wrong ones do, and fails at or beside the slip."""
        super().learn(position, dead_end)
        if (slot := dead_end.slot) is None:
            return
        graph, suspicion = self.graph, self.search.suspicion
        weight = (len(position.placed) + 1) ** _FULLNESS_POWER
        for one in [slot] if dead_end.crossing is None else graph.slots_through[dead_end.crossing]:
            suspicion[one] += weight
        for link in graph.links[slot]:
            suspicion[link.others[0][0]] += weight / 2

    def between_runs(self, root: Position) -> Iterator[list[Placement]]:
        search = self.search
        owed = search.effort - self._even_at
        if owed <= 0 or not self._suits_the_beam():
            return
        self._beam = self._beam or likely_fills(root)
        self.narrator.turned_to_the_beam(root)
        turn_ends = search.effort + owed
        while search.effort < turn_ends:
            placed = next(self._beam).placed
            search.check_clock()
            search.reached(placed)
            if len(placed) == len(self.graph.slots):
                standing = sum(not placement.forced for placement in placed)
                search.backtracks -= standing
                self.narrator.beam_filled(placed)
                yield placed
                search.backtracks += standing
        self._even_at = search.effort

    def _suits_the_beam(self) -> bool:
        problem = self.graph.problem
        has_no_spare_words = problem.exact_lengths == problem.demand.keys()
        return has_no_spare_words and len(self.graph.alphabet) >= _FEWEST_LETTERS
