"""Find pagoda functions by linear programming.

A pagoda function weighs the holes so that no jump raises the total weight of the pegs. Suppose
that jumps could be made in fractions and in any order, and that holes could hold any amount.
Whether a position reaches a goal would then be a linear program. By Farkas's lemma, when that
program has no solution there is a pagoda function under which the position weighs less than
every goal, and the dual simplex method ends on it.

The weights are kept in whole numbers, so rounding cannot spoil a proof.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, repeat
from math import gcd, hypot, inf
from operator import mul, sub
from random import Random
from typing import TypeAlias

from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.clock import PegSearch

Weights: TypeAlias = tuple[int, ...]
"""A number for each hole, in reading order."""

MOST_HOLES = 100  # beyond this a pivot is slow, and the weights grow too large to use
_MOST_PIVOTS = 500
_PIVOTS_PER_CLOCK_CHECK = 5


class PagodaFinder:
    """Solves `position = sum of jumps + a mixture of goals` for one position after another.

    There is a variable for each jump and each goal. There is an equation for each hole, and a
    last one which says that the mixture adds up to one. Only the position changes between
    calls, so each call starts from the basis on which the last one ended.
    """

    def __init__(self, bits: Bitboard, goals: Iterable[Position], search: PegSearch) -> None:
        self.pivots = 0
        self._search = search
        self._holes = list(bits.bit.values())
        index = {bit: number for number, bit in enumerate(self._holes)}
        self._jumps = [(index[start], index[over], index[end]) for start, over, end in bits.lines]
        self._goals = [self._right_side(goal) for goal in goals]
        # Any costs will do, as only feasibility matters. Unequal ones keep it from cycling.
        random = Random(0)
        self._costs = [1 + random.random() for _ in range(len(self._jumps) + len(self._goals))]
        size = len(self._holes) + 1
        self._inverse = [[int(row == at) for at in range(size)] + [0] for row in range(size)]
        """For each row: the basis's inverse, scaled to whole numbers; then its variable's value."""

        self._unfilled = list(range(size))
        """The rows that have no variable in the basis."""
        if self._goals:  # the jumps fill most rows, whatever the goals, so that is done just once
            shared = _without_goals(bits)
            self._inverse, self._unfilled = list(map(list, shared._inverse)), shared._unfilled
            self._costs[: len(self._jumps)] = shared._costs
        self._unfilled = [row for row in self._unfilled if not self._fill(row)]

    def refute(self, position: Position) -> Weights | None:
        """A pagoda function under which the position weighs less than every goal, if found."""
        pegs = self._right_side(position)
        for weights in self._inverse:
            weights[-1] = sum(compress(weights, pegs))
        for _ in range(_MOST_PIVOTS):
            row = self._most_infeasible()
            if row is None:
                return None
            entries = self._tableau_row(row)
            ratios = [
                (self._costs[variable] / -entry, variable)
                for variable, entry in enumerate(entries)
                if entry < 0
            ]
            if not ratios:  # no jump gains weight and no goal is light, yet the position is
                return tuple(self._inverse[row][:-2])
            ratio, variable = min(ratios)
            self._costs = [
                cost + ratio * entry for cost, entry in zip(self._costs, entries, strict=True)
            ]
            self._pivot(row, variable)
        return None

    def _fill(self, row: int) -> bool:
        entries = enumerate(self._tableau_row(row))
        if candidates := [(abs(entry), variable) for variable, entry in entries if entry]:
            _, variable = min(candidates)
            self._pivot(row, variable)
            self._costs[variable] = 0
        return bool(candidates)

    def _right_side(self, position: Position) -> list[bool]:
        return [bool(position & hole) for hole in self._holes] + [True]

    def _most_infeasible(self) -> int | None:
        """The row whose variable is most negative for its length: the steepest edge."""
        negative = [
            (weights[-1] / hypot(*weights), row)
            for row, weights in enumerate(self._inverse)
            if weights[-1] < 0
        ]
        return min(negative)[1] if negative else None

    def _tableau_row(self, row: int) -> list[int]:
        """With this row as weights: what each jump loses, then what each goal weighs."""
        weight = self._inverse[row]
        losses = [weight[start] + weight[over] - weight[end] for start, over, end in self._jumps]
        return losses + [sum(compress(weight, goal)) for goal in self._goals]

    def _tableau_column(self, variable: int) -> list[int]:
        if variable < len(self._jumps):
            start, over, end = self._jumps[variable]
            return [weight[start] + weight[over] - weight[end] for weight in self._inverse]
        goal = self._goals[variable - len(self._jumps)]
        return [sum(compress(weight, goal)) for weight in self._inverse]

    def _pivot(self, pivot_row: int, variable: int) -> None:
        """Bring a variable into the basis."""
        if self.pivots % _PIVOTS_PER_CLOCK_CHECK == 0:
            self._search.check_clock()
        self.pivots += 1
        inverse, column = self._inverse, self._tableau_column(variable)
        if column[pivot_row] < 0:
            inverse[pivot_row] = [-entry for entry in inverse[pivot_row]]
        pivot, multiples = abs(column[pivot_row]), {1: inverse[pivot_row]}
        for row, factor in enumerate(column):
            if factor and row != pivot_row:
                common = gcd(pivot, factor)
                own, times = pivot // common, factor // common
                if times not in multiples:
                    multiples[times] = [entry * times for entry in multiples[1]]
                scaled = inverse[row] if own == 1 else map(mul, inverse[row], repeat(own))
                entries = list(map(sub, scaled, multiples[times]))
                common = gcd(*entries)
                inverse[row] = [entry // common for entry in entries] if common > 1 else entries


@lru_cache(maxsize=8)
def _without_goals(bits: Bitboard) -> PagodaFinder:
    return PagodaFinder(bits, [], PegSearch(inf))
