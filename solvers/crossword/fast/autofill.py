"""Fill an empty grid with common words, reaching for rarer ones only where it has to.

Every slot starts with the commonest words. Where the search gets stuck, the slots to blame may
draw on rarer words, and the words around them are rubbed out; the rest of the fill stays.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from math import inf

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.fast.restarting_search import Engine, Run
from solvers.crossword.result import Placement
from solvers.wordlist import Level

_SHARES_OF_THE_LIST = (0.14, 0.24, 0.4, inf)
"""How much of the word list a slot may use, after failing no times, once, twice and so on."""
_AMPLE_LIST = 250_000
"""A share of a longer list counts as that share of this many words."""
_FIRST_PATIENCE = 15
_PATIENCE_PER_FAILURE = 5
_CULPRITS = 8
_MAIN_CULPRITS = 2
_MOST_FAILURES = 5
"""After so many in one slot, or more in a large grid, any fill will do."""


class Autofill:
    def __init__(self, graph: CrossingGraph, search: CrosswordSearch) -> None:
        self.graph = graph
        self.search = search
        self.engine = Engine(graph, search)
        self.opening = Position.opening(graph, search)
        self.failures = [0] * len(graph.slots)
        self.rarest_allowed = [self._level_covering(share) for share in _SHARES_OF_THE_LIST]

    def solutions(self) -> Iterator[list[Placement]]:
        """Common fills first; then, to leave none out, every fill from the whole list."""
        yield from map(self._labelled, self._common_fills())
        yield from map(self._labelled, self.engine.solutions())

    def _common_fills(self) -> Iterator[list[Placement]]:
        chooser = self.engine.slot_chooser
        kept: Sequence[Placement] = ()
        most_failures = max(_MOST_FAILURES, len(self.failures) // 15)
        while (failures := max(self.failures)) < most_failures:
            blame_before = chooser.blame.copy()
            if start := self._start(kept):
                run = Run(self.engine, start, _FIRST_PATIENCE + _PATIENCE_PER_FAILURE * failures)
                yield from run.solutions()
                self.search.backtracks += run.depth
                kept = run.fullest
            blame = [now - then for now, then in zip(chooser.blame, blame_before, strict=True)]
            if len(kept) == len(blame) or not any(blame):
                return
            culprits = nlargest(_CULPRITS, range(len(blame)), key=blame.__getitem__)
            culprits = [slot for slot in culprits if blame[slot]]
            for slot in self._around(culprits[:_MAIN_CULPRITS], 1).union(culprits):
                self.failures[slot] += 1
            rubbed_out = self._around(culprits[:_MAIN_CULPRITS], _reach(self.failures[culprits[0]]))
            kept = [placement for placement in kept if placement.slot not in rubbed_out]
            self.engine.narrator.rubbed_out(self.graph, kept, culprits[0])
            chooser.restart()

    def _start(self, kept: Iterable[Placement]) -> Position | None:
        position, lexicon_of = self.opening.copy(), self.graph.lexicon_of
        for slot, word, _ in kept:
            position.restrict(slot, lexicon_of[slot].only(word))
        for slot, failures in enumerate(self.failures):
            self.search.check_clock()
            rarest = self.rarest_allowed[min(failures, len(self.rarest_allowed) - 1)]
            words = position.domains[slot]
            if not failures and (unlike := self.graph.problem.unlike):
                words = words & ~lexicon_of[slot].only(unlike[-1][slot]) or words
            position.restrict(slot, lexicon_of[slot].commonest(words, rarest))
        try:
            position.settle()
        except DeadEnd as dead_end:
            self.engine.slot_chooser.learn(dead_end)
            return None
        self.search.reached(position.placed)
        self.engine.narrator.follow(position)
        return position

    def _around(self, slots: Iterable[int], steps: int) -> set[int]:
        links = self.graph.links
        zone = set(slots)
        for _ in range(steps):
            zone |= {other for slot in zone for link in links[slot] for other, _ in link.others}
        return zone

    def _level_covering(self, share: float) -> Level:
        counts = sum(map(Counter, self.graph.problem.level_counts.values()), Counter[Level]())
        wanted = share * min(counts.total(), _AMPLE_LIST)
        for level in sorted(counts):
            wanted -= counts[level]
            if wanted <= 0:
                return level
        return max(counts)

    def _labelled(self, placements: Sequence[Placement]) -> list[Placement]:
        """The search may have seen only common words; forced means forced among all of them."""
        graph = self.graph
        letters = dict(graph.problem.letters)
        labelled = []
        for slot, word, _ in placements:
            forced = graph.matching(slot, letters).bit_count() == 1
            labelled.append(Placement(slot, word, forced))
            letters.update(zip(graph.slots[slot].cells, word, strict=True))
        return labelled


def _reach(failures: int) -> int:
    """2, 3, 2, 4, 2, 3, 2, 5 …: mostly small repairs, and now and then a large one."""
    return 1 + (failures & -failures).bit_length()
