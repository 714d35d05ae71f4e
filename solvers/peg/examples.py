"""Well-known problems, all solvable."""

from typing import NamedTuple

from solvers.peg import board as boards
from solvers.peg.board import ENGLISH, TITLES, Board, Goal
from solvers.peg.puzzle import Puzzle


class Preset(NamedTuple):
    title: str
    puzzle: Puzzle
    goal: Goal


def _single_vacancy(board: Board, vacancy: str, goal: str) -> Preset:
    pegs = board.holes - {board.hole_named(vacancy)}
    return Preset(TITLES[board], Puzzle(board, pegs), board.hole_named(goal))


def _pattern(title: str, pegs: str) -> Preset:
    holes = frozenset(map(ENGLISH.hole_named, pegs.split()))
    return Preset(title, Puzzle(ENGLISH, holes), ENGLISH.centre)


PRESETS = {
    "english": _single_vacancy(ENGLISH, "d4", "d4"),
    "french": _single_vacancy(boards.FRENCH, "d3", "d5"),
    "wiegleb": _single_vacancy(boards.WIEGLEB, "e5", "e5"),
    "diamond41": _single_vacancy(boards.DIAMOND_41, "d2", "f2"),
    "asymmetric39": _single_vacancy(boards.ASYMMETRIC_39, "d5", "d5"),
    "triangle15": _single_vacancy(boards.TRIANGLE_15, "a1", "a1"),
    "triangle21": _single_vacancy(boards.TRIANGLE_21, "a1", "a1"),
    "cross": _pattern("Cross", "d2 c3 d3 e3 d4 d5"),
    "plus": _pattern("Plus", "d2 d3 b4 c4 d4 e4 f4 d5 d6"),
    "fireplace": _pattern("Fireplace", "c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4"),
    "pyramid": _pattern("Pyramid", "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5"),
    "arrow": _pattern("Arrow", "d1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7"),
    "diamond": _pattern(
        "Diamond", "d1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7"
    ),
}
