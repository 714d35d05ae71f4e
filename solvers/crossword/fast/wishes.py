"""What a caller asks a solve to keep away from, read from the forms that people use."""

from collections.abc import Iterable, Sequence
from math import inf, isnan
from typing import NamedTuple, TypeAlias, cast
from unicodedata import normalize

from solvers.crossword.puzzle import Grid, Puzzle
from solvers.errors import PuzzleError
from solvers.text import straighten_quotes, upper
from solvers.text.listing import as_word

Words: TypeAlias = tuple[str, ...]
"""A whole fill: the word in each slot, in the order of the slots."""


class Wishes(NamedTuple):
    exclude: frozenset[str] = frozenset()
    min_score: float = -inf
    unlike: tuple[Words, ...] = ()
    """Fills to show only if there is no other, the latest last."""


NO_WISHES = Wishes()


def read_wishes(
    puzzle: Puzzle,
    exclude: Iterable[str],
    min_score: float | None,
    unlike: Grid | Sequence[Grid] | None,
) -> Wishes:
    return Wishes(
        _excluded_words(exclude), _least_score(min_score), _unwanted_fills(puzzle, unlike)
    )


def _least_score(min_score: float | None) -> float:
    if min_score is None:
        return -inf
    if isinstance(min_score, bool) or not isinstance(min_score, int | float) or isnan(min_score):
        raise PuzzleError("The minimum score must be a number.")
    return min_score


def _excluded_words(exclude: Iterable[str]) -> frozenset[str]:
    """As a word list would spell them: `ice cream` is ICECREAM."""
    complaint = "The words to exclude must be a list of strings, such as ['ice cream']."
    typed = _items(exclude, complaint)
    if not _are_strings(typed):
        raise PuzzleError(complaint)
    texts = (straighten_quotes(normalize("NFC", text)) for text in typed)
    return frozenset(as_word(text) or upper(text) for text in texts)


def _unwanted_fills(puzzle: Puzzle, unlike: Grid | Sequence[Grid] | None) -> tuple[Words, ...]:
    """A grid of another size is no fill of this puzzle, and is passed over."""
    complaint = "The grids to differ from must be a list of rows, or a list of such lists."
    items = _items(() if unlike is None else unlike, complaint)
    grids = [items] if _are_strings(items) else [_items(grid, complaint) for grid in items]
    if not all(map(_are_strings, grids)):
        raise PuzzleError(complaint)
    return tuple(
        tuple(upper("".join(grid[r][c] for r, c in slot.cells)) for slot in puzzle.slots)
        for grid in grids
        if list(map(len, grid)) == [puzzle.columns] * puzzle.rows
    )


def _items(several: object, complaint: str) -> list[str]:
    """A lone string is refused, since it would be taken letter by letter."""
    if isinstance(several, str | bytes) or not isinstance(several, Iterable):
        raise PuzzleError(complaint)
    return cast(list[str], list(several))


def _are_strings(items: Iterable[object]) -> bool:
    return all(isinstance(item, str) for item in items)
