"""The positions found after each jump, going out from one end of a game.

Undoing a jump is making one with pegs and holes exchanged. So a frontier that works backwards
from the goal holds complements, and in every other way is like one that works forwards.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from solvers.peg.board import Hole
from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.position_batch import Batch

_PARENTS_PER_CLOCK_CHECK = 100
_POSITIONS_PER_CLOCK_CHECK = 20_000
_CHILDREN_PER_HANDFUL = 50_000


@dataclass(frozen=True)
class Frontier:
    bits: Bitboard
    layers: tuple[Batch, ...]
    backwards: bool = False

    @property
    def edge(self) -> Batch:
        return self.layers[-1]

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def origin(self) -> str:
        return "goal" if self.backwards else "start"

    def extended(self, layer: Batch) -> "Frontier":
        return replace(self, layers=(*self.layers, layer))

    def children(self, search: PegSearch) -> Iterator[set[Position]]:
        """All that one jump makes of the edge, in sets of bounded size, which may overlap."""
        found: set[Position] = set()
        for parents in self.edge.split(_PARENTS_PER_CLOCK_CHECK):
            if len(found) > _CHILDREN_PER_HANDFUL:
                yield found
                found = set()
            search.check_clock()
            self.bits.children(parents, found)
        yield found

    def join(
        self, far: "Frontier", children: Iterable[list[Position]], search: PegSearch
    ) -> list[Position] | None:
        """The positions of a whole game, if one of this edge's children is on the far edge."""
        full = self.bits.full
        wanted: set[Position] = set()
        for batch in far.edge.split(_POSITIONS_PER_CLOCK_CHECK):
            search.check_clock()
            wanted.update(map(full.__xor__, batch))
        for some in children:
            search.guesses += len(some)
            if shared := wanted.intersection(some):
                meeting = min(shared)
                own_half = self.path_to(self._parent_in(self.edge, meeting))
                far_half = far.path_to(full ^ meeting)
                return far_half + own_half if self.backwards else own_half + far_half
        return None

    def path_to(self, position: Position) -> list[Position]:
        """The real positions between this end and one on the edge, in the order of play."""
        path = [position]
        for layer in reversed(self.layers[:-1]):
            path.append(self._parent_in(layer, path[-1]))
        return [self.bits.full ^ each for each in path] if self.backwards else path[::-1]

    def snapshot(self, position: Position) -> Callable[[], frozenset[Hole]]:
        """For the trace: the pegs that one of this frontier's positions stands for."""
        return lambda: self.bits.holes_of(self.bits.full ^ position if self.backwards else position)

    def _parent_in(self, layer: Batch, position: Position) -> Position:
        return next(parent for parent in self.bits.parents(position) if parent in layer)
