"""Refill one patch of a full grid for less than it costs now, by branch and bound."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from solvers.crossword.fast.autofill.choosing import CHOOSY, Chooser
from solvers.crossword.fast.autofill.pools import NUMBER
from solvers.crossword.fast.autofill.sheet import Sheet
from solvers.crossword.fast.clock import fill_of
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import DeadEnd
from solvers.crossword.puzzle import Fill
from solvers.crossword.result import Placement


class Refill:
    def __init__(self, chooser: Chooser, fill: Fill, patch: Sequence[int]) -> None:
        self.chooser, self.costs, self.stock = chooser, chooser.costs, chooser.stock
        self.fill, self.patch = fill, patch
        inside = set(patch)
        self.kept = {slot: word for slot, word in fill.items() if slot not in inside}
        self.best: list[Placement] = []
        """The cheapest words found for the patch; none until some beat those that it has."""
        self._stale_outside = self.costs.count_stale(self.kept)
        self._to_beat = 0

    def run(self, held: Sequence[WordSet], allowed: Mapping[int, WordSet]) -> None:
        """`held` is each slot's present word; `allowed` may narrow its choice of a new one."""
        costs, matching = self.costs, self.stock.matching
        self._to_beat = sum(costs.tariff_of[slot].least(held[slot]) for slot in self.patch)
        self._to_beat += costs.of_staleness(costs.count_stale(self.fill))
        self.chooser.trouble.forget()
        self.chooser.adopt(self.stock, [CHOOSY] * len(matching))
        offers = {slot: matching[slot] & allowed.get(slot, matching[slot]) for slot in self.patch}
        with suppress(DeadEnd):
            self._descend(Sheet.keeping(self.stock, self.kept, offers))

    def _descend(self, sheet: Sheet) -> None:
        """Try every way on from here; a `DeadEnd` may show that none is left."""
        while (cost := self._keep_within_budget(sheet)) is not None:
            if (guess := self.chooser.choose(sheet)) is None:
                self._consider(sheet.placed, cost)
                return
            further = sheet.copy()
            try:
                further.accept(guess)
                self._descend(further)
            except DeadEnd as dead_end:
                self.chooser.trouble.learn(dead_end)
            sheet.rule_out(guess)

    def _keep_within_budget(self, sheet: Sheet) -> int | None:
        """Rule out the words that are too dear even if every other slot gets its cheapest.

        Returns the least that the patch can still cost, or None if that is too much.
        """
        costs, tariff_of, pools = self.costs, self.costs.tariff_of, sheet.pools
        while True:
            least = [
                tariff_of[slot].least(pool)
                if isinstance(pool := pools[slot], int)
                else tariff_of[slot].of(pool[0] & NUMBER)
                for slot in self.patch
            ]
            total = sum(least)
            if costs.stale:
                stale = self._stale_outside + costs.count_stale(fill_of(sheet.placed))
                total += costs.of_staleness(stale)
            if (to_spare := self._to_beat - 1 - total) < 0:
                return None
            sizes = sheet.sizes.copy()
            for slot, cost in zip(self.patch, least, strict=True):
                if sizes[slot]:
                    _keep_among(sheet, slot, tariff_of[slot].up_to(cost + to_spare))
            if sheet.sizes == sizes:
                return total
            sheet.settle()

    def _consider(self, placed: list[Placement], cost: int) -> None:
        fill = self.kept | dict(fill_of(placed))
        if tuple(map(fill.get, range(len(fill)))) not in self.stock.graph.problem.wishes.unlike:
            self.best, self._to_beat = placed, cost


def _keep_among(sheet: Sheet, slot: int, cheapest: WordSet) -> None:
    if isinstance(pool := sheet.pools[slot], int):
        if pool > cheapest:  # it has a dearer word, which is a higher bit
            sheet.narrow(slot, pool & cheapest)
    elif pool[-1] & NUMBER >= (end := cheapest.bit_length()):
        sheet.narrow(slot, [word for word in pool if word & NUMBER < end])
