"""The search clock, with time set aside for later phases."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from solvers.peg.board import Hole
from solvers.search import OutOfTime, Search

T = TypeVar("T")


class PegSearch(Search[frozenset[Hole]]):
    _reserve = 0.0

    def check_clock(self) -> None:
        super().check_clock()
        if self._reserve and self.seconds_left < self._reserve:
            raise OutOfTime

    @contextmanager
    def leaving(self, seconds: float) -> Iterator[None]:
        """Within this block, time runs out when only so many seconds are left."""
        self._reserve = seconds
        try:
            yield
        finally:
            self._reserve = 0.0

    def batches(self, items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
        """The items in slices, with a look at the clock before each."""
        for start in range(0, len(items), size):
            self.check_clock()
            yield items[start : start + size]
