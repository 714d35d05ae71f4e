"""Weigh many positions at once by a pagoda function.

`bytes.translate` turns each column of a batch into weights, and one addition of long integers
adds it to the totals, a byte for each position. No Python code runs for each position.
"""

from solvers.peg.fast.bitboard import Bitboard
from solvers.peg.fast.pagoda_finder import Weights
from solvers.peg.fast.position_batch import Batch, Flags

WIDEST_SPREAD = 255  # a total must fit in a byte


def spread(weights: Weights) -> int:
    """The difference between the heaviest and the lightest position."""
    return sum(map(abs, weights))


def at_least(bar: int, totals: bytes) -> Flags:
    return int.from_bytes(totals.translate((bytes(bar) + b"\1" * 256)[:256]))


class Pagoda:
    """Totals are counted from the lightest possible position, so they run from 0 to `spread`."""

    def __init__(self, bits: Bitboard, weights: Weights) -> None:
        self.spread = spread(weights)
        weight = dict(zip(bits.bit.values(), weights, strict=True))
        self.losses = [
            weight[start] + weight[over] - weight[end] for start, over, end in bits.lines
        ]
        """What each jump takes off the total."""
        if min(self.losses) < 0:
            raise ValueError("A jump gains weight, so this is not a pagoda function.")
        tables = bits.byte_tables(dict(zip(bits.bit, weights, strict=True)))
        self._tables = [_above_lightest(totals) for totals in tables]

    def totals(self, batch: Batch) -> bytes:
        weighed = map(bytes.translate, batch.columns, self._tables)
        return sum(map(int.from_bytes, weighed)).to_bytes(len(batch))

    def heaviest(self, batch: Batch) -> int:
        totals = self.totals(batch)
        return next(total for total in range(self.spread, -1, -1) if total in totals)


def _above_lightest(totals: list[int]) -> bytes:
    lightest = min(totals)
    return bytes([total - lightest for total in totals])
