"""Make fill-ins that have exactly one solution.

All work is rationed by effort, never by time, so a seed gives the same puzzle everywhere.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from solvers.crossword.construction.shape import pieces
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.problem import problem_for
from solvers.crossword.fast.restarting_search import Engine
from solvers.crossword.puzzle import (
    BLOCK,
    EMPTY,
    Cell,
    Fill,
    Grid,
    Puzzle,
    by_length,
    numbered,
    runs,
)
from solvers.errors import PuzzleError, require_choice
from solvers.printable import is_printable
from solvers.search import Observer
from solvers.wordlist import WordList

SIZES = (5, 7, 9, 11, 13, 15)
KINDS = ("words", "numbers")

_RAREST_LEVEL = 35
_EFFORT_FOR_A_FILL = 10_000
_EFFORT_FOR_A_PROOF = 20_000
_LONGEST_SLOT = 11


class Style(NamedTuple):
    latticed: bool
    """Whether every other cell of every other row is a block."""
    block_share: float
    too_short: re.Pattern[str]


LATTICE = Style(True, 0.29, re.compile(f"(?<!{EMPTY}){EMPTY}{{2}}(?!{EMPTY})"))
"""Every other letter is crossed, which leaves room for long, everyday words."""
SOLID = Style(False, 0.19, re.compile(f"(?<!{EMPTY}){EMPTY}{{1,2}}(?!{EMPTY})"))
"""Every letter is crossed."""


def generate(
    seed: int, size: int, kind: str = "words", *, observer: Observer | None = None
) -> Puzzle:
    """A symmetric fill-in of words or numbers, `size` cells square, proved to have one solution."""
    require_choice("kind of puzzle", kind, KINDS)
    if type(size) is not int or size not in SIZES:
        raise PuzzleError(f"The size must be one of {', '.join(map(str, SIZES))}.")
    if type(seed) is not int:
        raise PuzzleError("The seed must be a whole number.")
    random = Random(f"{kind} {size} {seed}")
    search = CrosswordSearch(inf, observer)
    search.tracing = False
    title = f"{kind.capitalize()} {size}×{size}, no. {seed}"
    style = LATTICE if kind == "words" and size > 5 else SOLID
    while True:
        search.check_clock()
        slots = numbered(runs(random_pattern(size, style, random)))
        blank = Puzzle(size, size, slots, title=title)
        fill = _words(blank, random, search) if kind == "words" else _numbers(blank, random)
        # Rejected afterwards, as a smaller pool of words would change every seed's puzzle.
        if not fill or not all(map(is_printable, fill.values())):
            continue
        if puzzle := _made_unique(blank, fill, search):
            return puzzle


@cache
def _everyday_words() -> WordList:
    shipped = WordList.default()
    return WordList({0: [word for word, level in shipped.levels.items() if level <= _RAREST_LEVEL]})


def _fills(puzzle: Puzzle, search: CrosswordSearch, seed: int = 0) -> Iterator[Fill]:
    word_list = None if puzzle.words else _everyday_words()
    graph = CrossingGraph(problem_for(puzzle, word_list=word_list, seed=seed), search)
    return map(fill_of, Engine(graph, search).solutions())


def _words(blank: Puzzle, random: Random, search: CrosswordSearch) -> Fill | None:
    with search.allowing(_EFFORT_FOR_A_FILL):
        return next(_fills(blank, search, random.getrandbits(32)), None)
    return None


def _numbers(blank: Puzzle, random: Random) -> Fill | None:
    """No number starts with a zero, and none comes twice."""
    starts = {slot.cells[0] for slot in blank.slots}
    digits = {cell: str(random.randrange(cell in starts, 10)) for cell in blank.cells}
    fill = {index: slot.pattern(digits) for index, slot in enumerate(blank.slots)}
    return fill if len(set(fill.values())) == len(fill) else None


def _made_unique(blank: Puzzle, fill: Fill, search: CrosswordSearch) -> Puzzle | None:
    """Give away one letter after another, each ruling out a rival solution."""
    answer = blank.letters_of(fill)
    puzzle = replace(blank, words=by_length(fill.values()))
    with search.allowing(_EFFORT_FOR_A_PROOF):
        while rival := next((other for other in _fills(puzzle, search) if other != fill), None):
            letters = blank.letters_of(rival)
            cell = next(cell for cell in blank.cells if letters[cell] != answer[cell])
            puzzle = replace(puzzle, givens={**puzzle.givens, cell: answer[cell]})
        return puzzle
    return None


def random_pattern(size: int, style: Style, random: Random) -> Grid:
    """Blocks as in a printed crossword: symmetric, in one piece, no slot shorter than three."""
    while True:
        if grid := _try_pattern(size, style, random):
            return grid


def _try_pattern(size: int, style: Style, random: Random) -> Grid | None:
    """Add blocks in pairs: first to cut the slots that are too long, then anywhere."""
    cells = [(row, column) for row in range(size) for column in range(size)]
    blocks = {(row, column) for row, column in cells if style.latticed and row % 2 and column % 2}
    while True:
        grid = _draw(size, blocks)
        too_long = [span for span in runs(grid) if span.length > _LONGEST_SLOT]
        if not too_long and len(blocks) >= style.block_share * (size - 1) * size:
            return grid
        choices = list(random.choice(too_long).cells if too_long else cells)
        random.shuffle(choices)
        for row, column in choices:
            more = blocks | {(row, column), (size - 1 - row, size - 1 - column)}
            is_new = more != blocks and not _has_clump(more, row, column)
            if is_new and _is_tidy(_draw(size, more), style):
                blocks = more
                break
        else:
            return None


def _has_clump(blocks: set[Cell], row: int, column: int) -> bool:
    """Whether this block is part of a square of four."""
    return any(
        {(row + down, column), (row, column + right), (row + down, column + right)} <= blocks
        for down in (-1, 1)
        for right in (-1, 1)
    )


def _draw(size: int, blocks: set[Cell]) -> Grid:
    return [
        "".join(BLOCK if (row, column) in blocks else EMPTY for column in range(size))
        for row in range(size)
    ]


def _is_tidy(grid: Grid, style: Style) -> bool:
    lines = [*grid, *map("".join, zip(*grid, strict=True))]
    if style.too_short.search("\n".join(lines)) or not all(EMPTY in line for line in lines):
        return False
    return len(pieces(grid)) == 1
