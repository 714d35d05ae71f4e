"""Peg solitaire: every recorded verdict, and each answer checked."""

import csv
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.harness import Timings, best_of_three, measure, print_heading, require
from solvers import peg
from solvers.peg.checker import check

VERDICTS = Path(__file__).parents[1] / "tests" / "data" / "peg"
_TIME_LIMIT = 30.0
_BACKTRACK_LIMIT = 4.0
_OPENINGS = 200
_LONGEST_LIMIT = 120.0


class Case(NamedTuple):
    puzzle: peg.Puzzle
    goal: peg.Goal
    solvable: bool | None
    """None where no verdict is on record."""


def run(data: Path | None) -> None:
    """The verdict files are the project's own, so `data` is not needed."""
    classic = [Case(*peg.PRESETS["english"][1:], solvable=True)]
    english = solvable_pairs("english")
    positions = _english_positions()

    print_heading("Peg solitaire: finding a solution")
    measure("the classic game, by search", _solve_all, classic * 20)
    measure("the classic game, `backtrack`", _solve_all, classic, _TIME_LIMIT, "backtrack")
    measure("the classic game in the fewest moves", _fewest_moves, classic[0])
    measure("solvable English pairs, best of three", best_of_three, _solve_all, english)
    measure("  the same, `backtrack`", _solve_all, english, _BACKTRACK_LIMIT, "backtrack")
    measure("solvable French pairs", _solve_all, solvable_pairs("french"))
    for board in ("wiegleb", "diamond41", "asymmetric39"):
        title = peg.PRESETS[board].title
        measure(f"solvable {title} pairs", _solve_all, solvable_pairs(board))
    measure("solvable English positions", _solve_all, [case for case in positions if case.solvable])

    print_heading("Peg solitaire: proving that there is none")
    dead = [case for case in positions if not case.solvable]
    measure("dead English positions", _solve_all, dead)
    by_class = _pairs("single_vacancy", lambda row: row["how_known"] == "position class")
    measure("pairs in the wrong class, with a best finish", _solve_all, by_class)
    measure("Diamond pairs in the right class", _solve_all, _pairs("single_vacancy", _is_hard))
    measure("all triangle pairs", _solve_all, _pairs("single_vacancy_triangle"))

    print_heading("Peg solitaire: games that the search was not tuned on")
    measure("English, five to ten random jumps in", _solve_all, _random_openings())
    _run_hardest()


def _run_hardest() -> None:
    print_heading(f"Peg solitaire: the hardest, {_LONGEST_LIMIT:.0f} s each")
    for case in _pairs("single_vacancy_open"):
        board = case.puzzle.board
        (vacancy,) = board.holes - case.puzzle.pegs
        goal = case.goal if case.goal == "any" else board.hole_name(case.goal)
        label = f"{board.name}, from {board.hole_name(vacancy)} to {goal}"
        measure(label, _solve_all, [case], _LONGEST_LIMIT)
    board = peg.parse("/".join(["X" * 15] * 15)).board
    full = Case(peg.Puzzle(board, board.holes - {board.centre}), "any", None)
    measure("15×15, one vacancy", _solve_all, [full], _LONGEST_LIMIT)
    scattered = Case(*peg.random_puzzle(1, "hard", board), solvable=True)
    measure("15×15, a hard random position", _solve_all, [scattered], _LONGEST_LIMIT)


def _random_openings() -> list[Case]:
    """The stage of a game at which a verdict takes longest."""
    random, cases = Random(3), []
    for _ in range(_OPENINGS):
        _, puzzle, goal = peg.PRESETS["english"]
        for _ in range(random.randint(5, 10)):
            if jumps := puzzle.legal_jumps():
                puzzle = puzzle.after(random.choice(sorted(jumps)))
        cases.append(Case(puzzle, goal, None))
    return cases


def _solve_all(
    cases: list[Case], time_limit: float = _TIME_LIMIT, strategy: str = "fast"
) -> Timings:
    timings, statuses = Timings(), Counter[str]()
    for puzzle, goal, solvable in cases:
        result = timings.time(peg.solve, puzzle, goal, strategy=strategy, time_limit=time_limit)
        statuses[result.status] += 1
        if result.status == "solved":
            check(puzzle, result.jumps, goal)
        if result.status == "undecided":
            require(time_limit != _TIME_LIMIT, f"undecided:\n{puzzle.to_text()}")
        elif solvable is not None:
            require(solvable == (result.status == "solved"), f"wrong:\n{puzzle.to_text()}")
    timings.remark = ", ".join(
        f"{count} timed out at {time_limit:.0f} s" if status == "undecided" else f"{count} {status}"
        for status, count in statuses.most_common()
    )
    return timings


def _fewest_moves(case: Case) -> Timings:
    timings = Timings()
    result = timings.time(peg.solve, case.puzzle, case.goal, objective="fewest_moves")
    check(case.puzzle, result.jumps, case.goal)
    timings.remark = f"{result.moves} moves, {'proved' if result.fewest_proved else 'not proved'}"
    return timings


def _rows(name: str) -> list[dict[str, str]]:
    with (VERDICTS / f"{name}.tsv").open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def _pairs(name: str, wanted: Callable[[dict[str, str]], bool] = bool) -> list[Case]:
    """Problems that start with one hole empty and end with one peg in a given hole."""
    return [
        Case(
            peg.parse(row["start_rows"], peg.PRESETS[row["board"]].puzzle.board.lattice),
            (int(row["goal_row"]), int(row["goal_col"])),
            {"solvable": True, "impossible": False, "unknown": None}[row["verdict"]],
        )
        for row in _rows(name)
        if wanted(row)
    ]


def solvable_pairs(board: str) -> list[Case]:
    return _pairs(
        "single_vacancy", lambda row: (row["board"], row["verdict"]) == (board, "solvable")
    )


def _is_hard(row: dict[str, str]) -> bool:
    return row["verdict"] == "impossible" and row["how_known"] != "position class"


def _english_positions() -> list[Case]:
    goals: dict[str, peg.Goal] = {"solvable_centre": (3, 3), "solvable_anywhere": "any"}
    return [
        Case(peg.parse(row["rows"]), goal, row[column] == "1")
        for name in ("english_positions", "english_edited", "named_starts")
        for row in _rows(name)
        for column, goal in goals.items()
        if column in row
    ]
