"""Run a strategy, and turn what it finds into a verdict."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from solvers.crossword import fast
from solvers.crossword.backtrack import Backtracker
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.diagnosis import diagnose, shortage
from solvers.crossword.fast.problem import Problem, problem_for
from solvers.crossword.puzzle import Letters, Puzzle
from solvers.crossword.result import CrosswordResult, Placement
from solvers.errors import PuzzleError, require_choice
from solvers.search import DEFAULT_TIME_LIMIT, Observer, OutOfTime
from solvers.wordlist import WordList

STRATEGIES = ("fast", "backtrack")
DEFAULT_LIMIT = 20
MAX_LIMIT = 1000

_EFFORT_FOR_A_SECOND_AUTOFILL = 50_000
_EFFORT_FOR_AN_EXTRA = 2000
"""What each solution may cost once the verdict is known."""


def solve(
    puzzle: Puzzle,
    *,
    strategy: str = "fast",
    time_limit: float = DEFAULT_TIME_LIMIT,
    word_list: WordList | None = None,
    seed: int = 0,
    entries: Letters | None = None,
    limit: int = DEFAULT_LIMIT,
    observer: Observer | None = None,
) -> CrosswordResult:
    """Fill in the puzzle's words or, if it has none, autofill it from `word_list`.

    `entries` are a player's letters, which are kept. Another `seed` gives another autofill.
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

    found = Solutions(problem, search, strategy)
    with suppress(OutOfTime):
        found.collect(limit)
    if found.grids:
        return _solved(problem, search, found, limit)
    if found.exhaustive:
        reason, cells = diagnose(problem, search)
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


class Solutions:
    """The distinct solutions that a strategy has found so far."""

    def __init__(self, problem: Problem, search: CrosswordSearch, strategy: str) -> None:
        self.grids: dict[tuple[str, ...], None] = {}
        self.first: tuple[Placement, ...] = ()
        self.exhaustive = False
        self._problem = problem
        self._search = search
        self._stream = self._run(strategy)

    def _run(self, strategy: str) -> Iterator[list[Placement]]:
        if shortage(self._problem):
            return
        if strategy == "backtrack":
            yield from Backtracker(self._problem, self._search).solutions()
        else:
            yield from fast.solutions(self._problem, self._search)

    def find_another(self) -> bool:
        puzzle = self._problem.puzzle
        for placements in self._stream:
            self.first = self.first or tuple(placements)
            grid = tuple(puzzle.draw(puzzle.letters_of(fill_of(placements))))
            if grid not in self.grids:
                self.grids[grid] = None
                return True
        self.exhaustive = True
        return False

    def collect(self, limit: int) -> None:
        """A solution, a second or the proof that there is none, then any that come cheaply."""
        solved = self.find_another()
        self._search.close_the_record()
        if not solved:
            return
        if self._problem.word_list is None:
            going = self.find_another()
        else:
            going = self._find_within(_EFFORT_FOR_A_SECOND_AUTOFILL)
        while going and len(self.grids) < limit:
            going = self._find_within(_EFFORT_FOR_AN_EXTRA)

    def _find_within(self, effort: int) -> bool:
        with self._search.allowing(effort):
            return self.find_another()
        return False


def _solved(
    problem: Problem, search: CrosswordSearch, found: Solutions, limit: int
) -> CrosswordResult:
    first, *others = found.grids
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
        solutions=tuple(list(grid) for grid in found.grids)[:limit],
        exhaustive=found.exhaustive and len(found.grids) <= limit,
        differing=tuple(sorted(differing)),
        placements=found.first,
        spare_words=_left_over(problem.puzzle.words, found.first),
        stats=search.stats,
    )


def _left_over(words: Sequence[str], placements: Sequence[Placement]) -> tuple[str, ...]:
    if len(words) <= len(placements):
        return ()
    return tuple((Counter(words) - Counter(word for _, word, _ in placements)).elements())
