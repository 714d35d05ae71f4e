"""What a file says of a crossword, in the same terms whatever its format."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.crossword.puzzle import BLOCK, EMPTY, Cell, Span, in_reading_order, lone_cells, runs

ACROSS, DOWN, EITHER = "across", "down", ""
TOP, BOTTOM, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)

_PLACEHOLDER = re.compile(r"\([\d, -]*\)|[-?.\s]*|[(\[]?no clue[)\]]?", re.IGNORECASE)
_ENUMERATION = re.compile(r"\(\d[^()]*\)$")


class Clue(NamedTuple):
    text: str
    direction: str
    """`ACROSS`, `DOWN`, `EITHER`, or the name of some other list of clues."""
    label: str = ""
    cells: tuple[Cell, ...] = ()
    """Where the answer goes, if the file spells that out."""
    continued: tuple[tuple[str, str], ...] = ()
    """The label and direction of each further part of the answer."""


@dataclass
class Draft:
    format: str
    rows: int
    columns: int
    answers: dict[Cell, str] = field(default_factory=dict)
    """For each open cell, its letter or rebus; empty if the file does not say."""
    givens: dict[Cell, str] = field(default_factory=dict)
    labels: dict[Cell, str] = field(default_factory=dict)
    """The numbers printed in the grid."""
    bars: set[frozenset[Cell]] = field(default_factory=set)
    circles: set[Cell] = field(default_factory=set)
    shaded: set[Cell] = field(default_factory=set)
    clues: list[Clue] = field(default_factory=list)
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    locked: bool = False
    has_alternatives: bool = False
    """Whether some cell takes other answers than the one in `answers`."""
    notices: list[str] = field(default_factory=list)

    @property
    def has_clues(self) -> bool:
        return not are_placeholders(clue.text for clue in self.clues)

    def add_bar(self, cell: Cell, side: tuple[int, int]) -> None:
        self.bars.add(frozenset({cell, (cell[0] + side[0], cell[1] + side[1])}))

    def runs(self) -> list[Span]:
        """Every run of two or more cells between blocks and bars."""
        parts = (part for run in runs(self._shape()) for part in self.straight_parts(run.cells))
        return in_reading_order(part for part in parts if part.length > 1)

    def lone_cells(self, spans: Iterable[Span]) -> list[Span]:
        return lone_cells(self._shape(), spans)

    def straight_parts(self, cells: Sequence[Cell]) -> Iterator[Span]:
        """The cells, parted wherever they jump, turn or cross a bar."""
        part = Span(*cells[0], 1, True)
        for at in range(1, len(cells)):
            before, cell = cells[at - 1], cells[at]
            step = cell[0] - before[0], cell[1] - before[1]
            goes_on = step in (RIGHT, BOTTOM) and frozenset({before, cell}) not in self.bars
            if goes_on and (part.length == 1 or part.across == (step == RIGHT)):
                part = Span(part.row, part.column, part.length + 1, step == RIGHT)
            else:
                yield part
                part = Span(*cell, 1, True)
        yield part

    def _shape(self) -> list[str]:
        return [
            "".join(EMPTY if (row, col) in self.answers else BLOCK for col in range(self.columns))
            for row in range(self.rows)
        ]


def direction_of(span: Span) -> str:
    return ACROSS if span.across else DOWN


def are_placeholders(clues: Iterable[str]) -> bool:
    """As in a fill-in, or in a grid that has yet to be clued."""
    return all(_PLACEHOLDER.fullmatch(clue.strip()) for clue in clues)


def is_shade(colour: str) -> bool:
    return colour[:8].lstrip("#").upper() not in ("", "FFF", "FFFFFF", "WHITE")


def with_enumeration(clue: str, lengths: str) -> str:
    """The clue with its `(3,5)`, unless it has that already."""
    lengths = re.sub(r"(?<=\d) (?=\d)", ",", lengths.strip("() "))
    return f"{clue} ({lengths})" if lengths and not _ENUMERATION.search(clue.strip()) else clue
