"""When a player's letters lead to no solution: whether they are to blame, and which."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from solvers.crossword import fast
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.diagnosis import shortage
from solvers.crossword.fast.problem import Problem
from solvers.crossword.puzzle import Cell, Letters
from solvers.crossword.result import Placement
from solvers.search import OutOfTime


class Mistakes(NamedTuple):
    is_solvable: bool | None
    """Whether the puzzle has a solution without the entries; None if time ran out."""
    wrong: tuple[Cell, ...] = ()
    """The entries to clear. Empty if time ran out before they were all found."""


def first_solution(problem: Problem, search: CrosswordSearch) -> list[Placement] | None:
    if shortage(problem):
        return None
    return next(fast.solutions(problem, search), None)


def find_mistakes(problem: Problem, search: CrosswordSearch, doubtful: Iterable[Cell]) -> Mistakes:
    """For a problem proved to have no solution with its entries. The `doubtful` give way first."""
    givens, is_solvable = problem.puzzle.givens, None
    if problem.letters == givens:
        return Mistakes(False)
    with suppress(OutOfTime):
        kept = _try_keeping(givens, problem, search)
        if kept is None:
            return Mistakes(False)
        is_solvable = True
        kept = _keep_more(kept, set(doubtful), problem, search)
        return Mistakes(True, tuple(sorted(problem.letters.keys() - kept.keys())))
    return Mistakes(is_solvable)


def _try_keeping(
    cells: Iterable[Cell], problem: Problem, search: CrosswordSearch
) -> Letters | None:
    """If a solution has the letters in these cells, all the letters that it agrees with."""
    trial = replace(problem, letters={cell: problem.letters[cell] for cell in cells})
    if (solution := first_solution(trial, search)) is None:
        return None
    answer = problem.puzzle.letters_of(fill_of(solution))
    return {cell: letter for cell, letter in problem.letters.items() if answer[cell] == letter}


def _keep_more(
    kept: Letters, doubtful: set[Cell], problem: Problem, search: CrosswordSearch
) -> Letters:
    """Add the entries a batch at a time, halving each batch that leaves no solution."""
    entered = problem.letters.keys()
    batches = [sorted(entered & doubtful), sorted(entered - doubtful)]
    while batches:
        batch = [cell for cell in batches.pop() if cell not in kept]
        if batch and (more := _try_keeping([*kept, *batch], problem, search)):
            kept = more
        elif half := len(batch) // 2:
            batches += batch[half:], batch[:half]
    return kept
