"""Fill-ins, uniqueness included, beside CP-SAT: `python -m benchmarks.crossword [DATA]`."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter
from typing import TypeAlias

from benchmarks import crossword_cases
from benchmarks.crossword_cases import Case
from benchmarks.harness import (
    Timings,
    WrongAnswer,
    best_of_three,
    duration,
    has_peer,
    measure,
    print_heading,
    print_ratio,
    require,
)
from solvers import PuzzleError, crossword
from solvers.crossword import CrosswordResult, Puzzle
from solvers.crossword.checker import check

TIME_LIMIT = 10.0
HARD_TIME_LIMIT = 30.0
_PEER = "CP-SAT, table model, one worker"

_Listener: TypeAlias = Callable[[CrosswordResult], None]


def run(data: Path | None) -> None:
    with_peer = has_peer("ortools")
    if data:
        _check_refusals(data)
    _compare(
        "Fill-ins, " + ("public files" if data else "from the generator"),
        crossword_cases.everyday(data),
        with_peer,
    )
    compare_hard("Hard fill-ins", crossword_cases.generated(), with_peer)
    print_heading("Fill-ins of digits, as they grow")
    for label, case in {
        "15×15": crossword_cases.numbers(1),
        "15×15, ten times the words": crossword_cases.numbers(1, words_per_slot=10),
        "47×47, ten times the cells": crossword_cases.numbers(3),
    }.items():
        measure(label, time_ours, [case] * 3)


def _compare(title: str, cases: Sequence[Case], with_peer: bool) -> None:
    print_heading(title)
    ours = measure("Unpuzzle, best of three", best_of_three, time_ours, cases)
    if with_peer:
        print_ratio(ours, measure(f"{_PEER}, best of three", best_of_three, time_peer, cases))


def compare_hard(title: str, cases: Sequence[Case], with_peer: bool) -> None:
    print_heading(f"{title}, {HARD_TIME_LIMIT:.0f} s each")
    measure("Unpuzzle", time_ours, cases, True)
    if with_peer:
        measure(_PEER, time_peer, cases, True)


def time_ours(cases: Sequence[Case], are_hard: bool = False) -> Timings:
    def solve(puzzle: Puzzle, limit: float, on_impossible: _Listener) -> CrosswordResult:
        return crossword.solve(puzzle, time_limit=limit, on_impossible=on_impossible)

    return _time(solve, cases, are_hard)


def time_peer(cases: Sequence[Case], are_hard: bool = False) -> Timings:
    from benchmarks import crossword_peer

    return _time(lambda puzzle, limit, _: crossword_peer.solve(puzzle, limit), cases, are_hard)


def _time(
    solve: Callable[[Puzzle, float, _Listener], CrosswordResult],
    cases: Sequence[Case],
    are_hard: bool,
) -> Timings:
    limit = HARD_TIME_LIMIT if are_hard else TIME_LIMIT
    verdict_times: list[float] = []

    def note_the_time(_: CrosswordResult) -> None:
        verdict_times.append(perf_counter())

    solve(crossword.parse(crossword.EXAMPLES["starter"].text), limit, note_the_time)  # to warm up
    timings, decided, items = Timings(), 0, []
    for case in cases:
        started = perf_counter()
        result = timings.time(solve, case.puzzle, limit, note_the_time)
        _judge(case, result)
        decided += result.status == "impossible" or result.unique is not None
        outcome = _outcome(result, timings.seconds[-1])
        if verdict_times:
            outcome = f"{_outcome(result, verdict_times.pop() - started)}; with the reason, "
            outcome += duration(timings.seconds[-1])
        items.append(f"\n    {f'{case.description} ({case.name})':<60}{outcome}")
    timings.remark = f"{decided} decided" + "".join(items if are_hard else ())
    return timings


def _outcome(result: CrosswordResult, seconds: float) -> str:
    if result.status == "undecided":
        return "undecided"
    if result.status == "impossible":
        return f"impossible in {duration(seconds)}"
    if result.unique is None:
        return "solved, uniqueness undecided"
    return f"{'one solution' if result.unique else 'several solutions'} in {duration(seconds)}"


def _judge(case: Case, result: CrosswordResult) -> None:
    if result.status == "undecided":
        return
    require((result.status == "solved") == case.solvable, f"{case.name} is not {result.status}")
    if None not in (case.unique, result.unique):
        require(case.unique == result.unique, f"{case.name}: unique is not {result.unique}")
    for grid in result.solutions or filter(None, [result.grid]):
        check(case.puzzle, grid)
    if result.exhaustive:
        ours = {"".join(grid[r][c] for r, c in case.puzzle.cells) for grid in result.solutions}
        for answer in case.answers:
            rows = answer.upper().splitlines()
            published = "".join(rows[r][c] for r, c in case.puzzle.cells)
            require(published in ours, f"{case.name} lacks its published answer")


def _check_refusals(data: Path) -> None:
    for path, cause in crossword_cases.refusals(data).items():
        try:
            crossword.solve(crossword.parse(path.read_bytes()))
        except PuzzleError as error:
            require(cause in str(error), f"{path.name} is refused for the wrong reason: {error}")
        else:
            raise WrongAnswer(f"{path.name} should be refused")


if __name__ == "__main__":
    run(Path(sys.argv[1]) if sys.argv[1:] else None)
