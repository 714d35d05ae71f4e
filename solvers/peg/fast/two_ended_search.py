"""Exhaustive search from both ends at once, pruned by pagoda functions that it finds as it goes.

Every solution passes through both frontiers. So there is none if either runs dry, or if they
come within a jump of each other and no jump joins them.
"""

from functools import cached_property
from math import inf

from solvers.limits import MEGABYTE
from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.next_layer import TooLarge, next_layer
from solvers.peg.fast.pagoda_learner import Learner
from solvers.peg.fast.position_batch import Batch
from solvers.peg.fast.symmetry import Mirror, symmetries
from solvers.text import counted

_MOST_STORED_BYTES = 110 * MEGABYTE
_MOST_LAYER_BYTES = 280 * MEGABYTE
_BYTES_WHILE_BUILT = 120  # for each position of a layer, besides its own
_BATCH = 5_000

_FEW_PARENTS = 30  # a linear program costs more than all that it could save here
_LAYERS_AT_STAKE = 8  # what a pagoda throws out of one layer, it also spares the next few

# A unit of work is the time that the full search spends on one parent, or on one child.
_WORK_PER_LAYER = 3_000


class TwoEndedSearch:
    def __init__(
        self, bits: Bitboard, start: Position, goals: list[Position], search: PegSearch
    ) -> None:
        complements = [bits.full ^ goal for goal in goals]
        self.forward = Frontier(bits, (Batch.of(bits, [start]),))
        self.backward = Frontier(bits, (Batch.of(bits, complements),), backwards=True)
        self.gap = start.bit_count() - 1
        """The jumps between the two edges."""
        self.learner = Learner(bits, search)
        self.out_of_memory = False
        self.work = 0
        self._bits, self._search = bits, search
        self._largest_layer = _MOST_LAYER_BYTES // (bits.size_in_bytes + _BYTES_WHILE_BUILT)
        self._work_per_parent = 1.0

    @property
    def narrower(self) -> Frontier:
        return min(self.forward, self.backward, key=lambda frontier: len(frontier.edge))

    def opposite(self, frontier: Frontier) -> Frontier:
        return self.forward if frontier.backwards else self.backward

    @property
    def closed(self) -> bool:
        """Whether all that is left to do is to try to join the frontiers."""
        return self.gap == 1 or not self.narrower.edge

    @property
    def work_after_next_step(self) -> float:
        return self.work + self._work_per_parent * len(self.narrower.edge)

    @property
    def forecast(self) -> float:
        """Roughly, the work to close; infinite if it cannot, or if it is too soon to tell.

        Layers grow ever more slowly, and stop growing near the middle.
        """
        sizes = [len(layer) for layer in self.narrower.layers[-3:]]
        growth: float = (sizes[-1] / sizes[0]) ** 0.5
        largest: float = sizes[-1] * growth ** (self.gap / 4)
        if len(sizes) < 3 or largest > 4 * self._largest_layer:
            return inf
        return self.work + self.gap * (largest + _WORK_PER_LAYER)

    def advance(self, also_at_stake: int = 0) -> None:
        """Take the narrower frontier one jump further, if the memory allows.

        `also_at_stake` is for a caller that will prune so many positions with the same pagodas.
        """
        near, search = self.narrower, self._search
        search.check_clock()
        parents, studied = len(near.edge), self.learner.work
        to_come = parents * min(self.gap - 1, _LAYERS_AT_STAKE)
        at_stake = to_come + also_at_stake if parents > _FEW_PARENTS else 0
        pagoda_filter = self.learner.fitted_filter(near.edge, self.opposite(near), at_stake)
        self.work += _WORK_PER_LAYER + self.learner.work - studied
        try:
            near = next_layer(near, pagoda_filter, self._largest_layer, search)
        except TooLarge:
            self.out_of_memory = True
            return
        work = parents + len(near.edge)
        self.work, self._work_per_parent = self.work + work, work / parents
        self._adopt(near)
        self._show(near)
        if not self.closed and self._mirror:
            images = map(self._mirror.image, search.each(near.edge.split(_BATCH)))
            self._adopt(self.opposite(near).extended(Batch.joined(self._bits, images)))
        stored = sum(len(each.data) for each in self.forward.layers + self.backward.layers)
        self.out_of_memory = stored > _MOST_STORED_BYTES

    def join(self) -> list[Position] | None:
        """Once closed: the positions of a solution, or None if there is none."""
        near, far = self.narrower, self.opposite(self.narrower)
        if not near.edge:
            return None
        pagoda_filter = self.learner.fitted_filter(near.edge, far, 0)
        return near.join(far, pagoda_filter.children(near), self._search)

    def _adopt(self, frontier: Frontier) -> None:
        if frontier.backwards:
            self.backward = frontier
        else:
            self.forward = frontier
        self.gap -= 1

    def _show(self, near: Frontier) -> None:
        if self._search.tracing and near.edge:
            self._search.snapshot = near.snapshot(near.edge[0])
            note = "Full search from the {}: {} after jump {}, such as this one"
            size = counted(len(near.edge), "position")
            self._search.report("try", near.depth, note, near.origin, size, near.depth)

    @cached_property
    def _mirror(self) -> Mirror | None:
        """If a symmetry exchanges the two ends of the game, each frontier gives the other."""
        start, goals = self.forward.layers[0], self.backward.layers[0]
        if len(goals) > 1:
            return None
        ends = [self._bits.holes_of(start[0]), self._bits.holes_of(goals[0])]
        for symmetry in symmetries(self._bits.board):
            if [frozenset(map(symmetry.__getitem__, end)) for end in reversed(ends)] == ends:
                return Mirror(self._bits, symmetry)
        return None
