"""Criss-cross layouts beside genxword's recorded areas: `python -m benchmarks.worksheet`."""

import csv
from collections.abc import Sequence
from pathlib import Path
from random import Random

from benchmarks.crossword_cases import OWN_DATA
from benchmarks.harness import Timings, measure, print_heading, require
from solvers import WordList, crossword
from solvers.limits import MAX_WORKSHEET_WORDS

SEEDS = range(5)
_RAREST_LEVEL = 35


def run(data: Path | None) -> None:
    with (OWN_DATA / "crossword" / "worksheets.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    lists = [row["words"].split() for row in rows]
    peer_area = sum(int(row["genxword_area"]) for row in rows)
    print_heading("Worksheets of 10 to 60 words")
    for seed in SEEDS:
        measure(f"seed {seed}", time_lists, lists, [seed], peer_area)

    print_heading("Worksheets, short, long and hard")
    levels = WordList.default().levels
    everyday = sorted(word.upper() for word, level in levels.items() if level <= _RAREST_LEVEL)
    cases = [
        *((count, "words", everyday) for count in (5, 200, MAX_WORKSHEET_WORDS)),
        (200, "words of five letters", [word for word in everyday if len(word) == 5]),
        (200, "words of three letters", [word for word in everyday if len(word) == 3]),
        (200, "binary numbers of eight digits", [f"{number:08b}" for number in range(256)]),
    ]
    for count, what, words in cases:
        measure(f"{count} {what}", time_lists, [Random(0).sample(words, count)], SEEDS[:2])


def time_lists(lists: Sequence[list[str]], seeds: Sequence[int], peer_area: int = 0) -> Timings:
    timings = Timings()
    sheets = [
        timings.time(crossword.lay_out, "\n".join(words), seed) for words in lists for seed in seeds
    ]
    for sheet in sheets:
        result = crossword.solve(sheet)
        grid = tuple(result.grid or ())
        require(result.unique and grid == sheet.answer, "Not the one solution")
        require(crossword.find_slots(grid) == sheet.slots, "A run is not a word")
    area = sum(sheet.rows * sheet.columns for sheet in sheets)
    left_out = len(seeds) * sum(map(len, lists)) - sum(len(sheet.words) for sheet in sheets)
    remarks = [
        f"{area / peer_area:.1%} of genxword's area"
        if peer_area
        else f"area {area // len(sheets)}",
        f"sides up to {max(max(s.rows / s.columns, s.columns / s.rows) for s in sheets):.2f}:1",
        f"{left_out} left out",
        f"starters {' '.join(str(len(sheet.givens)) for sheet in sheets)}",
    ]
    timings.remark = ", ".join(remarks)
    return timings


if __name__ == "__main__":
    run(None)
