"""A position, and the rules of the game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from solvers.errors import PuzzleError, quoted
from solvers.peg.board import ENGLISH, TITLES, WIEGLEB, Board, Goal, Hole, Jump, jumped_hole
from solvers.text import Reading

GoalOption = Sequence[int] | str | None
"""A goal as callers give it: row and column, a hole's name, `any`, or None for the usual one."""


@dataclass(frozen=True)
class Puzzle:
    board: Board
    pegs: frozenset[Hole]
    notices: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """Sentences on how the text was read."""
    other_readings: tuple[Reading, ...] = field(default=(), compare=False, repr=False)
    """If `parse` had to guess, what else the text may mean."""

    def __post_init__(self) -> None:
        if not self.pegs:
            raise PuzzleError("This board has no pegs.")
        if stray := self.pegs - self.board.holes:
            raise PuzzleError(f"There is no hole for the peg at {quoted(min(stray))}.")

    def to_text(self) -> str:
        """A line for each row: `X` is a peg, `O` an empty hole and `-` no hole."""
        symbols = dict.fromkeys(self.board.holes, "O") | dict.fromkeys(self.pegs, "X")
        return "\n".join(
            "".join(symbols.get((row, column), "-") for column in range(self.board.columns))
            for row in range(self.board.rows)
        )

    def legal_jumps(self) -> list[Jump]:
        return [
            (start, landing)
            for start, landing in self.board.jumps
            if start in self.pegs
            and landing not in self.pegs
            and jumped_hole((start, landing)) in self.pegs
        ]

    @property
    def is_full(self) -> bool:
        """Whether a peg must be lifted before the game can start."""
        return len(self.pegs) == len(self.board.holes) > 1

    def is_won(self, goal: Goal) -> bool:
        return len(self.pegs) == 1 and goal in ("any", *self.pegs)

    def after(self, jump: Jump) -> "Puzzle":
        """The position that a jump leaves."""
        start, landing = jump = _as_jump(self.board, jump)
        over, name = jumped_hole(jump), self.board.hole_name
        if start not in self.pegs:
            fault = f"there is no peg at {name(start)}"
        elif jump not in self.board.jumps:
            fault = "a peg jumps in a straight line, over one hole and into the next"
        elif over not in self.pegs:
            fault = f"there is no peg at {name(over)} to jump over"
        elif landing in self.pegs:
            fault = f"{name(landing)} is not empty"
        else:
            return Puzzle(self.board, self.pegs - {start, over} | {landing})
        raise PuzzleError(f"{name(start)}-{name(landing)} is not a legal jump: {fault}.")


def positions(start: Puzzle, jumps: Iterable[Jump]) -> list[Puzzle]:
    """The start, and the position after each jump."""
    history = [start]
    for jump in jumps:
        history.append(history[-1].after(jump))
    return history


def usual_goal(puzzle: Puzzle) -> Goal:
    """The centre on the English and Wiegleb boards, known for that game; elsewhere any hole."""
    board = puzzle.board
    return board.centre if board.name in (TITLES[ENGLISH], TITLES[WIEGLEB]) else "any"


def read_goal(puzzle: Puzzle, goal: GoalOption) -> Goal:
    """From a hole, a hole's name such as `d4`, `"any"`, or None for the board's usual goal.

    That is the centre on the English and Wiegleb boards, and any hole elsewhere.
    """
    if goal is None:
        return usual_goal(puzzle)
    if isinstance(goal, str):
        return "any" if goal.strip().lower() == "any" else puzzle.board.hole_named(goal)
    return _as_hole(puzzle.board, goal, "goal")


def _as_hole(board: Board, value: object, role: str) -> Hole:
    match value:
        case [row, column] if type(row) is type(column) is int:
            if (row, column) in board.holes:
                return row, column
            raise PuzzleError(
                f"The {role} {quoted(value)} is not a hole of this board. "
                "Rows and columns count from 0 at the top left."
            )
    raise PuzzleError(f"The {role} must be a row and a column, not {quoted(value)}.")


def _as_jump(board: Board, value: object) -> Jump:
    match value:
        case [start, landing]:
            return _as_hole(board, start, "jump's start"), _as_hole(board, landing, "jump's end")
    raise PuzzleError(f"A jump is two holes, from and to, not {quoted(value)}.")
