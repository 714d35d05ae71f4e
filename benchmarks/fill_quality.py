"""How good autofills are: `python -m benchmarks.fill_quality [DATA] [--fills]`.

With the data folder, the grids are published ones, and the published answers judge the entries.
"""

import argparse
import csv
import lzma
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.crossword_cases import empty_grid
from benchmarks.harness import Timings, measure, print_heading, require
from solvers import WordList, crossword
from solvers.crossword import Puzzle
from solvers.crossword.checker import check
from solvers.crossword.generator import SOLID, random_pattern
from solvers.crossword.stems import stems

SEEDS = range(3)
TIME_LIMIT = 5.0
_JUDGED_LENGTHS = range(3, 8)
"""The published answers at hand are of these lengths."""


class Attempt(NamedTuple):
    row: int
    """The grid's place among the grids, from 1."""
    entries: list[str] | None
    """Those that the solver chose; None if it found no fill."""


def run(data: Path | None, show_fills: bool = False) -> None:
    print_heading(f"Fill quality, {len(SEEDS)} seeds, {TIME_LIMIT:.0f} s each")
    if data is None:
        measure("the project's grids", time_fills, own_grids(), None, show_fills)
        return
    answers = data / "crossword" / "published" / "answers.txt.xz"
    for name, grids in published_grids(data).items():
        measure(name, time_fills, grids, answers, show_fills)


def own_grids() -> list[str]:
    return [empty_grid(), *("\n".join(random_pattern(15, SOLID, Random(n))) for n in range(1, 8))]


def published_grids(data: Path) -> dict[str, list[str]]:
    with (data / "crossword" / "published" / "grids.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    return {
        f"published, {kind}": [row[kind].replace("/", "\n") for row in rows]
        for kind in ("blank", "themed")
    }


def time_fills(grids: Sequence[str], answers: Path | None, show_fills: bool) -> Timings:
    """The time is that of a whole `solve` with its default `limit`, once the list is loaded."""
    words, timings, attempts = WordList.for_crosswords(), Timings(), []
    for length in words.by_length:
        words.letter_index(length)
    require(words.scores, "The word list is empty")
    for row, puzzle in enumerate(map(crossword.parse, grids), start=1):
        for seed in SEEDS:
            result = timings.time(crossword.solve, puzzle, seed=seed, time_limit=TIME_LIMIT)
            if result.status != "solved" or result.grid is None:
                attempts.append(Attempt(row, None))
                continue
            attempts.append(Attempt(row, entries := _checked_entries(puzzle, result.grid, words)))
            if show_fills:
                _print_fill(f"Grid {row}, seed {seed}", result.grid, entries, words)
    published = set(lzma.decompress(answers.read_bytes()).decode().split()) if answers else None
    parts = {"all": attempts}
    if published:
        parts["odd rows"] = [attempt for attempt in attempts if attempt.row % 2]
        parts["even rows"] = [attempt for attempt in attempts if not attempt.row % 2]
    timings.remark = "".join(
        f"\n    {name}: {_summary(part, words, published)}" for name, part in parts.items()
    )
    return timings


def _checked_entries(puzzle: Puzzle, grid: Sequence[str], words: WordList) -> list[str]:
    check(puzzle, grid, words)
    letters = {(row, column): grid[row][column] for row, column in puzzle.cells}
    entries = [slot.pattern(letters) for slot in puzzle.slots]
    given = {slot.pattern(puzzle.givens) for slot in puzzle.slots}
    for first, second in combinations(entries, 2):
        is_clean = {first, second} <= given or stems(first).isdisjoint(stems(second))
        require(is_clean, f"{first} and {second} share a stem")
    return [entry for entry in entries if entry not in given]


def _summary(attempts: Sequence[Attempt], words: WordList, published: set[str] | None) -> str:
    entries = [entry for attempt in attempts for entry in attempt.entries or ()]
    figures = [f"{mean(attempt.entries is not None for attempt in attempts):.1%} filled"]
    if entries and published:
        judged = [entry for entry in entries if len(entry) in _JUDGED_LENGTHS]
        figures.append(f"{mean(entry not in published for entry in judged):.1%} never published")
    if entries:
        figures.append(f"{mean(map(words.is_weak, entries)):.1%} weak")
        figures.append(f"mean score {mean(words.scores[entry] for entry in entries):.1f}")
    return ", ".join(figures)


def _print_fill(title: str, grid: Sequence[str], entries: Sequence[str], words: WordList) -> None:
    best_first = sorted(entries, key=words.scores.__getitem__, reverse=True)
    scored = ", ".join(f"{entry} {words.scores[entry]:g}" for entry in best_first)
    print("", title, *grid, scored, sep="\n", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, help="the folder of outside puzzles")
    parser.add_argument("--fills", action="store_true", help="print each fill, to be read")
    arguments = parser.parse_args()
    run(arguments.data, arguments.fills)
