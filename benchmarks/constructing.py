"""A constructor's waits: `python -m benchmarks.constructing`."""

from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import Timings, duration, measure, print_heading, require
from solvers import WordList, crossword
from solvers.crossword import Construction
from solvers.crossword.checker import check

LINES = 600_000
_DAILY = "\n".join(crossword.PATTERNS["Daily"])
_CANDIDATES = 40


def run(data: Path | None) -> None:
    print_heading(f"A list of {LINES:,} WORD;score lines")
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "list.dict").write_text(_large_list())
        measure("read it", time_large_list, path)
    print_heading("In the editor, 15×15")
    measure("marks and words for a slot, ink alone", time_advice, False)
    measure("marks and words for a slot, full grid", time_advice, True)
    measure("ban a word and mend the fill", time_bans)


def _large_list() -> str:
    """The shipped list, padded with pairs of its words, with uneven scores and in ABC order."""
    shipped, random = WordList.for_crosswords(), Random(0)
    scores = {word: score + random.randrange(5) for word, score in shipped.scores.items()}
    short = list(chain.from_iterable(shipped.by_length[length] for length in range(3, 8)))
    while len(scores) < LINES:
        scores.setdefault("".join(random.sample(short, 2)), random.randrange(1, 30))
    return "".join(f"{word};{scores[word]}\n" for word in sorted(scores))


def time_large_list(path: Path) -> Timings:
    """The peak includes a first fill, which indexes the list."""
    timings, first_fill, puzzle = Timings(), Timings(), crossword.parse(_DAILY)
    words = timings.time(WordList.parse, path.read_bytes())
    require(len(words) == LINES, "Words were lost")
    result = first_fill.time(crossword.solve, puzzle, word_list=words, min_score=30)
    check(puzzle, result.grid or [], words)
    timings.remark = f"then a first 15×15 fill: {duration(first_fill.median)}"
    return timings


def _filled() -> Construction:
    puzzle = crossword.parse(_DAILY)
    return Construction(puzzle, crossword.refill(Construction(puzzle), puzzle.cells).pencil)


def time_advice(is_full: bool) -> Timings:
    """With ink alone, the grid has its longest word."""
    work, timings = _filled(), Timings()
    if not is_full:
        longest = max(work.puzzle.slots, key=lambda slot: slot.length)
        ink = {cell: work.pencil[cell] for cell in longest.cells}
        work = Construction(replace(work.puzzle, givens=ink))

    def advise(slot: int) -> None:
        afresh = replace(work)  # as at a key press, nothing of the grid is remembered
        require(all(flag.gravity != "dead" for flag in crossword.flags_of(afresh)), "Called dead")
        crossword.candidates_for(afresh, slot, _CANDIDATES)

    for slot in range(len(work.puzzle.slots)):
        timings.time(advise, slot)
    return timings


def time_bans() -> Timings:
    work, timings, changed = _filled(), Timings(), []
    for slot, word in work.entries.items():
        banned, cells = replace(work, exclude={word}), work.puzzle.slots[slot].cells
        result = timings.time(crossword.refill, banned, cells, widen=True)
        check(work.puzzle, work.puzzle.draw(result.pencil))
        require(word not in replace(work, pencil=result.pencil).entries.values(), "Not banned")
        changed.append(len(result.new_entries))
    timings.remark = f"words changed: {median(changed):g} at the median, {max(changed)} at most"
    return timings


if __name__ == "__main__":
    run(None)
