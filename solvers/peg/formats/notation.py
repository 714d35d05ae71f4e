"""Write a solution down, as moves or as boards."""

from collections.abc import Iterable

from solvers.peg.board import Hole, Jump
from solvers.peg.puzzle import Puzzle, positions


def runs(jumps: Iterable[Jump]) -> list[list[Hole]]:
    """The holes visited in each move. A move is a run of jumps by one peg."""
    visited: list[list[Hole]] = []
    for start, landing in jumps:
        if not visited or visited[-1][-1] != start:
            visited.append([start])
        visited[-1].append(landing)
    return visited


def moves(puzzle: Puzzle, jumps: Iterable[Jump]) -> list[str]:
    """`d2-d4` for one jump, `d2-d4-f4` for a run."""
    return ["-".join(map(puzzle.board.hole_name, run)) for run in runs(jumps)]


def boards_text(puzzle: Puzzle, jumps: Iterable[Jump]) -> str:
    """The start and the board after each jump, with blank lines between."""
    return "\n\n".join(position.to_text() for position in positions(puzzle, jumps))
