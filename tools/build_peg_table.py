"""Build the table of the central game: `python -m tools.build_peg_table`.

Takes about six minutes and about 1 GB. `solvers/peg/fast/central_game.py` describes what it holds.
"""

from collections.abc import Iterator
from functools import cache
from operator import xor
from typing import NamedTuple, TypeAlias

from solvers.peg.board import ENGLISH, Hole, Jump, jumped_hole
from solvers.peg.fast import central_game

Key: TypeAlias = int
Images: TypeAlias = tuple[int, ...]
"""A set of holes in each of the eight orientations. The smallest is its key."""

HOLES = sorted(ENGLISH.holes)
FULL = (1 << len(HOLES)) - 1
MIDDLE = len(HOLES) // 2 + 1
"""The complement of a position with this many pegs has one peg fewer."""
HALF = 17  # bits; the images of each half of a key are cached


def images_of_holes(*holes: Hole) -> Images:
    return tuple(sum(bit[hole] for hole in holes) for bit in central_game.orientations())


@cache
def _images_of_part(part: int) -> Images:
    return images_of_holes(*(hole for index, hole in enumerate(HOLES) if part >> index & 1))


def images_of(key: Key) -> Images:
    low = key & (1 << HALF) - 1
    return tuple(map(xor, _images_of_part(low), _images_of_part(key ^ low)))


class KeyJump(NamedTuple):
    line: Key
    pegs: Key
    """What the line must hold."""
    start: Key
    line_images: Images
    landing_images: Images


def key_jump(jump: Jump) -> KeyJump:
    line = images_of_holes(*jump, jumped_hole(jump))
    start, landing = map(images_of_holes, jump)
    return KeyJump(line[0], line[0] ^ landing[0], start[0], line, landing)


JUMPS = [key_jump(jump) for jump in ENGLISH.jumps]


def children(key: Key) -> Iterator[Key]:
    images = images_of(key)
    return (min(map(xor, images, flip)) for line, pegs, _, flip, _ in JUMPS if key & line == pegs)


def complement(key: Key) -> Key:
    return FULL ^ max(images_of(key))


def winning_layers() -> dict[int, set[Key]]:
    """By number of pegs, the positions that lie on a solution."""
    most = len(central_game.START.pegs)
    reached = {most: {central_game.key(central_game.START.pegs)}}
    for pegs in range(most - 1, MIDDLE - 1, -1):
        reached[pegs] = {child for key in reached[pegs + 1] for child in children(key)}
        print(f"{pegs} pegs: {len(reached[pegs]):,} positions reached", flush=True)

    # A position can reach the goal exactly when the start can reach its complement.
    finishing = set(map(complement, reached[MIDDLE]))
    winning = {MIDDLE: {key for key in reached[MIDDLE] if not finishing.isdisjoint(children(key))}}
    for pegs in range(MIDDLE, most + 1):
        exchanged = winning[len(HOLES) - pegs] = set(map(complement, winning[pegs]))
        if pegs < most:
            parents = {complement(child) for key in exchanged for child in children(key)}
            winning[pegs + 1] = parents & reached[pegs + 1]
    return winning


def fewest_moves(winning: dict[int, set[Key]]) -> dict[Key, int]:
    """Work up from the goal. A jump is free if its peg can begin a shortest finish next."""
    moves = dict.fromkeys(winning[1], 0)
    openers = dict.fromkeys(winning[1], 0)  # the pegs that can begin a shortest finish
    for pegs in range(2, len(HOLES)):
        for key in winning[pegs]:
            costs = list(_costs_by_peg(key, moves, openers))
            moves[key] = fewest = min(costs)[0]
            openers[key] = sum({peg for cost, peg in costs if cost == fewest})
    return moves


def _costs_by_peg(
    key: Key, moves: dict[Key, int], openers: dict[Key, int]
) -> Iterator[tuple[int, int]]:
    images = images_of(key)
    for line, pegs, start, flip, landings in JUMPS:
        if key & line == pegs:
            child_images = list(map(xor, images, flip))
            if (child := min(child_images)) in moves:
                runs_on = openers[child] & landings[child_images.index(child)]
                yield moves[child] + (not runs_on), start


def main() -> None:
    winning = winning_layers()
    moves = fewest_moves(winning)
    entries = {
        key: (moves[key], moves[complement(key)])
        for pegs in range(1, MIDDLE)
        for key in winning[pegs]
    }
    central_game.PATH.write_bytes(central_game.pack(entries))
    print(f"{len(entries):,} entries, {central_game.PATH.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
