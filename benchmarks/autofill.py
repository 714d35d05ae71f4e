"""Autofill beside blacksquare, from the same word list: `python -m benchmarks.autofill [DATA]`."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import mean
from string import ascii_uppercase

from benchmarks.crossword_cases import OWN_DATA, empty_grid
from benchmarks.harness import Timings, has_peer, measure, print_heading, print_ratio, require
from solvers import WordList, crossword
from solvers.crossword import Puzzle
from solvers.crossword.checker import check
from solvers.crossword.generator import SOLID, random_pattern

SEEDS = range(5)
TIME_LIMIT = 4.0
LONG_TIME_LIMIT = 30.0
_LISTS = {"crossword list": WordList.for_crosswords, "word_list.txt": WordList.default}
_PEER_TEMPERATURE = 0.1
"""blacksquare takes no seed; a little randomness gives it five different tries too."""


def run(data: Path | None) -> None:
    folder = (data or OWN_DATA) / "crossword" / "autofill"
    if data:
        grids = [path.read_text() for path in sorted(folder.glob("15x15_?.txt"))]
    else:
        grids = [empty_grid(), *("\n".join(random_pattern(15, SOLID, Random(n))) for n in (1, 2))]
    for name in _LISTS:
        print_heading(f"Autofill, 15×15, {name}, {TIME_LIMIT:.0f} s each")
        ours = measure("Unpuzzle", time_ours, grids, SEEDS, TIME_LIMIT, 1, name)
        if has_peer("blacksquare"):
            print_ratio(ours, measure("blacksquare", time_peer, grids, name))

    print_heading(f"Autofill, harder and larger, {LONG_TIME_LIMIT:.0f} s each")
    wide_open = (folder / "15x15_wide_open.txt").read_text()
    usual = empty_grid()
    measure("15×15", time_ours, [usual], range(2), LONG_TIME_LIMIT)
    measure("15×15, ten times the words", time_ours, [usual], range(2), LONG_TIME_LIMIT, 10)
    measure("47×47, ten times the cells", time_ours, [empty_grid(3)], range(1), LONG_TIME_LIMIT)
    measure("wide-open 15×15", time_ours, [wide_open], range(2), LONG_TIME_LIMIT)


def time_ours(
    grids: Sequence[str],
    seeds: range,
    time_limit: float,
    times: int = 1,
    name: str = "crossword list",
) -> Timings:
    words = _enlarged(_LISTS[name](), times)
    for length in {slot.length for grid in grids for slot in crossword.parse(grid).slots}:
        words.letter_index(length)  # the peer, too, loads its list before the clock starts
    require(words.scores, "The word list is empty")

    def fill(puzzle: Puzzle, seed: int) -> list[str] | None:
        result = crossword.solve(puzzle, word_list=words, seed=seed, time_limit=time_limit, limit=1)
        require(result.status != "impossible", "A grid is called impossible")
        return result.grid if result.status == "solved" else None

    return _time(fill, grids, seeds, words)


def time_peer(grids: Sequence[str], name: str) -> Timings:
    import blacksquare

    words = _LISTS[name]()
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
    fill: Callable[[Puzzle, int], list[str] | None],
    grids: Sequence[str],
    seeds: range,
    words: WordList,
    faults_allowed: bool = False,
) -> Timings:
    """blacksquare now and then uses a word twice; that is reported, and its time still counts."""
    timings, time_outs, faults = Timings(), 0, 0
    entries: list[str] = []
    for puzzle in map(crossword.parse, grids):
        for seed in seeds:
            grid = timings.time(fill, puzzle, seed)
            if grid is None:
                time_outs += 1
                continue
            try:
                check(puzzle, grid, words)
            except ValueError as fault:
                require(faults_allowed, str(fault))
                faults += 1
                continue
            letters = {(row, column): grid[row][column] for row, column in puzzle.cells}
            entries += (slot.pattern(letters) for slot in puzzle.slots)
    timings.remark = f"{time_outs} timed out" + (f", {faults} broke a rule" if faults else "")
    if entries:
        timings.remark += f"; mean score {mean(map(words.scores.__getitem__, entries)):.1f}"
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
