"""Guesses at how promising a position is, for the beam searches. Higher is better."""

from collections.abc import Callable, Collection, Iterator
from itertools import count
from math import dist
from random import Random
from typing import NamedTuple, TypeAlias

from solvers.peg.board import Hole
from solvers.peg.fast.bitboard import Bitboard, Position

Score: TypeAlias = Callable[[Position], int]

_JITTER = 3  # breaks ties, so that a beam does not fill up with mirror images of one position


class Recipe(NamedTuple):
    """Pegs should keep together, leave the corners, and close in on the end of the game."""

    pair: int
    """The reward for each pair of neighbouring pegs."""
    company: int
    """The reward for each peg that has a neighbour at all."""
    corner: int
    """The cost of a peg that nothing can jump over."""
    pull: int
    """The cost of a peg's distance from the meeting point..."""
    power: int
    """...once that distance is raised to this power."""
    lean: float
    """Where the meeting point lies: 0 is the middle of the board, and 1 the target."""

    def score(self, bits: Bitboard, target: Collection[Hole]) -> Score:
        cost = self._costs(bits, target)
        # Adding up costs one binary digit at a time takes a few bit counts, however many pegs.
        digits = [
            (place, bits.position_of(hole for hole in cost if cost[hole] >> place & 1))
            for place in range(max(cost.values()).bit_length())
        ]
        neighbours = [(step, firsts | firsts << step) for step, firsts, _ in bits.axes]
        pair, company = self.pair, self.company

        def score(position: Position) -> int:
            total = in_company = 0
            for step, firsts in neighbours:
                pairs = position & position >> step & firsts
                total += pair * pairs.bit_count()
                in_company |= pairs | pairs << step
            for place, holes in digits:
                total -= (position & holes).bit_count() << place
            return total + company * in_company.bit_count()

        return score

    def _costs(self, bits: Bitboard, target: Collection[Hole]) -> dict[Hole, int]:
        middle, end = _centroid(bits.bit), _centroid(target)
        point = [middle[axis] + self.lean * (end[axis] - middle[axis]) for axis in range(2)]
        random = Random(self.lean)
        return {
            hole: round(
                self.pull * dist(hole, point) ** self.power
                + self.corner * bool(bit & bits.corners)
                + _JITTER * random.random()
            )
            for hole, bit in bits.bit.items()
        }


def recipes() -> Iterator[Recipe]:
    """Two that do well on the well-known boards, then others at random: none suits all."""
    yield Recipe(pair=4, company=16, corner=24, pull=2, power=2, lean=0.6)
    yield Recipe(pair=8, company=0, corner=8, pull=6, power=1, lean=0.5)
    for random in map(Random, count()):
        power = random.choice((1, 2))
        yield Recipe(
            pair=random.randint(2, 12),
            company=random.choice((0, 4, 16)),
            corner=random.randint(0, 24),
            pull=6 if power == 1 else 2,
            power=power,
            lean=random.uniform(0.2, 1),
        )


def _centroid(holes: Collection[Hole]) -> tuple[float, float]:
    rows, columns = zip(*holes, strict=True)
    return sum(rows) / len(holes), sum(columns) / len(holes)
