"""From which positions can the game be finished within a budget?

A position is the last letter played and the set of letters used. All positions with one last
letter fit in one integer, a bit for each set, so a word is applied to thousands at once.
The rule against repeating a word is ignored here: "no" is a proof, and "yes" is a hope.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeAlias

from solvers.letterboxed.fast.letter_tables import Letters
from solvers.letterboxed.fast.problem import ANY_LETTER, Problem
from solvers.letterboxed.result import Snapshot
from solvers.search import Search

Cost: TypeAlias = Callable[[str], int]
"""What a word takes from the budget: 1 for fewest words, its length for fewest letters."""
Positions: TypeAlias = int
"""Bit `used` is on if the position with those `Letters` is included."""
Layer: TypeAlias = dict[str, Positions]


class Finishable:
    def __init__(self, problem: Problem, cost: Cost, search: Search[Snapshot]) -> None:
        self._search = search
        self._size = size = 1 << len(problem.needed)
        # Sets that hold a given letter come in alternate runs, as long as that letter's bit.
        self._holding = {
            bit: int(("1" * bit + "0" * bit) * (size // bit // 2), 2)
            for bit in (1 << place for place in range(len(problem.needed)))
        }
        self._moves: dict[tuple[str, int], set[tuple[str, Letters]]] = defaultdict(set)
        for word, letters in problem.covers.items():
            self._moves[word[-1], cost(word)].add((word[0], letters))
        self._dearest = max(map(cost, problem.words), default=1)
        finished = 1 << problem.complete
        self._layers: list[Layer] = []
        self._digits: list[dict[str, str]] = []
        self._add(dict.fromkeys([ANY_LETTER, *problem.puzzle.letters], finished))

    def within(self, budget: int) -> dict[str, str]:
        """`within(budget)[last][used]` is "1" where the budget may be enough."""
        while budget >= len(self._digits):
            if self.is_final(len(self._digits) - 1):
                return self._digits[-1]
            self._add(self._next_layer())
        return self._digits[budget]

    def is_final(self, budget: int) -> bool:
        """Whether no budget larger than this one, already asked for, reaches any further."""
        earlier = budget - self._dearest
        return earlier >= 0 and self._layers[earlier] == self._layers[budget]

    def _add(self, layer: Layer) -> None:
        self._layers.append(layer)
        # Testing one bit of a long integer copies it; testing one digit of a string does not.
        self._digits.append({last: f"{layer[last]:0{self._size}b}"[::-1] for last in layer})

    def _next_layer(self) -> Layer:
        layer = dict(self._layers[-1])
        for (last, cost), moves in self._moves.items():
            if cost > len(self._layers):
                continue
            known = {0: self._layers[-cost][last]}
            for first, letters in moves:
                self._search.check_clock()
                layer[first] |= self._before(letters, known)
        for positions in list(layer.values()):
            layer[ANY_LETTER] |= positions
        return layer

    def _before(self, letters: Letters, known: dict[Letters, Positions]) -> Positions:
        """The positions that adding `letters` turns into one of `known[0]`."""
        if letters not in known:
            lowest_bit = letters & -letters
            after = self._before(letters ^ lowest_bit, known)
            known[letters] = after | (after & self._holding[lowest_bit]) >> lowest_bit
        return known[letters]
