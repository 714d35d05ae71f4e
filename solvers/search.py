"""What every strategy shares: the clock, the counts, the trace and the shape of a result."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from time import perf_counter
from typing import Any, Generic, Literal, NoReturn, Protocol, TypeAlias, TypeVar

from solvers.choices import Choice, Loop, Option
from solvers.errors import PuzzleError
from solvers.text import Reading

__all__ = ["Observer", "Result", "Stats", "Step"]

Status: TypeAlias = Literal["solved", "impossible", "undecided"]
Action: TypeAlias = Literal["try", "reject", "undo", "note"]
State = TypeVar("State")
"""A puzzle's own picture of a search in progress."""

DEFAULT_TIME_LIMIT = 30.0
OPENING_STEPS = 600
SOLVED = "solved"
"""The `line` of the step that finds a solution."""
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
    line: str = field(default="", compare=False)
    """In a textbook search: the name of the line of its pseudocode that this step is at."""
    stack: tuple[Choice, ...] = ()
    """For a `Pupil`: the loops that the search is in, from the outermost."""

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


class Pupil:
    """An observer of this class is told why: its steps have a `stack`.

    It also gets a step when a loop has nothing left to try, and one for the solution.
    """


class Timekeeper:
    """An observer of this class is told if time cuts any part of a solve short."""

    saw_time_run_out = False


class Search(Generic[State]):
    """The clock, counts and trace of one solve.

    A textbook strategy loops over `among`, and calls `tried`, `rejected`, `undid`, `failed` and
    `succeeded`, which do all the bookkeeping. A tuned one adds to the counts itself, calls
    `check_clock` every few milliseconds, and calls `report` only `if search.tracing`. A note is
    a format string and its values, so that it costs nothing unless it is shown.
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
        self._has_pupil = isinstance(observer, Pupil)
        self._loops: list[Loop[Any]] = []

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
            self.run_out_of_time()
        self._next_check = min(self._deadline, now + _PROGRESS_SECONDS)
        if self._observer:
            self._observer.on_progress(self.stats)

    def run_out_of_time(self) -> NoReturn:
        if isinstance(self._observer, Timekeeper):
            self._observer.saw_time_run_out = True
        raise OutOfTime

    def among(
        self, options: Sequence[Option], name: Callable[[Option], str], about: str, *values: object
    ) -> Iterable[Option]:
        """For a loop that ends in `failed`. An option that it will pass over has an empty name."""
        if not (self._has_pupil and self.tracing):
            return options
        self._loops.append(Loop(options, name, about.format(*values), self.backtracks))
        return self._loops[-1].rest

    def tried(self, note: str, *values: object, line: str = "try") -> None:
        """A guess has just been made."""
        self.guesses += 1
        if self.tracing:
            self._go_deeper()
            self.report("try", self.guesses - self.backtracks, note, *values, line=line)
        self.check_clock()

    def began(self, note: str, *values: object) -> None:
        """Another round starts from the top. That is a choice, but is not counted as a guess."""
        self._go_deeper()
        self.report("note", 0, note, *values, line="round")

    def rejected(self, note: str, *values: object, line: str = "reject") -> None:
        """The option in hand or, before its loop, the position itself is turned down."""
        if self.tracing:
            if self._loops and not self._loops[-1].guess:
                self._loops[-1].rejected += 1
            self.report("reject", self.guesses - self.backtracks, note, *values, line=line)
        self.check_clock()

    def undid(self, note: str, *values: object, line: str = "undo") -> None:
        """The latest guess has just been taken back."""
        self.backtracks += 1
        if self.tracing:
            if self._loops:
                self._loops[-1].guess = None
            self.report("undo", self.guesses - self.backtracks, note, *values, line=line)

    def failed(self, is_remembered: bool = False) -> None:
        """The innermost loop has nothing left to try."""
        if not (self._loops and self.tracing):
            return
        self._loops[-1].end()
        line = "remember" if is_remembered else "fail"
        if len(self._loops) == 1:
            self.show_the_next_step()
            self.report("note", 0, "Everything has been tried", line=line)
        else:
            note = "Nothing is left to try here" + ", so it goes in the memo" * is_remembered
            self.report("reject", self.guesses - self.backtracks, note, line=line)
        self._loops.pop()

    def succeeded(self, note: str, *values: object) -> None:
        if self._has_pupil:
            self.show_the_next_step()
            self.report("note", self.guesses - self.backtracks, note, *values, line=SOLVED)

    def show_the_next_step(self) -> None:
        """Even if it comes so late in the trace that steps are being skipped."""
        self._next_shown = 0

    def report(
        self, action: Action, depth: int, note: str, *values: object, line: str = ""
    ) -> None:
        """Count a step, and show it if it is in the opening or is due as a sample."""
        self._steps = number = self._steps + 1
        if number < self._next_shown or not (self.tracing and self._observer and self.snapshot):
            return
        self._next_shown = number + 1 if number < OPENING_STEPS else int(number * _SAMPLE_GROWTH)
        stack = tuple(loop.choice(self.backtracks) for loop in self._loops)
        note = note.format(*values)
        self._observer.on_step(
            Step(number, action, note, depth, self.snapshot(), self.stats, line, stack)
        )

    def _go_deeper(self) -> None:
        if self._loops:
            self._loops[-1].guess = self._steps + 1, self.backtracks
