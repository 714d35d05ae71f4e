"""The shape of a board: its holes, their names, and the lines along which pegs jump."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from solvers.errors import PuzzleError, TooLargeError, quoted, require_choice
from solvers.limits import MAX_PEG_SIDE

Hole: TypeAlias = tuple[int, int]
"""Row and column, counted from 0 at the top left."""
Jump: TypeAlias = tuple[Hole, Hole]
"""From and to."""
Goal: TypeAlias = Hole | Literal["any"]
"""Where the last peg must stand."""

# Rows and columns to the next hole, in the order that `backtrack` tries them by default.
STEPS: dict[str, dict[str, tuple[int, int]]] = {
    "square": {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)},
    "triangle": {
        "right": (0, 1),
        "down-right": (1, 1),
        "down-left": (1, 0),
        "left": (0, -1),
        "up-left": (-1, -1),
        "up-right": (-1, 0),
    },
}
DIRECTIONS = {lattice: tuple(steps) for lattice, steps in STEPS.items()}


def jumped_hole(jump: Jump) -> Hole:
    """The hole whose peg the jump removes."""
    (from_row, from_column), (to_row, to_column) = jump
    return (from_row + to_row) // 2, (from_column + to_column) // 2


def require_fit(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_PEG_SIDE:
        size = f"{rows:,} rows" if rows > MAX_PEG_SIDE else f"{columns:,} columns"
        raise TooLargeError(f"This board has {size}; the limit is {MAX_PEG_SIDE}×{MAX_PEG_SIDE}.")


@dataclass(frozen=True)
class Board:
    lattice: str
    """`square`, or `triangle`, on which row `r` has room for columns 0 to `r`."""
    holes: frozenset[Hole]

    def __post_init__(self) -> None:
        require_choice("lattice", self.lattice, STEPS)
        if not self.holes:
            raise PuzzleError("This board has no holes.")
        require_fit(self.rows, self.columns)
        for row, column in self.holes:
            if min(row, column) < 0 or (self.lattice == "triangle" and column > row):
                raise PuzzleError(f"The {self.lattice} has no row {row}, column {column}.")

    @classmethod
    def whole(cls, lattice: str, rows: int, columns: int) -> "Board":
        """A rectangle or triangle with no hole missing."""
        require_fit(rows, columns)
        holes = (
            (row, column)
            for row in range(rows)
            for column in range(row + 1 if lattice == "triangle" else columns)
        )
        return cls(lattice, frozenset(holes))

    @cached_property
    def rows(self) -> int:
        return max(row for row, _ in self.holes) + 1

    @cached_property
    def columns(self) -> int:
        return max(column for _, column in self.holes) + 1

    @cached_property
    def top_left(self) -> Hole:
        """The corner of the rectangle around the holes."""
        return min(row for row, _ in self.holes), min(column for _, column in self.holes)

    @cached_property
    def name(self) -> str | None:
        """The title of a well-known shape, whatever margin lies around it."""
        top, left = self.top_left
        holes = frozenset((row - top, column - left) for row, column in self.holes)
        for known, title in TITLES.items():
            if (known.lattice, known.holes) == (self.lattice, holes):
                return title
        return None

    @cached_property
    def centre(self) -> Hole:
        """The middle of the rectangle around the holes. There may be no hole there."""
        return jumped_hole((self.top_left, (self.rows - 1, self.columns - 1)))

    @cached_property
    def jumps(self) -> tuple[Jump, ...]:
        """Every jump for which the board has the three holes, in reading order."""
        return tuple(
            ((row, column), landing)
            for row, column in sorted(self.holes)
            for down, right in STEPS[self.lattice].values()
            if (row + down, column + right) in self.holes
            and (landing := (row + 2 * down, column + 2 * right)) in self.holes
        )

    def neighbours(self, hole: Hole) -> list[Hole]:
        row, column = hole
        beside = ((row + down, column + right) for down, right in STEPS[self.lattice].values())
        return [one for one in beside if one in self.holes]

    def jump_name(self, jump: Jump) -> str:
        return "-".join(map(self.hole_name, jump))

    def jump_named(self, text: str) -> Jump:
        start, dash, landing = text.partition("-")
        if not dash:
            raise PuzzleError(f"{quoted(text)} is not a jump such as d2-d4.")
        return self.hole_named(start), self.hole_named(landing)

    def hole_name(self, hole: Hole) -> str:
        """A letter for the column and a number for the row: the top left is `a1`."""
        row, column = hole
        return f"{chr(ord('a') + column)}{row + 1}"

    def hole_named(self, text: str) -> Hole:
        if found := re.fullmatch(r"([a-z])([0-9]{1,2})", text.strip().lower()):
            hole = int(found[2]) - 1, ord(found[1]) - ord("a")
            if hole in self.holes:
                return hole
        raise PuzzleError(
            f"This board has no hole {quoted(text)}. Give a column letter and a row number, "
            f"such as {self.hole_name(min(self.holes))}."
        )


def _centred(*row_lengths: int) -> Board:
    width = max(row_lengths)
    holes = frozenset(
        (row, (width - length) // 2 + place)
        for row, length in enumerate(row_lengths)
        for place in range(length)
    )
    return Board("square", holes)


ENGLISH = _centred(3, 3, 7, 7, 7, 3, 3)
FRENCH = _centred(3, 5, 7, 7, 7, 5, 3)
WIEGLEB = _centred(3, 3, 3, 9, 9, 9, 3, 3, 3)
DIAMOND_41 = _centred(1, 3, 5, 7, 9, 7, 5, 3, 1)
ASYMMETRIC_39 = _centred(3, 3, 3, 8, 8, 8, 3, 3)
TRIANGLE_15 = Board.whole("triangle", 5, 5)
TRIANGLE_21 = Board.whole("triangle", 6, 6)

TITLES = {
    ENGLISH: "English",
    FRENCH: "French",
    WIEGLEB: "Wiegleb",
    DIAMOND_41: "Diamond 41",
    ASYMMETRIC_39: "Asymmetric 39",
    TRIANGLE_15: "Triangle 15",
    TRIANGLE_21: "Triangle 21",
}
