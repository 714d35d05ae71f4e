"""Words in a box, held as bitboards, so that all the places for a word are found at once.

One integer holds the box and, below it, its mirror image in the diagonal. A down word runs across
in the mirror image, so one pass finds both the across and the down places.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from solvers.bitsets import Bitset, everything
from solvers.crossword.puzzle import Span
from solvers.crossword.worksheet.layout import Layout, cropped

Spot: TypeAlias = int
"""The bit of a cell, in the box or in its mirror image."""


class Box:
    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.stride = max(rows, columns) + 1  # an empty cell ends each row
        self._mirror_start = (rows + 1) * self.stride
        self.uprights = [0]
        """For each height, that many cells of the first column."""
        for row in range(max(rows, columns)):
            self.uprights.append(self.uprights[-1] | 1 << row * self.stride)
        box = self.uprights[rows] * everything(columns)
        mirror_image = self.uprights[columns] * everything(rows)
        self.inside = box | mirror_image << self._mirror_start

    def mirror(self, spot: Spot) -> Spot:
        """The same cell in the other half."""
        if spot < self._mirror_start:
            row, column = divmod(spot, self.stride)
            return self._mirror_start + column * self.stride + row
        column, row = divmod(spot - self._mirror_start, self.stride)
        return row * self.stride + column

    def spot(self, span: Span) -> Spot:
        spot = span.row * self.stride + span.column
        return spot if span.across else self.mirror(spot)

    def span(self, spot: Spot, length: int) -> Span:
        across = spot < self._mirror_start
        return Span(*divmod(spot if across else self.mirror(spot), self.stride), length, across)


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
    clear: Bitset
    """The empty cells that a lying word can use: those with none filled above or below."""
    lying: Bitset = 0
    standing: Bitset = 0

    @classmethod
    def of(cls, box: Box, layout: Layout) -> "Board":
        """With as much of the layout as lies within the box and hangs together."""
        board = cls(box, {}, {}, box.inside)
        for word, span in layout.items():
            if span.within(box.rows, box.columns):
                board.put(word, box.spot(span))
        board._part_neighbours()
        board.remove(board._cut_off())
        return board

    def copy(self) -> "Board":
        placed, hooks = self.placed.copy(), self.hooks.copy()
        return Board(self.box, placed, hooks, self.clear, self.lying, self.standing)

    @property
    def layout(self) -> Layout:
        spans = {word: self.box.span(one.spot, len(word)) for word, one in self.placed.items()}
        return cropped(spans)

    @property
    def crossings(self) -> int:
        return (self.lying & self.standing).bit_count() // 2

    def spots(self, word: str) -> tuple[Bitset, Bitset]:
        """Where the word can start so as to cross another, and so as to cross several."""
        filled, clear, hooks = self.lying | self.standing, self.clear, self.hooks
        starts = self.box.inside & ~(self.lying | filled << 1 | filled >> len(word))
        for at, letter in enumerate(word):
            starts &= (clear | hooks.get(letter, 0)) >> at
            if not starts:
                return 0, 0
        if not filled:
            return starts, 0
        once = twice = 0
        for at in range(len(word)):
            if crossing := starts & filled >> at:
                twice |= once & crossing
                once |= crossing
        return once, twice

    def put(self, word: str, spot: Spot) -> None:
        standing = self.box.uprights[len(word)] << self.box.mirror(spot)
        self.placed[word] = placed = Placed(spot, everything(len(word)) << spot, standing)
        self._toggle(word, placed)

    def remove(self, words: Iterable[str]) -> None:
        for word in words:
            self._toggle(word, self.placed.pop(word))

    def take_out(self, words: list[str], most: int) -> list[str] | None:
        """These words and all that depend on them; None, and the board spoilt, if too many do."""

        were_leaves = all((self.placed[one].lying & self.standing).bit_count() < 2 for one in words)
        self.remove(words)
        if were_leaves:
            return words
        parted, cut_off = self._part_neighbours(), self._cut_off()
        if len(cut_off) > most:
            return None
        self.remove(cut_off)
        return words + parted + cut_off

    def _toggle(self, word: str, placed: Placed) -> None:
        hooks, stride = self.hooks, self.box.stride
        cell = placed.standing & -placed.standing  # the first
        for letter in word:
            hooks[letter] = hooks.get(letter, 0) ^ cell
            cell <<= stride
        self.lying ^= placed.lying
        self.standing ^= placed.standing
        filled = self.lying | self.standing
        self.clear = self.box.inside & ~(filled | filled << stride | filled >> stride)

    def _part_neighbours(self) -> list[str]:
        """Two words may touch at their ends where a third crosses both, but not without it."""
        removed = []
        while touching := self.standing & self.standing >> 1 & ~self.lying:
            word = next(word for word, one in self.placed.items() if one.standing & touching)
            self.remove([word])
            removed.append(word)
        return removed

    def _cut_off(self) -> list[str]:
        return [word for piece in sorted(self._pieces(), key=len)[:-1] for word in piece]

    def _pieces(self) -> Iterator[list[str]]:
        placed, rest = self.placed, list(self.placed)
        while rest:
            piece: list[str] = []
            reached, size = placed[rest[0]].standing, -1
            while size < len(piece):
                size, unreached = len(piece), []
                for word in rest:
                    _, lying, standing = placed[word]
                    if standing & reached:
                        reached |= lying
                        piece.append(word)
                    else:
                        unreached.append(word)
                rest = unreached
            yield piece
