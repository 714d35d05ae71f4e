"""Refill one patch of a full grid for less than it costs now, by branch and bound."""

from collections import Counter
from collections.abc import Mapping, Sequence

from solvers.crossword.fast.autofill.choosing import ThriftyChooser
from solvers.crossword.fast.autofill.patches import keeping
from solvers.crossword.fast.clock import fill_of
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import CLOSED, DeadEnd, Position
from solvers.crossword.puzzle import Fill
from solvers.crossword.result import Placement

_NOTHING_TO_CROSS = 0.1


class Refill:
    def __init__(self, chooser: ThriftyChooser, fill: Fill, patch: Sequence[int]) -> None:
        self.chooser, self.costs, self.graph = chooser, chooser.costs, chooser.graph
        self.fill, self.patch = fill, patch
        inside = set(patch)
        self.kept = {slot: word for slot, word in fill.items() if slot not in inside}
        self.best: list[Placement] = []
        """The cheapest words found for the patch; none until some beat those that it has."""
        self._stale_outside = self.costs.count_stale(self.kept)
        self._to_beat = 0
        self._failures: Counter[int | None] = Counter()
        """At each crossing."""

    def run(
        self, opening: Position, held: Sequence[WordSet], allowed: Mapping[int, WordSet]
    ) -> None:
        """`held` is each slot's present word; `allowed` may narrow its choice of a new one."""
        costs = self.costs
        self._to_beat = sum(costs.tariff_of[slot].least(held[slot]) for slot in self.patch)
        self._to_beat += costs.of_staleness(costs.count_stale(self.fill))
        position = keeping(opening, self.kept)
        for slot, words in allowed.items():
            position.restrict(slot, words)
        try:
            position.settle()
            self._descend(position)
        except DeadEnd:
            return

    def _descend(self, position: Position) -> None:
        """Try every way on from here, and end with the `DeadEnd` that shows that none is left."""
        while True:
            cost = self._keep_within_budget(position)
            if (slot := self._tightest_slot(position)) is None:
                self._consider(position.placed, cost)
                raise DeadEnd(None)
            word, further = self.chooser.choose(position, slot), position.copy()
            try:
                further.guess(slot, word)
                self._descend(further)
            except DeadEnd as dead_end:
                self._failures[dead_end.crossing] += 1
            position.rule_out(slot, word)

    def _keep_within_budget(self, position: Position) -> int:
        """Rule out the words that are too dear even if every other slot gets its cheapest.

        Returns the least that the patch can still cost.
        """
        costs, domains = self.costs, position.domains
        while True:
            least = {slot: costs.tariff_of[slot].least(domains[slot]) for slot in self.patch}
            stale = self._stale_outside + costs.count_stale(fill_of(position.placed))
            total = sum(least.values()) + costs.of_staleness(stale)
            if (to_spare := self._to_beat - 1 - total) < 0:
                raise DeadEnd(None)
            narrowed = []
            for slot, cost in least.items():
                affordable = costs.tariff_of[slot].up_to(cost + to_spare)
                if domains[slot] > affordable:  # it has a dearer word, which is a higher bit
                    position.restrict(slot, affordable)
                    narrowed.append(slot)
            if not narrowed:
                return total
            position.settle(narrowed)

    def _tightest_slot(self, position: Position) -> int | None:
        """As `SlotChooser` would have it, but without a look at the rest of the grid."""

        def looseness(slot: int) -> float:
            links = position.undecided_links(slot)
            weight = sum(1 + self._failures[link.crossing] for link in links)
            return position.sizes[slot] / (weight or _NOTHING_TO_CROSS)

        open_slots = (slot for slot in self.patch if position.sizes[slot] != CLOSED)
        return min(open_slots, key=looseness, default=None)

    def _consider(self, placed: list[Placement], cost: int) -> None:
        fill = self.kept | dict(fill_of(placed))
        if tuple(map(fill.get, range(len(fill)))) not in self.graph.problem.wishes.unlike:
            self.best, self._to_beat = placed, cost
