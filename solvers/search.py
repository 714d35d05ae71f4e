"""What every strategy shares: the clock, the counts, the trace and the shape of a result."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import asdict, dataclass, replace
from time import perf_counter
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from solvers.errors import PuzzleError
from solvers.text import Reading

__all__ = ["Observer", "Result", "Stats", "Step"]

Status: TypeAlias = Literal["solved", "impossible", "undecided"]
Action: TypeAlias = Literal["try", "reject", "undo", "note"]
State = TypeVar("State")
"""A puzzle's own picture of a search in progress."""

DEFAULT_TIME_LIMIT = 30.0
OPENING_STEPS = 600
_SAMPLE_GROWTH = 1.03  # each sample lies 3% further on: about 400 in 100 million steps
_PROGRESS_SECONDS = 0.05


class OutOfTime(Exception):
    """Unwinds a strategy at its time limit; `solve` turns it into `undecided`."""


@dataclass(frozen=True)
class Stats:
    guesses: int = 0
    backtracks: int = 0
    """Guesses that were later undone."""
    seconds: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Result:
    status: Status
    reason: str | None = None
    """A sentence for a player, when not solved."""
    stats: Stats = Stats()

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data."""
        return {"status": self.status, "reason": self.reason, "stats": asdict(self.stats)}


ResultT = TypeVar("ResultT", bound=Result)


def admitting_a_guess(result: ResultT, other_readings: Sequence[Reading]) -> ResultT:
    """If the puzzle's text had other readings, the reason says that it rests on a guess."""
    if not (result.reason and other_readings):
        return result
    return replace(
        result,
        reason=f"{result.reason} This rests on a guess at what the text means: "
        f"it may be that {other_readings[0].description}.",
    )


@dataclass(frozen=True)
class Step(Generic[State]):
    """One moment of a search."""

    number: int
    """Counted from 1 over all steps, reported or not."""
    action: Action
    note: str
    depth: int
    state: State
    stats: Stats

    @property
    def sampled(self) -> bool:
        """Whether this step lies past the opening, where steps are skipped."""
        return self.number > OPENING_STEPS


class Observer(Protocol):
    """Follows a solve. An exception from either method stops the solve and reaches its caller."""

    @property
    def tracing(self) -> bool:
        """Whether `on_step` is wanted."""

    def on_progress(self, stats: Stats) -> None:
        """Called about twenty times a second."""

    def on_step(self, step: Step[Any]) -> None:
        """Called for each opening step, then for ever rarer samples."""


class Search(Generic[State]):
    """The clock, counts and trace of one solve.

    A textbook strategy calls `tried`, `rejected` and `undid`, which do all the bookkeeping.
    A tuned one adds to the counts itself, calls `check_clock` every few milliseconds, and
    calls `report` only `if search.tracing`. A note is a format string and its values, so
    that it costs nothing unless it is shown.
    """

    def __init__(
        self, time_limit: float = DEFAULT_TIME_LIMIT, observer: Observer | None = None
    ) -> None:
        if not isinstance(time_limit, int | float) or not time_limit >= 0:
            raise PuzzleError("The time limit must be a number of seconds, zero or more.")
        self.guesses = 0
        self.backtracks = 0
        self.tracing = observer is not None and observer.tracing
        self.snapshot: Callable[[], State] | None = None
        """Set by the strategy: returns a copy of its present state, for the trace."""
        self._observer = observer
        self._started = perf_counter()
        self._deadline = self._started + time_limit
        self._next_check = min(self._deadline, self._started + _PROGRESS_SECONDS)
        self._steps = 0
        self._next_shown = 1

    @property
    def stats(self) -> Stats:
        return Stats(self.guesses, self.backtracks, perf_counter() - self._started)

    @property
    def seconds_left(self) -> float:
        return self._deadline - perf_counter()

    def aside(self) -> "Search[State]":
        """For side work: the same clock and observer, but counts of its own and no trace."""
        other = copy(self)
        other.tracing = False
        return other

    def check_clock(self) -> None:
        """Raise `OutOfTime` past the limit, and keep the observer informed."""
        now = perf_counter()
        if now < self._next_check:
            return
        if now >= self._deadline:
            raise OutOfTime
        self._next_check = min(self._deadline, now + _PROGRESS_SECONDS)
        if self._observer:
            self._observer.on_progress(self.stats)

    def tried(self, note: str, *values: object) -> None:
        """A guess has just been made."""
        self.guesses += 1
        if self.tracing:
            self.report("try", self.guesses - self.backtracks, note, *values)
        self.check_clock()

    def rejected(self, note: str, *values: object) -> None:
        """A choice breaks a rule, and is not made."""
        if self.tracing:
            self.report("reject", self.guesses - self.backtracks, note, *values)
        self.check_clock()

    def undid(self, note: str, *values: object) -> None:
        """The latest guess has just been taken back."""
        self.backtracks += 1
        if self.tracing:
            self.report("undo", self.guesses - self.backtracks, note, *values)

    def report(self, action: Action, depth: int, note: str, *values: object) -> None:
        """Count a step, and show it if it is in the opening or is due as a sample."""
        self._steps = number = self._steps + 1
        if number < self._next_shown or not (self.tracing and self._observer and self.snapshot):
            return
        self._next_shown = number + 1 if number < OPENING_STEPS else int(number * _SAMPLE_GROWTH)
        self._observer.on_step(
            Step(number, action, note.format(*values), depth, self.snapshot(), self.stats)
        )
