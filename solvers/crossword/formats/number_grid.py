"""Find a grid with a number for each cell: two codes such as 0 and -1, or 0 and clue numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from solvers.crossword.formats.dialects import SOLID_MARKS
from solvers.crossword.formats.drawing import Drawing
from solvers.crossword.puzzle import BLOCK, EMPTY, runs
from solvers.limits import MAX_GRID_SIDE
from solvers.text import Line, Reading, spacing_of, stated_size

_BLOCKS = frozenset([*SOLID_MARKS, ".", "X", "-1"])
_CELL = re.compile(rf"-1|[0-9]{{1,4}}|[{SOLID_MARKS}.X]")
_SEPARATORS = re.compile(r"""[\s,;|"'\[\]{}]+""")
_MOST_LINES_ABOVE = 5


def find(lines: Sequence[Line]) -> list[Drawing]:
    """Each way to read the first stretch of equally long rows of numbers."""
    lines = [line for line in lines if _SEPARATORS.sub("", line.text)]
    for top in range(min(len(lines) - 1, _MOST_LINES_ABOVE)):
        rows = _rows(lines[top : top + MAX_GRID_SIDE + 1])
        is_size = len(rows) < 3 and stated_size(lines[top])
        if len(rows) > 1 and not is_size:
            above, below = lines[:top], lines[top + len(rows) :]
            if any(EMPTY in line.text for line in (*above[-1:], *below[:1])):
                break  # these are given digits, or the words, of a grid that is drawn with marks
            return [
                Drawing("numbers", above, grid, below, (reading,))
                for reading, grid in _readings(rows)
            ]
    return []


def _cells(line: Line) -> list[str]:
    fields = _SEPARATORS.sub(" ", line.text[: 10 * MAX_GRID_SIDE]).split()
    cells = list(fields[0]) if len(fields) == 1 else fields
    return cells if len(cells) > 1 and all(map(_CELL.fullmatch, cells)) else []


def _rows(lines: Sequence[Line]) -> list[list[str]]:
    """A blank line ends rows such as `0110`, because words may look the same."""
    spacing = spacing_of(lines) if len(lines) > 2 else 1
    rows: list[list[str]] = []
    for above, line in pairwise([lines[0], *lines]):
        cells = _cells(line)
        could_be_a_word = line.bare.isalnum() and line.number - above.number > spacing
        if not cells or could_be_a_word or (rows and len(cells) != len(rows[0])):
            break
        rows.append(cells)
    return rows


def _readings(rows: list[list[str]]) -> Iterator[tuple[Reading, list[str]]]:
    counts = Counter(cell for row in rows for cell in row)
    numbers = [cell for cell, _ in counts.most_common() if cell not in _BLOCKS]

    def grid(*open_cells: str) -> list[str]:
        return ["".join(EMPTY if cell in open_cells else BLOCK for cell in row) for row in rows]

    if len(counts) == 2 and all(len(cell) == 1 for cell in numbers):
        for code in numbers:
            (other,) = counts.keys() - {code}
            if code == "0" or other == "-1" or other.isdigit():
                description = f"“{code}” is an open cell and “{other}” a block"
                yield Reading(f"{code}-open", description), grid(code)
    # Clue numbers, or counts of the words that start in a cell, stand only where a word starts.
    labelled = grid(*numbers)
    starts = {(span.row, span.column) for span in runs(labelled)}
    labels = {
        (row, column)
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
        if cell in numbers and cell != "0"
    }
    if "0" in numbers and labels and labels == starts:
        yield Reading("numbers-open", "every number is an open cell"), labelled
