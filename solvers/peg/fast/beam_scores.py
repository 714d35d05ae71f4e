"""Guesses at how promising a position is, for the beam searches. Higher is better."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from math import dist
from random import Random
from struct import unpack
from typing import NamedTuple, TypeAlias

from solvers.bitsets import Bitset
from solvers.peg.board import Hole
from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.byte_sums import PegValues, wide_sum
from solvers.peg.fast.position_batch import Batch

MOST_SCORED = 2_000
Score: TypeAlias = Callable[[Sequence[Position]], Sequence[int]]
"""Takes up to `MOST_SCORED` positions at once."""

_JITTER = 2  # breaks ties, so that a beam does not fill up with mirror images of one position
_MOST_COST = 55_000  # of all holes together, so that a score fits in two bytes
_DIGIT_BITS = 5  # eight such digits add up within a byte


class Recipe(NamedTuple):
    """Pegs should keep together, leave the corners, and close in on the end of the game."""

    pair: int
    """The reward for each pair of neighbouring pegs."""
    company: int
    """The reward for each peg that has a neighbour at all."""
    corner: int
    """The cost of a peg that nothing can jump over."""
    pull: float
    """The cost of a peg's distance from the meeting point..."""
    power: int
    """...once that distance is raised to this power."""
    lean: float
    """Where the meeting point lies: 0 is the middle of the board, and 1 the target."""
    thrift: int = 0
    """The reward for pegs that the pagodas count on."""

    def score(
        self, bits: Bitboard, target: Collection[Hole], worth: Mapping[Hole, float] | None = None
    ) -> Score:
        """`worth` says how much the pagodas count on each hole."""
        costs = self._costs(bits, target, worth or {})
        digits = [
            (place, PegValues(bits, (-((cost >> place) % 2**_DIGIT_BITS) for cost in costs)))
            for place in range(0, max(costs).bit_length(), _DIGIT_BITS)
        ]

        def score(positions: Sequence[Position]) -> Sequence[int]:
            batch, length = Batch.of(bits, positions), len(positions)
            total, columns = wide_sum(self._rewards(bits, batch), length), batch.columns()
            for place, digit in digits:
                total += wide_sum(digit.of(columns), length) << place
            return unpack(f">{length}H", total.to_bytes(2 * length))

        return score

    def _rewards(self, bits: Bitboard, batch: Batch) -> list[bytes]:
        """For keeping together, by column. The positions lie side by side in one long integer."""
        pegs, size = int.from_bytes(batch.data, "little"), len(batch.data)
        per_pair, per_peg = _per_bit(self.pair), _per_bit(self.company)
        rewards = in_company = 0
        for step, firsts in _pairs_of_holes(bits):
            pairs = pegs & pegs >> step & firsts
            rewards += int.from_bytes(pairs.to_bytes(size, "little").translate(per_pair))
            in_company |= pairs | pairs << step
        rewards += int.from_bytes(in_company.to_bytes(size, "little").translate(per_peg))
        return Batch(rewards.to_bytes(size), batch.width).columns()

    def _costs(
        self, bits: Bitboard, target: Collection[Hole], worth: Mapping[Hole, float]
    ) -> list[int]:
        middle, end = _centroid(bits.bit), _centroid(target)
        point = [middle[axis] + self.lean * (end[axis] - middle[axis]) for axis in range(2)]
        random = Random(self.lean)
        costs = [
            self.pull * dist(hole, point) ** self.power
            + self.corner * bool(bit & bits.corners)
            + _JITTER * random.random()
            - self.thrift * worth.get(hole, 0)
            for hole, bit in bits.bit.items()
        ]
        least = min(costs)
        unit = max(1, (sum(costs) - least * len(costs)) / _MOST_COST)
        return [round((cost - least) / unit) for cost in costs]


def recipes() -> Iterator[Recipe]:
    """Three that do well on the well-known boards, then others at random: none suits all."""
    yield Recipe(pair=2, company=6, corner=15, pull=0.5, power=2, lean=0.6)
    yield Recipe(pair=2, company=8, corner=12, pull=1, power=2, lean=0.6)
    yield Recipe(pair=4, company=0, corner=4, pull=3, power=1, lean=0.5)
    for random in map(Random, count()):
        power = random.choice((1, 2))
        yield Recipe(
            pair=random.randint(1, 6),
            company=random.choice((0, 2, 8)),
            corner=random.randint(0, 12),
            pull=3 if power == 1 else 1,
            power=power,
            lean=random.uniform(0.2, 1),
            thrift=random.choice((30, 70, 150)),
        )


def _centroid(holes: Collection[Hole]) -> tuple[float, float]:
    rows, columns = zip(*holes, strict=True)
    return sum(rows) / len(holes), sum(columns) / len(holes)


@lru_cache(maxsize=32)
def _per_bit(reward: int) -> bytes:
    return bytes(reward * byte.bit_count() for byte in range(256))


@lru_cache(maxsize=32)
def _pairs_of_holes(bits: Bitboard) -> list[tuple[int, Bitset]]:
    """For each axis: its step, and the first of each two neighbours, for a whole batch."""
    return [
        (step, int.from_bytes(Batch.of(bits, [one | one << step]).data * MOST_SCORED, "little"))
        for step, one, _ in bits.axes
    ]
