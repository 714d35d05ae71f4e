"""Autofill beside blacksquare, from the same word list: `python -m benchmarks.autofill [DATA]`.

With the data folder, the grids are published ones. blacksquare stops at its first fill, so ours
is timed twice: the whole `solve`, and as far as its own first fill.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from string import ascii_uppercase
from typing import TypeAlias

from benchmarks.crossword_cases import OWN_DATA, empty_grid
from benchmarks.fill_quality import own_grids, published_grids
from benchmarks.harness import Timings, has_peer, measure, print_heading, require
from solvers import WordList, crossword
from solvers.crossword import Puzzle, fast
from solvers.crossword.checker import check
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.problem import problem_for
from solvers.search import OutOfTime

Filler: TypeAlias = Callable[[Puzzle, int], list[str] | None]
"""From a puzzle and a seed to a grid, or to None if it finds none in time."""

SEEDS = range(2)
TIME_LIMIT = 2.0
LONG_TIME_LIMIT = 30.0
_WIDE_OPEN_SEEDS = range(5)
_PEER_TEMPERATURE = 0.1
"""blacksquare takes no seed; a little randomness gives it different tries too."""


def run(data: Path | None) -> None:
    sets = published_grids(data) if data else {"the project's grids": own_grids()}
    for name, grids in sets.items():
        print_heading(f"Autofill, {name}, {TIME_LIMIT:.0f} s each")
        ours = {
            "whole solve": measure("Unpuzzle, whole solve", time_ours, grids, SEEDS, TIME_LIMIT),
            "first fill": measure("Unpuzzle, first fill", time_first_fills, grids),
        }
        if has_peer("blacksquare"):
            peer = measure("blacksquare, first fill", time_peer, grids)
            for label, timings in ours.items():
                print(f"  {label}: {_ratio(timings, peer)}", flush=True)

    print_heading(f"Autofill, harder and larger, {LONG_TIME_LIMIT:.0f} s each")
    wide_open = ((data or OWN_DATA) / "crossword" / "autofill" / "15x15_wide_open.txt").read_text()
    usual = empty_grid()
    measure("15×15", time_ours, [usual], range(2), LONG_TIME_LIMIT)
    measure("15×15, ten times the words", time_ours, [usual], range(2), LONG_TIME_LIMIT, 10)
    measure("47×47, ten times the cells", time_ours, [empty_grid(3)], range(1), LONG_TIME_LIMIT)
    measure("wide-open 15×15", time_ours, [wide_open], _WIDE_OPEN_SEEDS, LONG_TIME_LIMIT)


def _ratio(ours: Timings, peer: Timings) -> str:
    """Only of medians, and only below the limit: any other ratio would measure the limit."""
    if max(ours.median, peer.median) >= TIME_LIMIT:
        return "no ratio, since a median is the time limit"
    return f"{peer.median / ours.median:.3g}× blacksquare's speed at the median"


def time_ours(grids: Sequence[str], seeds: range, time_limit: float, times: int = 1) -> Timings:
    words = _loaded(grids, times)

    def fill(puzzle: Puzzle, seed: int) -> list[str] | None:
        result = crossword.solve(puzzle, word_list=words, seed=seed, time_limit=time_limit, limit=1)
        return result.grid if result.status == "solved" else None

    return _time(fill, grids, seeds, words)


def time_first_fills(grids: Sequence[str]) -> Timings:
    words = _loaded(grids)
    return _time(partial(_first_fill, words), grids, SEEDS, words)


def _first_fill(words: WordList, puzzle: Puzzle, seed: int) -> list[str] | None:
    """Unpolished and, like blacksquare's, free to have words that share a stem."""
    problem = problem_for(puzzle, word_list=words, seed=seed)
    with suppress(OutOfTime):
        for placements in fast.solutions(problem, CrosswordSearch(TIME_LIMIT)):
            return puzzle.draw(puzzle.letters_of(fill_of(placements)))
    return None


def _loaded(grids: Sequence[str], times: int = 1) -> WordList:
    """The peer, too, loads its list before the clock starts."""
    words = _enlarged(WordList.for_crosswords(), times)
    for length in {slot.length for grid in grids for slot in crossword.parse(grid).slots}:
        words.letter_index(length)
    require(words.scores, "The word list is empty")
    return words


def time_peer(grids: Sequence[str]) -> Timings:
    import blacksquare

    words = WordList.for_crosswords()
    scored = blacksquare.WordList(dict(words.scores))

    def fill(puzzle: Puzzle, seed: int) -> list[str] | None:
        rows = [list(row.replace("_", " ")) for row in crossword.grid_text(puzzle).split()]
        filled = blacksquare.Crossword(grid=rows, symmetry=None, word_list=scored).fill(
            timeout=TIME_LIMIT, temperature=_PEER_TEMPERATURE if seed else 0, show_progress=False
        )
        if filled is None:
            return None
        return puzzle.draw({cell: filled[cell].str for cell in puzzle.cells})

    return _time(fill, grids, SEEDS, words, faults_allowed=True)


def _time(
    fill: Filler, grids: Sequence[str], seeds: range, words: WordList, faults_allowed: bool = False
) -> Timings:
    """blacksquare now and then uses a word twice; that is reported, and its time still counts."""
    timings, fills, faults = Timings(), 0, 0
    entries: list[str] = []
    for puzzle in map(crossword.parse, grids):
        given = {slot.pattern(puzzle.givens) for slot in puzzle.slots}
        for seed in seeds:
            if (grid := timings.time(fill, puzzle, seed)) is None:
                continue
            fills += 1
            try:
                check(puzzle, grid, words)
            except ValueError as fault:
                require(faults_allowed, str(fault))
                faults += 1
                continue
            letters = {(row, column): grid[row][column] for row, column in puzzle.cells}
            entries += {slot.pattern(letters) for slot in puzzle.slots} - given
    timings.remark = f"{fills} filled, of which {faults} broke a rule"
    if entries:
        timings.remark += f"; mean score {mean(map(words.scores.__getitem__, entries)):.1f}"
        timings.remark += f", {mean(map(words.is_weak, entries)):.1%} weak"
    return timings


def _enlarged(words: WordList, times: int) -> WordList:
    """The list with misspellings of its words added, as its worst level."""
    if times == 1:
        return words
    random, real, invented = Random(0), list(words), set[str]()
    while len(invented) < (times - 1) * len(real):
        word = random.choice(real)
        at = random.randrange(len(word))
        if (misspelt := word[:at] + random.choice(ascii_uppercase) + word[at + 1 :]) not in words:
            invented.add(misspelt)
    return WordList({**words.by_level, 95: sorted(invented)})


if __name__ == "__main__":
    run(Path(sys.argv[1]) if sys.argv[1:] else None)
