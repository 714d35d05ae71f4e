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
        <(?: \?xml | !doctype | html | crossword | across\ puzzle | grid> )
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
_RULE = re.compile(r"[-=*~|: ]+")
_SURE_MARKS = "_#■█"
_MARKS = _SURE_MARKS + "-+*.·●○"
_PEG_ALPHABETS = ("XO", "PH", "XO.", "XO-")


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
    if not rows[0].strip(_SURE_MARKS + ". ") and len(rows[0]) < 20:
        return True
    return any(
        _are_rows(above, below) or _are_rows(below, above) for above, below in pairwise(rows)
    )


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
    if len(cells) > 1 and all(map(_CELL.fullmatch, cells)):
        are_numbers = all(map(str.isdigit, cells)) and max(map(len, cells)) > 1
        return "0" in cells or not (are_numbers or (text[0] in "-*" and cells[1].isdigit()))
    if len(cells) > 1 and any(
        cell.isalnum() and len(cell) > 1 and cell.strip("X") for cell in cells
    ):
        return False
    marks = sum(map(text.count, _MARKS))
    if any(mark in text for mark in _SURE_MARKS):
        return not reads_as_prose(text)
    return (
        2 * marks > len(text)
        or ".." in text.rstrip(".")
        or (marks > 0 and not text.strip(_MARKS + "XOxo "))
    )


def _has_plain_grid(lines: Sequence[Line]) -> bool:
    """Rows of letters or digits alone: a peg board, a grid of numbers or a wholly given one."""
    rows = [upper(line.bare) for line in first_paragraph(lines)]
    below = {word for line in lines[len(rows) :] for word in re.findall(r"\w+", upper(line.text))}
    symbols = set("".join(rows)) - {" "}
    if any(symbols <= set(alphabet) for alphabet in _PEG_ALPHABETS):
        return True
    if (
        len(rows) < 2
        or len(set(map(len, rows))) > 1
        or not "".join(rows).replace(".", "").isalnum()
    ):
        return False
    if len(symbols) <= 3 and (len(set(rows)) < len(rows) or any(map(str.isalpha, below))):
        return True
    columns = {"".join(column) for column in zip(*rows, strict=True)}
    has_dots = any("." in row.strip(".") and not row.endswith(".") for row in rows)
    return (has_dots and not symbols & set("123456789")) or 2 * len(columns & below) >= len(columns)
