"""Read a user's text as one kind of puzzle, and keep a note of how it was read."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from pydantic import BaseModel, Field

from app.puzzle_kind import AnyKind, Kinds, Options
from app.word_lists import ParsedWords
from solvers import PuzzleError, Reading
from solvers.limits import MAX_PUZZLE_BYTES
from solvers.text import decode, require_size

_OPENING_CHARACTERS = 100_000


class OtherReading(BaseModel, frozen=True):
    option: str = Field(max_length=20)
    """`reading` or `list_reading`: the option that takes the key."""
    key: str = Field(max_length=500)
    description: str = Field(max_length=1000)


class ReadingNote(BaseModel, frozen=True):
    notices: tuple[str, ...] = ()
    other_readings: tuple[OtherReading, ...] = Field(default=(), max_length=50)

    @classmethod
    def of(cls, *texts: Any) -> Self:
        """Of a puzzle, of its word list, or of both."""
        return cls(
            notices=tuple(notice for text in texts for notice in text.notices),
            other_readings=tuple(
                OtherReading(option=_option_for(text), key=key, description=description)
                for text in texts
                for key, description in text.other_readings
            ),
        )

    @classmethod
    def of_all(cls, puzzle: Any, options: Options) -> Self:
        return cls.of(puzzle, *(value for _, value in options if isinstance(value, ParsedWords)))

    def __add__(self, other: "ReadingNote") -> "ReadingNote":
        return ReadingNote(
            notices=self.notices + other.notices,
            other_readings=self.other_readings + other.other_readings,
        )

    def onto(self, puzzle: Any) -> Any:
        """The puzzle with these doubts, so that a verdict on it can own up to them."""
        others = tuple(Reading(one.key, one.description) for one in self.other_readings)
        return puzzle if puzzle.other_readings == others else replace(puzzle, other_readings=others)


def _option_for(text: object) -> str:
    return "list_reading" if isinstance(text, ParsedWords) else "reading"


class WrongKind(PuzzleError):
    def __init__(self, name: str, a_puzzle: str) -> None:
        super().__init__(f"This looks like {a_puzzle}, which belongs on /{name}.")
        self.name, self._a_puzzle = name, a_puzzle

    def __reduce__(self) -> tuple[Any, ...]:
        return WrongKind, (self.name, self._a_puzzle)


def read(kinds: Kinds, name: str, data: str | bytes, options: Options) -> Any:
    """The puzzle, checked together with its options."""
    kind = kinds[name]
    require_size(data, kind.largest_text)
    is_insisted_on = options.reading or getattr(options, "format", None)
    if not is_insisted_on and len(data) <= MAX_PUZZLE_BYTES:
        require_own_kind(kinds, name, data)
    puzzle = kind.parse(data, options)
    kind.check(puzzle, options)
    return puzzle


def require_own_kind(kinds: Kinds, name: str, data: str | bytes) -> None:
    for other in _likelier_than(kinds[name], kinds, data):
        if _parses(other, data):
            raise WrongKind(other.name, other.a_puzzle)


def _likelier_than(kind: AnyKind, kinds: Kinds, data: str | bytes) -> list[AnyKind]:
    try:
        opening = decode(data)[:_OPENING_CHARACTERS].strip()
    except PuzzleError:  # a binary file, which only its own reader can tell
        return [] if _parses(kind, data) else [one for one in kinds.values() if one is not kind]
    if kind.claims(opening):
        return []
    return [other for other in kinds.values() if other.claims(opening)]


def _parses(kind: AnyKind, data: str | bytes) -> bool:
    with suppress(PuzzleError):
        kind.parse(data, kind.page_options())
        return True
    return False
