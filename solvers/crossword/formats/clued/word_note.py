"""No standard format has a place for a fill-in's words, so they end its notes."""

from collections.abc import Iterable

from solvers.crossword.puzzle import by_length, is_letter
from solvers.limits import MAX_GRID_SIDE, MAX_SLOTS
from solvers.text import upper

_HEADING = "Words: "


def with_words(notes: str, words: Iterable[str]) -> str:
    return f"{notes}\n\n{_HEADING}{', '.join(by_length(words))}".lstrip()


def split_words_off(notes: str) -> tuple[str, tuple[str, ...]]:
    """The notes proper, and the words listed below them, if any are."""
    proper, _, last_line = notes.rpartition("\n")
    words = upper(last_line.removeprefix(_HEADING)).split(", ")
    are_words = len(words) <= 10 * MAX_SLOTS and all(
        0 < len(word) <= MAX_GRID_SIDE and all(map(is_letter, word)) for word in words
    )
    if last_line.startswith(_HEADING) and are_words:
        return proper.rstrip(), by_length(words)
    return notes, ()
