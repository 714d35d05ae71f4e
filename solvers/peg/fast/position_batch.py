"""Many positions in one string of bytes: a tenth of the memory of a set."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from struct import iter_unpack, pack, unpack

from solvers.peg.fast.bitboard import Bitboard, Position

_WORD = 8  # bytes; `struct` converts numbers of this size ten times as fast as longer ones


class Batch:
    __slots__ = ("data", "size", "width")

    def __init__(self, data: bytes, width: int) -> None:
        self.data = data
        self.width = width
        """The bytes of a position that can hold a peg."""
        self.size = max(width, _WORD)
        """The bytes that it takes up, the lowest first."""

    @classmethod
    def of(cls, bits: Bitboard, positions: Collection[Position]) -> "Batch":
        if (width := bits.size_in_bytes) <= _WORD:
            return cls(pack(f"<{len(positions)}Q", *positions), width)
        return cls(b"".join([position.to_bytes(width, "little") for position in positions]), width)

    @classmethod
    def joined(cls, bits: Bitboard, batches: Iterable["Batch"]) -> "Batch":
        return cls(b"".join(batch.data for batch in batches), bits.size_in_bytes)

    def __len__(self) -> int:
        return len(self.data) // self.size

    def __iter__(self) -> Iterator[Position]:
        return iter(self.positions())

    def __getitem__(self, index: int) -> Position:
        return int.from_bytes(self.data[index * self.size : (index + 1) * self.size], "little")

    def __contains__(self, position: Position) -> bool:
        wanted = position.to_bytes(self.size, "little")
        found = self.data.find(wanted)
        while found > 0 and found % self.size:  # a match that straddles two positions
            found = self.data.find(wanted, found + 1)
        return found >= 0

    def positions(self) -> Sequence[Position]:
        if self.size == _WORD:
            return unpack(f"<{len(self)}Q", self.data)
        parts = iter_unpack(f"{self.size}s", self.data)
        return [int.from_bytes(part, "little") for (part,) in parts]

    def sample(self, most: int) -> "Batch":
        """Evenly spaced."""
        if len(self) <= most:
            return self
        data, step = bytearray(most * self.size), len(self) // most * self.size
        for place in range(self.width):
            data[place :: self.size] = self.data[place : most * step : step]
        return Batch(bytes(data), self.width)

    def split(self, count: int) -> Iterator["Batch"]:
        """Into batches of at most `count` positions."""
        length = count * self.size
        for start in range(0, len(self.data), length):
            yield Batch(self.data[start : start + length], self.width)

    def columns(self) -> list[bytes]:
        """The lowest byte of every position, then the next byte of every position, and so on."""
        return [self.data[place :: self.size] for place in range(self.width)]
