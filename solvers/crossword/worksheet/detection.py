"""Tell a list to lay out from a puzzle to read, even one with a mistake in it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solvers.errors import PuzzleError
from solvers.limits import MAX_PUZZLE_BYTES
from solvers.text import Line, decode, first_paragraph, reads_as_prose, split_lines, upper

_SAMPLED_CHARACTERS = 30_000
_ANOTHER_FORMAT = re.compile(
    r"""
    ACROSS&DOWN
    | ^[ \t]{0,80} (?:
        <(?: \?xml | ! | html | div | script | crossword | across\ puzzle | grid> )
      | (?: ipuz\ ?\( \s{0,80} )? (?: \{ \s{0,80} (?: ["“”'}] | \Z ) | \[ \s{0,80} [\[{] )
      | ipuz\ ?\(
      | [AD]\d{1,4}\.\ .{0,500}\ ~\ \S                              # a clue of .xd
      | "? (?: [-+]?\d{1,9} [ \t,;"]{1,9} ){3} [a-z] [ \t,;"]{0,80} $  # a slot
    )
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_SLOTS_HEADER = re.compile(r'(?:\d{1,5}[ \t,;"]+){2}\d{1,5}')
_BETWEEN_CELLS = re.compile(r'[\s,;|"\[\]]+')
_CELL = re.compile(r".|-1|\d\d")
_ROW_ON_ITS_OWN = re.compile(r'(?=.*(?:__|##))(?=.*[A-Z.])[A-Z._#]+|[_#](?:[,;\t"]+[_#])+')
_STARTS_WITH_A_CELL = re.compile(r"[_#][,;\t]")
_LETTERS_AND_GAPS = re.compile(r"[^\W\d](?: {2,}[^\W\d])+")
_DOT_FOR_A_BLOCK = re.compile(r"[A-Z.]*\.[A-Z]+")
_RULE = re.compile(r"[-=*~|: ]+")
_SURE_MARKS = "_#■█"
_MARKS = _SURE_MARKS + "-+*.·●○"
_PEG_ALPHABETS = ("XO. ", "XO- ", "PH ")


def is_word_list(data: str | bytes) -> bool:
    """Whether this is a list for `lay_out`, and not something for `parse`. It never raises."""
    try:
        text = decode(data[:MAX_PUZZLE_BYTES])
    except PuzzleError:
        return False
    if len(text) > 2 * _SAMPLED_CHARACTERS:  # a grid stands before its words or after them
        text = f"{text[:_SAMPLED_CHARACTERS]}\n\n{text[-_SAMPLED_CHARACTERS:]}"
    lines = [line for line in split_lines(text) if line.bare]
    if _ANOTHER_FORMAT.search(text) or not any(map(str.isalnum, text)) or not lines:
        return False
    return not (_has_slots_header(lines) or _has_drawn_rows(lines) or _has_plain_grid(lines))


def _has_slots_header(lines: Sequence[Line]) -> bool:
    """Three numbers above words. Above more numbers, they may be entries."""
    has_header = any(_SLOTS_HEADER.fullmatch(line.bare) for line in lines[:3])
    return has_header and any(map(str.isalpha, lines[-1].text))


def _has_drawn_rows(lines: Sequence[Line]) -> bool:
    rows = [line.bare for line in lines]
    if any(map(_ROW_ON_ITS_OWN.fullmatch, rows)) or not rows[0].strip(_SURE_MARKS):
        return True
    if sum(bool(_LETTERS_AND_GAPS.fullmatch(row)) for row in rows) > 1:
        return True
    return any(_are_rows(one, other) or _are_rows(other, one) for one, other in pairwise(rows))


def _are_rows(one: str, other: str) -> bool:
    """A single odd line may be a rule or a word such as `C#`; a grid takes a neighbour."""
    if not _is_drawn(one):
        return False
    if _is_drawn(other):
        return not (_RULE.fullmatch(one) and one.startswith("|"))
    return len(one) == len(other) and other.isalnum() and not _RULE.fullmatch(one)


def _is_drawn(text: str) -> bool:
    if text.isalnum() or ":" in text or "=" in text:
        return False
    cells = _BETWEEN_CELLS.split(text.strip("[]| "))
    if len(cells) > 1:
        return _are_cells(cells) or bool(_STARTS_WITH_A_CELL.match(text))
    if any(mark in text for mark in _SURE_MARKS):
        return not reads_as_prose(text)
    return _is_mostly_marks(text)


def _are_cells(cells: Sequence[str]) -> bool:
    """Numbers of two digits are cells only among zeros; a dash before one is a bullet."""
    if not all(_CELL.fullmatch(cell) or not cell.strip(_MARKS + "X") for cell in cells):
        return False
    has_numbers = any(cell.isdigit() and len(cell) > 1 for cell in cells)
    return not has_numbers or not {"0", "-1", "#", "."}.isdisjoint(cells)


def _is_mostly_marks(text: str) -> bool:
    marks = sum(map(text.count, _MARKS))
    return 2 * marks > len(text) or ".." in text.rstrip(".") or not text.strip(_MARKS + "XOxo0")


def _has_plain_grid(lines: Sequence[Line]) -> bool:
    """Rows of letters or digits alone: a peg board, a grid of numbers or a filled one."""
    rows = [upper(line.bare) for line in first_paragraph(lines)]
    below = {word for line in lines[len(rows) :] for word in re.findall(r"\w+", upper(line.text))}
    cells = "".join(rows)
    if any(set(cells) <= set(alphabet) for alphabet in _PEG_ALPHABETS):
        return True
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or not cells.replace(".", "").isalnum():
        return False
    has_blocks = any(map(_DOT_FOR_A_BLOCK.fullmatch, rows)) or any("XXXX" in row for row in rows)
    is_a_pattern = len(set(cells)) <= 3 and (
        len(set(rows)) < len(rows) or any(map(str.isalpha, below))
    )
    columns = {"".join(column) for column in zip(*rows, strict=True)}
    is_a_bitmap = set(cells) == {"0", "1"} and len(rows) == len(rows[0])
    return has_blocks or is_a_pattern or is_a_bitmap or 2 * len(columns & below) >= len(columns)
