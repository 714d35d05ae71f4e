"""The one rule for text that can be read in more than one way.

A reader lists the readings that make sense, the documented or likeliest first. One is simply
taken. Of several, the first is taken, a notice says so, and the rest are offered. With none,
the reader refuses the text and names the cause.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from solvers.errors import PuzzleError, quoted

T = TypeVar("T")

_MOST_OFFERED = 3


class Reading(NamedTuple):
    """One way to take a text."""

    key: str
    """Pass it to `parse` as `reading`. Several choices are joined by commas."""
    description: str
    """A clause, such as “X is a block”."""

    @classmethod
    def of(cls, parts: Iterable["Reading"]) -> "Reading":
        """All these choices together."""
        parts = list(parts)
        return cls(",".join(one.key for one in parts), "; ".join(one.description for one in parts))


class _Puzzle(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def notices(self) -> tuple[str, ...]: ...


PuzzleT = TypeVar("PuzzleT", bound=_Puzzle)


class Interpretation:
    """The choices made in reading one text, and what its writer should be told."""

    def __init__(self, wanted: str | None = None) -> None:
        if not isinstance(wanted, str | None):
            raise PuzzleError(f"The reading must be a key, not {quoted(wanted)}.")
        self.wanted = _parts(wanted or "")
        self.notices: list[str] = []
        self.others: list[Reading] = []
        self._unmet = set(self.wanted)

    def choose(self, sensible: Mapping[Reading, T], unlikely: Mapping[Reading, T] = {}) -> T:
        """The reading that was asked for, else the first. `unlikely` ones are not offered."""
        every = {**sensible, **unlikely}
        asked = [one for one in every if one.key and _parts(one.key) <= self.wanted]
        if asked:
            taken = max(asked, key=lambda one: len(one.key))
            self._unmet -= _parts(taken.key)
            self.notices.append(f"Read as you chose: {taken.description}.")
            return every[taken]
        taken, *others = sensible
        if others:
            self.notices.append(
                f"This can be read in more than one way. The guess is that {taken.description}."
            )
        for key, description in others[:_MOST_OFFERED]:
            self.others.append(Reading(",".join(sorted(self.wanted | _parts(key))), description))
        return every[taken]

    def onto(self, puzzle: PuzzleT) -> PuzzleT:
        """The puzzle with the notices and the other readings."""
        if self._unmet:
            raise PuzzleError(f"This text has no reading {quoted(','.join(sorted(self._unmet)))}.")
        if not self.notices:
            return puzzle
        notices = (*puzzle.notices, *self.notices)
        return replace(puzzle, notices=notices, other_readings=tuple(self.others))


def _parts(key: str) -> frozenset[str]:
    return frozenset(key.replace(",", " ").split())
