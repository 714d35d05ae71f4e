"""Work out which format a file is in, and read it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from solvers.crossword.fast.problem import problem_for
from solvers.crossword.formats import (
    acrosslite,
    dialects,
    ipuz,
    ragged,
    slots,
    spreadsheet,
    stored,
    textgrid,
)
from solvers.crossword.formats.drawing import assemble
from solvers.crossword.formats.lines import Line, numbered_lines, with_content
from solvers.crossword.formats.words import WordSource
from solvers.crossword.puzzle import Puzzle
from solvers.errors import PuzzleError, quoted, require_choice
from solvers.text import decode, read_json, require_size

FORMATS = {
    "slots": "Slot list",
    "grid": "Grid of _ and #",
    "dashes": "Grid of - with + or X",
    "dots": "Grid of . and #",
    "spaces": "Grid of . and spaces",
    "csv": "Spreadsheet (CSV)",
    "puz": "Across Lite .puz",
    "acrosslite": "Across Lite text",
    "ipuz": ".ipuz",
    "json": "Unpuzzle JSON",
}

_JSON_START = re.compile(
    r"^[ \t]{0,80}(?:ipuz ?\(\s{0,80})?([{\[])\s{0,80}[\"“”{\[}]", re.MULTILINE | re.IGNORECASE
)
_PEG_MARKS = set("XOPH01")


def parse(data: str | bytes, words: str | bytes | None = None, format: str | None = None) -> Puzzle:
    """Read a puzzle in any of `FORMATS`. `words` is the text of a separate words file."""
    if format is not None:
        require_choice("crossword format", format, FORMATS)
    require_size(data)
    puzzle = _read(data, WordSource.of_file(words) if words else None, format)
    if puzzle.words or puzzle.dictionary:
        problem_for(puzzle).require_room()
    return puzzle


def _read(data: str | bytes, words_file: WordSource | None, format: str | None) -> Puzzle:
    binary = data if isinstance(data, bytes) else data.encode("latin-1", "replace")
    if format == "puz" or (format is None and acrosslite.MAGIC in binary):
        return _with_own_words(acrosslite.read_binary(binary), words_file)

    text = decode(data)
    lines = numbered_lines(text)
    if not lines:
        raise PuzzleError("The puzzle is empty.")
    if format == "acrosslite" or (format is None and acrosslite.is_text(lines)):
        return _with_own_words(acrosslite.read_text(lines), words_file)
    start = _JSON_START.search(text, endpos=1000)
    if format in ("ipuz", "json") or (format is None and start):
        value, _ = read_json(text, start.start(1) if start else 0)
        is_stored = format == "json" or (format is None and stored.is_stored(value))
        return _with_own_words(
            stored.from_data(value) if is_stored else ipuz.read(value), words_file
        )
    return _read_text(text, lines, words_file, format)


def _with_own_words(puzzle: Puzzle, words_file: WordSource | None) -> Puzzle:
    if not words_file:
        return puzzle
    if puzzle.words:
        notice = "The puzzle has its own words, so the words file is not used."
        return replace(puzzle, notices=(*puzzle.notices, notice))
    words = words_file.read([slot.length for slot in puzzle.slots])
    return replace(puzzle, words=words.listed, dictionary=words.dictionary, notices=words.notices)


def _read_text(
    text: str, lines: Sequence[Line], words_file: WordSource | None, format: str | None
) -> Puzzle:
    filled = with_content(lines)
    if filled and (format == "slots" or (format is None and slots.has_slot_lines(filled))):
        return slots.read(filled, words_file)
    if format in (None, "csv") and (sheet := spreadsheet.find(text, lines)):
        return assemble(sheet, words_file)
    if format == "csv" or not filled:
        raise PuzzleError("No grid was found with its cells split by commas, semicolons or tabs.")

    dialect = dialects.DIALECTS[format] if format else dialects.detect(filled)
    if dialect is None and slots.has_header(filled):
        return slots.read(filled, words_file)
    if dialect is None and not textgrid.starts_with_a_full_grid(filled):
        raise PuzzleError(
            f"No crossword was found; the text begins {quoted(filled[0].bare)}. Give a list of "
            "slots, a grid drawn with _ and #, or a .puz or .ipuz file.",
            filled[0].number,
        )
    if dialect is dialects.SPACES:
        drawing = ragged.find(filled)
    else:
        # With the format named, a blank line always marks the end of the grid.
        ends_blank = text.count("\n") > filled[-1].number
        drawing = textgrid.find(
            filled,
            dialect or dialects.UNDERSCORES,
            may_touch_words=not words_file and not (format and ends_blank),
            ends_blank=ends_blank,
        )
    puzzle = assemble(drawing, words_file)
    if format is None and _is_peg_board(puzzle, filled):
        raise PuzzleError("This has no words, and looks like a peg solitaire board.")
    return puzzle


def _is_peg_board(puzzle: Puzzle, lines: Sequence[Line]) -> bool:
    if puzzle.format == "grid" or puzzle.words or puzzle.dictionary:
        return False
    letters = {mark for line in lines for mark in line.text.upper() if mark.isalnum()}
    return len(letters) > 1 and letters <= _PEG_MARKS
