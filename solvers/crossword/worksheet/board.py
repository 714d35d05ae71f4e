"""Words in a box, held as bitboards, so that all the places for a word are found at once.

One integer holds the box and, below it, its mirror image in the diagonal. A down word runs across
in the mirror image, so one pass finds both the across and the down places.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from solvers.bitsets import Bitset, everything
from solvers.crossword.puzzle import Span

Layout: TypeAlias = Mapping[str, Span]
Spot: TypeAlias = int
"""The bit of a cell, in the box or in its mirror image."""


class Box:
    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.stride = max(rows, columns) + 1  # an empty cell ends each row
        self.mirror: dict[Spot, Spot] = {}
        for row in range(rows):
            for column in range(columns):
                across, down = self.spot(row, column, True), self.spot(row, column, False)
                self.mirror[across], self.mirror[down] = down, across
        self.inside = self.patch(0, 0, rows, columns)
        self.inside |= self.rectangle(columns, rows) << self.mirror[0]
        self.uprights = [self.rectangle(length, 1) for length in range(self.stride)]

    def spot(self, row: int, column: int, across: bool) -> Spot:
        if across:
            return row * self.stride + column
        return (self.rows + 1 + column) * self.stride + row

    def span(self, spot: Spot, length: int) -> Span:
        upright = min(spot, self.mirror[spot])
        return Span(*divmod(upright, self.stride), length, across=spot == upright)

    def rectangle(self, height: int, width: int) -> Bitset:
        first_column = everything(height * self.stride) // everything(self.stride)
        return first_column * everything(width)

    def patch(self, row: int, column: int, height: int, width: int) -> Bitset:
        return self.rectangle(height, width) << self.spot(row, column, True)


class Placed(NamedTuple):
    spot: Spot
    lying: Bitset
    """The word's cells in the half where it runs across."""
    standing: Bitset
    """The same cells in the other half."""


@dataclass(slots=True)
class Board:
    box: Box
    placed: dict[str, Placed]
    hooks: dict[str, Bitset]
    """Where each letter stands, for a lying word to cross it."""
    lying: Bitset = 0
    standing: Bitset = 0

    @classmethod
    def of(cls, box: Box, layout: Layout) -> "Board":
        """With as much of the layout as lies within the box and hangs together."""
        board = cls(box, {}, {})
        for word, span in layout.items():
            if span.within(box.rows, box.columns):
                board.put(word, box.spot(span.row, span.column, span.across))
        board.take_out(())
        return board

    def copy(self) -> "Board":
        return Board(self.box, self.placed.copy(), self.hooks.copy(), self.lying, self.standing)

    @property
    def layout(self) -> Layout:
        return {word: self.box.span(at.spot, len(word)) for word, at in self.placed.items()}

    @property
    def crossings(self) -> int:
        return (self.lying & self.standing).bit_count() // 2

    def spots(self, word: str) -> tuple[Bitset, Bitset]:
        """Where the word can start so as to cross another, and so as to cross several."""
        filled, stride, hooks = self.lying | self.standing, self.box.stride, self.hooks
        clear = self.box.inside & ~(filled | filled << stride | filled >> stride)
        starts = self.box.inside & ~(self.lying | filled << 1 | filled >> len(word))
        for at, letter in enumerate(word):
            starts &= (clear | hooks.get(letter, 0)) >> at
            if not starts:
                return 0, 0
        if not filled:
            return starts, 0
        once = twice = 0
        for at in range(len(word)):
            crossing = starts & filled >> at
            twice |= once & crossing
            once |= crossing
        return once, twice

    def put(self, word: str, spot: Spot) -> None:
        standing = self.box.uprights[len(word)] << self.box.mirror[spot]
        self.placed[word] = placed = Placed(spot, everything(len(word)) << spot, standing)
        self._toggle(word, placed)

    def words_on(self, cells: Bitset) -> list[str]:
        return [
            word
            for word, (_, lying, standing) in self.placed.items()
            if cells & lying or cells & standing
        ]

    def take_out(self, words: Iterable[str]) -> None:
        """Also those that would be left touching another word, or cut off from most of them."""
        self._remove(words)
        while touching := self._touching():
            self._remove(self.words_on(touching)[-1:])
        for piece in sorted(self._pieces(), key=len)[:-1]:
            self._remove(piece)

    def _remove(self, words: Iterable[str]) -> None:
        for word in words:
            self._toggle(word, self.placed.pop(word))

    def _toggle(self, word: str, placed: Placed) -> None:
        self.lying ^= placed.lying
        self.standing ^= placed.standing
        hooks, stride, cell = self.hooks, self.box.stride, 1 << self.box.mirror[placed.spot]
        for letter in word:
            hooks[letter] = hooks.get(letter, 0) ^ cell
            cell <<= stride

    def _touching(self) -> Bitset:
        """Cells next to each other that no word joins."""
        filled = self.lying | self.standing
        firsts = filled & filled >> 1 & ~self.lying
        return firsts | firsts << 1

    def _pieces(self) -> Iterator[list[str]]:
        rest = list(self.placed.items())
        while rest:
            piece: list[str] = []
            reached, size = rest[0][1].standing, -1
            while size < len(piece):
                size, unreached = len(piece), []
                for item in rest:
                    word, (_, lying, standing) = item
                    if standing & reached:
                        reached |= lying
                        piece.append(word)
                    else:
                        unreached.append(item)
                rest = unreached
            yield piece
