"""All that jobs, pages, the API and the command line know of a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from pydantic import ConfigDict, Field

from app.course import Course
from app.frames import Frame, Painter
from app.rendering import anchor, view_path
from app.storage.library import Library
from app.validation import Fields
from solvers import Observer, PuzzleError, Result
from solvers.errors import require_choice
from solvers.limits import MAX_PUZZLE_BYTES
from solvers.search import DEFAULT_TIME_LIMIT

MAX_TIME_LIMIT = 120


class Options(Fields):
    """What every solve takes. Each puzzle adds its own."""

    model_config = ConfigDict(extra="forbid")
    noun = "option"

    strategy: str = "fast"
    time_limit: float = Field(default=DEFAULT_TIME_LIMIT, ge=0, le=MAX_TIME_LIMIT)
    trace: bool = False
    reading: str | None = None

    @classmethod
    def stored(cls, values: Mapping[str, Any]) -> Self:
        """A job from an earlier release may hold options that have since gone."""
        return cls.read({name: values[name] for name in values.keys() & cls.model_fields.keys()})

    def plainly(self, strategy: str, time_limit: float) -> Self:
        """With the usual objective, which every strategy and task can serve."""
        changes: dict[str, Any] = {"strategy": strategy, "time_limit": time_limit}
        if objective := type(self).model_fields.get("objective"):
            changes["objective"] = objective.default
        return self.model_copy(update=changes)


class Made(NamedTuple):
    result: dict[str, Any]
    """JSON data, with `notices` and `other_readings`."""
    text: str
    """What the command line prints."""


class Maker(Protocol):
    """Makes a puzzle out of text that is not one yet."""

    def check(self, data: str | bytes) -> None:
        """Raise now what `make` is sure to raise later."""

    def make(self, data: str | bytes, observer: Observer | None) -> Made: ...


PuzzleT = TypeVar("PuzzleT")
"""A dataclass with the fields `notices` and `other_readings`."""
OptionsT = TypeVar("OptionsT", bound=Options)
ResultT = TypeVar("ResultT", bound=Result)


class Kind(ABC, Generic[PuzzleT, OptionsT, ResultT]):
    name: str
    """In URLs, on the command line and as the folder of its templates."""
    title: str
    a_puzzle: str
    """As in "This looks like …"."""
    strategies: Mapping[str, str]
    """Each with a line that describes it."""
    api_options: type[Options]
    page_options: type[OptionsT]
    """The API's options, and those that only `tasks` take."""
    tasks: Mapping[str, Callable[[PuzzleT, OptionsT, Observer], str | Iterator[str]]]
    """Jobs other than solving that its pages ask for. Each returns HTML, or yields it as it
    learns more: the page then shows the latest."""
    largest_text: int = MAX_PUZZLE_BYTES
    """In bytes. `parse` may allow less for some formats."""
    stylesheets: tuple[str, ...] = ()
    """Their addresses, for its own pages and the home page."""
    course: Course[PuzzleT] | None = None

    @abstractmethod
    def parse(self, data: str | bytes, options: OptionsT) -> PuzzleT: ...

    @abstractmethod
    def claims(self, text: str) -> bool:
        """Whether text with this opening is plainly a puzzle of this kind."""

    def check(self, puzzle: PuzzleT, options: OptionsT) -> None:
        """Raise now the `PuzzleError` that `solve` would raise later for these options."""
        require_choice("strategy", options.strategy, self.strategies)

    def require_solvable(self, puzzle: PuzzleT) -> None:
        """The same, for a puzzle that can be opened and played but not solved."""
        return

    def maker(self, options: OptionsT) -> Maker | None:
        """If the options ask for a puzzle to be made, and not for one to be solved."""
        return None

    def saved_options(self, fields: Mapping[str, Any], library: Library) -> dict[str, Any]:
        """The options that a page's form gives by their id in the library."""
        return {}

    def recognised(
        self, text: str, options: Mapping[str, Any], library: Library
    ) -> tuple[str, str] | None:
        """If the library knows more of a checked puzzle: its fuller text, and a notice of that."""
        return None

    def for_worker(self, puzzle: PuzzleT, text: str, options: OptionsT) -> tuple[str, OptionsT]:
        """The text and options to send, less what the worker need not read or cannot use."""
        return text, options

    @abstractmethod
    def solve(self, puzzle: PuzzleT, options: OptionsT, observer: Observer | None) -> ResultT: ...

    @abstractmethod
    def painter(self, puzzle: PuzzleT, options: OptionsT) -> Painter[Any, ResultT]: ...

    @abstractmethod
    def summary(
        self, puzzle: PuzzleT, options: OptionsT, result: ResultT, observer: Observer
    ) -> str:
        """The result as HTML."""

    def replay(self, puzzle: PuzzleT, options: OptionsT) -> tuple[Iterable[Frame], str]:
        """The frames and the HTML of the answer that a user chose from among several."""
        raise PuzzleError(f"{self.title} has no answers to choose from.")

    def anchor(self, view: str, now: bool = False, **changes: object) -> str:
        """A link in a job's HTML. The page that shows it adds its own state."""
        return anchor(view_path(self.name, view), {}, changes, now)

    @abstractmethod
    def headline(self, puzzle: PuzzleT, result: ResultT) -> str:
        """The result in a few words."""

    @abstractmethod
    def as_text(self, puzzle: PuzzleT, result: ResultT) -> str:
        """What the command line prints."""

    def remarks(self, puzzle: PuzzleT, options: OptionsT, result: ResultT) -> list[str]:
        """What the command line adds on standard error."""
        return []

    @abstractmethod
    def card(self) -> str:
        """Its card on the home page, as HTML."""

    @abstractmethod
    def warm_up(self) -> None:
        """Load what the first solve would otherwise wait for."""


AnyKind: TypeAlias = Kind[Any, Any, Any]
Kinds: TypeAlias = Mapping[str, AnyKind]
"""Every puzzle, by name. It can be sent to another process."""
