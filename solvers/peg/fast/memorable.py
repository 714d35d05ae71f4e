"""Search for a solution made of purges, with as few plain jumps as possible.

Such a solution is a row of stages: any number of purges, a plain jump, any number of purges, and
so on. The stages are added one at a time, at whichever end of the game has fewer positions, until
the two ends share a position. As in `frontier.py`, the end that works backwards holds complements.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import TypeAlias

from solvers.peg.board import Goal, Jump
from solvers.peg.fast.bitboard import Bitboard, Position, bitboard
from solvers.peg.fast.clock import OutOfGuesses, PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.pagoda_learner import Learner, Trial
from solvers.peg.fast.position_batch import Batch
from solvers.peg.fast.position_class import open_holes
from solvers.peg.fast.purge_moves import purge_moves
from solvers.peg.puzzle import Puzzle
from solvers.search import OutOfTime

MOST_PLAIN_JUMPS = 4

Stage: TypeAlias = dict[Position, int]
"""The positions reached, each with the fewest purges that reach it."""

_SHORTEST_PURGE = 3  # the length of every purge is a multiple of this
_FEW = 2_000  # a start with no more positions goes on alone: the goal's end is seldom as narrow
_BATCH = 2_000
_WORTH_PRUNING, _SAMPLE, _AT_STAKE = 10_000, 2_000, 400_000
# On a board the size of Wiegleb's, a long search can still prove that there is none. On a larger
# one it would only fill the memory.
_MOST_POSITIONS, _MOST_ON_A_LARGE_BOARD = 5_000_000, 700_000
_LARGE_ABOVE_HOLES = 45


def memorable(
    puzzle: Puzzle, goal: Goal, solution: list[Jump], search: PegSearch
) -> tuple[list[Jump], bool | None]:
    """A memorable solution and True; or the given one, and False if it is proved there is none."""
    bits = bitboard(puzzle.board)
    start = bits.position_of(puzzle.pegs)
    goals = [bits.bit[hole] for hole in open_holes(bits, start) if goal in ("any", hole)]
    is_large = len(puzzle.board.holes) > _LARGE_ABOVE_HOLES
    try:
        with search.allowing(_MOST_ON_A_LARGE_BOARD if is_large else _MOST_POSITIONS):
            jumps = _search(bits, start, goals, search)
    except (OutOfGuesses, OutOfTime):
        return solution, None
    return (jumps, True) if jumps else (solution, False)


def _search(
    bits: Bitboard, start: Position, goals: list[Position], search: PegSearch
) -> list[Jump] | None:
    first = Frontier(bits, (Batch.of(bits, [start]),))
    last = Frontier(bits, (Batch.of(bits, [bits.full ^ goal for goal in goals]),), backwards=True)
    forward, backward = _End(first, last, search), _End(last, first, search)
    length = start.bit_count() - 1
    most_plain = min(MOST_PLAIN_JUMPS, length - _SHORTEST_PURGE)
    for plain in range(length % _SHORTEST_PURGE, most_plain + 1, _SHORTEST_PURGE):
        while forward.depth + backward.depth < 2 * plain + 1:
            is_narrower = len(forward.edge) <= max(len(backward.edge), _FEW)
            (forward if is_narrower else backward).advance()
        if shared := forward.edge.keys() & map(bits.full.__xor__, backward.edge):
            _, meeting = min(
                (forward.edge[at] + backward.edge[bits.full ^ at], at) for at in shared
            )
            patterns = [*reversed(list(forward.retraced(meeting))), *backward.retraced(meeting)]
            return [jump for jumps in patterns for jump in jumps]
    return None


class _End:
    def __init__(self, near: Frontier, far: Frontier, search: PegSearch) -> None:
        self.stages: list[Stage] = [dict.fromkeys(near.edge, 0)]
        """The end itself; then purges and a plain jump by turns."""
        self._bits, self._search, self._backwards = near.bits, search, near.backwards
        self._moves = purge_moves(near.bits)
        self._fewest_pegs = (near.bits.full ^ far.edge[0]).bit_count()
        self._learner = Learner(near.bits, search)
        self._pagoda_filter = self._learner.full_filter(far)

    @property
    def edge(self) -> Stage:
        return self.stages[-1]

    @property
    def depth(self) -> int:
        return len(self.stages) - 1

    def advance(self) -> None:
        edge = list(self.edge)
        if len(edge) > _WORTH_PRUNING:
            sample = self._pagoda_filter.passing(Random(0).sample(edge, _SAMPLE))
            self._learner.study(Trial(sample, self._pagoda_filter, _AT_STAKE))
        by_purges: dict[int, list[Position]] = {}
        for position in self._pagoda_filter.passing(edge):
            by_purges.setdefault(self.edge[position], []).append(position)
        self.stages.append((self._jumped if self.depth % 2 else self._purged)(by_purges))

    def _jumped(self, by_purges: dict[int, list[Position]]) -> Stage:
        stage: Stage = {}
        for purges in sorted(by_purges):
            for parents in self._search.batches(by_purges[purges], _BATCH):
                self._add(stage, self._bits.children(parents), purges)
        return stage

    def _purged(self, by_purges: dict[int, list[Position]]) -> Stage:
        """Breadth first, so that a position is first reached by its fewest purges."""
        stage: Stage = {}
        newest: list[Position] = []
        for purges in count():
            parents = newest
            newest = self._add(stage, set(by_purges.pop(purges, [])), purges)
            for some in self._search.batches(parents, _BATCH):
                children = set().union(*self._moves.children(list(some), self._backwards))
                newest += self._add(stage, children, purges)
            if not newest and not by_purges:
                break
        return stage

    def _add(self, stage: Stage, positions: set[Position], purges: int) -> list[Position]:
        """Returns those that are new, and may yet reach the other end of the game."""
        new = [at for at in positions.difference(stage) if at.bit_count() >= self._fewest_pegs]
        self._search.guesses += len(new)
        new = self._pagoda_filter.passing(new)
        stage.update(dict.fromkeys(new, purges))
        return new

    def retraced(self, position: Position) -> Iterator[tuple[Jump, ...]]:
        """The jumps of each pattern between a real position on the edge and this end, in turn."""
        bits, flip = self._bits, self._bits.full if self._backwards else 0
        at = position ^ flip
        for depth in range(self.depth, 0, -1):
            stage, earlier = self.stages[depth], self.stages[depth - 1]
            if depth % 2:
                while earlier.get(at) != stage[at]:
                    at, jumps = next(self._purges_to(at, stage))
                    yield jumps
            else:
                parent = min(one for one in bits.parents(at) if earlier.get(one) == stage[at])
                pair = sorted([parent ^ flip, at ^ flip], key=int.bit_count, reverse=True)
                yield tuple(bits.jumps_along(pair))
                at = parent

    def _purges_to(self, at: Position, stage: Stage) -> Iterator[tuple[Position, tuple[Jump, ...]]]:
        for block in self._moves.blocks:
            if not at & block and stage.get(at | block) == stage[at] - 1:
                before = self._bits.full ^ at if self._backwards else at | block
                if jumps := self._moves.jumps_clearing(block, before):
                    yield at | block, jumps
