"""Choose the pagoda functions that `solvers/peg/fast/pagoda_stock.py` reads.

Seeded random games on each large preset board are searched twice. The first time, linear programs
find pagodas. The second time, the commonest of those compete, and the most often chosen are kept.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import inf
from random import Random

from solvers import peg
from solvers.peg.fast import pagoda_stock
from solvers.peg.fast.bitboard import Bitboard, Position, bitboard
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.pagoda_finder import Weights
from solvers.peg.fast.pagoda_stock import images
from solvers.peg.fast.pagoda_weighing import Pagoda
from solvers.peg.fast.position_class import open_holes
from solvers.peg.fast.two_ended_search import TwoEndedSearch

BOARDS = ("english", "french", "wiegleb", "diamond41", "asymmetric39")
_GAMES = 100
_LARGEST_LAYER = 8_000
_CANDIDATES, _KEPT = 150, 25


def games(preset: str) -> Iterator[tuple[Position, list[Position]]]:
    """Starts and their goals: a few random jumps into the preset's game, or another's."""
    _, puzzle, goal = peg.PRESETS[preset]
    bits, random = bitboard(puzzle.board), Random(preset)
    holes = list(bits.bit.values())
    while True:
        is_preset = random.random() < 0.7
        start = bits.position_of(puzzle.pegs) if is_preset else bits.full ^ random.choice(holes)
        for _ in range(random.randint(2, len(holes) // 3)):
            start = random.choice(sorted(bits.children([start])) or [start])
        allowed = open_holes(bits, start)
        ends = [goal] if is_preset and goal != "any" else allowed[: random.choice((1, 9))]
        if ends:
            yield start, [bits.bit[hole] for hole in ends]


def uses(preset: str, bits: Bitboard, stock: list[Pagoda]) -> Counter[Weights]:
    """In how many games each pagoda is chosen, up to symmetry."""
    counts = Counter[Weights]()
    for start, goals in islice(games(preset), _GAMES):
        search = TwoEndedSearch(bits, start, goals, PegSearch(inf))
        search.learner.stock = stock
        while not search.closed and len(search.narrower.edge) < _LARGEST_LAYER:
            search.advance()
        chosen = (tuple(pagoda.weights.values()) for pagoda in search.learner.pagodas)
        counts.update(sorted({min(images(bits, weights)) for weights in chosen}))
    return counts


def lines(preset: str) -> Iterator[str]:
    bits = bitboard(peg.PRESETS[preset].puzzle.board)
    found = uses(preset, bits, stock=[]).most_common(_CANDIDATES)
    candidates = [Pagoda(bits, image) for weights, _ in found for image in images(bits, weights)]
    for weights, _ in uses(preset, bits, candidates).most_common(_KEPT):
        yield f"{bits.board.name}\t{' '.join(map(str, weights))}\n"


def main() -> None:
    text = "".join(line for preset in BOARDS for line in lines(preset))
    pagoda_stock.PATH.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
