"""Tell whether a typed box is one of the NYT's days in the library."""

import json
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from app.errors import Refusal
from app.storage.library import Library
from app.web.memo import remembered
from solvers import PuzzleError, letterboxed
from solvers.letterboxed import Puzzle

_BYTES_A_WORD = 70


@remembered(size=lambda box: _BYTES_A_WORD * (len(box.dictionary or ()) + 100))
def saved_box(item_id: str, library: Library) -> Puzzle:
    """A day, by its date, or a user's own box."""
    return letterboxed.parse(library.load("letterboxed", item_id))


def could_be_a_day(box: Puzzle) -> bool:
    return box.dictionary is None and list(map(len, box.sides)) == [3, 3, 3, 3]


def day_of(box: Puzzle, library: Library) -> Puzzle | None:
    """The day with these sides, in any order, laid out as the box is."""
    if could_be_a_day(box) and (day := _index(library.path).day_with(box.key, library)):
        with suppress(PuzzleError, Refusal):  # removed or damaged since
            return replace(saved_box(day, library), sides=box.sides)
    return None


def not_accepted(day: Puzzle, played: Iterable[str]) -> list[str]:
    """A game that has such a word goes on with the list with which it began."""
    return [word for word in played if word not in (day.dictionary or ())]


class _Index:
    """The days by their keys. It lists them again only when they may have changed."""

    def __init__(self) -> None:
        self._keys: dict[str, str | None] = {}
        self._days: dict[str | None, str] = {}
        self._revision: object = None
        self._lock = threading.Lock()

    def day_with(self, key: str, library: Library) -> str | None:
        """The latest, if there are several."""
        with self._lock:
            if (revision := library.revision()) != self._revision:
                days = library.names("letterboxed")
                self._keys = {day: self._keys.get(day) or _key(day, library) for day in days}
                self._days = {its_key: day for day, its_key in self._keys.items()}
                self._revision = revision
            return self._days.get(key)


@cache
def _index(library_file: Path) -> _Index:
    return _Index()


def _key(day: str, library: Library) -> str | None:
    """To check each day's words too would take several times as long."""
    with suppress(ValueError, KeyError, Refusal):  # one damaged day must not stop every box
        return Puzzle(tuple(json.loads(library.load("letterboxed", day))["sides"])).key
    return None
