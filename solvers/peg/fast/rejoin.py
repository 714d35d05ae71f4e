"""Mend a solution after a player has left it: a narrow beam that steers back to it."""

from collections.abc import Sequence

from solvers.peg.fast.beam import Beam
from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.position_batch import Batch

_WIDTH = 60
_LOOKAHEAD = 3  # jumps; getting ahead of the solution is as good as keeping up with it


def rejoin(
    bits: Bitboard, start: Position, solution: list[Position], search: PegSearch
) -> list[Position] | None:
    """A solution from `start` that ends as this one does. None proves nothing."""
    with_pegs = {position.bit_count(): position for position in solution}

    def likeness(positions: Sequence[Position]) -> list[int]:
        pegs = positions[0].bit_count()
        level, ahead = with_pegs[pegs], with_pegs[max(1, pegs - _LOOKAHEAD)]
        return [-(one ^ level).bit_count() - (one ^ ahead).bit_count() for one in positions]

    beam = Beam(Frontier(bits, (Batch.of(bits, [start]),)), likeness, _WIDTH, search)
    for place in range(len(solution) - start.bit_count(), len(solution)):
        if solution[place] in beam.frontier.edge:
            return beam.frontier.path_to(solution[place]) + solution[place + 1 :]
        if not beam.advance(beam.frontier.children(search)):
            break
    return None
