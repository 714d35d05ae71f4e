"""Run a strategy, and turn what it finds into a verdict."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from math import inf
from random import Random
from threading import Lock

from solvers.crossword import fast
from solvers.crossword.backtrack import Backtracker
from solvers.crossword.fast.clock import CrosswordSearch, OutOfEffort, fill_of
from solvers.crossword.fast.diagnosis import shortage
from solvers.crossword.fast.problem import Problem, problem_for
from solvers.crossword.hints import why_impossible
from solvers.crossword.puzzle import Grid, Letters, Puzzle
from solvers.crossword.result import CrosswordResult, Placement
from solvers.errors import PuzzleError, require_choice
from solvers.search import DEFAULT_TIME_LIMIT, Observer, OutOfTime, admitting_a_guess
from solvers.wordlist import WordList

STRATEGIES = ("fast", "backtrack")
DEFAULT_LIMIT = 20
MAX_LIMIT = 1000

_EFFORT_FOR_A_SECOND_AUTOFILL = 50_000
_EFFORT_FOR_AN_EXTRA = 2000
"""What each solution may cost once the verdict is known."""

_RECURSION_LIMIT_LOCK = Lock()


def solve(
    puzzle: Puzzle,
    *,
    strategy: str = "fast",
    time_limit: float = DEFAULT_TIME_LIMIT,
    word_list: WordList | None = None,
    seed: int = 0,
    entries: Letters | None = None,
    limit: int = DEFAULT_LIMIT,
    unlike: Grid | None = None,
    observer: Observer | None = None,
) -> CrosswordResult:
    """Fill in the puzzle's words or, if it has none, autofill it from `word_list`.

    `entries` are a player's letters, which are kept. Another `seed` usually gives another autofill;
    the grid `unlike` comes first only if no other is found.
    """
    require_choice("strategy", strategy, STRATEGIES)
    if type(limit) is not int or not 1 <= limit <= MAX_LIMIT:
        raise PuzzleError(f"The limit must be a whole number from 1 to {MAX_LIMIT:,}.")
    if type(seed) is not int:
        raise PuzzleError("The seed must be a whole number.")
    if not isinstance(word_list, WordList | None):
        raise PuzzleError("The word list must be a WordList; WordList.parse reads one from text.")
    search = CrosswordSearch(time_limit, observer)
    problem = problem_for(puzzle, entries, word_list, seed)

    found = _Solutions(problem, search, limit, tuple(unlike or ()))
    with suppress(OutOfTime, OutOfEffort):
        run = _run_backtrack if strategy == "backtrack" else _run_fast
        found.exhaustive = bool(shortage(problem)) or not run(problem, search, found)
    search.allow(inf)
    return admitting_a_guess(_verdict(problem, search, found), puzzle.other_readings)


class _Solutions:
    """The distinct solutions that a strategy has found so far."""

    def __init__(
        self, problem: Problem, search: CrosswordSearch, limit: int, unlike: tuple[str, ...]
    ) -> None:
        self.grids: dict[tuple[str, ...], tuple[Placement, ...]] = {}
        self.exhaustive = False
        self.limit = limit
        self._problem, self._search, self._unlike = problem, search, unlike

    def add(self, placements: Sequence[Placement]) -> bool:
        """Whether that is enough. After the second, more are sought only while they are cheap."""
        puzzle, search = self._problem.puzzle, self._search
        grid = tuple(puzzle.draw(puzzle.letters_of(fill_of(placements))))
        if grid in self.grids:
            return False
        self.grids[grid] = tuple(placements)
        search.close_the_record()
        if len(self.grids) == 2 and self._unlike in self.grids:
            self.grids[self._unlike] = self.grids.pop(self._unlike)  # to the back
        if len(self.grids) > 1:
            search.allow(_EFFORT_FOR_AN_EXTRA)
        elif self._problem.word_list is not None and grid != self._unlike:
            search.allow(_EFFORT_FOR_A_SECOND_AUTOFILL)
        return len(self.grids) >= max(self.limit, 2)

    @property
    def wants_the_first(self) -> bool:
        """Whether the next solution would be the one that is shown."""
        return self.grids.keys() <= {self._unlike}


def _run_fast(problem: Problem, search: CrosswordSearch, found: _Solutions) -> bool:
    """True if it stopped before it had tried everything."""
    return any(map(found.add, fast.solutions(problem, search)))


def _run_backtrack(problem: Problem, search: CrosswordSearch, found: _Solutions) -> bool:
    def is_enough(placed: list[str]) -> bool:
        is_shown = found.wants_the_first
        return found.add(_labelled(problem, placed, search) if is_shown else _guessed(placed))

    words = {length: _from_seed(listed, problem.seed) for length, listed in problem.words.items()}
    backtracker = Backtracker(
        problem.puzzle, problem.letters, words, _copies(problem), is_enough, search
    )
    try:
        with _room_to_recurse(len(problem.puzzle.slots)):
            return backtracker.solve()
    finally:
        search.reached(_guessed(backtracker.fullest))


def _from_seed(words: Sequence[str], seed: int) -> Sequence[str]:
    """A seed starts an autofill somewhere else in the list."""
    start = Random(seed).randrange(len(words)) if seed and words else 0
    return [*words[start:], *words[:start]]


def _copies(problem: Problem) -> Counter[str]:
    words = chain.from_iterable(problem.words.values())
    return Counter(dict.fromkeys(words, 1) | dict(problem.repeats))


def _guessed(placed: Sequence[str]) -> list[Placement]:
    return [Placement(slot, word, forced=False) for slot, word in enumerate(placed)]


def _labelled(problem: Problem, placed: Sequence[str], search: CrosswordSearch) -> list[Placement]:
    """A word is forced if no other unused one fits when its turn comes, as far as time shows."""
    placements, letters, unused = _guessed(placed), dict(problem.letters), _copies(problem)
    with suppress(OutOfTime):
        for index, (slot, word) in enumerate(zip(problem.puzzle.slots, placed, strict=True)):
            search.check_clock()
            known = [(at, letters[cell]) for at, cell in enumerate(slot.cells) if cell in letters]
            has_a_rival = any(
                other != word and unused[other] and all(other[at] == one for at, one in known)
                for other in problem.words[slot.length]
            )
            placements[index] = Placement(index, word, forced=not has_a_rival)
            letters.update(zip(slot.cells, word, strict=True))
            unused[word] -= 1
    return placements


@contextmanager
def _room_to_recurse(depth: int) -> Iterator[None]:
    """Adding to Python's limit, and not setting it, is safe beside other threads that do so."""
    with _RECURSION_LIMIT_LOCK:
        sys.setrecursionlimit(sys.getrecursionlimit() + depth)
    try:
        yield
    finally:
        with _RECURSION_LIMIT_LOCK:
            sys.setrecursionlimit(sys.getrecursionlimit() - depth)


def _verdict(problem: Problem, search: CrosswordSearch, found: _Solutions) -> CrosswordResult:
    puzzle = problem.puzzle
    search.close_the_record()
    if found.grids:
        return _solved(problem, search, found)
    if found.exhaustive:
        reason, cells = why_impossible(problem, search)
        return CrosswordResult(
            status="impossible", reason=reason, conflict=cells, exhaustive=True, stats=search.stats
        )
    return CrosswordResult(
        status="undecided",
        reason=f"Time ran out with at best {len(search.fullest):,} of "
        f"{len(puzzle.slots):,} slots filled. There may still be a solution.",
        grid=puzzle.draw({**problem.letters, **puzzle.letters_of(fill_of(search.fullest))}),
        placements=tuple(search.fullest),
        stats=search.stats,
    )


def _solved(problem: Problem, search: CrosswordSearch, found: _Solutions) -> CrosswordResult:
    """The puzzle's own answer comes first, if it is among those found."""
    first, *others = grids = sorted(found.grids, key=lambda grid: grid != problem.puzzle.answer)
    differing = {
        (row, column)
        for grid in others
        for row, (ours, theirs) in enumerate(zip(first, grid, strict=True))
        if ours != theirs
        for column in range(len(ours))
        if ours[column] != theirs[column]
    }
    return CrosswordResult(
        status="solved",
        grid=list(first),
        unique=False if others else found.exhaustive or None,
        solutions=tuple(list(grid) for grid in grids)[: found.limit],
        exhaustive=found.exhaustive and len(found.grids) <= found.limit,
        differing=tuple(sorted(differing)),
        placements=found.grids[first],
        spare_words=_left_over(problem.puzzle.words, found.grids[first]),
        stats=search.stats,
    )


def _left_over(words: Sequence[str], placements: Sequence[Placement]) -> tuple[str, ...]:
    if len(words) <= len(placements):
        return ()
    return tuple((Counter(words) - Counter(word for _, word, _ in placements)).elements())
