"""Answers of any length, best first: an A* search that `Finishable` keeps off dead ends."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import groupby
from typing import NamedTuple, TypeAlias

from solvers.letterboxed.fast.finishable import Cost, Finishable
from solvers.letterboxed.fast.letter_tables import Letters
from solvers.letterboxed.fast.problem import Problem
from solvers.letterboxed.fast.sieve import ANY_WORD, Pattern, Shape
from solvers.letterboxed.puzzle import Answer
from solvers.letterboxed.result import Snapshot
from solvers.search import Action, Search
from solvers.wordlist import Level

Penalty: TypeAlias = int
"""Orders answers by the sum of their levels, then by their letters."""
Place: TypeAlias = tuple[str, Letters]

_LEVEL_OUTWEIGHS_LETTERS = 10_000
_UNLIMITED = 1_000_000


class Position(NamedTuple):
    last: str
    used: Letters
    budget: int


class Move(NamedTuple):
    least_penalty: Penalty
    """Of this word and the best that can follow it."""
    word: str
    position: Position


class LongAnswers:
    def __init__(self, problem: Problem, cost: Cost, search: Search[Snapshot]) -> None:
        self._problem = problem
        self._cost = cost
        self._search = search
        self._finishable = Finishable(problem, cost, search)

    def any_cheapest(self) -> Answer | None:
        """An answer of the least cost; or None, which is a proof that there is no answer."""
        budget = 0
        while self._finishable.within(budget)[self._problem.start][0] == "0":
            if self._finishable.is_final(budget):
                return None
            budget += 1
            self._report("note", (), "Mark the positions that a budget of {} can finish", budget)
        # `Finishable` lets words repeat, so only a real answer shows that a budget is enough.
        answer = self._first_answer(budget)
        if not answer and not self._first_answer(_UNLIMITED):
            return None
        while not answer:
            budget += 1
            answer = self._first_answer(budget)
        return answer

    def costing(self, budget: int, pattern: Pattern = ()) -> Iterator[Answer]:
        """The answers of exactly this cost, in the order of `Problem.rank`.

        A `pattern` needs each word to cost one, as the budget that is left then tells its place.
        """
        levels = self._problem.levels
        for rarest in sorted(set(levels.values())):
            for answer in self._best_first(budget, rarest, pattern):
                if any(levels[word] == rarest for word in answer):
                    yield answer

    def _steps(self, position: Position, words: list[str]) -> Iterator[tuple[str, Position]]:
        """The words after which the game may still be finished within the budget."""
        self._search.check_clock()
        covers, used = self._problem.covers, position.used
        for cost, alike in groupby(words, self._cost):
            if (budget := position.budget - cost) >= 0:
                finishable = self._finishable.within(budget)
                for word in alike:
                    if finishable[word[-1]][used | covers[word]] == "1":
                        yield word, Position(word[-1], used | covers[word], budget)

    def _first_answer(self, budget: int) -> Answer | None:
        """Depth first, with no word twice."""
        problem, search = self._problem, self._search

        def extend(position: Position, chain: Answer, visited: set[Place]) -> Answer | None:
            if position.used == problem.complete:
                return chain
            tried = set()
            for word, after in self._steps(position, problem.following[position.last]):
                # Coming back to a place only wastes words, and words with the same first
                # letter and the same effect can stand in for each other.
                place = after.last, after.used
                if word in chain or place in visited or (word[0], after) in tried:
                    continue
                tried.add((word[0], after))
                search.guesses += 1
                self._report("try", (*chain, word), "Try {}", word)
                if answer := extend(after, (*chain, word), visited | {place}):
                    return answer
                search.backtracks += 1
                self._report("undo", chain, "Undo {}: the rest would repeat a word", word)
            return None

        return extend(Position(problem.start, 0, budget), (), set())

    def _best_first(self, budget: int, rarest: Level, pattern: Pattern) -> Iterator[Answer]:
        problem = self._problem
        known: dict[Position, list[Move]] = {}

        @cache
        def allowed(last: str, shape: Shape) -> list[str]:
            words = [word for word in problem.following[last] if problem.levels[word] <= rarest]
            return shape.among(words)

        def penalty(word: str) -> Penalty:
            return problem.levels[word] * _LEVEL_OUTWEIGHS_LETTERS + len(word)

        def moves(position: Position) -> list[Move]:
            """Those that lead to a finish on the last of the budget, best first."""
            if position not in known:
                found, shape = [], pattern[-position.budget] if pattern else ANY_WORD
                for word, after in self._steps(position, allowed(position.last, shape)):
                    if after.used == problem.complete:
                        if after.budget == 0:
                            found.append(Move(penalty(word), word, after))
                    elif onward := moves(after):
                        found.append(Move(penalty(word) + onward[0].least_penalty, word, after))
                known[position] = sorted(found)
            return known[position]

        # An entry stands for one move and, lazily, for all the worse moves beside it.
        frontier: list[tuple[Penalty, Answer, Penalty, list[Move], int]] = []

        def offer(chain: Answer, spent: Penalty, choices: list[Move], choice: int) -> None:
            if choice < len(choices):
                bound, word, _ = choices[choice]
                heappush(frontier, (spent + bound, (*chain, word), spent, choices, choice))

        offer((), 0, moves(Position(problem.start, 0, budget)), 0)
        while frontier:
            self._search.check_clock()
            _, chain, spent, choices, choice = heappop(frontier)
            offer(chain[:-1], spent, choices, choice + 1)
            _, word, position = choices[choice]
            if word in chain[:-1]:
                continue
            if position.used == problem.complete:
                yield chain
            else:
                offer(chain, spent + penalty(word), moves(position), 0)

    def _report(self, action: Action, chain: Answer, note: str, value: object) -> None:
        if self._search.tracing:
            self._search.snapshot = lambda: self._problem.snapshot(chain)
            self._search.report(action, len(chain), note, value)
