"""Read a board in any of the notations that people use, and refuse to guess between two."""

from typing import TypeAlias

from solvers.errors import PuzzleError, quoted, require_choice
from solvers.peg.board import STEPS, TITLES, Board, Hole, require_fit
from solvers.peg.formats.layout import ADVICE, BLANK, Grid, Row, read_grid
from solvers.peg.puzzle import Puzzle
from solvers.text import counted, decode, listed, straighten_quotes

Cells: TypeAlias = dict[Hole, str]
"""The symbol in each hole."""

_PEGS = frozenset("X*1P●")
_EMPTIES = frozenset("O0H○")
_FILLERS = frozenset("-_#")
_DOT = "."  # an empty hole in some notations, no hole in others
_SYMBOLS = _PEGS | _EMPTIES | _FILLERS | {_DOT}
# What word processors make of the plain symbols.
_PLAIN_SYMBOLS = str.maketrans({"×": "X", "·": ".", "…": "...", "–": "-", "\u2212": "-"})


def parse(data: str | bytes, lattice: str = "square") -> Puzzle:
    require_choice("lattice", lattice, STEPS)
    text = straighten_quotes(decode(data, what="board")).translate(_PLAIN_SYMBOLS)
    grid = read_grid(text, _SYMBOLS, _FILLERS)
    peg, fillers = _meanings(grid, lattice)
    cells = (_square_cells if lattice == "square" else _triangle_cells)(grid, fillers)
    board = Board(lattice, frozenset(cells))
    if "0" in cells.values():
        _refuse_zeros_as_corners(board, cells)
    return Puzzle(board, frozenset(hole for hole, symbol in cells.items() if symbol == peg))


def _meanings(grid: Grid, lattice: str) -> tuple[str, set[str]]:
    """The symbol for a peg, and those for no hole. Any other is an empty hole."""
    used = {symbol for row in grid.rows for symbol in row.text.rstrip()}
    pegs, empties, fillers = used & _PEGS, used & _EMPTIES, set(used & _FILLERS)
    if "H" in used and "O" in used:  # peg, hole, outside
        empties, fillers = empties - {"O"}, fillers | {"O"}
    elif "P" in used and "O" in used:
        raise PuzzleError(f"Beside “P”, “O” could be an empty hole or no hole. {ADVICE}")
    for symbols, role in ((pegs, "a peg"), (fillers, "no hole"), (empties - {"0"}, "a hole")):
        if len(symbols) > 1:
            both = listed([quoted(symbol) for symbol in sorted(symbols)])
            raise PuzzleError(f"{both} could each mean {role}. {ADVICE}")
    if _DOT in used:
        outlined = bool(fillers) or (BLANK in used and lattice == "square")
        if not pegs:
            raise PuzzleError(f"It is not clear which symbol is a peg. {ADVICE}")
        if empties and outlined:
            raise PuzzleError(f"“.” could be a peg, an empty hole or no hole here. {ADVICE}")
        if empties:
            fillers = {_DOT}
        elif not outlined and not _is_triangular(grid.rows, set()):
            raise PuzzleError(f"“.” could be an empty hole or no hole. {ADVICE}")
    if not pegs:
        raise PuzzleError(f"This board has no pegs. {ADVICE}")
    return pegs.pop(), fillers


def _square_cells(grid: Grid, fillers: set[str]) -> Cells:
    rows = [Row(line, text.rstrip()) for line, text in grid.rows]
    width = max(len(row.text) for row in rows)
    require_fit(len(rows), width)
    if not fillers:
        # Pasting often loses the indentation of the first row, or of all.
        centred = _cells([Row(line, text.strip().center(width)) for line, text in rows], fillers)
        if Board("square", frozenset(centred)) in TITLES:
            return centred
        if len(rows) > 2 and _is_triangular(rows, fillers):
            raise PuzzleError(
                "These rows form a triangle. Choose the triangle lattice, "
                "or write - where a square board has no hole."
            )
    if not grid.aligned:
        raise PuzzleError(f"The rows do not line up in columns. {ADVICE}")
    if not _may_be_ragged(grid.rows, fillers):
        _require_equal_lengths(rows)
    return _cells(rows, fillers)


def _triangle_cells(grid: Grid, fillers: set[str]) -> Cells:
    if _is_triangular(grid.rows, fillers):
        return _cells([Row(row.line, _holes_in(row, fillers)) for row in grid.rows], fillers)
    # Otherwise some holes are missing, and fillers must show which.
    rows = [Row(line, text.replace(BLANK, "")) for line, text in grid.rows]
    width = max(len(row.text) for row in rows)
    for index, row in enumerate(rows):
        room = index + 1
        if len(row.text) < min(room, width) or _holes_in(Row(row.line, row.text[room:]), fillers):
            raise PuzzleError(
                f"Row {room} of a triangle has {counted(room, 'hole')}, starting at the left, "
                f"but this one has {len(_holes_in(row, fillers)):,}.",
                row.line,
            )
    if not fillers:
        raise PuzzleError("The last row of this triangle is too short.", rows[-1].line)
    return _cells([Row(line, text[: len(rows)]) for line, text in rows], fillers)


def _cells(rows: list[Row], fillers: set[str]) -> Cells:
    return {
        (row, column): symbol
        for row, (_, text) in enumerate(rows)
        for column, symbol in enumerate(text)
        if symbol != BLANK and symbol not in fillers
    }


def _holes_in(row: Row, fillers: set[str]) -> str:
    return "".join(symbol for symbol in row.text if symbol != BLANK and symbol not in fillers)


def _is_triangular(rows: list[Row], fillers: set[str]) -> bool:
    return all(len(_holes_in(row, fillers)) == index + 1 for index, row in enumerate(rows))


def _may_be_ragged(rows: list[Row], fillers: set[str]) -> bool:
    """A short row is a slip, unless the text leaves missing holes unwritten as a habit."""
    if fillers:
        return not any(row.text.rstrip()[-1:] in fillers for row in rows)
    indented = any(row.text.startswith(BLANK) for row in rows)
    return indented or len({len(row.text) for row in rows}) == 1


def _require_equal_lengths(rows: list[Row]) -> None:
    lengths = [len(row.text) for row in rows]
    usual = max(lengths, key=lengths.count)
    for row in rows:
        if len(row.text) != usual:
            raise PuzzleError(
                f"This row has {counted(len(row.text), 'cell')}, but others have {usual}. "
                "Write - where there is no hole.",
                row.line,
            )


def _refuse_zeros_as_corners(board: Board, cells: Cells) -> None:
    """A rectangle of 1 and 0 may be a well-known shape, with 0 for no hole as well."""
    if len(cells) < board.rows * board.columns:
        return
    for shape, title in TITLES.items():
        fits = (shape.lattice, shape.rows, shape.columns) == ("square", board.rows, board.columns)
        if fits and all(cells[hole] == "0" for hole in board.holes - shape.holes):
            raise PuzzleError(
                f"“0” could be an empty hole, or no hole in the corners of the {title} board. "
                + ADVICE
            )
