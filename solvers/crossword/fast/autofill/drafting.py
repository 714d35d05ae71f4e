"""A first fill, of good words but for the corners that need worse ones.

Every slot starts with the good words. Where the search gets stuck, the slots to blame may draw
on worse ones, and the words around them are rubbed out; the rest of the fill stays.
"""

from collections.abc import Iterator, Sequence
from heapq import nlargest

from solvers.crossword.fast.autofill.choosing import CHOOSY, EASYGOING, Chooser
from solvers.crossword.fast.autofill.costs import cost_at
from solvers.crossword.fast.autofill.run import Run
from solvers.crossword.fast.autofill.shortlists import Shortlists
from solvers.crossword.fast.autofill.stock import Stock
from solvers.crossword.fast.clock import fill_of
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.narrator import Narrator
from solvers.crossword.result import Placement

_FLOORS = (45, 40, 40, 40, 35, 35, 30, 30, 25)
"""The worst grade that a slot may use, after failing no times, once, twice and so on."""
_THRIFTS = (1.3, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.6)
"""After that it has a shortlist, which cares less and less for what words cost."""
_EASYGOING_AFTER = 11
"""From so many failures on, any word of the shortlist is as good as another."""
_FIRST_PATIENCE = 15
_PATIENCE_PER_FAILURE = 5
_MOST_PATIENCE = 70
_CULPRITS = 8
_MAIN_CULPRITS = 2
_MOST_FAILURES = 250
_FAILURES_PER_SLOT = 3
_HOPELESS_REACH = 6
"""A spot that is refuted with so much rubbed out around it is left to the whole list."""
_HARD_WON = 3
"""A word counts as hard to come by once its slot has failed so often."""


class Drafter:
    def __init__(self, stock: Stock) -> None:
        self.stock, self.search = stock, stock.search
        self.chooser, self.shortlists = Chooser(stock), Shortlists(stock)
        self.narrator = Narrator(stock.search)
        self.failures = [0] * len(stock.joints)

    def fills(self) -> Iterator[list[Placement]]:
        """Some fills, or none: giving up proves nothing."""
        stock, trouble = self.stock, self.chooser.trouble
        kept: list[Placement] = []
        most_failures = min(_MOST_FAILURES, _FAILURES_PER_SLOT * len(stock.costs.free_slots))
        reach = 0
        while (failures := max(self.failures)) < most_failures:
            blame_before = trouble.blame.copy()
            patience = min(_FIRST_PATIENCE + _PATIENCE_PER_FAILURE * failures, _MOST_PATIENCE)
            offers = self._prepare(kept)
            run = Run(self.chooser, kept, patience)
            yield from run.fills(offers)
            blame = [now - then for now, then in zip(trouble.blame, blame_before, strict=True)]
            is_hopeless = run.is_complete and reach >= _HOPELESS_REACH
            if len(run.fullest) == len(blame) or not any(blame) or is_hopeless:
                return
            if not failures:
                trouble.put_crowded_parts_first()
            culprits = nlargest(_CULPRITS, range(len(blame)), key=blame.__getitem__)
            culprits = [slot for slot in culprits if blame[slot]]
            main_culprits = set(culprits[:_MAIN_CULPRITS])
            for slot in stock.around(main_culprits, 1).union(culprits):
                self.failures[slot] += 1
            reach = _reach(self.failures[culprits[0]])
            rubbed_out = self._to_rub_out(main_culprits, reach)
            kept = [placement for placement in run.fullest if placement.slot not in rubbed_out]
            self.narrator.rubbed_out(stock.graph, kept, culprits[0])

    def _prepare(self, kept: Sequence[Placement]) -> dict[int, WordSet]:
        """Make the chooser ready for a run, and say which words each open slot is offered."""
        fill = fill_of(kept)
        failures = {slot: count for slot, count in enumerate(self.failures) if slot not in fill}
        shelves = {
            slot: self.shortlists.of(slot, _THRIFTS[min(count - len(_FLOORS), len(_THRIFTS) - 1)])
            for slot, count in failures.items()
            if count >= len(_FLOORS)
        }
        stock = self.stock.with_shelves(shelves) if shelves else self.stock
        tastes = [CHOOSY if count < _EASYGOING_AFTER else EASYGOING for count in self.failures]
        self.chooser.adopt(stock, tastes)
        return {
            slot: stock.matching[slot] if slot in shelves else self._above_its_floor(slot)
            for slot in failures
        }

    def _above_its_floor(self, slot: int) -> WordSet:
        self.search.check_clock()
        stock, failures = self.stock, self.failures[slot]
        words, tariff = stock.matching[slot], stock.tariff_of[slot]
        if not failures and (stale := stock.costs.stale.get(slot)):
            words = words & ~stock.graph.lexicon_of[slot].only(stale) or words
        return words & tariff.up_to(cost_at(_FLOORS[failures])) or tariff.cheapest(words, 1)

    def _to_rub_out(self, culprits: set[int], reach: int) -> set[int]:
        """Words that were hard to come by stay, unless they are near or the reach is great."""
        zone = self.stock.around(culprits, reach)
        if reach >= _HOPELESS_REACH:
            return zone
        hard_won = {slot for slot in zone if self.failures[slot] >= _HARD_WON}
        near = self.stock.around(culprits, 2 if reach <= 3 else 3)
        return (zone - hard_won) | near


def _reach(failures: int) -> int:
    """2, 3, 2, 4, 2, 3, 2, 5 …: mostly small repairs, and now and then a large one."""
    return 1 + (failures & -failures).bit_length()
