"""Run a strategy, and turn what it finds into a verdict."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from random import Random
from threading import Lock
from typing import TypeAlias

from solvers.crossword import fast
from solvers.crossword.backtrack import ORDERS, Backtracker
from solvers.crossword.fast.clock import CrosswordSearch, OutOfEffort, fill_of, words_of
from solvers.crossword.fast.diagnosis import narrowing, shortage
from solvers.crossword.fast.narrator import Narrator
from solvers.crossword.fast.problem import Problem, problem_for
from solvers.crossword.fast.wishes import read_wishes
from solvers.crossword.hints import why_impossible
from solvers.crossword.puzzle import Fill, Grid, Letters, Puzzle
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

_Grids: TypeAlias = dict[tuple[str, ...], tuple[Placement, ...]]


def solve(
    puzzle: Puzzle,
    *,
    strategy: str = "fast",
    time_limit: float = DEFAULT_TIME_LIMIT,
    word_list: WordList | None = None,
    seed: int = 0,
    entries: Letters | None = None,
    limit: int = DEFAULT_LIMIT,
    unlike: Grid | Sequence[Grid] | None = None,
    exclude: Iterable[str] = (),
    min_score: float | None = None,
    order: str = "numbered",
    no_memo: bool = False,
    observer: Observer | None = None,
    on_impossible: Callable[[CrosswordResult], object] | None = None,
) -> CrosswordResult:
    """Fill in the puzzle's words or, if it has none, autofill it from `word_list`.

    `entries` are a player's letters, which are kept. Another `seed` usually gives another autofill,
    which uses no word of `exclude` and none that scores less than `min_score`. `unlike` is a grid
    or a list of them: none of those comes first unless it is proved that there is no other.
    `backtrack` takes the slots in this `order`, and with `no_memo` remembers no dead end.

    A proof that there is no solution often takes less time than finding the slip to blame. In
    between, `on_impossible` gets a result that has the verdict, but names no slip and no cells.
    """
    require_choice("strategy", strategy, STRATEGIES)
    require_choice("order", order, ORDERS)
    if type(limit) is not int or not 1 <= limit <= MAX_LIMIT:
        raise PuzzleError(f"The limit must be a whole number from 1 to {MAX_LIMIT:,}.")
    if type(seed) is not int:
        raise PuzzleError("The seed must be a whole number.")
    if not isinstance(word_list, WordList | None):
        raise PuzzleError("The word list must be a WordList; WordList.parse reads one from text.")
    search = CrosswordSearch(time_limit, observer)
    wishes = read_wishes(puzzle, exclude, min_score, unlike)
    problem = problem_for(puzzle, entries, word_list, seed, wishes)

    found = _Solutions(problem, search, limit)
    with suppress(OutOfTime, OutOfEffort):
        run = _run_fast if strategy == "fast" else partial(_run_backtrack, order, not no_memo)
        found.exhaustive = bool(shortage(problem)) or not run(problem, search, found)
    search.allow(inf)
    if on_impossible and found.exhaustive and not found.in_order():
        on_impossible(admitting_a_guess(_bare_verdict(problem, search), puzzle.other_readings))
    return admitting_a_guess(_verdict(problem, search, found), puzzle.other_readings)


def require_room(puzzle: Puzzle, word_list: WordList) -> None:
    """Raise the `TooLargeError` that a `fast` autofill from this list would, without searching."""
    words = {slot.length: word_list.by_length.get(slot.length, []) for slot in puzzle.slots}
    Problem(puzzle, {}, words, {}).require_room()


class _Solutions:
    """The distinct solutions that a strategy has found so far."""

    def __init__(self, problem: Problem, search: CrosswordSearch, limit: int) -> None:
        self.wanted: _Grids = {}
        self.unwanted: _Grids = {}
        """Those that the caller has seen already."""
        self.exhaustive = False
        self.limit = limit
        self._problem, self._search, self._unlike = problem, search, set(problem.wishes.unlike)

    def add(self, placements: Sequence[Placement]) -> bool:
        """Whether that is enough. After the second, more are sought only while they are cheap."""
        puzzle, search = self._problem.puzzle, self._search
        grid = tuple(puzzle.draw(puzzle.letters_of(fill_of(placements))))
        is_unwanted = self._unlike and words_of(placements) in self._unlike
        grids = self.unwanted if is_unwanted else self.wanted
        if grid in grids:
            return False
        grids[grid] = tuple(placements)
        if not self.wanted:
            return False
        search.close_the_record()
        count = len(self.wanted) + len(self.unwanted)
        if count > 1:
            search.allow(_EFFORT_FOR_AN_EXTRA)
        elif self._problem.word_list is not None:
            search.allow(_EFFORT_FOR_A_SECOND_AUTOFILL)
        return len(self.wanted) >= self.limit and count > 1

    def in_order(self) -> _Grids:
        """The puzzle's own answer comes first if it is among them, and the unwanted ones last."""
        answer = self._problem.puzzle.answer
        return {
            grid: grids[grid]
            for grids in (self.wanted, self.unwanted)
            for grid in sorted(grids, key=lambda grid: grid != answer)
        }


def _run_fast(problem: Problem, search: CrosswordSearch, found: _Solutions) -> bool:
    """True if it stopped before it had tried everything."""
    return any(map(found.add, fast.best_solutions(problem, search)))


def _run_backtrack(
    order: str, remember: bool, problem: Problem, search: CrosswordSearch, found: _Solutions
) -> bool:
    def is_enough(placed: Fill) -> bool:
        is_shown = not found.wanted
        return found.add(
            _labelled(problem, words, placed, search) if is_shown else _guessed(placed)
        )

    words = {length: _from_seed(problem.offered(length), problem.seed) for length in problem.words}
    backtracker = Backtracker(
        problem.puzzle, problem.letters, words, _copies(problem), order, remember, is_enough, search
    )
    try:
        with _room_to_recurse(len(problem.puzzle.slots)):
            return backtracker.solve()
    finally:
        search.reached(_guessed(backtracker.fill(backtracker.fullest)))


def _from_seed(words: Sequence[str], seed: int) -> Sequence[str]:
    """A seed starts an autofill somewhere else in the list."""
    start = Random(seed).randrange(len(words)) if seed and words else 0
    return [*words[start:], *words[:start]]


def _copies(problem: Problem) -> dict[str, int]:
    """Of each word on offer. A long list's words are counted only as they are met."""
    return defaultdict(lambda: 1, problem.repeats)


def _guessed(placed: Fill) -> list[Placement]:
    return [Placement(slot, word, forced=False) for slot, word in placed.items()]


def _labelled(
    problem: Problem, words: Mapping[int, Sequence[str]], placed: Fill, search: CrosswordSearch
) -> list[Placement]:
    """A word is forced if no other unused one fits when its turn comes, as far as time shows."""
    placements, letters, unused = _guessed(placed), dict(problem.letters), _copies(problem)
    with suppress(OutOfTime):
        for turn, (index, word) in enumerate(placed.items()):
            search.check_clock()
            slot = problem.puzzle.slots[index]
            known = [(at, letters[cell]) for at, cell in enumerate(slot.cells) if cell in letters]
            has_a_rival = any(
                other != word and all(other[at] == one for at, one in known) and unused[other]
                for other in words[slot.length]
            )
            placements[turn] = Placement(index, word, forced=not has_a_rival)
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


def _bare_verdict(problem: Problem, search: CrosswordSearch) -> CrosswordResult:
    has_entries = problem.letters != problem.puzzle.givens
    reason = "No solution keeps what is entered." if has_entries else "There is no solution."
    return CrosswordResult(
        status="impossible", reason=reason + narrowing(problem), exhaustive=True, stats=search.stats
    )


def _verdict(problem: Problem, search: CrosswordSearch, found: _Solutions) -> CrosswordResult:
    puzzle = problem.puzzle
    if found.wanted or (found.unwanted and found.exhaustive):
        return _solved(problem, search, found)
    search.close_the_record()
    if found.exhaustive:
        reason, cells = why_impossible(problem, search)
        reason += narrowing(problem)
        return CrosswordResult(
            status="impossible", reason=reason, conflict=cells, exhaustive=True, stats=search.stats
        )
    reason = (
        "Time ran out before a different solution was found. There may still be one."
        if found.unwanted
        else f"Time ran out with at best {len(search.fullest):,} of "
        f"{len(puzzle.slots):,} slots filled. There may still be a solution."
    )
    return CrosswordResult(
        status="undecided",
        reason=reason,
        grid=puzzle.draw({**problem.letters, **puzzle.letters_of(fill_of(search.fullest))}),
        placements=tuple(search.fullest),
        stats=search.stats,
    )


def _solved(problem: Problem, search: CrosswordSearch, found: _Solutions) -> CrosswordResult:
    first, *others = grids = found.in_order()
    if not found.wanted:
        Narrator(search).found_no_other(grids[first])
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
        exhaustive=found.exhaustive and len(grids) <= found.limit,
        differing=tuple(sorted(differing)),
        placements=grids[first],
        spare_words=_left_over(problem.puzzle.words, grids[first]),
        stats=search.stats,
    )


def _left_over(words: Sequence[str], placements: Sequence[Placement]) -> tuple[str, ...]:
    if len(words) <= len(placements):
        return ()
    return tuple((Counter(words) - Counter(word for _, word, _ in placements)).elements())
