"""Refutations that no outside record confirms are proved again, by code that shares nothing."""

from math import inf

import pytest

from solvers import peg
from solvers.peg.checker import check_pagoda
from solvers.peg.fast import pagoda_stock
from solvers.peg.fast.bitboard import bitboard
from solvers.peg.fast.pagoda_filter import PagodaFilter
from tests.solvers.peg import reference
from tools import build_pagoda_stock

DIAMOND = peg.PRESETS["diamond41"].puzzle.board


def diamond_game(vacancy, goal):
    full = peg.Puzzle(DIAMOND, DIAMOND.holes)
    return (
        peg.Puzzle(DIAMOND, DIAMOND.holes - {peg.read_goal(full, vacancy)}),
        peg.read_goal(full, goal),
    )


@pytest.fixture
def pagodas_used(monkeypatch):
    """Of each pagoda that a filter holds when it makes children."""
    used = {}

    def watching(method):
        def watched(self, positions):
            used.update((tuple(one.weights.values()), one.weights) for one in self.bars)
            return method(self, positions)

        return watched

    for name in "passing", "children_by_line":
        monkeypatch.setattr(PagodaFilter, name, watching(getattr(PagodaFilter, name)))
    return used.values()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("vacancy", "goal"),
    [
        ("e1", "b6"),
        ("e1", "e9"),
        ("d2", "i5"),
        pytest.param("d2", "f8", marks=pytest.mark.thorough),
    ],
)
def test_a_diamond_refutation_is_proved_again_from_its_pagodas(vacancy, goal, pagodas_used):
    puzzle, goal = diamond_game(vacancy, goal)
    assert peg.solve(puzzle, goal, time_limit=inf).status == "impossible"
    assert pagodas_used
    for weights in pagodas_used:
        check_pagoda(DIAMOND, weights)
    assert reference.is_refuted(puzzle, goal, pagodas_used)


@pytest.mark.slow
def test_the_second_proof_refutes_lost_games_only():
    verdicts = set()
    for row in reference.rows("english_positions"):
        puzzle = peg.parse(row["rows"])
        if 10 <= len(puzzle.pegs) <= 12:
            is_lost = row["solvable_centre"] == "0"
            assert reference.is_refuted(puzzle, reference.CENTRE, [WEIGHTS]) == is_lost
            verdicts.add(is_lost)
    assert verdicts == {True, False}


def numbered(text):
    rows = [row.split() for row in text.split("/")]
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    return {hole: int(cell) for hole, cell in cells.items() if cell != "."}


WEIGHTS = numbered(
    ". . 0 0 0 . ./. . 0 1 0 . ./-1 1 0 1 0 1 -1/0 0 0 0 0 0 0/"
    "-1 1 0 1 0 1 -1/. . 0 1 0 . ./. . 0 0 0 . ."
)


def test_the_checker_passes_a_pagoda_and_no_near_miss():
    board = reference.CLASSIC.board
    check_pagoda(board, WEIGHTS)
    for hole in board.holes:
        for change in -1, 1:
            weights = WEIGHTS | {hole: WEIGHTS[hole] + change}
            gains = (
                weights[end] - weights[start] - weights[peg.jumped_hole((start, end))]
                for start, end in board.jumps
            )
            if max(gains) > 0:
                with pytest.raises(ValueError, match="gains weight"):
                    check_pagoda(board, weights)
            else:
                check_pagoda(board, weights)
    with pytest.raises(ValueError, match="not those of this board"):
        check_pagoda(DIAMOND, WEIGHTS)


def test_the_checker_knows_the_third_axis_of_a_triangle():
    weights = numbered("0/1 0/1 1 1")
    with pytest.raises(ValueError, match=r"from \(0, 0\) to \(2, 2\)"):
        check_pagoda(peg.parse("X/XX/XXO", "triangle").board, weights)


@pytest.mark.parametrize("preset", build_pagoda_stock.BOARDS)
def test_the_stock_holds_pagodas_wherever_the_board_lies(preset):
    holes = peg.PRESETS[preset].puzzle.board.holes
    board = peg.Board("square", frozenset((row + 1, column + 2) for row, column in holes))
    stock = pagoda_stock.stock(bitboard(board))
    assert len(stock) > 20
    for pagoda in stock:
        check_pagoda(board, pagoda.weights)


@pytest.mark.thorough
@pytest.mark.parametrize("preset", build_pagoda_stock.BOARDS)
def test_the_stock_is_what_its_tool_makes(preset):
    title = peg.PRESETS[preset].puzzle.board.name
    lines = pagoda_stock.PATH.read_text("utf-8").splitlines(keepends=True)
    shipped = [line for line in lines if line.startswith(f"{title}\t")]
    assert list(build_pagoda_stock.lines(preset)) == shipped
