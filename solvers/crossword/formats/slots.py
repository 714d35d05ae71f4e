"""The slot format: `columns rows n`, n lines of `column row length h|v`, then the words."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solvers.crossword.formats.drawing import title_of
from solvers.crossword.formats.words import WordSource
from solvers.crossword.puzzle import (
    EMPTY,
    MOST_SLOTS_THROUGH_A_CELL,
    Cell,
    Puzzle,
    Span,
    numbered,
    require_grid_size,
    require_slot_count,
)
from solvers.errors import PuzzleError, quoted
from solvers.text import Interpretation, Line, Reading, counted

_FIELD = re.compile(r'[^\s,;"]+')
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
_ACROSS = {"h": True, "v": False}
_MOST_TITLE_LINES = 8
_FROM_BOTTOM = Reading("from-bottom", "row 0 is the bottom row")
_FROM_TOP = Reading("from-top", "row 0 is the top row")


class _Listed(NamedTuple):
    """A slot as the file has it, before it is known which way up the rows count."""

    line: int
    column: int
    row: int
    length: int
    across: bool


def has_slot_lines(lines: Sequence[Line]) -> bool:
    """Whether a line near the top reads like `0 0 5 h`."""
    for line in lines[: _MOST_TITLE_LINES + 2]:
        fields = _fields(line)
        if len(fields) == 4 and _all_numbers(fields[:3]) and fields[3].lower() in _ACROSS:
            return True
    return False


def has_header(lines: Sequence[Line]) -> bool:
    return _find_header(lines) is not None


def _run_together(words: Sequence[str], spans: Sequence[Span]) -> str:
    """Names a word that has no slot, and is as long as two slots that have no word."""
    wanted, offered = Counter(span.length for span in spans), Counter(map(len, words))
    lacking = wanted - offered
    for word in words:
        pairs = (Counter([length, len(word) - length]) for length in lacking)
        if offered[len(word)] > wanted[len(word)] and any(pair <= lacking for pair in pairs):
            return f" {quoted(word)} may be two words run together."
    return ""


def read(
    lines: Sequence[Line], words_file: WordSource | None, interpretation: Interpretation
) -> Puzzle:
    at = _find_header(lines)
    if at is None:
        raise PuzzleError(
            "The slot format starts with three numbers, such as “6 5 4”: columns, rows and "
            f"slots. This reads {quoted(lines[0].bare)}.",
            lines[0].number,
        )
    header = lines[at]
    columns, rows, count = map(int, _fields(header))
    require_grid_size(rows, columns, header.number)
    if count < 1:
        raise PuzzleError("The puzzle needs at least one slot.", header.number)
    require_slot_count(count, header.number)

    slot_lines, word_lines = lines[at + 1 : at + 1 + count], lines[at + 1 + count :]
    listed = [_read_slot(line, index, count) for index, line in enumerate(slot_lines)]
    if len(listed) < count:
        raise PuzzleError(
            f"The file ends after {len(listed)} of its {counted(count, 'slot')}.", lines[-1].number
        )
    if word_lines and has_slot_lines(word_lines[:1]):
        raise PuzzleError(
            f"This is one slot more than the {count} that line {header.number} promises.",
            word_lines[0].number,
        )
    spans = _lay_out(listed, rows, columns, interpretation)
    source = words_file or WordSource.of_lines(word_lines)
    words = source.read([EMPTY * span.length for span in spans], interpretation)
    if not words_file and not words.dictionary and len(words.listed) < count:
        raise PuzzleError(
            f"The file ends after {counted(len(words.listed), 'word')}, but it has "
            f"{counted(count, 'slot')}.{_run_together(words.listed, spans)}",
            lines[-1].number,
        )
    if words_file and word_lines:
        interpretation.notices.append("The words file is used instead of the words in the puzzle.")
    return Puzzle(
        rows,
        columns,
        numbered(spans),
        words=words.listed,
        dictionary=words.dictionary,
        scores=words.scores,
        title=title_of(lines[:at], interpretation),
        format="slots",
    )


def _fields(line: Line) -> list[str]:
    return _FIELD.findall(line.text[:1000])


def _all_numbers(fields: Sequence[str]) -> bool:
    return all(map(_NUMBER.fullmatch, fields))


def _find_header(lines: Sequence[Line]) -> int | None:
    for at, line in enumerate(lines[:_MOST_TITLE_LINES]):
        fields = _fields(line)
        if len(fields) == 3 and _all_numbers(fields):
            return at
        if has_slot_lines([line]):
            break
    return None


def _read_slot(line: Line, index: int, count: int) -> _Listed:
    fields = _fields(line)
    if len(fields) != 4 or not _all_numbers(fields[:3]):
        raise PuzzleError(
            f"Slot {index + 1} of {count} should be a column, a row, a length and h or v, "
            f"but this reads {quoted(line.bare)}.",
            line.number,
        )
    column, row, length = map(int, fields[:3])
    if fields[3].lower() not in _ACROSS:
        raise PuzzleError(f"The direction must be h or v, not {quoted(fields[3])}.", line.number)
    if length < 1:
        raise PuzzleError("A slot must be at least one cell long.", line.number)
    return _Listed(line.number, column, row, length, _ACROSS[fields[3].lower()])


def _lay_out(
    listed: Sequence[_Listed], rows: int, columns: int, interpretation: Interpretation
) -> list[Span]:
    """Row 0 is the bottom row. The other way makes sense if only it fits, or more words cross."""
    from_bottom = [Span(rows - 1 - it.row, it.column, it.length, it.across) for it in listed]
    from_top = [Span(it.row, it.column, it.length, it.across) for it in listed]
    outside, outside_from_top = (
        [slot for slot, span in zip(listed, spans, strict=True) if not span.within(rows, columns)]
        for spans in (from_bottom, from_top)
    )
    if outside and outside_from_top:
        slot = min(outside, outside_from_top, key=len)[0]
        raise PuzzleError(
            f"A slot of {counted(slot.length, 'cell')} from column {slot.column}, row {slot.row} "
            f"runs outside the grid of {counted(columns, 'column')} and {counted(rows, 'row')}. "
            "Both count from 0, and row 0 is the bottom row.",
            slot.line,
        )
    if outside:
        interpretation.notices.append(
            "The slots fit only with row 0 at the top, so they are read that way."
        )
    ways = ((_FROM_BOTTOM, from_bottom, outside), (_FROM_TOP, from_top, outside_from_top))
    fitting = {reading: spans for reading, spans, left_out in ways if not left_out}
    top_makes_sense = len(fitting) == 1 or _cell_count(from_top) < _cell_count(from_bottom)
    spans = interpretation.choose(
        fitting if top_makes_sense else {_FROM_BOTTOM: from_bottom}, fitting
    )
    _refuse_pile_ups(listed, spans)
    return spans


def _cell_count(spans: Sequence[Span]) -> int:
    return len({cell for span in spans for cell in span.cells})


def _refuse_pile_ups(listed: Sequence[_Listed], spans: Sequence[Span]) -> None:
    through: Counter[Cell] = Counter()
    for slot, span in zip(listed, spans, strict=True):
        through.update(cells := span.cells)
        if any(through[cell] > MOST_SLOTS_THROUGH_A_CELL for cell in cells):
            raise PuzzleError(
                f"With this slot, more than {MOST_SLOTS_THROUGH_A_CELL} share one cell.", slot.line
            )
