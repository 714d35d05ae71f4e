"""Where an autofill is hard, and so where it guesses next."""

from math import inf

from solvers.crossword.fast.autofill.sheet import Sheet
from solvers.crossword.fast.autofill.stock import Stock
from solvers.crossword.fast.crowding import crowding
from solvers.crossword.fast.position import DeadEnd

_NOTHING_TO_CROSS = 0.1
_CROWDING_POWER = 40
"""So steep that crowding comes first, and the other measures mostly break its ties."""
_NEAR = 1
"""In crossings, from slot to slot."""
_NEARLY_AS_URGENT = 0.5


class Trouble:
    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        self._crossings_of = [[crossing for crossing, _, _ in joints] for joints in stock.joints]
        self._urgency = [1.0] * len(stock.joints)
        self._near: dict[int, list[int]] = {}
        self.forget()

    def forget(self) -> None:
        self.blame = [0.0] * len(self._urgency)
        """How many dead ends each slot has had a part in."""
        self._weights = [1.0] * len(self._stock.ends)

    def learn(self, dead_end: DeadEnd) -> None:
        assert dead_end.slot is not None
        crossings = self._crossings_of[dead_end.slot]
        if dead_end.crossing is not None:
            crossings = [dead_end.crossing]
        for crossing in crossings:
            self._weights[crossing] += 1 / len(crossings)
            for end in self._stock.ends[crossing]:
                self.blame[end.slot] += 1 / len(crossings)

    def put_crowded_parts_first(self) -> None:
        loads = crowding(self._stock.graph, self._stock.search)
        self._urgency = [max(load, 1) ** _CROWDING_POWER for load in loads]
        self._near.clear()

    def tightest_slot(self, sheet: Sheet) -> int | None:
        """The open slot with the fewest words for the weight of its undecided crossings."""
        letters, sizes, weights = sheet.letters, sheet.sizes, self._weights
        blame, urgency, crossings_of = self.blame, self._urgency, self._crossings_of
        best, least = None, inf
        for slot in sheet.slots:
            if size := sizes[slot]:
                slack = size / urgency[slot]
                # The most that a slot can weigh spares adding up most of them.
                if slack < least * (len(crossings_of[slot]) + blame[slot] + _NOTHING_TO_CROSS):
                    weight = _NOTHING_TO_CROSS
                    for crossing in crossings_of[slot]:
                        if letters[crossing].bit_count() > 1:
                            weight += weights[crossing]
                    if slack < least * weight:
                        best, least = slot, slack / weight
        return best

    def crossings_near(self, slot: int) -> list[int]:
        """Those between the slots around this one that are about as crowded, or more."""
        if slot not in self._near:
            stock, least = self._stock, _NEARLY_AS_URGENT * self._urgency[slot]
            zone = {one for one in stock.around({slot}, _NEAR) if self._urgency[one] >= least}
            self._near[slot] = sorted(
                {
                    crossing
                    for one in zone
                    for crossing, _, others in stock.joints[one]
                    if others[0].slot in zone
                }
            )
        return self._near[slot]
