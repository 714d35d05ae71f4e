"""The JSON that the shared routes give. These models only describe it: nothing is run through them.

Each docstring is published.
"""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, Field

from app.jobs.model import State

Row: TypeAlias = Annotated[int, Field(title="row")]
Column: TypeAlias = Annotated[int, Field(title="column")]
Place: TypeAlias = tuple[Row, Column]


class Shape(BaseModel, use_attribute_docstrings=True, defer_build=True):
    pass


class Stats(Shape):
    """How much searching was done."""

    guesses: int
    """The choices that the search made."""
    backtracks: int
    """The guesses that it later undid."""
    seconds: float
    """The time that it took."""


class OtherReading(Shape):
    """Another thing that doubtful text may mean."""

    option: Literal["reading", "list_reading"]
    """The option that chooses it."""
    key: str
    """The value to give to that option."""
    description: str
    """What the text would then mean."""


class Noted(Shape):
    notices: list[str]
    """Sentences on how the text was read."""
    other_readings: list[OtherReading]
    """Empty unless the text was doubtful."""


class Verdict(Shape):
    status: Literal["solved", "impossible", "undecided"]
    """`impossible` is proved; `undecided` means that the search stopped first."""
    reason: str | None
    """A sentence for a player, when not solved."""
    stats: Stats
    """If the answer was reused, those of its first solve."""


class Result(Noted, Verdict):
    """What every solve gives."""


class OpenResult(Result, extra="allow"):
    """What every solve gives, with further keys of the puzzle's own."""


class Frame(Shape):
    """One picture for the player."""

    number: int
    """Counted from 1."""
    action: Literal["start", "try", "reject", "undo", "note", "solution"]
    """`start` and `solution` show the answer; the others are steps of a traced search."""
    note: str
    """What happens in it."""
    html: str
    """The parts of the page that changed. It may differ between releases."""
    continues: bool
    """Whether it shares an entry in the list of steps with the frame before."""
    milliseconds: int
    """How long the player shows it."""
    step: int | None
    """In a trace: the number of the search's step."""
    sampled: bool
    """Whether it lies past the trace's opening, where steps are skipped."""
    depth: int | None
    """In a trace: how deep the search is."""
    guesses: int | None
    """In a trace: the guesses so far."""
    backtracks: int | None
    """In a trace: the guesses undone so far."""


class Accepted(Shape):
    """A job that has been taken on."""

    id: str
    """Anyone who has it can read or cancel the job."""


class JobState(Shape):
    """Where a job stands."""

    state: State
    """It has ended unless it is `queued` or `running`."""


class Job(JobState):
    result: Any
    """Null until the job is `done`."""
    detail: str | None
    """Why it failed."""
    progress: Stats
    """So far."""
    frames: list[Frame]
    """Up to 400, and about 400 kB. Ask again with `after` until you have them all."""
    frame_count: int
    """How many frames there are so far."""


class Definitions(Shape):
    """What a word means."""

    word: str
    """As it was asked for."""
    definitions: list[str]
    """Each is a heading, a colon and a meaning. Empty if there is none."""


class Health(Shape):
    """A server that can do its work."""

    status: Literal["ok"]
    """Otherwise the reply is an error."""
    workers: int
    """The most solver processes. They start as they are needed."""
    warm: int
    """Always the same: the server answers only once they can start without delay."""


class Error(Shape):
    """Why a request was refused."""

    detail: str
    """A sentence that names the cause."""
