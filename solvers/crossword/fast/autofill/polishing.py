"""Improve a fill: rub out a patch around a dear word, and refill it for less if that can be."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from contextlib import suppress

from solvers.crossword.fast.autofill.choosing import ThriftyChooser
from solvers.crossword.fast.autofill.costs import Costs, cost_at
from solvers.crossword.fast.autofill.grades import GOOD, WEAK
from solvers.crossword.fast.autofill.patches import patch_around
from solvers.crossword.fast.autofill.refilling import Refill
from solvers.crossword.fast.clock import fill_of
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.narrator import Narrator
from solvers.crossword.fast.position import Position
from solvers.crossword.result import Placement
from solvers.search import OutOfTime

_EFFORT_PER_SLOT = 280
_MOST_SLOTS_PAID_FOR = 80
_OVERTIME = 4
"""So many times the effort is spent while a junk word might still be bettered."""
_PATCH_SIZES = (16, 26, 36, 26, 50)
"""In slots, by how often the word has resisted; then round again."""
_EFFORT_PER_SLOT_OF_A_PATCH = 30
_FEW_SLOTS = 12
"""So few are refilled all at once, which finds the best fill that there is if effort allows."""
_DEAREST_NEIGHBOUR = 2
"""Times the cost of the word that is to go."""
_VERSIONS_KEPT = 20
_DECAY = 2
"""A word that has resisted n times is (1 + n) to this power times less worth another try."""
_MOST_TRIES = 10


class Polisher:
    def __init__(self, opening: Position, costs: Costs, draft: Sequence[Placement]) -> None:
        self.opening, self.costs = opening, costs
        self.graph, self.search = opening.graph, opening.search
        self.chooser = ThriftyChooser(self.graph, costs)
        self.narrator = Narrator(self.search)
        self.versions = deque([list(draft)], maxlen=_VERSIONS_KEPT)
        """The fill as it is, and then as it was before."""
        self.fill = dict(sorted(fill_of(draft).items()))
        self.held = [self.graph.lexicon_of[slot].only(word) for slot, word in self.fill.items()]
        self.excess = {slot: self._excess(slot) for slot in costs.free_slots}
        self.resisted: Counter[int] = Counter()

    def polish(self) -> Sequence[list[Placement]]:
        """The best fill that the effort and the time allow, and then those that led up to it."""
        free_slots = self.costs.free_slots
        effort = _EFFORT_PER_SLOT * min(len(free_slots), _MOST_SLOTS_PAID_FOR)
        with suppress(OutOfTime):
            if len(free_slots) <= _FEW_SLOTS:
                self._refill(free_slots, {}, effort)
            else:
                self._patch_by_patch(effort)
        self.narrator.settled_on(self.versions[0])
        return self.versions

    def _patch_by_patch(self, effort: int) -> None:
        started = self.search.effort
        while faults := self._faults():
            self.search.check_clock()
            has_junk = max(faults.values()) > cost_at(WEAK)
            if self.search.effort - started > effort * (_OVERTIME if has_junk else 1):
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
        return tariff.least(self.held[slot]) - tariff.least(self.opening.domains[slot])

    def _too_stale(self) -> list[int]:
        """The slots that read as they did in the last fill, if there are too many of them."""
        stale = [slot for slot, word in self.costs.stale.items() if self.fill[slot] == word]
        return stale if self.costs.of_staleness(len(stale)) else []

    def _allowed(self, patch: Sequence[int], target: int) -> dict[int, WordSet]:
        """The target must get better, and no other word much worse than the target is."""
        tariff_of, held = self.costs.tariff_of, self.held
        cost = tariff_of[target].least(held[target])
        if target in self._too_stale():
            return {target: ~held[target]}
        most = max(_DEAREST_NEIGHBOUR * cost, cost_at(GOOD))
        allowed = {slot: tariff_of[slot].up_to(most) | held[slot] for slot in patch}
        return allowed | {target: tariff_of[target].up_to(cost - 1)}

    def _refill(self, patch: Sequence[int], allowed: Mapping[int, WordSet], effort: int) -> None:
        refill = Refill(self.chooser, self.fill, patch)
        try:
            with self.search.allowing(effort):
                refill.run(self.opening, self.held, allowed)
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
