"""The search clock, which can set time aside for later phases, and ration guesses."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import TypeVar

from solvers.peg.board import Hole
from solvers.search import Search

T = TypeVar("T")


class OutOfGuesses(Exception):
    """Unwinds a search that has made all the guesses it was allowed."""


class PegSearch(Search[frozenset[Hole]]):
    _reserve = 0.0
    _most_guesses = inf

    def check_clock(self) -> None:
        super().check_clock()
        if self._reserve and self.seconds_left < self._reserve:
            self.run_out_of_time()
        if self.guesses >= self._most_guesses:
            raise OutOfGuesses

    @contextmanager
    def leaving(self, seconds: float) -> Iterator[None]:
        """Within this block, time runs out when only so many seconds are left."""
        self._reserve = seconds
        try:
            yield
        finally:
            self._reserve = 0.0

    @contextmanager
    def allowing(self, guesses: int) -> Iterator[None]:
        """Within this block, raise `OutOfGuesses` after so many more."""
        self._most_guesses = self.guesses + guesses
        try:
            yield
        finally:
            self._most_guesses = inf

    def give_up(self, start: frozenset[Hole], note: str) -> None:
        """Take back every guess, with a note that is shown even where steps are skipped."""
        self.backtracks = self.guesses
        self.snapshot = lambda: start
        self._loops[1:] = []
        for loop in self._loops:
            loop.end()
        self.show_the_next_step()
        self.report("note", 0, note)

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with a look at the clock between each two."""
        for number, item in enumerate(items):
            if number:
                self.check_clock()
            yield item

    def counting(self, handfuls: Iterable[list[T]]) -> Iterator[list[T]]:
        """The handfuls, with every position in them counted as a guess."""
        for handful in handfuls:
            self.guesses += len(handful)
            yield handful

    def batches(self, items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
        """The items in slices, with a look at the clock before each."""
        for start in range(0, len(items), size):
            self.check_clock()
            yield items[start : start + size]
