"""What a job is made of."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel

from app.reading import ReadingNote
from solvers import Stats
from solvers.limits import MEGABYTE

State: TypeAlias = Literal["queued", "running", "done", "cancelled", "failed"]


class Order(BaseModel, frozen=True):
    """The work that was asked for."""

    kind: str
    task: str
    puzzle: str
    options: dict[str, Any]
    note: ReadingNote = ReadingNote()
    """How the user's text was read; `puzzle` may be a tidied form of it."""

    @cached_property
    def as_json(self) -> str:
        return self.model_dump_json()

    @property
    def likely_long(self) -> bool:
        is_large = len(self.as_json) > MEGABYTE
        return is_large or self.task == "compare" or self.options["strategy"] != "fast"


@dataclass(frozen=True)
class Sender:
    """Who asked for it."""

    address: str
    client: str | None = None
    """A browser's cookie."""
    page: str | None = None
    """One visit to one page. Such a job is cancelled when the page goes."""
    slot: str | None = None
    """The place in that page; it shows one job at a time."""


class Outcome(NamedTuple):
    result: dict[str, Any] | None
    summary: str
    is_final: bool
    """Whether another try could find no more, so that this may be given to all who ask."""


@dataclass(frozen=True)
class Job:
    """One caller's view of the work. Equal orders share that work, which is called a run."""

    id: str
    run: str
    task: str
    state: State
    progress: Stats
    frame_count: int
    detail: str | None
    """Why it failed."""
    result_json: str
    summary: str | None
    """The outcome as HTML or, before that, what is known so far."""

    @property
    def result(self) -> dict[str, Any] | None:
        result: dict[str, Any] | None = json.loads(self.result_json)
        return result

    @property
    def active(self) -> bool:
        return self.state in ("queued", "running")
