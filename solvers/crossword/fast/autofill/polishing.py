"""Improve a fill: rub out a patch around a dear word, and refill it for less if that can be."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from contextlib import suppress

from solvers.crossword.fast.autofill.choosing import Chooser
from solvers.crossword.fast.autofill.costs import cost_at
from solvers.crossword.fast.autofill.grades import GOOD, PASSABLE, WEAK
from solvers.crossword.fast.autofill.patches import patch_around
from solvers.crossword.fast.autofill.refilling import Refill
from solvers.crossword.fast.autofill.stock import Stock
from solvers.crossword.fast.clock import fill_of
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.narrator import Narrator
from solvers.crossword.result import Placement
from solvers.search import OutOfTime

_EFFORT = 500
_OVERTIME = ((WEAK, 6), (PASSABLE, 2))
"""So many times the effort is spent while a word below this grade might still be bettered."""
_PATCH_SIZES = (12, 18, 24, 30, 18, 40)
"""In slots, by how often the word has resisted; then round again."""
_EFFORT_PER_SLOT_OF_A_PATCH = 2
_FEW_SLOTS = 12
"""So few are refilled all at once, which finds the best fill that there is if effort allows."""
_OVERTIME_FOR_A_FEW = 3
_VERSIONS_KEPT = 20
_DECAY = 5
"""A word that has resisted n times is (1 + n) to this power times less worth another try."""
_MOST_TRIES = 16


class Polisher:
    def __init__(self, stock: Stock, draft: Sequence[Placement]) -> None:
        self.stock, self.costs = stock, stock.costs
        self.graph, self.search = stock.graph, stock.search
        self.chooser = Chooser(stock)
        self.narrator = Narrator(self.search)
        self.versions = deque([list(draft)], maxlen=_VERSIONS_KEPT)
        """The fill as it is, and then as it was before."""
        self.fill = dict(sorted(fill_of(draft).items()))
        self.held = [self.graph.lexicon_of[slot].only(word) for slot, word in self.fill.items()]
        self.excess = {slot: self._excess(slot) for slot in self.costs.free_slots}
        self.resisted: Counter[int] = Counter()

    def polish(self) -> Sequence[list[Placement]]:
        """The best fill that the effort and the time allow, and then those that led up to it."""
        free_slots = self.costs.free_slots
        with suppress(OutOfTime):
            if len(free_slots) <= _FEW_SLOTS:
                self._refill(free_slots, {}, _OVERTIME_FOR_A_FEW * _EFFORT)
            else:
                self._patch_by_patch()
        self.narrator.settled_on(self.versions[0])
        return self.versions

    def _patch_by_patch(self) -> None:
        started = self.search.effort
        while faults := self._faults():
            self.search.check_clock()
            if self.search.effort - started > _EFFORT * self._overtime(faults):
                return
            target = max(
                faults, key=lambda slot: faults[slot] / (1 + self.resisted[slot]) ** _DECAY
            )
            size = _PATCH_SIZES[self.resisted[target] % len(_PATCH_SIZES)]
            self.resisted[target] += 1
            patch = patch_around(self.graph.problem, target, size, self.chooser.random)
            self._refill(
                patch, self._allowed(patch, target), _EFFORT_PER_SLOT_OF_A_PATCH * len(patch)
            )

    def _overtime(self, faults: Mapping[int, int]) -> int:
        if self._too_stale():
            return _OVERTIME[0][1]
        dearest = max(self.costs.tariff_of[slot].least(self.held[slot]) for slot in faults)
        return next((times for grade, times in _OVERTIME if dearest > cost_at(grade)), 1)

    def _faults(self) -> dict[int, int]:
        """For each slot whose word might be bettered, the most that this could save."""
        faults = {
            slot: excess
            for slot, excess in self.excess.items()
            if excess and self.resisted[slot] < _MOST_TRIES
        }
        for slot in self._too_stale():
            faults[slot] = self.excess[slot] + self.costs.of_one_too_stale
        return faults

    def _excess(self, slot: int) -> int:
        tariff = self.costs.tariff_of[slot]
        return tariff.least(self.held[slot]) - tariff.least(self.stock.matching[slot])

    def _too_stale(self) -> list[int]:
        """The slots that read as they did in the last fill, if there are too many of them."""
        stale = [slot for slot, word in self.costs.stale.items() if self.fill[slot] == word]
        return stale if self.costs.of_staleness(len(stale)) else []

    def _allowed(self, patch: Sequence[int], target: int) -> dict[int, WordSet]:
        """The target must get better, and no other word worse than the target is."""
        tariff_of, held = self.costs.tariff_of, self.held
        cost = tariff_of[target].least(held[target])
        if target in self._too_stale():
            return {target: ~held[target]}
        most = max(cost, cost_at(GOOD))
        allowed = {slot: tariff_of[slot].up_to(most) | held[slot] for slot in patch}
        return allowed | {target: tariff_of[target].up_to(cost - 1)}

    def _refill(self, patch: Sequence[int], allowed: Mapping[int, WordSet], effort: int) -> None:
        refill = Refill(self.chooser, self.fill, patch)
        try:
            with self.search.allowing(effort):
                refill.run(self.held, allowed)
        finally:
            if refill.best:
                kept = [one for one in self.versions[0] if one.slot in refill.kept]
                self._adopt(kept + refill.best)

    def _adopt(self, placements: list[Placement]) -> None:
        changes = {slot: word for slot, word, _ in placements if word != self.fill[slot]}
        worst = max(changes, key=self.excess.__getitem__)
        self.narrator.improved(self.graph, placements, worst, self.fill[worst], changes[worst])
        self.versions.appendleft(placements)
        for slot, word in changes.items():
            self.fill[slot] = word
            self.held[slot] = self.graph.lexicon_of[slot].only(word)
            self.excess[slot] = self._excess(slot)
            self.resisted[slot] = 0
