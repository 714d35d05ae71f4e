"""Advice during a game: which jumps win, and which one lost."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from solvers.peg import fast
from solvers.peg.board import Goal, Jump
from solvers.peg.fast import central_game
from solvers.peg.fast.clock import PegSearch
from solvers.peg.puzzle import GoalOption, Puzzle, positions, read_goal
from solvers.search import DEFAULT_TIME_LIMIT, Observer, OutOfTime

_FIRST_TURN_SECONDS = 0.1
_TURN_GROWTH = 8


@dataclass(frozen=True)
class Mistake:
    verdict: Literal["mistake", "lost_from_start", "not_lost", "undecided"]
    index: int | None = None
    """For `mistake`: which of the jumps played lost the game, counted from 0."""
    winning_jump: Jump | None = None
    """What would have won instead; for `not_lost`, what wins now, unless the game is over."""


def known_verdicts(
    start: Puzzle, played: Sequence[Jump], goal: GoalOption = None
) -> dict[Jump, bool] | None:
    """Whether each legal jump after `played` wins; None unless this is the central game."""
    puzzle = positions(start, played)[-1]
    if not _is_central_game(start, read_goal(start, goal)):
        return None
    return {jump: _is_listed(puzzle.after(jump)) for jump in puzzle.legal_jumps()}


def coach(
    puzzle: Puzzle,
    goal: GoalOption = None,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    observer: Observer | None = None,
) -> dict[Jump, bool | None]:
    """Whether each legal jump wins, by search; None where time ran out."""
    target = read_goal(puzzle, goal)
    search = PegSearch(time_limit, observer)
    verdicts: dict[Jump, bool | None] = dict.fromkeys(puzzle.legal_jumps())
    # Turns start short, so that a hard jump cannot take the time that an easy one needs.
    turn, last_round = _FIRST_TURN_SECONDS, False
    while not last_round and (waiting := [jump for jump in verdicts if verdicts[jump] is None]):
        last_round = 2 * turn * len(waiting) >= search.seconds_left or len(waiting) == 1
        for place, jump in enumerate(waiting):
            seconds = search.seconds_left / (len(waiting) - place) if last_round else turn
            with suppress(OutOfTime), search.leaving(search.seconds_left - seconds):
                verdicts[jump] = isinstance(fast.decide(puzzle.after(jump), target, search), list)
        turn *= _TURN_GROWTH
    return verdicts


def first_mistake(
    start: Puzzle,
    played: Sequence[Jump],
    goal: GoalOption = None,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    observer: Observer | None = None,
) -> Mistake:
    """The jump that turned a game that could be won into one that cannot."""
    target = read_goal(start, goal)
    search = PegSearch(time_limit, observer)
    by_table = _is_central_game(start, target)
    # Backwards, because positions with few pegs are the quickest to refute.
    for index, puzzle in reversed(list(enumerate(positions(start, played)))):
        try:
            way = _listed_way(puzzle) if by_table else fast.decide(puzzle, target, search)
        except OutOfTime:
            return Mistake("undecided")
        if isinstance(way, list):
            if index == len(played):
                return Mistake("not_lost", None, way[0] if way else None)
            return Mistake("mistake", index, way[0])
    return Mistake("lost_from_start")


def _is_central_game(start: Puzzle, goal: Goal) -> bool:
    return start == central_game.START and central_game.covers(start, goal)


def _is_listed(puzzle: Puzzle) -> bool:
    return central_game.moves_to_win(puzzle.pegs) is not None


def _listed_way(puzzle: Puzzle) -> list[Jump] | None:
    """The winning jumps from a position of the central game; None if it is lost."""
    if not _is_listed(puzzle):
        return None
    return [jump for jump in puzzle.legal_jumps() if _is_listed(puzzle.after(jump))]
