"""Tell whether a typed box is one of the NYT's days in the library."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from app.errors import Refusal
from app.storage.library import Library
from solvers import PuzzleError, letterboxed
from solvers.letterboxed import Puzzle

_A_DATE = "????-??-??"


def could_be_a_day(box: Puzzle) -> bool:
    return box.dictionary is None and list(map(len, box.sides)) == [3, 3, 3, 3]


def day_of(box: Puzzle, library: Library) -> Puzzle | None:
    """The day with these sides, in any order, laid out as the box is."""
    days = library.ids_like("letterboxed", _A_DATE) if could_be_a_day(box) else []
    key = box.key
    for day in reversed(days):
        if _key(day, library) == key:
            return replace(_puzzle(day, library), sides=box.sides)
    return None


def not_accepted(day: Puzzle, played: Iterable[str]) -> list[str]:
    """A game that has such a word goes on with the list with which it began."""
    return [word for word in played if word not in (day.dictionary or ())]


@cache
def _key(day: str, library: Library) -> str | None:
    try:
        return _puzzle(day, library).key
    except (PuzzleError, Refusal):  # one damaged day must not stop every typed box
        return None


def _puzzle(day: str, library: Library) -> Puzzle:
    return letterboxed.parse(library.load("letterboxed", day))
