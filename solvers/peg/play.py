"""A game in play: the jumps made, and those taken back."""

from dataclasses import dataclass, replace
from functools import cached_property

from solvers.errors import PuzzleError
from solvers.peg.board import Goal, Jump
from solvers.peg.puzzle import Puzzle, positions


@dataclass(frozen=True)
class Game:
    """Each move returns a new game, with a `fault` if the move was refused."""

    start: Puzzle
    goal: Goal
    played: tuple[Jump, ...] = ()
    undone: tuple[Jump, ...] = ()
    """The jumps taken back, in the order in which they can be made again."""
    fault: str | None = None

    @cached_property
    def now(self) -> Puzzle:
        """The position. Raises `PuzzleError` if a jump among those played is not legal."""
        return positions(self.start, self.played)[-1]

    @property
    def won(self) -> bool:
        return self.now.is_won(self.goal)

    def jumped(self, name: str) -> "Game":
        """Make a jump such as `d2-d4`."""
        try:
            self.now.after(jump := self.start.board.jump_named(name))
        except PuzzleError as error:
            return replace(self, fault=str(error))
        return Game(self.start, self.goal, (*self.played, jump))

    def at(self, jumps: int) -> "Game":
        """Go back or forward to the moment after so many jumps."""
        line, jumps = self.played + self.undone, max(jumps, 0)
        return Game(self.start, self.goal, line[:jumps], line[jumps:])
