"""What a description is made of, and what a puzzle's package may add to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from app.web.openapi.shapes import Error, OpenResult, Shape

Json: TypeAlias = dict[str, Any]


class Parameter(NamedTuple):
    name: str
    """It is in the query, unless the path names it."""
    description: str
    schema: Json
    example: object = None


class Reply(NamedTuple):
    description: str
    shape: Any = Error
    """A `Shape`, or a union of them."""
    headers: Mapping[str, str] = {}
    """Each with its description."""


@dataclass(frozen=True, kw_only=True)
class Operation:
    id: str
    method: str = "get"
    path: str
    summary: str
    description: str = ""
    parameters: tuple[Parameter, ...] = ()
    body: type[Shape] | None = None
    examples: Mapping[str, Json] = field(default_factory=dict)
    """Bodies, by their titles."""
    replies: Mapping[int, Reply]


@dataclass(frozen=True, kw_only=True)
class PuzzleApi:
    text: str = "The puzzle, as text."
    """What the request's `puzzle` may be."""
    options: Mapping[str, Json] = field(default_factory=dict)
    """What `Kind.api_options` does not say of each: see `option`."""
    results: tuple[type[Shape], ...] = (OpenResult,)
    examples: Mapping[str, Json] = field(default_factory=dict)
    operations: tuple[Operation, ...] = ()
    """Its routes besides that for jobs."""


PuzzleApis: TypeAlias = Callable[[], Mapping[str, PuzzleApi]]

RETRY_AFTER = {"Retry-After": "The seconds to let pass before trying again."}


def option(description: str, **keywords: object) -> Json:
    """With JSON Schema's keywords for the checks that the solver makes, such as `enum`."""
    return {"description": description, **keywords}
