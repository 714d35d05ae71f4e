"""Why a goal cannot be reached, in words that a player can follow."""

from contextlib import suppress
from dataclasses import dataclass

from solvers.peg.board import Board, Goal, Hole
from solvers.peg.checker import check_pagoda
from solvers.peg.fast.bitboard import Position, bitboard
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.pagoda_finder import MOST_HOLES, PagodaFinder
from solvers.peg.puzzle import Puzzle
from solvers.search import OutOfTime
from solvers.text import counted, listed

_MOST_HOLES_NAMED = 9
_HEAVIEST_SHOWN = 99


@dataclass(frozen=True)
class Refutation:
    reason: str
    pagoda: dict[Hole, int] | None = None


def wrong_class(board: Board, open_holes: list[Hole]) -> Refutation:
    if not open_holes:
        verdict = "This one’s class holds no position with a single peg."
    elif len(open_holes) <= _MOST_HOLES_NAMED:
        names = listed([board.hole_name(hole) for hole in open_holes], "or")
        verdict = f"In this one’s class, a last peg can stand only at {names}."
    else:
        verdict = f"This one’s class allows {len(open_holes)} other holes, but not the goal."
    return Refutation(
        "Every jump changes three holes in a line, so a position keeps an odd-and-even pattern, "
        f"its position class, for the whole game. {verdict}"
    )


def searched_out(board: Board, goal: Goal) -> Refutation:
    where = "" if goal == "any" else f" at {board.hole_name(goal)}"
    return Refutation(f"Every line of play was searched, and none leaves just one peg{where}.")


def no_way(puzzle: Puzzle, goal: Goal, ends: list[Position], search: PegSearch) -> Refutation:
    """The simplest reason for a position that search has shown to be lost."""
    if not puzzle.legal_jumps():
        return Refutation(f"No jump is possible, with {counted(len(puzzle.pegs), 'peg')} left.")
    return _outweighed(puzzle, goal, ends, search) or searched_out(puzzle.board, goal)


def _outweighed(
    puzzle: Puzzle, goal: Goal, ends: list[Position], search: PegSearch
) -> Refutation | None:
    """A proof by one pagoda count, which a player can check, if there is one in small numbers."""
    bits, weights = bitboard(puzzle.board), None
    if len(bits.bit) <= MOST_HOLES:
        with suppress(OutOfTime):
            weights = PagodaFinder(bits, ends, search).refute(bits.position_of(puzzle.pegs))
    if weights is None or max(map(abs, weights)) > _HEAVIEST_SHOWN:
        return None
    pagoda = dict(zip(bits.bit, weights, strict=True))
    check_pagoda(puzzle.board, pagoda)
    total = sum(pagoda[hole] for hole in puzzle.pegs)
    needed = min(pagoda[hole] for hole in bits.holes_of(sum(ends)))
    last_peg = (
        f"in any hole that the position class allows would count at least {needed}"
        if goal == "any"
        else f"at {puzzle.board.hole_name(goal)} would count {needed}"
    )
    return Refutation(
        "A pagoda count rules it out. The holes can be numbered so that no jump raises the total "
        f"under the pegs. These pegs add up to {total}, but a last peg {last_peg}.",
        pagoda,
    )
