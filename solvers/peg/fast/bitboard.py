"""Positions as integers, with a bit for each hole, and all jumps along an axis found at once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from solvers.bitsets import Bitset, lowest, members
from solvers.peg.board import Board, Hole, Jump, jumped_hole

Position: TypeAlias = Bitset
"""The holes that hold a peg."""


class Axis(NamedTuple):
    """All the lines of three holes that run one way."""

    step: int
    """How many bits lie between neighbouring holes."""
    firsts: Bitset
    """The first hole of each line."""
    line: Bitset
    """The line that begins at bit 0. Multiplying by a hole's bit moves it to that hole."""


class Bitboard:
    def __init__(self, board: Board) -> None:
        self.board = board
        index = _tightest_numbering(board)
        self.bit = {hole: 1 << index[hole] for hole in sorted(board.holes)}
        self._hole_at = {number: hole for hole, number in index.items()}
        self.full = sum(self.bit.values())
        self.size_in_bytes = (self.full.bit_length() + 7) // 8
        self.lines = [
            (self.bit[jump[0]], self.bit[jumped_hole(jump)], self.bit[jump[1]])
            for jump in board.jumps
        ]
        """For each jump: the bits of its start, the hole jumped over, and its landing."""
        self.corners = self.full ^ sum({over for _, over, _ in self.lines})
        """The holes that no jump passes over."""
        firsts: dict[int, Bitset] = {}
        for start, over, _ in self.lines:
            if (step := over.bit_length() - start.bit_length()) > 0:
                firsts[step] = firsts.get(step, 0) | start
        self.axes = [Axis(step, firsts[step], 1 | 1 << step | 1 << 2 * step) for step in firsts]

    def position_of(self, holes: Iterable[Hole]) -> Position:
        return sum(self.bit[hole] for hole in holes)

    def holes_of(self, position: Position) -> frozenset[Hole]:
        return frozenset(self._hole_at[index] for index in members(position))

    def children(
        self, positions: Iterable[Position], found: set[Position] | None = None
    ) -> set[Position]:
        """Every position that one jump makes from any of these, added to `found` if given."""
        found = set() if found is None else found
        add, axes = found.add, self.axes
        for position in positions:
            for step, firsts, line in axes:
                # A line holds a jump when its middle has a peg and just one of its ends has.
                middles = position >> step
                jumps = firsts & middles & (position ^ middles >> step)
                while jumps:
                    first = jumps & -jumps
                    jumps ^= first
                    add(position ^ first * line)
        return found

    def parents(self, position: Position) -> set[Position]:
        """Undoing a jump is making one, with pegs and empty holes exchanged."""
        return {self.full ^ child for child in self.children([self.full ^ position])}

    def jumps_along(self, path: Sequence[Position]) -> list[Jump]:
        """The jumps that lead from each position to the next."""
        jumps = []
        for before, after in pairwise(path):
            line = before ^ after
            first, last = self._hole_at[lowest(line)], self._hole_at[line.bit_length() - 1]
            jumps.append((first, last) if before & self.bit[first] else (last, first))
        return jumps


def _tightest_numbering(board: Board) -> dict[Hole, int]:
    """Number the holes so that a step along an axis always adds the same amount.

    Reading order does that, but wastes bits on the missing corners. Slanting the rows, so that
    they interlock, packs a diamond of 41 holes into 41 bits instead of 81.
    """
    reach = max(board.rows, board.columns) // 2
    strides = [(board.columns + 1, 1), (board.columns, 1)]
    strides += [(slant + 1, slant) for slant in range(max(1, reach - 1), reach + 3)]
    numberings = []
    for down, right in strides:
        numbers = {(row, column): row * down + column * right for row, column in board.holes}
        if len(set(numbers.values())) == len(numbers):
            first = min(numbers.values())
            numberings.append({hole: number - first for hole, number in numbers.items()})
    return min(numberings, key=lambda numbers: max(numbers.values()))


@lru_cache(maxsize=32)
def bitboard(board: Board) -> Bitboard:
    return Bitboard(board)
