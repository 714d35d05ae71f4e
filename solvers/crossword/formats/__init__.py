"""Work out which format a file is in, and read it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from solvers.crossword.fast.problem import problem_for
from solvers.crossword.formats import (
    dialects,
    marked_grid,
    number_grid,
    slots,
    spaced_grid,
    spreadsheet,
    stored,
)
from solvers.crossword.formats.clued import (
    acrosslite,
    archive,
    assembly,
    extension,
    jpz,
    puz,
    xd,
    xd_sections,
)
from solvers.crossword.formats.drawing import CLUE_NUMBERS, Drawing, assemble
from solvers.crossword.formats.names import FORMATS
from solvers.crossword.formats.words import WordSource
from solvers.crossword.puzzle import EMPTY, Puzzle
from solvers.errors import PuzzleError, TooLargeError, quoted, require_choice
from solvers.text import (
    Interpretation,
    Line,
    Reading,
    decode,
    read_json,
    require_size,
    split_lines,
    upper,
)

_JSON_START = re.compile(  # but not an array of rows of numbers, which is a grid
    r"^[ \t]{0,80}(?:ipuz ?\(\s{0,80})?([{\[])\s{0,80}(?:[\"“”{}]|\[(?!\s{0,80}[-\d]))",
    re.MULTILINE | re.IGNORECASE,
)
_CLUED_TEXT = {"acrosslite": acrosslite.read, "jpz": jpz.read, "xd": xd.read}
_PEG_MARKS = set("XOPH01")
_MOST_LINES = 120_000
_SPACES_PART_CELLS = Reading("spaced-cells", "the spaces only part the cells")


def parse(
    data: str | bytes,
    words: str | bytes | None = None,
    format: str | None = None,
    *,
    reading: str | None = None,
) -> Puzzle:
    """Read a puzzle in any of `FORMATS`. `words` is the text of a separate words file."""
    if format is not None:
        require_choice("crossword format", format, FORMATS)
    if not stored.is_large(data):
        require_size(data)
    interpretation = Interpretation(reading)
    puzzle = _read(data, WordSource.of_file(words) if words else None, format, interpretation)
    if puzzle.words or puzzle.dictionary:
        problem_for(puzzle).require_room()
    return interpretation.onto(puzzle)


def _read(
    data: str | bytes,
    words_file: WordSource | None,
    format: str | None,
    interpretation: Interpretation,
) -> Puzzle:
    if stored.is_large(data):
        return _with_own_words(stored.from_large(data), words_file, interpretation)
    binary = data if isinstance(data, bytes) else data.encode("latin-1", "replace")
    if format == "puz" or (format is None and puz.MAGIC in binary):
        return _with_own_words(assembly.assemble(puz.read(binary)), words_file, interpretation)
    if binary.startswith(archive.MAGIC):
        data, format = archive.unpack(binary), "jpz"
    text = decode(data)
    lines = _lines(text)
    if whole := _read_whole(data, text, lines, format):
        return _with_own_words(whole, words_file, interpretation)
    filled = [line for line in lines if line.bare]
    if filled and (format == "slots" or (format is None and slots.has_slot_lines(filled))):
        return slots.read(filled, words_file, interpretation)
    drawings = _drawings(text, lines, format, has_words_file=bool(words_file))
    if not drawings:
        return slots.read(filled, words_file, interpretation)
    puzzle = assemble(drawings, words_file, interpretation)
    if format is None and _is_peg_board(puzzle, filled):
        raise PuzzleError("This has no words, and looks like a peg solitaire board.")
    return puzzle


def _read_whole(
    data: str | bytes, text: str, lines: Sequence[Line], format: str | None
) -> Puzzle | None:
    """The puzzle, if it is in a format that leaves no doubt of how to read it."""
    if format is None and acrosslite.is_text(lines):
        format = "acrosslite"
    if format in ("ipuz", "json") or (format is None and _is_json(text, lines)):
        text = decode(data, keep_joiners=True)
        start = _JSON_START.search(text, endpos=1000)
        value, _ = read_json(text, start.start(1) if start else 0)
        is_stored = format == "json" or (format is None and stored.is_stored(value))
        return stored.from_data(value) if is_stored else extension.read_ipuz(value)
    format = format or ("jpz" if jpz.is_xml(text) else "xd" if xd_sections.is_xd(lines) else "")
    if read := _CLUED_TEXT.get(format):
        return assembly.assemble(read(decode(data, keep_joiners=True)))
    return None


def _lines(text: str) -> list[Line]:
    lines = list(islice(split_lines(text), _MOST_LINES + 1))
    if not lines:
        raise PuzzleError("The puzzle is empty.")
    if len(lines) > _MOST_LINES:
        raise TooLargeError(
            f"This puzzle has more than {_MOST_LINES:,} lines. "
            "Give a long word list as a second file."
        )
    return lines


def _is_json(text: str, lines: Sequence[Line]) -> bool:
    """Beside a drawn grid, JSON is only its words."""
    if not (start := _JSON_START.search(text, endpos=1000)):
        return False
    is_array = start[1] == "["
    around = lines if is_array else lines[: text.count("\n", 0, start.start())]
    return sum(map(dialects.is_drawn, around)) < 2


def _with_own_words(
    puzzle: Puzzle, words_file: WordSource | None, interpretation: Interpretation
) -> Puzzle:
    if not words_file:
        return puzzle
    if puzzle.words:
        interpretation.notices.append(
            "The puzzle has its own words, so the words file is not used."
        )
        return puzzle
    words = words_file.read([slot.pattern(puzzle.givens) for slot in puzzle.slots], interpretation)
    notices = tuple(one for one in puzzle.notices if puzzle.clues and one != puzzle.why_unsolvable)
    puzzle = replace(
        puzzle,
        words=words.listed,
        dictionary=words.dictionary,
        scores=words.scores,
        notices=notices,
    )
    return assembly.explained(puzzle)


def _drawings(
    text: str, lines: Sequence[Line], format: str | None, has_words_file: bool
) -> list[Drawing]:
    """Each way to see a grid in the text, the likeliest first; none if it starts as a slot list."""
    numbers = number_grid.find(lines) if format in (None, "numbers") else []
    if format == "numbers" and not numbers:
        raise PuzzleError("No grid was found with a number for each cell.")
    try:
        marked = [] if format == "numbers" else _marked(text, lines, format, has_words_file)
    except PuzzleError:
        if not numbers:
            raise
        marked = []
    # Digits are given letters, unless that would leave nothing to fill in.
    has_open_cells = any(EMPTY in row for drawing in marked[:1] for row in drawing.grid)
    return marked + numbers if has_open_cells else numbers + marked


def _marked(
    text: str, lines: Sequence[Line], format: str | None, has_words_file: bool
) -> list[Drawing]:
    filled = [line for line in lines if line.bare]
    if format in (None, "csv") and (sheet := spreadsheet.find(text, lines)):
        return sheet
    if format == "csv" or not filled:
        raise PuzzleError("No grid was found with its cells split by commas, semicolons or tabs.")
    dialect = dialects.DIALECTS[format] if format else dialects.detect(filled)
    if dialect is None and slots.has_header(filled):
        return []
    if dialect is None and not marked_grid.starts_with_a_full_grid(filled):
        raise PuzzleError(
            f"No crossword was found; the text begins {quoted(filled[0].bare)}. Give a list of "
            "slots, a grid drawn with _ and #, or a .puz, .ipuz, .xd or .jpz file.",
            filled[0].number,
        )
    if dialect is dialects.SPACES:
        drawings = spaced_grid.with_spaces_for_blocks(filled)
        return drawings if format else drawings + _spaced_out_dots(filled)
    if dialect is dialects.GAPS:
        return spaced_grid.with_spaces_for_cells(text, filled)
    # With the format named, a blank line always marks the end of the grid.
    ends_blank = text.count("\n") > filled[-1].number
    drawings = marked_grid.find(
        filled,
        dialect or dialects.UNDERSCORES,
        may_touch_words=not has_words_file and not (format and ends_blank),
        ends_blank=ends_blank,
    )
    if format == "grid":  # as the editor sends it: every mark means what is documented
        return [one for one in drawings if CLUE_NUMBERS not in one.choices][:1]
    return drawings


def _spaced_out_dots(lines: Sequence[Line]) -> list[Drawing]:
    """In `. X .` the spaces may only part the cells."""
    if not all(dialects.is_spaced_out(line) for line in lines if dialects.is_drawn(line)):
        return []
    with suppress(PuzzleError):
        drawings = marked_grid.find(lines, dialects.DOTS, may_touch_words=False, ends_blank=False)
        return [one.choosing(_SPACES_PART_CELLS, one.grid) for one in drawings]
    return []


def _is_peg_board(puzzle: Puzzle, lines: Sequence[Line]) -> bool:
    if puzzle.format in ("grid", "numbers") or puzzle.words or puzzle.dictionary:
        return False
    letters = {mark for line in lines for mark in upper(line.text) if mark.isalnum()}
    return len(letters) > 1 and letters <= _PEG_MARKS
