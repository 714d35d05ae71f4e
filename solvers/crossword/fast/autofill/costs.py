"""What a fill costs: little for a good word, and steeply more for each worse one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from copy import copy
from functools import cache

from solvers.bitsets import everything, lowest
from solvers.crossword.fast.autofill.grades import (
    GOOD,
    LAST_RESORT,
    Grade,
    Steps,
    steps_by_length,
)
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.puzzle import Fill

_GRADES_PER_DOUBLING = 6
_COST_OF_A_GOOD_WORD = 10_000
"""Costs are whole numbers, so that their sums are exact."""


@cache
def cost_at(grade: Grade) -> int:
    return round(_COST_OF_A_GOOD_WORD * 2 ** ((GOOD - grade) / _GRADES_PER_DOUBLING))


class Tariff:
    """The costs of one lexicon's words. They rise with the word's number."""

    def __init__(self, steps: Steps, unlisted: int) -> None:
        """The unlisted words come first. They are given, so what they cost does not matter."""
        self._costs = [cost_at(grade) for grade in steps] or [0]
        self._ends = [unlisted + count for count in steps.values()] or [unlisted]
        self._sets: dict[int, WordSet] = {0: 0}

    def of(self, number: int) -> int:
        return self._costs[bisect_right(self._ends, number)]

    def least(self, words: WordSet) -> int:
        return self.of(lowest(words))

    def up_to(self, cost: float) -> WordSet:
        steps = bisect_right(self._costs, cost)
        if steps not in self._sets:
            self._sets[steps] = everything(self._ends[steps - 1])
        return self._sets[steps]

    def steps(self) -> Iterator[tuple[int, WordSet]]:
        """Each cost, with the words that have it."""
        for cost in self._costs:
            yield cost, self.up_to(cost) ^ self.up_to(cost - 1)

    def among(self, words: WordSet) -> "Tariff":
        """For these words alone, numbered afresh."""
        other = copy(self)
        other._ends = [(words & everything(end)).bit_count() for end in self._ends]
        other._sets = {0: 0}
        return other

    def cheapest(self, words: WordSet, count: int) -> WordSet:
        """At least so many of the words if there are, without parting any that cost the same."""
        step = bisect_left(
            self._costs, count, key=lambda cost: (words & self.up_to(cost)).bit_count()
        )
        return words & self.up_to(self._costs[step]) if step < len(self._costs) else words


class Costs:
    of_one_too_stale = cost_at(LAST_RESORT)

    def __init__(self, graph: CrossingGraph) -> None:
        problem = graph.problem
        assert problem.word_list is not None
        steps = steps_by_length(problem.word_list)
        tariffs = {n: Tariff(steps.get(n, {}), problem.unlisted(n)) for n in problem.words}
        self.tariff_of = [tariffs[length] for length in graph.lengths]
        self.scores = problem.word_list.scores
        self.free_slots = [slot for slot in range(len(graph.slots)) if slot not in problem.written]
        self.stale: Mapping[int, str] = (
            {slot: problem.wishes.unlike[-1][slot] for slot in self.free_slots}
            if problem.wishes.unlike
            else {}
        )
        """The words of the latest fill that the caller has seen."""

    def count_stale(self, fill: Fill) -> int:
        if not self.stale:
            return 0
        return sum(self.stale.get(slot) == word for slot, word in fill.items())

    def of_staleness(self, count: int) -> int:
        """Most free entries should be new."""
        return max(0, count - (len(self.free_slots) - 1) // 2) * self.of_one_too_stale
