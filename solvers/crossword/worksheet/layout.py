"""Where each word lies, and what makes one layout better than another."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple, TypeAlias

from solvers.crossword.puzzle import Span

Layout: TypeAlias = Mapping[str, Span]

WIDEST = 4 / 3
"""A box is near square while its sides are within this ratio."""


class Rank(NamedTuple):
    """The lower the better."""

    room: int
    """The area of the smallest near-square box that holds the layout."""
    oblongness: float
    area: int
    cells: int
    """The more crossings, the fewer cells."""


def rank_of(layout: Layout) -> Rank:
    short, long = sorted(size_of(layout))
    return Rank(
        room=long * max(short, ceil(long / WIDEST)),
        oblongness=max(WIDEST, long / short),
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
