"""Find small, near-square layouts: grow a box until the words are in, and then shrink it."""

from collections.abc import Iterator, Sequence
from math import ceil, isqrt, sqrt
from random import Random

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.worksheet.board import Board, Box
from solvers.crossword.worksheet.layout import Layout, mirrored, moved, rank_of, size_of, widest_for
from solvers.crossword.worksheet.packing import Packer
from solvers.limits import MAX_GRID_SIDE

_USUAL_EFFORT = 300_000
_USUAL_LENGTHS = range(10, 61)
"""A shorter list gains nothing from so much effort, and a longer one gets more."""
_LEAST_EFFORT = 6000
_FIRST_DENSITY = 0.48
_GROWTH = 1.2
_GROWING_ROUNDS = 16
_SHARE_FOR_A_BOX = 0.25
_SHARE_FOR_POLISH = 0.05
_BOXES_TO_CHOOSE_FROM = 4
_EFFORT_TO_CUT_A_WORD = 8
_MOST_FILLED_UP = 16


class Arranger:
    def __init__(self, words: Sequence[str], seed: int, search: CrosswordSearch) -> None:
        self._words, self._search = words, search
        self._random = Random(f"worksheet {seed}")
        self._effort = _effort_for(len(words))

    def layouts(self, slack: int = 0) -> list[Layout]:
        """The best first. `slack` adds some that are up to that much wider and higher."""
        fullest = self._grown()
        packer = Packer(list(fullest), self._random, self._search)
        best = self._shrunk(fullest, packer)
        found = {_shape(best): best}
        for margin in sorted({0, slack // 3, slack}):
            for layout in self._variations(best, margin, packer, keeps_crossings=not slack):
                found.setdefault(_shape(layout), layout)
        ranked = sorted(found.values(), key=rank_of)
        if len(best) == len(self._words):
            return ranked
        filled = [self._filled_up(layout) for layout in ranked[:_MOST_FILLED_UP]]
        return sorted((one for one in filled if len(one) == max(map(len, filled))), key=rank_of)

    def _grown(self) -> Layout:
        """As many words as will go, by turns from a fresh start and from the fullest so far."""
        words, packer = self._words, Packer(self._words, self._random, self._search)
        letters = sum(map(len, words))
        side = max(*map(len, words), ceil(sqrt(letters / _FIRST_DENSITY)))
        fullest: Layout = {}
        for round_ in range(_GROWING_ROUNDS):
            box = Box(side, side)
            start = _centred(fullest, box) if round_ % 2 else packer.fresh(box)
            for board in packer.boards(start, self._effort / _GROWING_ROUNDS):
                if len(board.placed) > len(fullest):
                    fullest = board.layout
                if len(fullest) == len(words):
                    return fullest
            roomy = 2 * max(size_of(fullest)) + max(map(len, words))
            side = max(side, min(ceil(side * _GROWTH), roomy, MAX_GRID_SIDE))
        return fullest

    def _shrunk(self, best: Layout, packer: Packer) -> Layout:
        while (effort := self._effort - packer.effort) > 0 and (boxes := _smaller_boxes(best)):
            start = self._cut_to_fit(best, boxes)
            packer.effort += _EFFORT_TO_CUT_A_WORD * len(boxes) * len(best)
            if not start.placed:
                start = packer.fresh(start.box)
            boards = packer.boards(start, min(effort, _SHARE_FOR_A_BOX * self._effort))
            best = next((one.layout for one in boards if len(one.placed) == len(best)), best)
        return best

    def _cut_to_fit(self, layout: Layout, boxes: Sequence[Box]) -> Board:
        """Usually the cut that keeps most letters; chance varies it after a failure."""
        cuts = (Board.of(box, corner) for box in boxes for corner in _corners(layout, box))
        return max(cuts, key=lambda cut: cut.lying.bit_count() + self._random.uniform(0, 10))

    def _variations(
        self, layout: Layout, margin: int, packer: Packer, keeps_crossings: bool
    ) -> Iterator[Layout]:
        rows, columns = size_of(layout)
        start = _centred(layout, Box(rows + margin, columns + margin))
        most_crossings = 0
        for board in packer.boards(start, max(_LEAST_EFFORT, _SHARE_FOR_POLISH * self._effort)):
            if len(board.placed) == len(layout) and board.crossings >= most_crossings:
                most_crossings = board.crossings if keeps_crossings else 0
                packer.effort += 2 * len(layout)
                yield board.layout

    def _filled_up(self, layout: Layout) -> Layout:
        """With every further word that can join it, whatever the cost in area."""
        board = _centred(layout, Box(MAX_GRID_SIDE, MAX_GRID_SIDE))
        return next(Packer(self._words, self._random, self._search).boards(board, 0)).layout


def _effort_for(words: int) -> float:
    share = min(1, words**4 / _USUAL_LENGTHS[0] ** 4) * sqrt(max(1, words / _USUAL_LENGTHS[-1]))
    return max(_LEAST_EFFORT, share * _USUAL_EFFORT)


def _shape(layout: Layout) -> frozenset[object]:
    """The same for a layout and its mirror image."""
    return frozenset((layout if layout[min(layout)].across else mirrored(layout)).items())


def _centred(layout: Layout, box: Box) -> Board:
    rows, columns = size_of(layout)
    return Board.of(box, moved(layout, (box.rows - rows) // 2, (box.columns - columns) // 2))


def _corners(layout: Layout, box: Box) -> list[Layout]:
    """The layout pushed into each corner of a box that is too small for it."""
    rows, columns = size_of(layout)
    downs, rights = sorted({0, box.rows - rows}), sorted({0, box.columns - columns})
    return [moved(layout, down, right) for down in downs for right in rights]


def _smaller_boxes(layout: Layout) -> list[Box]:
    """The largest near-square boxes that would be a gain, the same way up as the layout."""
    (rows, columns), room, longest = size_of(layout), rank_of(layout).room, max(map(len, layout))
    widest = widest_for(layout)
    sizes = [
        (short, long)
        for long in range(max(longest, isqrt(room) - 1), min(room, MAX_GRID_SIDE + 1))
        if long <= widest * (short := min(long, (room - 1) // long))
    ]
    sizes.sort(key=lambda size: -size[0] * size[1])
    way_up = 1 if rows <= columns else -1
    return [Box(*size[::way_up]) for size in sizes[:_BOXES_TO_CHOOSE_FROM]]
