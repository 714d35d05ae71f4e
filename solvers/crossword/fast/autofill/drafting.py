"""A first fill, of good words but for the corners that need worse ones.

Every slot starts with the good words. Where the search gets stuck, the slots to blame may draw
on worse ones, and the words around them are rubbed out; the rest of the fill stays.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest

from solvers.crossword.fast.autofill.choosing import ThriftyChooser
from solvers.crossword.fast.autofill.costs import Costs, cost_at
from solvers.crossword.fast.autofill.patches import keeping
from solvers.crossword.fast.clock import fill_of
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import CLOSED, DeadEnd, Position
from solvers.crossword.fast.restarting_search import Engine, Run
from solvers.crossword.result import Placement

_FLOORS = (45, 40, 40, 35, 30, 30, 25, 20, 0)
"""The worst grade that a slot may use, after failing no times, once, twice and so on."""
_FIRST_PATIENCE = 15
_PATIENCE_PER_FAILURE = 5
_CULPRITS = 8
_MAIN_CULPRITS = 2
_MOST_FAILURES = 12
"""After so many in one slot, or more in a large grid, any fill will do."""
_MOST_EFFORT_PER_SLOT = 10_000
_FEW_SLOTS = 12
"""So few are searched with the whole list at once, which is the quickest way to a verdict."""


class Drafter:
    def __init__(self, opening: Position, costs: Costs) -> None:
        self.opening = opening
        self.costs = costs
        self.graph, self.search = opening.graph, opening.search
        self.engine = Engine(self.graph, self.search, ThriftyChooser(self.graph, costs))
        self.failures = [0] * len(self.graph.slots)

    def fills(self) -> Iterator[list[Placement]]:
        """Good fills first; then, to leave none out, every fill from the whole list."""
        if len(self.costs.free_slots) > _FEW_SLOTS and self._is_hopeful():
            yield from self._good_fills()
        yield from self.engine.solutions(self.opening.copy())

    def _is_hopeful(self) -> bool:
        try:
            self.opening.copy().settle()
        except DeadEnd:
            return False
        return True

    def _good_fills(self) -> Iterator[list[Placement]]:
        chooser = self.engine.slot_chooser
        kept: Sequence[Placement] = ()
        most_failures = max(_MOST_FAILURES, len(self.failures) // 15)
        most_effort = _MOST_EFFORT_PER_SLOT * len(self.failures)
        while (failures := max(self.failures)) < most_failures and self.search.effort < most_effort:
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

    def _start(self, kept: Sequence[Placement]) -> Position | None:
        position = keeping(self.opening, fill_of(kept))
        position.placed = list(kept)
        for slot, size in enumerate(position.sizes):
            if size != CLOSED:
                self.search.check_clock()
                position.restrict(slot, self._on_offer(slot))
        try:
            position.settle()
        except DeadEnd as dead_end:
            self.engine.slot_chooser.learn(dead_end)
            return None
        self.search.reached(position.placed)
        self.engine.narrator.follow(position)
        return position

    def _on_offer(self, slot: int) -> WordSet:
        words = self.opening.domains[slot]
        failures, tariff = self.failures[slot], self.costs.tariff_of[slot]
        if not failures and (stale := self.costs.stale.get(slot)):
            words = words & ~self.graph.lexicon_of[slot].only(stale) or words
        floor = _FLOORS[min(failures, len(_FLOORS) - 1)]
        return words & tariff.up_to(cost_at(floor)) or tariff.cheapest(words, 1)

    def _around(self, slots: Iterable[int], steps: int) -> set[int]:
        links = self.graph.links
        zone = set(slots)
        for _ in range(steps):
            zone |= {other for slot in zone for link in links[slot] for other, _ in link.others}
        return zone


def _reach(failures: int) -> int:
    """2, 3, 2, 4, 2, 3, 2, 5 …: mostly small repairs, and now and then a large one."""
    return 1 + (failures & -failures).bit_length()
