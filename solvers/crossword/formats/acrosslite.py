"""Across Lite's two formats: the binary `.puz`, and its text source."""

import re
import struct
from collections import defaultdict
from collections.abc import Sequence

from solvers.crossword.formats.answers import from_answers
from solvers.crossword.puzzle import BLOCK, Puzzle, require_grid_size
from solvers.errors import PuzzleError, quoted
from solvers.text import Line, counted, upper

MAGIC = b"ACROSS&DOWN\0"
_BLOCKS = ".:"  # a diagramless puzzle has colons
_TAG = re.compile(r"<([A-Z ]{1,20})(?: V\d)?>")
_SIZE = re.compile(r"([0-9]{1,9}) ?[X×] ?([0-9]{1,9})")
_REBUS = re.compile(r"(.):([^:]+):.")


def is_text(lines: Sequence[Line]) -> bool:
    return any(upper(line.bare).startswith("<ACROSS PUZZLE") for line in lines[:8])


def read_binary(data: bytes) -> Puzzle:
    import puz  # slow to load, and seldom needed

    try:
        file = puz.load(data)
        rebus = file.rebus()
        rebuses = {at: rebus.solutions[key - 1] for at, key in enumerate(rebus.table) if key}
    except (puz.PuzzleFormatError, struct.error, ValueError, LookupError):
        raise PuzzleError("This is not a whole .puz file: it is damaged or cut short.") from None
    require_grid_size(file.height, file.width)
    if file.solution_state == puz.SolutionState.NotProvided:
        raise PuzzleError("This .puz file has no solution in it, so there are no words to list.")
    if file.solution_state != puz.SolutionState.Unlocked:
        raise PuzzleError(
            "This .puz file is locked: its answers are scrambled. Unlock it and save it again."
        )
    if len(file.solution) != file.width * file.height:
        raise PuzzleError("The grid in this .puz file does not have the size that it states.")
    if set(file.solution) <= set(_BLOCKS + "-? "):
        raise PuzzleError("This .puz file has no solution in it, so there are no words to list.")
    cells = [rebuses.get(at) or _answer(mark) for at, mark in enumerate(file.solution)]
    rows = [cells[at : at + file.width] for at in range(0, len(cells), file.width)]
    return from_answers(rows, "puz", file.title)


def read_text(lines: Sequence[Line]) -> Puzzle:
    sections: dict[str, list[Line]] = defaultdict(list)
    name = ""
    for line in lines:
        if tag := _TAG.fullmatch(upper(line.bare)):
            name = tag[1]
        else:
            sections[name].append(Line(line.number, line.text.strip()))
    for name in ("SIZE", "GRID"):
        if not sections[name]:
            raise PuzzleError(f"This Across Lite text has nothing under <{name}>.")

    size_line, rows = sections["SIZE"][0], sections["GRID"]
    size = _SIZE.fullmatch(upper(size_line.bare))
    if size is None:
        raise PuzzleError(
            f"The size should read like 15x15, not {quoted(size_line.text)}.", size_line.number
        )
    width, height = int(size[1]), int(size[2])
    require_grid_size(height, width, size_line.number)
    if len(rows) != height:
        raise PuzzleError(
            f"The size promises {counted(height, 'row')}, but the grid has {len(rows)}.",
            size_line.number,
        )
    for row in rows:
        if len(row.text) != width:
            raise PuzzleError(
                f"This row has {counted(len(row.text), 'cell')}, but the size promises {width}.",
                row.number,
            )
    rebuses = _rebuses(sections["REBUS"])
    answers = [[rebuses.get(mark) or _answer(mark) for mark in row.text] for row in rows]
    title = sections["TITLE"][0].text if sections["TITLE"] else ""
    return from_answers(answers, "acrosslite", title)


def _answer(mark: str) -> str:
    if mark == BLOCK:
        raise PuzzleError("An answer holds “#”, which cannot go in a cell; blocks are “.” here.")
    return BLOCK if mark in _BLOCKS else mark


def _rebuses(lines: Sequence[Line]) -> dict[str, str]:
    """Lines such as `1:STAR:S`. `MARK;` only says that lower case is circled."""
    rebuses = {}
    for line in lines:
        if found := _REBUS.fullmatch(line.text):
            rebuses[found[1]] = found[2]
        elif upper(line.bare) != "MARK":
            raise PuzzleError(
                f"A rebus should read like 1:STAR:S, not {quoted(line.text)}.", line.number
            )
    return rebuses
