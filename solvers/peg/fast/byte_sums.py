"""Add up a value for each peg, for a whole batch at once.

`bytes.translate` looks a column of a batch up in a table, and one addition of long integers adds
it to the totals. No Python code runs for each position.
"""

from collections.abc import Iterable, Iterator

from solvers.peg.fast.bitboard import Bitboard

_COUNTING = bytes(range(256)) * 2


class PegValues:
    def __init__(self, bits: Bitboard, values: Iterable[int]) -> None:
        """The values are in reading order. Any eight of them must add up within a byte."""
        by_bit = [0] * 8 * bits.size_in_bytes
        for bit, value in zip(bits.bit.values(), values, strict=True):
            by_bit[bit.bit_length() - 1] = value
        self._tables = [_table(by_bit[start : start + 8]) for start in range(0, len(by_bit), 8)]

    def of(self, columns: list[bytes]) -> Iterator[bytes]:
        """For each column: what the pegs in it add up to, counted from the least possible."""
        return map(bytes.translate, columns, self._tables)


def wide_sum(columns: Iterable[bytes], length: int) -> int:
    """The columns added together, with two bytes for each total."""
    total, widened = 0, bytearray(2 * length)
    for column in columns:
        widened[1::2] = column
        total += int.from_bytes(widened)
    return total


def _table(values: list[int]) -> bytes:
    """For all 256 ways to place pegs in eight holes."""
    table = b"\0"
    for value in values:
        raised = table.translate(_COUNTING[abs(value) : abs(value) + 256])
        table = table + raised if value >= 0 else raised + table
    return table
