"""A solution to copy jump by jump. Its link holds the jumps, so it needs no search."""

from dataclasses import dataclass
from typing import NamedTuple

from app.puzzles.peg.drawing import Pegs
from app.puzzles.peg.purges import Part, parts
from app.puzzles.peg.state import Jumps, State
from app.validation import WholeNumber
from solvers import PuzzleError
from solvers.peg import Hole, Jump, Puzzle, jumped_hole, patterns_in


class FollowState(State):
    jumps: Jumps = ()
    """From the position that Solve works on. `step` of them have been made."""
    patterns: bool = False
    """Whether to name and light the purges among them."""
    turn: WholeNumber = 0
    mirror: bool = False


class Cue(NamedTuple):
    """One jump, before it is made."""

    number: int
    jump: Jump
    before: Puzzle
    mover: Hole
    taken: Hole
    """The two pegs, each known by the hole in which it stood at the start."""
    part: Part | None = None

    @property
    def over(self) -> Hole:
        return jumped_hole(self.jump)


@dataclass(frozen=True)
class Walkthrough:
    start: Puzzle
    cues: list[Cue]
    end: Puzzle

    @classmethod
    def read(cls, start: Puzzle, state: FollowState) -> "Walkthrough":
        if not state.jumps:
            raise PuzzleError("This link has no jumps to follow. Solve a position to get some.")
        position, pegs, cues = start, Pegs(start.pegs), []
        for number, name in enumerate(state.jumps, 1):
            try:
                after = position.after(jump := start.board.jump_named(name))
            except PuzzleError as error:
                raise PuzzleError(f"Jump {number} of this link is wrong. {error}") from None
            mover, taken = pegs.origin_of(jump[0]), pegs.origin_of(jumped_hole(jump))
            cues.append(Cue(number, jump, position, mover, taken))
            pegs.jump(jump)
            position = after
        if state.patterns:
            found = parts(patterns_in(start, [cue.jump for cue in cues]))
            each = [part for part in found for _ in part.pattern.jumps]
            cues = [cue._replace(part=part) for cue, part in zip(cues, each, strict=True)]
        return cls(start, cues, position)

    def pegs_after(self, step: int) -> Pegs:
        return Pegs(self.start.pegs, [cue.jump for cue in self.cues[:step]]).at_rest()
