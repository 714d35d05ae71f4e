"""What all the sheets of a search share: each slot's words, their costs, and who crosses."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from solvers.bitsets import everything
from solvers.crossword.fast.autofill.costs import Costs, Tariff
from solvers.crossword.fast.autofill.pools import NUMBER, Shelf, Spelled
from solvers.crossword.fast.lexicon import LetterSet, WordSet
from solvers.crossword.fast.position import Position
from solvers.crossword.fast.stem_rule import StemRule


class End(NamedTuple):
    """One of the slots through a crossing."""

    slot: int
    position: int
    shift: int
    having: dict[LetterSet, WordSet]
    """For each letter, the words that would put it in the crossing."""


class Stock:
    def __init__(self, opening: Position) -> None:
        self.graph = graph = opening.graph
        self.search = opening.search
        self.costs = Costs(graph)
        self.rule = opening.stem_rule or StemRule(graph.problem.written, whole_words=True)
        self.matching = opening.domains
        """For each slot, the words on offer that agree with the given letters."""
        shelves = {
            length: Shelf(lexicon.words, [one.by_letter for one in lexicon.columns], graph.alphabet)
            for length, lexicon in graph.lexicons.items()
        }
        self.shelf_of = [shelves[length] for length in graph.lengths]
        self.tariff_of = self.costs.tariff_of
        self._join_up()

    def with_shelves(self, shelves: Mapping[int, tuple[Shelf, Tariff]]) -> "Stock":
        """A copy in which these slots have words, and so numbers, of their own."""
        other = copy(self)
        other.shelf_of, other.tariff_of = self.shelf_of.copy(), self.tariff_of.copy()
        other.matching = self.matching.copy()
        for slot, (shelf, tariff) in shelves.items():
            other.shelf_of[slot], other.tariff_of[slot] = shelf, tariff
            other.matching[slot] = everything(len(shelf.words))
        other._join_up()
        return other

    def _join_up(self) -> None:
        slots_at, shelf_of = self.graph.problem.puzzle.slots_at, self.shelf_of
        self.ends = [
            [
                End(slot, at, shelf_of[slot].shifts[at], shelf_of[slot].having[at])
                for slot, at in slots_at[cell]
            ]
            for cell in self.graph.crossings
        ]
        self.joints: list[list[tuple[int, End, list[End]]]] = [[] for _ in shelf_of]
        """For each slot, its crossings, each with the slot's own end and the others."""
        for crossing, ends in enumerate(self.ends):
            for n, end in enumerate(ends):
                self.joints[end.slot].append((crossing, end, ends[:n] + ends[n + 1 :]))

    def word(self, slot: int, spelled: Spelled) -> str:
        return self.shelf_of[slot].words[spelled & NUMBER]

    def around(self, slots: set[int], steps: int) -> set[int]:
        """The slots that are at most so many crossings away from these."""
        zone = edge = slots
        for _ in range(steps):
            edge = {end.slot for slot in edge for _, _, ends in self.joints[slot] for end in ends}
            edge -= zone
            zone = zone | edge
        return zone
