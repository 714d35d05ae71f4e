"""A beam search for fill-ins in which a wrong guess fails too late for depth-first search.

It follows the likeliest partial fills side by side. It can find a solution, but proves nothing.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappush, heappushpop
from itertools import count
from math import inf, log
from random import Random
from typing import NamedTuple

from solvers.bitsets import members
from solvers.crossword.fast.crowding import crowding
from solvers.crossword.fast.likelihood import Likelihood
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.limits import MEGABYTE

_FIRST_WIDTH = 4
_WIDENING = 3
_MOST_SAVED_BYTES = 120 * MEGABYTE
_MOST_WORDS_REVISED = 15
"""Revising larger slots costs more than the wider beam that the time would buy."""

# The choice of a slot is scored in natural logarithms of its size.
_WORTH_OF_CROWDING = 12
_WORTH_OF_NEIGHBOURS = 2
_NOISE = 1.0
_NOTHING_TO_CROSS = 0.001


class _Entry(NamedTuple):
    likelihood: float
    turn: int
    """Breaks ties."""
    position: Position


def likely_fills(root: Position) -> Iterator[Position]:
    """Each position that ever wider beams come to, without end. Some may be whole."""
    start = root.copy()
    start.on_place, start.most_revised = None, _MOST_WORDS_REVISED
    beam, width = _Beam(start), _FIRST_WIDTH
    while True:
        yield from beam.run(width)
        width = min(width * _WIDENING, beam.room)


class _Beam:
    def __init__(self, start: Position) -> None:
        graph = start.graph
        self.room = _MOST_SAVED_BYTES // start.most_bytes() + 1
        """How many positions may wait at once."""
        self._start = start
        self._likelihood = Likelihood(graph)
        self._random = Random(str(graph.problem.seed))
        self._crowding = [log(max(load, 1)) for load in crowding(graph, start.search)]
        self._neighbours = [
            [(link.crossing, link.others[0][0]) for link in links] for links in graph.links
        ]
        most_doubt = log(max(start.sizes) or 1)
        self._ceilings = [
            _WORTH_OF_NEIGHBOURS * log(_NOTHING_TO_CROSS + len(links) * most_doubt)
            for links in graph.links
        ]
        """The most that each slot's neighbours can be worth, which spares adding up many."""

    def run(self, width: int) -> Iterator[Position]:
        """Fills are compared only with those that have as many words."""
        # Which wrong turns look good depends on the order of the slots, so each beam has its own.
        urgency = [
            _WORTH_OF_CROWDING * load + _NOISE * self._random.random() for load in self._crowding
        ]
        waiting: dict[int, list[_Entry]] = defaultdict(list)
        waiting[len(self._start.placed)].append(_Entry(0, 0, self._start))
        turns, saved = count(), 1
        while waiting:
            for _, _, position in sorted(waiting.pop(min(waiting)), reverse=True):
                saved -= 1
                yield position
                for child in self._children(position, urgency):
                    entry = _Entry(self._likelihood.of(child), next(turns), child)
                    rivals = waiting[len(child.placed)]
                    if len(rivals) < width and saved < self.room:
                        heappush(rivals, entry)
                        saved += 1
                    else:
                        heappushpop(rivals, entry)

    def _children(self, position: Position, urgency: list[float]) -> Iterator[Position]:
        if (slot := self._choose(position, urgency)) is None:
            return
        search = position.search
        for number in members(position.candidates(slot)):
            search.guesses += 1
            search.backtracks += 1
            child = position.copy()
            try:
                child.guess(slot, 1 << number)
            except DeadEnd:
                continue
            yield child

    def _choose(self, position: Position, urgency: list[float]) -> int | None:
        """A slot with few words, in a crowded part, whose neighbours have much to learn from it."""
        sizes, letters, logs = position.sizes, position.letters, self._likelihood.logs
        best, least = None, inf
        for slot, (size, ceiling) in enumerate(zip(sizes, self._ceilings, strict=True)):
            if size and (cost := logs[size] - urgency[slot]) - ceiling < least:
                doubt = _NOTHING_TO_CROSS
                for crossing, other in self._neighbours[slot]:
                    if letters[crossing].bit_count() > 1:
                        doubt += logs[sizes[other]]
                if (cost := cost - _WORTH_OF_NEIGHBOURS * log(doubt)) < least:
                    best, least = slot, cost
        return best
