"""The search clock, which also measures effort and keeps the fullest fill."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from math import inf

from solvers.crossword.fast.wishes import Words
from solvers.crossword.puzzle import Fill
from solvers.crossword.result import Placement, Snapshot
from solvers.search import Observer, Search, Stats


class OutOfEffort(Exception):
    """Unwinds a piece of optional work that has used up its allowance."""


class CrosswordSearch(Search[Snapshot]):
    """A search that also keeps its fullest fill and its suspicions, and measures its effort.

    Effort is the number of looks at the clock. Unlike time it is the same on every machine,
    so work that is rationed by effort gives the same answer everywhere.
    """

    def __init__(self, time_limit: float, observer: Observer | None = None) -> None:
        super().__init__(time_limit, observer)
        self.fullest: Sequence[Placement] = ()
        self.suspicion: dict[int, float] = defaultdict(float)
        """For each slot of a fill-in, how far the dead ends point to a slip in its word."""
        self.effort = 0
        self._most_effort = inf
        self._record: Stats | None = None

    def check_clock(self) -> None:
        self.effort += 1
        if self.effort > self._most_effort:
            raise OutOfEffort
        Search.check_clock(self)

    def reached(self, placements: Sequence[Placement]) -> None:
        if len(placements) > len(self.fullest):
            self.fullest = tuple(placements)

    def allow(self, effort: float) -> None:
        """From now on, raise `OutOfEffort` after this much more."""
        self._most_effort = self.effort + effort

    @contextmanager
    def allowing(self, effort: int) -> Iterator[None]:
        """Leave the block quietly once it has taken this much effort."""
        outer = self._most_effort
        self._most_effort = min(outer, self.effort + effort)
        try:
            with suppress(OutOfEffort):
                yield
        finally:
            self._most_effort = outer

    def close_the_record(self) -> None:
        """The verdict is in. What follows only adds detail, and is neither counted nor traced."""
        self._record = self._record or super().stats
        self.tracing = False

    @property
    def stats(self) -> Stats:
        now = super().stats
        return replace(self._record, seconds=now.seconds) if self._record else now


def fill_of(placements: Iterable[Placement]) -> Fill:
    return {slot: word for slot, word, _ in placements}


def words_of(placements: Iterable[Placement]) -> Words:
    return tuple(word for _, word, _ in sorted(placements))
