"""When the goal is out of reach: the game that leaves the fewest pegs, on a small budget."""

from contextlib import suppress

from solvers.peg.board import Jump
from solvers.peg.fast.beam import Beam
from solvers.peg.fast.beam_scores import recipes
from solvers.peg.fast.bitboard import bitboard
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.position_batch import Batch
from solvers.peg.puzzle import Puzzle
from solvers.search import OutOfTime

# The budget, in positions made.
_LEAST_BUDGET = 20_000
_BUDGET_PER_PEG = 700
_WIDENING = 3


def best_finish(puzzle: Puzzle, fewest_possible: int, search: PegSearch) -> tuple[list[Jump], bool]:
    """The longest game found, and whether it is proved that none is longer."""
    bits = bitboard(puzzle.board)
    best = [bits.position_of(puzzle.pegs)]
    origin = Frontier(bits, (Batch.of(bits, best),))
    budget, width = max(_LEAST_BUDGET, _BUDGET_PER_PEG * len(puzzle.pegs)), 1
    with suppress(OutOfTime):
        for recipe in recipes():
            beam, cost = Beam(origin, recipe.score(bits, puzzle.pegs), width, search), 0
            while made := beam.advance(beam.frontier.children(search)):
                cost += made
            best = max(best, beam.frontier.path_to(beam.frontier.edge[0]), key=len)
            if not beam.dropped or best[-1].bit_count() <= fewest_possible:
                return bits.jumps_along(best), True
            budget, width = budget - cost, width * _WIDENING
            if cost * _WIDENING > budget:
                break
    return bits.jumps_along(best), False
