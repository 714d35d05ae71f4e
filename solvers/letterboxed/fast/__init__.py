"""The fast strategy: bitsets of words for short answers, and a proving search for the rest."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from heapq import merge, nsmallest
from itertools import count, islice

from solvers.letterboxed.fast import short_answers
from solvers.letterboxed.fast.finishable import Cost
from solvers.letterboxed.fast.long_answers import LongAnswers
from solvers.letterboxed.fast.problem import Problem, no_chain
from solvers.letterboxed.fast.sieve import Pattern, fitting
from solvers.letterboxed.puzzle import Answer
from solvers.letterboxed.result import Result, Snapshot
from solvers.search import OutOfTime, Search


def fewest_words(problem: Problem, limit: int, search: Search[Snapshot]) -> Result:
    search.check_clock()
    for length in (1, 2):
        best, total = _best_and_total(problem, _short(problem, length, search), limit)
        if total:
            return Result(status="solved", solutions=best, total=total, fewest_words=length)
    result = _cheapest(problem, _one, max(limit, 1), search)
    if result.status != "solved":
        return result
    result = replace(result, fewest_words=len(result.solutions[0]))
    if result.fewest_words == 3 and result.total is None:
        with suppress(OutOfTime):
            result = replace(result, total=short_answers.count_of_three_words(problem, search))
    return result


def fewest_letters(problem: Problem, limit: int, search: Search[Snapshot]) -> Result:
    return _cheapest(problem, len, limit, search)


def ranked(
    problem: Problem, length: int, patterns: list[Pattern], wanted: int, search: Search[Snapshot]
) -> tuple[Iterator[Answer], int | None]:
    """At least the `wanted` best answers of this length that fit a pattern, and how many do."""
    if length <= 2:
        found = (
            one for pattern in patterns for one in fitting(_short(problem, length, search), pattern)
        )
        first_few, number = _best_and_total(problem, found, wanted)
        return iter(first_few), number
    total = None
    if length == 3:
        total = sum(short_answers.count_of_three_words(problem, search, one) for one in patterns)
    long_answers = LongAnswers(problem, _one, search)
    best = merge(*(long_answers.costing(length, one) for one in patterns), key=problem.rank)
    return islice(best, total), total


def commonest(problem: Problem, length: int, search: Search[Snapshot]) -> Answer | None:
    """The best answer of this length. The others are not counted."""
    if length <= 2:
        return min(_short(problem, length, search), key=problem.rank, default=None)
    return next(LongAnswers(problem, _one, search).costing(length), None)


def _short(problem: Problem, length: int, search: Search[Snapshot]) -> Iterable[Answer]:
    if length == 1:
        return short_answers.of_one_word(problem)
    return short_answers.of_two_words(problem, search)


def _best_and_total(
    problem: Problem, answers: Iterable[Answer], limit: int
) -> tuple[list[Answer], int]:
    """Only the best are held, and they are ranked as they come, under the search's clock."""
    counter = count()
    counted = (answer for answer, _ in zip(answers, counter, strict=False))
    return nsmallest(max(limit, 1), counted, key=problem.rank)[:limit], next(counter)


def _one(word: str) -> int:
    return 1


def _cheapest(problem: Problem, cost: Cost, limit: int, search: Search[Snapshot]) -> Result:
    answers = LongAnswers(problem, cost, search)
    cheapest = answers.any_cheapest()
    if cheapest is None:
        return no_chain(problem)
    best: list[Answer] = []
    try:
        for answer in islice(answers.costing(sum(map(cost, cheapest))), limit + 1):
            best.append(answer)
    except OutOfTime:  # these are proved shortest, though others may be missing
        return Result(status="solved", solutions=best or [cheapest])
    return Result(status="solved", solutions=best, total=len(best) if len(best) <= limit else None)
