"""How long each thing that a user sends may be. It is measured before it is split or parsed."""

from dataclasses import dataclass

from pydantic.fields import FieldInfo

from solvers import TooLargeError
from solvers.errors import quoted
from solvers.limits import MAX_PUZZLE_WITH_WORDS_BYTES, MAX_WORD_LIST_BYTES, MEGABYTE

SHORT = 1000
"""The characters in a field that declares no more."""
ROOM_FOR_AN_ITEM = 30
"""In a list, on average."""

DOCUMENTS = {
    "puzzle": MAX_PUZZLE_WITH_WORDS_BYTES,
    "text": MAX_PUZZLE_WITH_WORDS_BYTES,
    "words": MAX_WORD_LIST_BYTES,
    "word_list": MAX_WORD_LIST_BYTES,
}
"""The names under which every form, and the API, takes the text of a whole file. A stored puzzle
may hold its word list. Whatever reads a file measures it first, by the limit of its format."""


@dataclass(frozen=True)
class Longest:
    """Declares a field's bound, as in `Annotated[str, Longest(5000)]`."""

    characters: int


def bound_by_name(name: str) -> int:
    return DOCUMENTS.get(name, SHORT)


def bound_of(name: str, field: FieldInfo) -> int:
    """Its `Longest`, or else room for its `max_length`, or else what its name allows."""
    for rule in field.metadata:
        if isinstance(rule, Longest):
            return rule.characters
    for rule in field.metadata:
        if most := getattr(rule, "max_length", None):
            return max(SHORT, most if field.annotation is str else most * ROOM_FOR_AN_ITEM)
    return bound_by_name(field.alias or name)


def require_within(bound: int, name: str, value: object, noun: str = "field") -> None:
    if _length(value) > bound:
        raise too_large(bound, name, noun)


def too_large(bound: int, name: str, noun: str = "field") -> TooLargeError:
    limit = f"{bound:,} characters" if bound % MEGABYTE else f"{bound // MEGABYTE} MB"
    return TooLargeError(f"The {noun} {quoted(name)} is larger than the limit of {limit}.")


def _length(value: object) -> int:
    """A list counts as its texts with a mark between them."""
    if isinstance(value, list | tuple):
        return len(value) - 1 + sum(len(one) for one in value if isinstance(one, str))
    return len(value) if isinstance(value, str) else 0
