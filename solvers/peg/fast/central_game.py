"""The winning positions of the central game, each with the fewest moves that finish it.

`tools/build_peg_table.py` makes the table. A position is in it if it lies on some solution of
the English board from centre to centre. So presence proves a win; absence proves a loss only
for a position that was reached from that start.

Playing a solution backwards with pegs and holes exchanged gives another solution, so a
position is in the table exactly when its complement is. Only the one with fewer pegs is
stored, in the smallest of its eight orientations, with the moves for both.
"""

import zlib
from array import array
from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from sys import byteorder

from solvers.peg.board import ENGLISH, Goal, Hole
from solvers.peg.fast.symmetry import symmetries
from solvers.peg.puzzle import Puzzle

PATH = Path(__file__).with_name("central_game.zlib")
START = Puzzle(ENGLISH, ENGLISH.holes - {ENGLISH.centre})
_KEY_BYTES = 5
_WORD_BYTES = 8


def covers(puzzle: Puzzle, goal: Goal) -> bool:
    """Whether this is the table's board and goal."""
    return puzzle.board == ENGLISH and goal == ENGLISH.centre


def moves_to_win(pegs: frozenset[Hole]) -> int | None:
    """The fewest moves that leave one peg in the centre; None if the position is not listed."""
    keys, own_moves, complement_moves = _load()
    complemented = len(pegs) > len(ENGLISH.holes) // 2
    wanted = key(ENGLISH.holes - pegs if complemented else pegs)
    index = bisect_left(keys, wanted)
    if index == len(keys) or keys[index] != wanted:
        return None
    return (complement_moves if complemented else own_moves)[index]


def key(pegs: frozenset[Hole]) -> int:
    """The same number for all orientations of a position."""
    return min(sum(map(bit.__getitem__, pegs)) for bit in orientations())


@cache
def orientations() -> list[dict[Hole, int]]:
    """For each symmetry, the bit of a key to which it sends each hole."""
    bit = {hole: 1 << index for index, hole in enumerate(sorted(ENGLISH.holes))}
    return [
        {hole: bit[image] for hole, image in symmetry.items()} for symmetry in symmetries(ENGLISH)
    ]


def pack(moves: dict[int, tuple[int, int]]) -> bytes:
    """The gaps between sorted keys, one byte of them at a time, then the two move counts."""
    keys = sorted(moves)
    gaps = [after - before for before, after in pairwise([0, *keys])]
    planes = [bytes(gap >> 8 * place & 0xFF for gap in gaps) for place in range(_KEY_BYTES)]
    planes += [bytes(moves[key][side] for key in keys) for side in range(2)]
    return zlib.compress(b"".join(planes), zlib.Z_BEST_COMPRESSION)


@cache
def _load() -> tuple["array[int]", bytes, bytes]:
    data = zlib.decompress(PATH.read_bytes())
    count = len(data) // (_KEY_BYTES + 2)
    *gap_planes, own_moves, complement_moves = (
        data[start : start + count] for start in range(0, len(data), count)
    )
    words = bytearray(count * _WORD_BYTES)
    for place, plane in enumerate(gap_planes):
        words[place::_WORD_BYTES] = plane
    gaps = array("Q", words)
    if byteorder == "big":
        gaps.byteswap()
    return array("Q", accumulate(gaps)), own_moves, complement_moves
