"""Which symbol is a peg, which an empty hole, and which no hole: the readings that make sense.

The documented meanings come first. Others make sense if they give a game that can be played,
on a well-known board or, failing all else, on any.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from solvers.errors import PuzzleError, quoted
from solvers.peg.board import Board
from solvers.peg.formats.layout import ADVICE, BLANK, Grid
from solvers.peg.formats.shapes import (
    Cells,
    is_triangular,
    square_cells,
    triangle_cells,
    well_known_shape,
)
from solvers.peg.puzzle import Puzzle
from solvers.text import Reading, listed

PEG, EMPTY, NO_HOLE = "a peg", "an empty hole", "no hole"

_ROLES = {
    **dict.fromkeys("*●•⚫@P", (PEG,)),
    **dict.fromkeys("○⚪H", (EMPTY,)),
    **dict.fromkeys("-_", (NO_HOLE, EMPTY)),
    **dict.fromkeys("39", (NO_HOLE,)),
    "X": (PEG, NO_HOLE, EMPTY),
    "O": (EMPTY, PEG, NO_HOLE),
    ".": (EMPTY, NO_HOLE, PEG),
    "#": (NO_HOLE, PEG),
    "0": (EMPTY, NO_HOLE, PEG),
    "1": (PEG, EMPTY),
    "2": (NO_HOLE, EMPTY, PEG),
}
"""What people mean by each symbol, the commonest first."""
SYMBOLS = frozenset(_ROLES)
FILLERS = frozenset("-_#")
_NAMES = {
    "*": "star", "●": "disc", "•": "bullet", "@": "at", "○": "ring", "-": "dash", "_": "underscore",
    ".": "dot", "#": "hash", BLANK: "space",
}  # fmt: skip
_FEW_PEGS = 2
_SLIGHTLY_ODDER = 2


class _Meaning(NamedTuple):
    peg: str
    empty: str
    """Empty if the board is full. `O0` if the two are mixed, as people do."""
    no_hole: str

    @property
    def oddness(self) -> int:
        roles = (PEG, self.peg), (EMPTY, self.empty), (NO_HOLE, self.no_hole)
        return sum(_ROLES[one].index(role) for role, symbols in roles for one in symbols)


class _Candidate(NamedTuple):
    reading: Reading
    puzzle: Puzzle
    meaning: _Meaning

    @property
    def is_playable(self) -> bool:
        is_a_start = self.puzzle.is_full and self.puzzle.board.name is not None
        return is_a_start or bool(self.puzzle.legal_jumps())


def sensible_readings(grid: Grid, lattice: str) -> dict[Reading, Puzzle]:
    """The likeliest first. With none, raises the fault of the documented reading."""
    used = {symbol for row in grid.rows for symbol in row.text.rstrip()}
    meanings = sorted(_meanings(used - {BLANK}), key=lambda meaning: meaning.oddness)
    playable = [one for one in _all_candidates(grid, lattice, meanings) if one.is_playable]
    well_known = [one for one in playable if one.puzzle.board.name]
    meaning = None
    try:
        meaning = _documented(used, grid, lattice)
        documented = _placed(grid, lattice, meaning)
    except PuzzleError:
        usual = [one for one in playable if one.meaning.oddness == playable[0].meaning.oddness]
        if well_known:
            return _distinct([*well_known, *usual])
        if meaning or not playable:  # a slip in a row is not mended by new meanings
            raise
        odd_enough = playable[0].meaning.oddness + _SLIGHTLY_ODDER
        return _distinct([one for one in playable if one.meaning.oddness <= odd_enough])
    rivals = [one for one in playable if _rivals(one, documented)]
    # Zeros fill the corners more often than not. And outside our own notation, a board with no
    # empty hole is likelier a misreading than a game.
    is_unlikely = meaning.empty == "0" or (documented.puzzle.is_full and not used <= set("XO-"))
    if is_unlikely and rivals and rivals[0].puzzle.board != documented.puzzle.board:
        return _distinct([*rivals, documented])
    return _distinct([documented, *rivals])


def _rivals(other: _Candidate, documented: _Candidate) -> bool:
    """Whether another reading is worth offering beside the documented one."""
    ours, theirs = documented.puzzle, other.puzzle
    if theirs.board.name and not ours.board.name:
        return 2 * len(theirs.pegs) > len(theirs.board.holes) or other.meaning.empty == "0"
    is_over = len(ours.pegs) <= _FEW_PEGS and not ours.legal_jumps()
    return is_over and theirs.board == ours.board and not theirs.is_full


def _distinct(candidates: list[_Candidate]) -> dict[Reading, Puzzle]:
    first: dict[Puzzle, Reading] = {}
    for candidate in candidates:
        first.setdefault(candidate.puzzle, candidate.reading)
    return {reading: puzzle for puzzle, reading in first.items()}


def _documented(used: set[str], grid: Grid, lattice: str) -> _Meaning:
    """Each symbol in its commonest role; `.` takes the role that no other symbol has."""
    roles = {symbol: _ROLES[symbol][0] for symbol in sorted(used - {BLANK, "."})}
    if {"H", "O"} <= used:  # peg, hole, outside
        roles["O"] = NO_HOLE
    elif {"P", "O"} <= used:
        raise PuzzleError(f"Beside “P”, “O” could be an empty hole or no hole. {ADVICE}")
    pegs, empties, fillers = (
        "".join(symbol for symbol in roles if roles[symbol] == role)
        for role in (PEG, EMPTY, NO_HOLE)
    )
    for symbols, role in ((pegs, PEG), (fillers, NO_HOLE), (empties.replace("0", ""), EMPTY)):
        if len(symbols) > 1:
            raise PuzzleError(
                f"{listed(list(map(quoted, symbols)))} could each mean {role}. {ADVICE}"
            )
    if not pegs:
        raise PuzzleError(f"This board has no pegs. {ADVICE}")
    if "2" in used:
        raise PuzzleError(f"It is not clear what “2” stands for. {ADVICE}")
    if "." not in used:
        return _Meaning(pegs, empties, fillers)
    outlined = bool(fillers) or (BLANK in used and lattice == "square")
    if empties and outlined:
        raise PuzzleError(f"“.” could be a peg, an empty hole or no hole here. {ADVICE}")
    if empties:
        return _Meaning(pegs, empties, ".")
    if not outlined and not is_triangular(grid.rows, ""):
        raise PuzzleError(f"“.” could be an empty hole or no hole. {ADVICE}")
    return _Meaning(pegs, ".", fillers)


def _meanings(used: set[str]) -> Iterator[_Meaning]:
    """Each way to give the symbols a role of their own."""
    if len(used) > len(_Meaning._fields):
        return
    symbols = sorted(used)
    for roles in product(*(_ROLES[symbol] for symbol in symbols)):
        symbol_for = dict(zip(roles, symbols, strict=True))
        if len(symbol_for) == len(symbols) and PEG in symbol_for:
            yield _Meaning(*(symbol_for.get(role, "") for role in (PEG, EMPTY, NO_HOLE)))


def _all_candidates(grid: Grid, lattice: str, meanings: list[_Meaning]) -> Iterator[_Candidate]:
    for meaning in meanings:
        # One symbol may serve both for the empty holes and for the corners of a well-known board.
        outside = meaning.empty or BLANK
        is_possible = lattice == "square" and grid.aligned and not meaning.no_hole
        if is_possible and (cells := well_known_shape(grid, outside)):
            holds_one = outside in cells.values() and set(cells.values()) <= {meaning.peg, outside}
            if holds_one:
                yield _candidate(cells, lattice, meaning, corners=outside)
        with suppress(PuzzleError):
            yield _placed(grid, lattice, meaning)


def _placed(grid: Grid, lattice: str, meaning: _Meaning) -> _Candidate:
    fillers = set(meaning.no_hole)
    looks_triangular = len(grid.rows) > 2 and not fillers and is_triangular(grid.rows, fillers)
    if lattice == "triangle" or looks_triangular:
        return _candidate(triangle_cells(grid, fillers), "triangle", meaning)
    return _candidate(square_cells(grid, fillers), lattice, meaning)


def _candidate(cells: Cells, lattice: str, meaning: _Meaning, corners: str = "") -> _Candidate:
    board = Board(lattice, frozenset(cells))
    puzzle = Puzzle(board, frozenset(hole for hole in cells if cells[hole] == meaning.peg))
    empty = corners or meaning.empty[:1]
    key = "-".join(_NAMES.get(one, one.lower()) or "none" for one in (meaning.peg, empty))
    roles = [f"{quoted(meaning.peg)} is a peg"]
    if corners:
        key += "-corners"
        roles.append(f"{quoted(corners)} an empty hole, but no hole around the {board.name} board")
    else:
        others = (empty, EMPTY), (meaning.no_hole, NO_HOLE)
        roles += [f"{quoted(symbol)} {role}" for symbol, role in others if symbol]
    return _Candidate(Reading(key, listed(roles)), puzzle, meaning)
