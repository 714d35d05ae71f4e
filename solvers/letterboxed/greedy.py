"""The greedy search: play the best-scoring word, and step back only at a dead end.

It is usually quick, and in time finds an answer if there is one; but not always the shortest.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from solvers.letterboxed.fast.problem import Problem
from solvers.letterboxed.puzzle import Answer
from solvers.letterboxed.result import Candidate, Snapshot
from solvers.search import Search

# Percent of the letters in English text.
FREQUENCY = {
    "E": 12.7, "T": 9.1, "A": 8.2, "O": 7.5, "I": 7.0, "N": 6.7, "S": 6.3, "H": 6.1, "R": 6.0,
    "D": 4.3, "L": 4.0, "C": 2.8, "U": 2.8, "M": 2.4, "W": 2.4, "F": 2.2, "G": 2.0, "Y": 2.0,
    "P": 1.9, "B": 1.5, "V": 1.0, "K": 0.8, "J": 0.15, "X": 0.15, "Q": 0.1, "Z": 0.07,
}  # fmt: skip
_WORDS_BETWEEN_CLOCKS = 5000
CANDIDATES_SHOWN = 5


class Weights(NamedTuple):
    """How much each value counts in a word's score. `benchmarks/greedy.py` chose the defaults."""

    coverage: float = 0.6
    rarity: float = 0.4
    ending: float = 0.0


class Position(NamedTuple):
    last: str
    unused: frozenset[str]


@lru_cache(maxsize=4096)
def rarity(letters: frozenset[str]) -> float:
    return sum(100 - FREQUENCY.get(letter, 0) for letter in sorted(letters))


def weigh(word: str, unused: frozenset[str], weights: Weights) -> Candidate:
    """Score a word by three values, each from 0 to 1."""
    new = unused.intersection(word)
    coverage = len(new) / len(unused)
    rare = rarity(new - {word[-1]}) / rarity(unused)
    ending = FREQUENCY.get(word[-1], 0) / FREQUENCY["E"]
    total = weights.coverage * coverage + weights.rarity * rare + weights.ending * ending
    return Candidate(total / sum(weights), word, coverage, rare, ending)


class Greedy:
    def __init__(self, problem: Problem, weights: Weights, search: Search[Snapshot]) -> None:
        self.problem = problem
        self.weights = weights
        self.search = search
        self.chain: list[str] = []
        self.rankings: list[list[Candidate]] = []  # for each word of the chain, its rivals
        self.in_hand: Candidate | None = None
        search.snapshot = lambda: problem.snapshot(self.chain, *self.candidates_on_show())

    def solve(self) -> Answer | None:
        """Remembering the positions that were dead ends saves most of the work.

        But one may have been dead only because a word that it needed was already in the chain.
        So before giving up, search again without that memory.
        """
        return self.explore(remember_dead_ends=True) or self.explore(remember_dead_ends=False)

    def explore(self, remember_dead_ends: bool) -> Answer | None:
        visited: set[Position] = set()
        # In place of recursion, a stack holds the candidates not yet tried at each step.
        untried = [self.rank_next_words()]
        while untried:
            self.in_hand = candidate = next(untried[-1], None)
            if candidate is None:
                self.search.failed()
                untried.pop()
                self.rankings.pop()
                if not remember_dead_ends:
                    visited.discard(self.position(self.chain))
                if self.chain:
                    self.search.undid("Take back {}: a dead end", self.chain.pop())
            elif (position := self.position([*self.chain, candidate.word])) in visited:
                note = "{} leads where the search has been before"
                self.search.rejected(note, candidate.word, line="memo")
            elif lost := position.unused - self.problem.letters_within_reach[position.last]:
                self.search.rejected("After {}, no chain reaches {}", candidate.word, min(lost))
            else:
                visited.add(position)
                self.chain.append(candidate.word)
                self.search.tried("Play {}, which scores {:.2f}", candidate.word, candidate.score)
                if not position.unused:
                    answer = " – ".join([*self.problem.played, *self.chain])
                    self.search.succeeded("Solved: {}", answer)
                    return tuple(self.chain)
                untried.append(self.rank_next_words())
        return None

    def rank_next_words(self) -> Iterator[Candidate]:
        """Best score first, and of equal scores the commoner word."""
        last, unused = self.position(self.chain)
        words = (word for word in self.problem.following[last] if word not in self.chain)
        candidates = []
        for word in words:
            candidates.append(weigh(word, unused, self.weights))
            if len(candidates) % _WORDS_BETWEEN_CLOCKS == 0:
                self.search.check_clock()
        candidates.sort(key=lambda one: (-one.score, self.problem.levels[one.word]))
        self.rankings.append(candidates)
        return iter(self.search.among(candidates, attrgetter("word"), "{}…", last))

    def position(self, chain: list[str]) -> Position:
        last = chain[-1][-1] if chain else self.problem.start
        return Position(last, frozenset(self.problem.needed).difference(*chain))

    def top_candidates(self, step: int) -> tuple[Candidate, ...]:
        return tuple(self.rankings[step][:CANDIDATES_SHOWN])

    def candidates_on_show(self) -> tuple[Candidate, ...]:
        """The one in hand is among them, however far down the ranking it is."""
        best = self.top_candidates(-1)
        return best if self.in_hand is None or self.in_hand in best else (*best[:-1], self.in_hand)
