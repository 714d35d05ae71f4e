"""The positions found after each jump, going out from one end of a game.

Undoing a jump is making one with pegs and holes exchanged. So a frontier that works backwards
from the goal holds complements, and in every other way is like one that works forwards.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from solvers.peg.board import Hole
from solvers.peg.fast.bitboard import Bitboard, Position
from solvers.peg.fast.census import CENSUS_SIZE, Census
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.pagoda_weighing import Pagoda
from solvers.peg.fast.position_batch import Batch

_PARENTS_PER_CLOCK_CHECK = 100
_CHILDREN_PER_HANDFUL = 50_000
_MANY_CHILDREN = 10  # for one parent


@dataclass(slots=True)
class Frontier:
    bits: Bitboard
    layers: tuple[Batch, ...]
    backwards: bool = False
    ranks: bytes = b""
    """In a full search: for each position of the edge, the rank of a line that made it."""
    _censuses: list[Census] = field(default_factory=list)
    _heaviest: dict[Pagoda, int] = field(default_factory=dict)

    @property
    def edge(self) -> Batch:
        return self.layers[-1]

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def origin(self) -> str:
        return "goal" if self.backwards else "start"

    def extended(self, layer: Batch, ranks: bytes = b"") -> "Frontier":
        return Frontier(self.bits, (*self.layers, layer), self.backwards, ranks)

    def censuses(self, search: PegSearch) -> list[Census]:
        """Of the edge, a part at a time."""
        if not self._censuses:
            parts = search.each(self.edge.split(CENSUS_SIZE))
            self._censuses = [Census(self.bits, part) for part in parts]
        return self._censuses

    def heaviest(self, pagoda: Pagoda, search: PegSearch) -> int:
        """The greatest total on the edge."""
        if pagoda not in self._heaviest:
            totals = map(pagoda.totals, search.each(self.censuses(search)))
            self._heaviest[pagoda] = max((some.greatest() for some in totals), default=0)
        return self._heaviest[pagoda]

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
        wanted = (map(full.__xor__, part) for part in search.each(far.edge.split(CENSUS_SIZE)))
        made = search.counting(children)
        # Only the smaller side is held in a set.
        held, scanned = (
            (made, wanted) if _MANY_CHILDREN * len(self.edge) < len(far.edge) else (wanted, made)
        )
        known = set(chain.from_iterable(held))
        for some in scanned:
            if shared := known.intersection(some):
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
        return next(filter(layer.__contains__, self.bits.parents(position)))
