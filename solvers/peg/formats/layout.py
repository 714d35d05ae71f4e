"""Cut the text of a board into rows of cells, however it is laid out.

What the symbols mean is left to `symbols`. A space in a row stands for a cell with nothing in it.
"""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from math import gcd
from typing import NamedTuple

from solvers.errors import PuzzleError, TooLargeError, quoted
from solvers.limits import MAX_PEG_SIDE
from solvers.peg.board import require_fit
from solvers.text import (
    Line,
    counted,
    join_lines,
    split_fields,
    split_lines,
    split_title,
    stated_size,
    upper,
)

BLANK = " "
ADVICE = "Write X for a peg, O for an empty hole and - for no hole."

_MOST_CHARACTERS = 50_000  # ten times the largest board, as indented JSON
_PUNCTUATION = " \t,;|\"'"
_DELIMITER = re.compile(r"[,;|\t]")
_NO_CELLS = re.compile(r"""[\s,;|"'=]*""")
_FIELD = re.compile(r"""[^\s,;|"']+""")
_MINUS_ONE = re.compile(r"(?<![^\s,;|\"'])-1(?![^\s,;|\"'])")
_LITERAL_START = re.compile(r"^[ \t]*[\[{(]|=\s*(?:new \w+[\[\] ]*)?[\[{(]")
_COMMENT = re.compile(r"(?<!\S)(?://.*|#+ [A-Za-z]{3}.*)")
_INNERMOST_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_STRING_ROW = re.compile(r"""["']([^"',\n]{2,})["']""")
_NOT_PUNCTUATION = re.compile(r"[^\s,;\[\]{}()]+")


class Grid(NamedTuple):
    rows: list[Line]
    """One character a cell."""
    aligned: bool = True
    """False when rows stand between each other's columns, as in a centred triangle."""


def read_grid(
    text: str, symbols: Collection[str], fillers: Collection[str]
) -> tuple[Sequence[Line], Grid]:
    """The title and the cells. Of the `symbols` for cells, `fillers` usually mean no hole."""
    text = text.rstrip()
    if len(text.lstrip()) > _MOST_CHARACTERS:
        raise TooLargeError(
            f"This text is far too long for a board; the limit is {MAX_PEG_SIDE}×{MAX_PEG_SIDE}."
        )
    title, lines = _without_title(text, symbols)
    size, lines = _without_size(lines)
    rows = _literal_rows(lines) or _plain_rows(lines)
    if not rows:
        raise PuzzleError(f"There is no board here. {ADVICE}")
    rows = [Line(line, _MINUS_ONE.sub("-", row)) for line, row in rows]
    _require_known(rows, {*symbols, *_PUNCTUATION})
    _refuse_several_boards(rows)
    require_fit(len(rows), 1)
    rows = [Line(line, upper(row)) for line, row in rows]
    if any(_DELIMITER.search(row.strip(" \t,;|")) for _, row in rows):
        grid = Grid(_without_margin([_delimited_cells(row) for row in rows]))
    else:
        grid = _spaced_cells([Line(line, _unwrapped(row)) for line, row in rows], fillers)
    _require_known(grid.rows, {*symbols, BLANK})
    if size:
        _require_size(size, grid.rows)
    return title, grid


def _require_known(rows: list[Line], known: set[str]) -> None:
    for line, text in rows:
        for symbol in text:
            if upper(symbol) not in known:
                raise PuzzleError(
                    f"{quoted(symbol)} is not a symbol of a peg board. {ADVICE}", line
                )


def _without_title(text: str, symbols: Collection[str]) -> tuple[Sequence[Line], list[Line]]:
    """The title, and the lines of the board. An array loses what stands before its bracket."""

    def array_in(line: Line) -> str | None:
        start = _LITERAL_START.search(line.text)
        return line.text[start.end() - 1 :] if start else None

    def could_be_a_row(line: Line) -> bool:
        cells = _COMMENT.sub("", array_in(line) or line.text)
        marks = [mark for mark in upper(cells) if mark.isalnum()]
        return stated_size(line) is not None or 2 * sum(map(symbols.__contains__, marks)) >= len(
            marks
        )

    lines = [line for line in split_lines(text, blank="") if not _NO_CELLS.fullmatch(line.text)]
    title, body = split_title(lines, could_be_a_row)
    if body and (array := array_in(body[0])):
        return title, [Line(body[0].number, array), *body[1:]]
    return title, list(body)


def _without_size(lines: list[Line]) -> tuple[Line | None, list[Line]]:
    """A first line of `7 7` or `7` is the size; `11 10` may be a row, so it must fit."""
    size = _size_in(lines[0]) if len(lines) > 1 else None
    if size and not set(lines[0].bare).isdisjoint("3456789"):
        return lines[0], lines[1:]
    if size and min(size) >= 10 and len(lines) - 1 in size:
        return lines[0], lines[1:]
    return None, lines


def _size_in(line: Line) -> tuple[int, int] | None:
    is_one_side = re.fullmatch("[3-9]", line.bare)
    return (int(line.bare),) * 2 if is_one_side else stated_size(line)


def _require_size(line: Line, rows: list[Line]) -> None:
    found = len(rows), max(len(row.text.rstrip()) for row in rows)
    if sorted(_size_in(line) or ()) != sorted(found):
        raise PuzzleError(
            f"The size is given as {quoted(line.bare)}, but the board has "
            f"{counted(found[0], 'row')} and {counted(found[1], 'column')}.",
            line.number,
        )


def _literal_rows(lines: list[Line]) -> list[Line]:
    """The rows of an array in a programming language: its inner lists, or its strings."""
    if not lines or not lines[0].text.lstrip().startswith(("[", "{", "(")):
        return []
    text = _COMMENT.sub("", join_lines(lines))
    found = list(_INNERMOST_LIST.finditer(text))
    if len(found) == 1 and _STRING_ROW.search(text):
        found = list(_STRING_ROW.finditer(text))
    rows, line, position = [], 1, 0
    for match in [*found, None]:
        between = text[position : match.start() if match else None]
        if stray := _NOT_PUNCTUATION.search(between):
            line += between.count("\n", 0, stray.start())
            raise PuzzleError(f"{quoted(stray[0])} stands outside the rows of the array.", line)
        line += between.count("\n")
        if match:
            rows.append(Line(line, re.sub(r"\s", " ", match[1])))
            line, position = line + match[0].count("\n"), match.end()
    if len(found) == 1 and "\n" in found[0][1].strip():
        raise PuzzleError("This array has no rows. Put brackets or quotes around each row.")
    return rows


def _plain_rows(lines: list[Line]) -> list[Line]:
    return [
        Line(number, row)
        for number, line in lines
        for row in line.split("/")
        if not _NO_CELLS.fullmatch(row)
    ]


def _refuse_several_boards(rows: list[Line]) -> None:
    """Blank lines mean nothing, unless they part blocks that look alike."""
    runs = groupby(enumerate(rows), key=lambda numbered: numbered[1].number - numbered[0])
    blocks = [[row for _, row in run] for _, run in runs]
    shapes = {tuple(re.sub(r"[^-\s]", "X", row.text.rstrip()) for row in block) for block in blocks}
    if len(blocks) > 1 and len(shapes) == 1 and len(blocks[0]) > 2:
        raise PuzzleError("A second board seems to begin here. Give just one.", blocks[1][0].number)


def _delimited_cells(row: Line) -> Line:
    delimiter = next((mark for mark in ",;|" if mark in row.text), "\t")
    cells = [field.strip(" \"'") or BLANK for field in split_fields(row, delimiter)]
    if crowded := next((cell for cell in cells if len(cell) > 1), None):
        raise PuzzleError(f"{quoted(crowded)} is more than one symbol in one cell.", row.number)
    return Line(row.number, "".join(cells))


def _unwrapped(row: str) -> str:
    """A row or its cells may stand in quotes, and a row may be one field of a spreadsheet."""
    inner = row.strip(" \t,;|")
    if inner[:1] in ('"', "'"):
        return re.sub("[\"']", "", inner)
    return row.lstrip(",;|").rstrip("\t,;|")


def _spaced_cells(rows: list[Line], fillers: Collection[str]) -> Grid:
    """Cells side by side, or set in columns by spaces."""
    words = [row.text.split() for row in rows]
    filled = any(filler in row.text for row in rows for filler in fillers)
    if filled and len(set(map(len, words))) == 1:
        spaced = all(len(word) == 1 for row in words for word in row)
        is_rectangle = len(words[0]) == 1 and len({len(row[0]) for row in words}) == 1
        if spaced or is_rectangle:  # every cell is written out, so indentation means nothing
            return Grid([Line(row.number, "".join(row.text.split())) for row in rows])
    if len({row.text.count("\t") for row in rows}) > 1:
        raise PuzzleError(
            "Tabs indent these rows, so their columns are unclear. Write - where there is no hole.",
            next(row.number for row in rows if "\t" in row.text),
        )
    rows = _without_margin([Line(line, row.replace("\t", BLANK)) for line, row in rows])
    places = [[found.start() for found in re.finditer(r"\S", row.text)] for row in rows]
    pitch = gcd(*(right - left for row in places for left, right in pairwise(row))) or 1
    if any(place % pitch for row in places for place in row):
        return Grid([Line(row.number, row.text.strip()[::pitch]) for row in rows], aligned=False)
    return Grid([Line(line, row[::pitch]) for line, row in rows])


def _without_margin(rows: list[Line]) -> list[Line]:
    margin = min(len(row) - len(row.lstrip()) for _, row in rows)
    return [Line(line, row[margin:]) for line, row in rows]
