"""Cut the text of a board into rows of cells, however it is laid out.

What the symbols mean is left to `reading`. A space in a row stands for a cell with nothing in it.
"""

import re
from collections.abc import Collection
from itertools import groupby, pairwise
from math import gcd
from typing import NamedTuple

from solvers.errors import PuzzleError, TooLargeError, quoted
from solvers.limits import MAX_PEG_SIDE
from solvers.peg.board import require_fit

BLANK = " "
ADVICE = "Write X for a peg, O for an empty hole and - for no hole."

_MOST_CHARACTERS = 50_000  # ten times the largest board, as indented JSON
_PUNCTUATION = " \t,;|\"'"
_DELIMITER = re.compile(r"[,;|\t]")
_NO_CELLS = re.compile(r"""[\s,;|"'=]*""")
_FIELD = re.compile(r"""[^\s,;|"']+""")
_CODE_FENCE = re.compile(r"^ {0,3}```\w*", re.MULTILINE)
_MINUS_ONE = re.compile(r"(?<![^\s,;|\"'])-1(?![^\s,;|\"'])")
_LITERAL_START = re.compile(r"^[ \t]*[\[{(]|=\s*(?:new \w+[\[\] ]*)?[\[{(]")
_COMMENT = re.compile(r"(?<!\S)(?://.*|#+ [A-Za-z]{3}.*)")
_INNERMOST_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_STRING_ROW = re.compile(r"""["']([^"',\n]{2,})["']""")
_NOT_PUNCTUATION = re.compile(r"[^\s,;\[\]{}()]+")


class Row(NamedTuple):
    line: int
    text: str


class Grid(NamedTuple):
    rows: list[Row]
    """One character a cell."""
    aligned: bool = True
    """False when rows stand between each other's columns, as in a centred triangle."""


def read_grid(text: str, symbols: Collection[str], fillers: Collection[str]) -> Grid:
    """`symbols` are all that may stand for a cell; `fillers`, those that may mean no hole."""
    text = text.rstrip()
    if len(text.lstrip()) > _MOST_CHARACTERS:
        raise TooLargeError(
            f"This text is far too long for a board; the limit is {MAX_PEG_SIDE}×{MAX_PEG_SIDE}."
        )
    text = _without_title(_CODE_FENCE.sub("", text), symbols)
    rows = _literal_rows(text) or _plain_rows(text)
    if not rows:
        raise PuzzleError(f"There is no board here. {ADVICE}")
    rows = [Row(line, _MINUS_ONE.sub("-", row)) for line, row in rows]
    _require_known(rows, {*symbols, *_PUNCTUATION})
    _refuse_several_boards(rows)
    require_fit(len(rows), 1)
    rows = [Row(line, row.upper()) for line, row in rows]
    if any(_DELIMITER.search(row.strip(" \t,;|")) for _, row in rows):
        grid = Grid(_without_margin([_delimited_cells(row) for row in rows]))
    else:
        grid = _spaced_cells([Row(line, _unwrapped(row)) for line, row in rows], fillers)
    _require_known(grid.rows, {*symbols, BLANK})
    return grid


def _require_known(rows: list[Row], known: set[str]) -> None:
    for line, text in rows:
        for symbol in text:
            if symbol.upper() not in known:
                raise PuzzleError(
                    f"{quoted(symbol)} is not a symbol of a peg board. {ADVICE}", line
                )


def _without_title(text: str, symbols: Collection[str]) -> str:
    """Blank out the prose above the board, so that lines keep their numbers."""
    lines = text.split("\n")
    for number, line in enumerate(lines):
        literal = _LITERAL_START.search(line)
        if literal and not _is_prose(_COMMENT.sub("", line[literal.end() :]), symbols):
            lines[number] = line[literal.end() - 1 :]
            break
        if not (_NO_CELLS.fullmatch(line) or _is_prose(line, symbols)):
            break
        lines[number] = ""
    return "\n".join(lines)


def _is_prose(line: str, symbols: Collection[str]) -> bool:
    """A row with a slip of the finger in it must not pass for a title."""
    if _COMMENT.match(line.lstrip()):
        return True
    line = _COMMENT.sub("", line).upper()
    fields = _FIELD.findall(line)
    if sum(field in symbols for field in fields) > len(fields) / 2:
        return False
    letters = [letter for letter in line if letter.isalnum()]
    foreign = [letter for letter in letters if letter not in symbols]
    return len(set(foreign)) >= (3 if "X" in letters else 2) and len(foreign) >= len(letters) / 2


def _literal_rows(text: str) -> list[Row]:
    """The rows of an array in a programming language: its inner lists, or its strings."""
    if not text.lstrip().startswith(("[", "{", "(")):
        return []
    text = _COMMENT.sub("", text)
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
            rows.append(Row(line, re.sub(r"\s", " ", match[1])))
            line, position = line + match[0].count("\n"), match.end()
    if len(found) == 1 and "\n" in found[0][1].strip():
        raise PuzzleError("This array has no rows. Put brackets or quotes around each row.")
    return rows


def _plain_rows(text: str) -> list[Row]:
    return [
        Row(number, row)
        for number, line in enumerate(text.split("\n"), 1)
        for row in line.split("/")
        if not _NO_CELLS.fullmatch(row)
    ]


def _refuse_several_boards(rows: list[Row]) -> None:
    """Blank lines mean nothing, unless they part blocks that look alike."""
    runs = groupby(enumerate(rows), key=lambda numbered: numbered[1].line - numbered[0])
    blocks = [[row for _, row in run] for _, run in runs]
    shapes = {tuple(re.sub(r"[^-\s]", "X", row.text.rstrip()) for row in block) for block in blocks}
    if len(blocks) > 1 and len(shapes) == 1 and len(blocks[0]) > 2:
        raise PuzzleError("A second board seems to begin here. Give just one.", blocks[1][0].line)


def _delimited_cells(row: Row) -> Row:
    delimiter = next((mark for mark in ",;|" if mark in row.text), "\t")
    fields = row.text.split(delimiter)
    cells = [field.strip(" \t\"'") or BLANK for field in fields]
    if crowded := next((cell for cell in cells if len(cell) > 1), None):
        raise PuzzleError(f"{quoted(crowded)} is more than one symbol in one cell.", row.line)
    return Row(row.line, "".join(cells))


def _unwrapped(row: str) -> str:
    """A row or its cells may stand in quotes, and a row may be one field of a spreadsheet."""
    inner = row.strip(" \t,;|")
    if inner[:1] in ('"', "'"):
        return re.sub("[\"']", "", inner)
    return row.lstrip(",;|").rstrip("\t,;|")


def _spaced_cells(rows: list[Row], fillers: Collection[str]) -> Grid:
    """Cells side by side, or set in columns by spaces."""
    words = [row.text.split() for row in rows]
    filled = any(filler in row.text for row in rows for filler in fillers)
    if filled and len(set(map(len, words))) == 1:
        spaced = all(len(word) == 1 for row in words for word in row)
        if spaced or len(words[0]) == 1:  # every cell is written out, so indentation means nothing
            return Grid([Row(row.line, "".join(row.text.split())) for row in rows])
    if len({row.text.count("\t") for row in rows}) > 1:
        raise PuzzleError(
            "Tabs indent these rows, so their columns are unclear. Write - where there is no hole.",
            next(row.line for row in rows if "\t" in row.text),
        )
    rows = _without_margin([Row(line, row.replace("\t", BLANK)) for line, row in rows])
    places = [[found.start() for found in re.finditer(r"\S", row.text)] for row in rows]
    pitch = gcd(*(right - left for row in places for left, right in pairwise(row))) or 1
    if any(place % pitch for row in places for place in row):
        return Grid([Row(row.line, row.text.strip()[::pitch]) for row in rows], aligned=False)
    return Grid([Row(line, row[::pitch]) for line, row in rows])


def _without_margin(rows: list[Row]) -> list[Row]:
    margin = min(len(row) - len(row.lstrip()) for _, row in rows)
    return [Row(line, row[margin:]) for line, row in rows]
