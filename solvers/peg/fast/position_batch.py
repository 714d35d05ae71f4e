"""Many positions in one string of bytes: a tenth of the memory of a set, and quick to weigh."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from struct import iter_unpack
from typing import TypeAlias

from solvers.bitsets import Bitset, lowest
from solvers.peg.fast.bitboard import Bitboard, Position

Flags: TypeAlias = int
"""A byte for each position of a batch: 1 for yes, 0 for no."""

_BIT_OF_BYTE = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]


@dataclass(frozen=True)
class Batch:
    data: bytes
    size: int
    """Bytes to a position."""

    @classmethod
    def of(cls, bits: Bitboard, positions: Iterable[Position]) -> "Batch":
        size = bits.size_in_bytes
        return cls(b"".join(map(int.to_bytes, positions, repeat(size))), size)

    @classmethod
    def joined(cls, bits: Bitboard, parts: Iterable[Iterable[Position]]) -> "Batch":
        return cls(b"".join(cls.of(bits, part).data for part in parts), bits.size_in_bytes)

    def __len__(self) -> int:
        return len(self.data) // self.size

    def __iter__(self) -> Iterator[Position]:
        return (int.from_bytes(part) for (part,) in iter_unpack(f"{self.size}s", self.data))

    def __getitem__(self, index: int) -> Position:
        return int.from_bytes(self.data[index * self.size : (index + 1) * self.size])

    def __contains__(self, position: Position) -> bool:
        wanted = position.to_bytes(self.size)
        found = self.data.find(wanted)
        while found > 0 and found % self.size:  # a match that straddles two positions
            found = self.data.find(wanted, found + 1)
        return found >= 0

    def split(self, count: int) -> Iterator["Batch"]:
        """Into batches of at most `count` positions."""
        length = count * self.size
        for start in range(0, len(self.data), length):
            yield Batch(self.data[start : start + length], self.size)

    def holding(self, hole: Bitset) -> Flags:
        """Which positions have a peg in this hole."""
        column, bit = divmod(lowest(hole), 8)
        return int.from_bytes(self.columns[column].translate(_BIT_OF_BYTE[bit]))

    @cached_property
    def columns(self) -> list[bytes]:
        """The lowest byte of every position, then the next byte of every position, and so on."""
        return [self.data[place :: self.size] for place in reversed(range(self.size))]
