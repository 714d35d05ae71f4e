"""Definitions: what a look-up costs, and how many words of Letter Boxed's answers have one."""

import tracemalloc
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import Timings, measure, print_heading
from benchmarks.letterboxed import generated_boxes, real_days
from solvers import define, letterboxed
from solvers.definitions import ARCHIVE
from solvers.letterboxed import Puzzle


def run(data: Path | None) -> None:
    has_days = data is not None and (data / "letterboxed").is_dir()
    days = real_days(data) if data and has_days else generated_boxes()
    print_heading(f"Definitions, {'real days' if has_days else 'generated boxes'}")
    measure("the first look-up", first_look_up)
    words = _first_answers([Puzzle(day.sides) for day in days])
    measure("first answers, from the sides alone", look_up, words)
    if has_days:
        measure("first answers, with the day's dictionary", look_up, _first_answers(days))
    tracemalloc.start()
    look_up(words)
    kept, most = (size / 1e6 for size in tracemalloc.get_traced_memory())
    tracemalloc.stop()
    print(f"  data: {ARCHIVE.stat().st_size / 1e6:.1f} MB on disk", end="; ")
    print(f"{kept:.1f} MB kept in memory, {most:.1f} MB at most", flush=True)


def _first_answers(boxes: Sequence[Puzzle]) -> list[str]:
    return [word for box in boxes for one in letterboxed.solve(box).solutions[:1] for word in one]


def first_look_up() -> Timings:
    timings = Timings()
    timings.time(define, "milestones")
    return timings


def look_up(words: Sequence[str]) -> Timings:
    timings = Timings()
    found = [lines for word in words if (lines := timings.time(define, word))]
    by_affix = sum(" + " in lines[0].partition(": ")[0] for lines in found)
    timings.remark = (
        f"{len(found) / len(words):.1%} are defined, {by_affix / len(words):.1%} by an affix"
    )
    return timings
