"""Random positions, solvable because they are made by playing backwards from the goal."""

from random import Random

from solvers.errors import PuzzleError, quoted, require_choice
from solvers.peg.board import ENGLISH, Board, Goal
from solvers.peg.fast.bitboard import Bitboard, Position, bitboard
from solvers.peg.puzzle import Puzzle, usual_goal

DIFFICULTIES = {"easy": 0.25, "medium": 0.45, "hard": 0.7}
"""The share of the holes that get a peg."""
_MOST_JUMPS = 600  # over all attempts; a backward game can get stuck short of its target


def random_puzzle(seed: int, difficulty: str, board: Board = ENGLISH) -> tuple[Puzzle, Goal]:
    """A solvable position and its goal. The same arguments always give the same position."""
    require_choice("difficulty", difficulty, DIFFICULTIES)
    if type(seed) is not int:
        raise PuzzleError(f"The seed must be a whole number, not {quoted(seed)}.")
    if not board.jumps:
        raise PuzzleError("This board has no three holes in a line, so no jump is possible.")
    bits, random = bitboard(board), Random(seed)
    goal = usual_goal(Puzzle(board, board.holes))
    finishes = [bits.bit[landing] for _, landing in board.jumps if goal in ("any", landing)]
    wanted = max(2, round(len(board.holes) * DIFFICULTIES[difficulty]))
    attempts = (
        _play_backwards(bits, _pick(random, finishes), wanted, random)
        for _ in range(_MOST_JUMPS // wanted)
    )
    return Puzzle(board, bits.holes_of(max(attempts, key=int.bit_count))), goal


def _play_backwards(bits: Bitboard, position: Position, pegs: int, random: Random) -> Position:
    while position.bit_count() < pegs and (parents := bits.parents(position)):
        position = _pick(random, sorted(parents))
    return position


def _pick(random: Random, choices: list[Position]) -> Position:
    # Unlike `choice`, `random` is promised to give the same numbers in every Python version.
    return choices[int(random.random() * len(choices))]
