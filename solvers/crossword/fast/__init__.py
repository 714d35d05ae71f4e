"""The `fast` strategy: propagation over bitsets, and a search that learns where to look."""

from collections.abc import Iterator

from solvers.crossword.fast import autofill
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.fill_in import FillInEngine
from solvers.crossword.fast.problem import Problem
from solvers.crossword.result import Placement


def solutions(problem: Problem, search: CrosswordSearch) -> Iterator[list[Placement]]:
    """Every solution at least once, the first as soon as possible."""
    graph = CrossingGraph(problem, search)
    if problem.word_list is None:
        return FillInEngine(graph, search).solutions()
    return autofill.any_fills(graph, search)


def best_solutions(problem: Problem, search: CrosswordSearch) -> Iterator[list[Placement]]:
    """Every solution at least once; in an autofill, one that is worth keeping first."""
    if problem.word_list is None:
        return solutions(problem, search)
    return autofill.best_fills(CrossingGraph(problem, search), search)
