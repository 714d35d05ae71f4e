"""Place the cells of a text on a square or triangular lattice."""

from collections.abc import Collection
from typing import TypeAlias

from solvers.errors import PuzzleError
from solvers.peg.board import TITLES, Board, Hole, require_fit
from solvers.peg.formats.layout import ADVICE, BLANK, Grid
from solvers.text import Line, counted

Cells: TypeAlias = dict[Hole, str]
"""The symbol in each hole. `fillers` are the symbols for no hole."""


def square_cells(grid: Grid, fillers: Collection[str]) -> Cells:
    rows = [Line(line, text.rstrip()) for line, text in grid.rows]
    width = max(len(row.text) for row in rows)
    require_fit(len(rows), width)
    if not fillers:
        # Pasting often loses the indentation of the first row, or of all.
        centred = _cells([Line(line, text.strip().center(width)) for line, text in rows], fillers)
        if Board("square", frozenset(centred)) in TITLES:
            return centred
    if not grid.aligned:
        raise PuzzleError(f"The rows do not line up in columns. {ADVICE}")
    if not _may_be_ragged(grid.rows, fillers):
        _require_equal_lengths(rows)
    return _cells(rows, fillers)


def triangle_cells(grid: Grid, fillers: Collection[str]) -> Cells:
    if is_triangular(grid.rows, fillers):
        return _cells([Line(row.number, _holes_in(row, fillers)) for row in grid.rows], fillers)
    # Otherwise some holes are missing, and fillers must show which.
    rows = [Line(line, text.replace(BLANK, "")) for line, text in grid.rows]
    width = max(len(row.text) for row in rows)
    for index, row in enumerate(rows):
        room = index + 1
        if len(row.text) < min(room, width) or _holes_in(
            Line(row.number, row.text[room:]), fillers
        ):
            raise PuzzleError(
                f"Row {room} of a triangle has {counted(room, 'hole')}, starting at the left, "
                f"but this one has {len(_holes_in(row, fillers)):,}.",
                row.number,
            )
    if not fillers:
        raise PuzzleError("The last row of this triangle is too short.", rows[-1].number)
    return _cells([Line(line, text[: len(rows)]) for line, text in rows], fillers)


def _cells(rows: list[Line], fillers: Collection[str]) -> Cells:
    return {
        (row, column): symbol
        for row, (_, text) in enumerate(rows)
        for column, symbol in enumerate(text)
        if symbol != BLANK and symbol not in fillers
    }


def _holes_in(row: Line, fillers: Collection[str]) -> str:
    return "".join(symbol for symbol in row.text if symbol != BLANK and symbol not in fillers)


def is_triangular(rows: list[Line], fillers: Collection[str]) -> bool:
    return all(len(_holes_in(row, fillers)) == index + 1 for index, row in enumerate(rows))


def _may_be_ragged(rows: list[Line], fillers: Collection[str]) -> bool:
    """A short row is a slip, unless the text leaves missing holes unwritten as a habit."""
    if fillers:
        return not any(row.text.rstrip()[-1:] in fillers for row in rows)
    indented = any(row.text.startswith(BLANK) for row in rows)
    return indented or len({len(row.text) for row in rows}) == 1


def _require_equal_lengths(rows: list[Line]) -> None:
    lengths = [len(row.text) for row in rows]
    usual = max(lengths, key=lengths.count)
    for row in rows:
        if len(row.text) != usual:
            raise PuzzleError(
                f"This row has {counted(len(row.text), 'cell')}, but others have {usual}. "
                "Write - where there is no hole.",
                row.number,
            )


def well_known_shape(grid: Grid, outside: str) -> Cells | None:
    """The smallest well-known board in this rectangle, if all that lies around it is `outside`."""
    width = max(len(row.text.rstrip()) for row in grid.rows)
    rectangle = {
        (row, column): symbol
        for row, line in enumerate(grid.rows)
        for column, symbol in enumerate(line.text[:width].ljust(width))
    }
    for board in sorted(TITLES, key=lambda board: len(board.holes)):
        fits = (board.lattice, board.rows, board.columns) == ("square", len(grid.rows), width)
        if fits and all(rectangle[place] == outside for place in rectangle.keys() - board.holes):
            return {hole: rectangle[hole] for hole in board.holes}
    return None
