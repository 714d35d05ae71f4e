"""Find pagoda functions by linear programming.

A pagoda function weighs the holes so that no jump raises the total weight of the pegs. Suppose
that jumps could be made in fractions and in any order, and that holes could hold any amount.
Whether a position reaches a goal would then be a linear program. By Farkas's lemma, when that
program has no solution there is a pagoda function under which the position weighs less than
every goal, and the dual simplex method ends on it.

The weights are kept in whole numbers, so rounding cannot spoil a proof.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from math import gcd, hypot
from random import Random
from typing import TypeAlias

from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.clock import PegSearch

Weights: TypeAlias = tuple[int, ...]
"""A number for each hole, in reading order."""

MOST_HOLES = 100  # beyond this a pivot is slow, and the weights grow too large to use
_MOST_PIVOTS = 500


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
        size = len(self._holes) + 1
        self._inverse = [[int(row == column) for column in range(size)] for row in range(size)]
        """The inverse of the basis, each row scaled to whole numbers."""

        # Any costs will do, as only feasibility matters. Unequal ones keep it from cycling.
        random = Random(0)
        self._costs = [1 + random.random() for _ in range(len(self._jumps) + len(self._goals))]
        for row in range(size):
            entries = enumerate(self._tableau_row(row))
            if candidates := [(abs(entry), variable) for variable, entry in entries if entry]:
                _, variable = min(candidates)
                self._pivot(row, variable)
                self._costs[variable] = 0

    def refute(self, position: Position) -> Weights | None:
        """A pagoda function under which the position weighs less than every goal, if found."""
        pegs = self._right_side(position)
        for _ in range(_MOST_PIVOTS):
            row = self._most_infeasible(pegs)
            if row is None:
                return None
            entries = self._tableau_row(row)
            ratios = [
                (self._costs[variable] / -entry, variable)
                for variable, entry in enumerate(entries)
                if entry < 0
            ]
            if not ratios:  # no jump gains weight and no goal is light, yet the position is
                return tuple(self._inverse[row][:-1])
            ratio, variable = min(ratios)
            self._costs = [
                cost + ratio * entry for cost, entry in zip(self._costs, entries, strict=True)
            ]
            self._pivot(row, variable)
        return None

    def _right_side(self, position: Position) -> list[bool]:
        return [bool(position & hole) for hole in self._holes] + [True]

    def _most_infeasible(self, pegs: Sequence[bool]) -> int | None:
        """The row whose variable is most negative for its length: the steepest edge."""
        negative = [
            (value / hypot(*weights), row)
            for row, weights in enumerate(self._inverse)
            if (value := sum(compress(weights, pegs))) < 0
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
        self._search.check_clock()
        self.pivots += 1
        inverse, column = self._inverse, self._tableau_column(variable)
        if column[pivot_row] < 0:
            inverse[pivot_row] = [-entry for entry in inverse[pivot_row]]
        pivot, pivot_entries = abs(column[pivot_row]), inverse[pivot_row]
        for row, factor in enumerate(column):
            if factor and row != pivot_row:
                pairs = zip(inverse[row], pivot_entries, strict=True)
                entries = [own * pivot - other * factor for own, other in pairs]
                common = gcd(*entries)
                inverse[row] = [entry // common for entry in entries] if common > 1 else entries
