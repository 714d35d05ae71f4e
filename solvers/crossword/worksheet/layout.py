"""Where each word lies, and what makes one layout better than another."""

from collections.abc import Collection, Mapping
from math import ceil
from typing import NamedTuple, TypeAlias

from solvers.crossword.puzzle import Span

Layout: TypeAlias = Mapping[str, Span]

_NEAR_SQUARE = 4 / 3
_LEAST_DENSITY = 0.3


class Rank(NamedTuple):
    """The lower the better."""

    room: int
    """The area of the smallest near-square box that holds the layout."""
    oblongness: float
    area: int
    cells: int
    """The more crossings, the fewer cells."""


def widest_for(words: Collection[str]) -> float:
    """The ratio of sides that counts as near square: more if one word dwarfs the others."""
    longest, letters = max(map(len, words)), sum(map(len, words))
    return max(_NEAR_SQUARE, _LEAST_DENSITY * longest * longest / letters)


def rank_of(layout: Layout) -> Rank:
    (short, long), widest = sorted(size_of(layout)), widest_for(layout)
    return Rank(
        room=long * max(short, ceil(long / widest)),
        oblongness=max(widest, long / short),
        area=long * short,
        cells=len({cell for span in layout.values() for cell in span.cells}),
    )


def size_of(layout: Layout) -> tuple[int, int]:
    """The rows and columns of a cropped layout."""
    ends = [span.cells[-1] for span in layout.values()]
    return max(row for row, _ in ends) + 1, max(column for _, column in ends) + 1


def moved(layout: Layout, down: int, right: int) -> Layout:
    return {
        word: Span(row + down, column + right, length, across)
        for word, (row, column, length, across) in layout.items()
    }


def cropped(layout: Layout) -> Layout:
    spans = layout.values()
    return moved(layout, -min(span.row for span in spans), -min(span.column for span in spans))


def mirrored(layout: Layout) -> Layout:
    """With across and down exchanged."""
    return {
        word: Span(column, row, length, not across)
        for word, (row, column, length, across) in layout.items()
    }
