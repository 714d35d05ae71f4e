"""Judge a solution or a pagoda by the rules alone, with no logic of the searches."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from solvers.peg.board import Board
from solvers.peg.puzzle import Puzzle, usual_goal


def check(
    puzzle: Puzzle, jumps: Iterable[Sequence[Sequence[int]]], goal: Sequence[int] | str | None
) -> None:
    """Raise `ValueError` unless the jumps are legal and leave one peg, at the goal."""
    pegs = replay(puzzle, jumps)
    if len(pegs) != 1:
        raise ValueError(f"{len(pegs)} pegs are left, not one.")
    wanted = usual_goal(puzzle) if goal is None else goal
    if wanted != "any" and tuple(wanted) not in pegs:
        raise ValueError(f"The last peg is at {pegs.pop()}, not at {tuple(wanted)}.")


def replay(puzzle: Puzzle, jumps: Iterable[Sequence[Sequence[int]]]) -> set[tuple[int, int]]:
    """The pegs that the jumps leave. Raises `ValueError` at the first illegal one."""
    spans = _spans(puzzle.board)
    pegs = set(puzzle.pegs)
    for number, ((row, column), (to_row, to_column)) in enumerate(jumps, 1):
        start, landing = (row, column), (to_row, to_column)
        over = (row + to_row) // 2, (column + to_column) // 2
        if (to_row - row, to_column - column) not in spans:
            raise ValueError(f"Jump {number} does not go two holes in a straight line.")
        if start not in pegs:
            raise ValueError(f"Jump {number} starts at {start}, where there is no peg.")
        if over not in pegs:
            raise ValueError(f"Jump {number} passes over {over}, where there is no peg.")
        if landing in pegs or landing not in puzzle.board.holes:
            raise ValueError(f"Jump {number} lands on {landing}, which is not an empty hole.")
        pegs -= {start, over}
        pegs.add(landing)
    return pegs


def check_pagoda(board: Board, weights: Mapping[tuple[int, int], int]) -> None:
    """Raise `ValueError` unless every hole has a weight, and no jump raises the pegs' total."""
    if weights.keys() != board.holes:
        raise ValueError("The weights are not those of this board's holes.")
    for (row, column), (down, right) in product(weights, _spans(board)):
        start = row, column
        over, landing = (row + down // 2, column + right // 2), (row + down, column + right)
        is_a_jump = over in weights and landing in weights
        if is_a_jump and weights[landing] > weights[start] + weights[over]:
            raise ValueError(f"The jump from {start} to {landing} gains weight: not a pagoda.")


def _spans(board: Board) -> set[tuple[int, int]]:
    straight = {(0, 2), (0, -2), (2, 0), (-2, 0)}
    return straight | {(2, 2), (-2, -2)} if board.lattice == "triangle" else straight
