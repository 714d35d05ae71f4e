"""Weigh all the positions of a census at once by a pagoda function, as a circuit would."""

from functools import cached_property

from solvers.bitsets import Bitset
from solvers.peg.fast.bitboard import Bitboard
from solvers.peg.fast.census import Census, Subset
from solvers.peg.fast.pagoda_finder import Weights


class Totals:
    """A number for each position, held as the positions that have a 1 in each binary place."""

    def __init__(self, everyone: Subset, addends: list[list[Subset]]) -> None:
        """For each place, lowest first, `addends` has the subsets that get one more of it."""
        self._everyone = everyone
        self._digits: list[Subset] = []
        self._at_least: dict[int, Subset] = {}
        carries: list[Subset] = []
        for place in addends:
            terms, carries, digit = iter([*place, *carries]), [], 0
            for first in terms:  # a full adder takes two terms at a time
                second = next(terms, 0)
                either = first ^ second
                carries.append(first & second | digit & either)
                digit ^= either
            self._digits.append(digit)

    def at_least(self, bar: int) -> Subset:
        if bar.bit_length() > len(self._digits):
            return 0
        if bar not in self._at_least:
            reaching = self._everyone
            for place, digit in enumerate(self._digits):
                reaching = reaching & digit if bar >> place & 1 else reaching | digit
            self._at_least[bar] = reaching
        return self._at_least[bar]

    def greatest(self) -> int:
        total, leaders = 0, self._everyone
        for digit in reversed(self._digits):
            ahead = leaders & digit
            total, leaders = 2 * total + bool(ahead), ahead or leaders
        return total

    def lightest(self, among: Subset) -> Subset:
        for digit in reversed(self._digits):
            among = among & ~digit or among
        return among


class Pagoda:
    """Totals are counted from the lightest possible position, so they run from 0 to `spread`."""

    def __init__(self, bits: Bitboard, weights: Weights) -> None:
        self.weights = dict(zip(bits.bit, weights, strict=True))
        self.spread = sum(map(abs, weights))
        self._bits = bits
        self._places: list[tuple[list[Bitset], list[Bitset]]] = [
            ([], []) for _ in range(self.spread.bit_length())
        ]
        """For each binary place: the holes that add it with a peg, and those that do without."""
        for hole, weight in zip(bits.bit.values(), weights, strict=True):
            for place in range(abs(weight).bit_length()):
                if abs(weight) >> place & 1:
                    self._places[place][weight < 0].append(hole)

    @cached_property
    def losses(self) -> list[int]:
        """What each jump takes off the total."""
        weight = dict(zip(self._bits.bit.values(), self.weights.values(), strict=True))
        return [weight[start] + weight[over] - weight[end] for start, over, end in self._bits.lines]

    def totals(self, census: Census) -> Totals:
        peg_in, no_peg_in = census.peg_in.__getitem__, census.no_peg_in.__getitem__
        addends = [[*map(peg_in, gain), *map(no_peg_in, cost)] for gain, cost in self._places]
        return Totals(census.everyone, addends)
