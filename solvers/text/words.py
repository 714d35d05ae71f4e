"""Split a list into its words: for a word list, and for the words of a puzzle."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise

from solvers.errors import PuzzleError
from solvers.limits import MAX_GRID_SIDE
from solvers.text.decoding import read_json, upper
from solvers.text.lines import Line, split_lines
from solvers.text.listing import Listing
from solvers.text.plain_list import WORD_COLUMNS, Splitter
from solvers.text.scored_list import scored_listing, word_column_of

_OPENING_LINES = 50
_ROW_NUMBER = re.compile(r'"?(\d{1,6})[AD]?"?[ \t,;]+(?="?[^\W\d])')
_OVERLONG_LINE = re.compile(f"^.{{{MAX_GRID_SIDE + 1}}}", re.MULTILINE)


def split_words(text: str, answers: Collection[str] = ()) -> Listing:
    """`answers` are keys of `WORD_READINGS`; any other doubt gets its likeliest answer."""
    if _is_one_word_a_line(text):  # the usual form, made quick
        return Listing({None: upper(text).split()})
    lines = iter(_json_lines(text) or (line for line in split_lines(text) if line.bare))
    opening = list(islice(lines, _OPENING_LINES))
    if _has_row_numbers(opening):
        opening, lines = list(map(_without_row_number, opening)), map(_without_row_number, lines)
    if (word_column := word_column_of(opening)) is not None:
        return scored_listing(chain(opening, lines), word_column)
    splitter = Splitter(answers)
    splitter.read(opening, lines, text)
    return splitter.listing


def _is_one_word_a_line(text: str) -> bool:
    if not text.replace("\n", "").isalnum() or _OVERLONG_LINE.search(text):
        return False
    first = upper(text.lstrip()[:9].partition("\n")[0])
    return first not in {"ACROSS", "DOWN", *WORD_COLUMNS}


def _json_lines(text: str) -> list[Line]:
    """A JSON array or object as the lines of a table; none if the text is something else."""
    start = len(text) - len(text.lstrip())
    with suppress(PuzzleError):
        if text.startswith(("[", "{"), start):
            rows, end = read_json(text, start)
            if not text[end:].strip():
                if isinstance(rows, dict):
                    lists = [value for value in rows.values() if isinstance(value, list)]
                    rows = chain.from_iterable(lists) if lists else map(list, rows.items())
                number = text.count("\n", 0, start) + 1
                return [Line(number, row) for row in map(_json_row, rows) if row]
    return []


def _json_row(row: object) -> str:
    cells = row.values() if isinstance(row, dict) else row if isinstance(row, list) else [row]
    texts = (str(cell) for cell in cells if type(cell) in (str, int, float))
    return "\t".join(" ".join(text.split()) for text in texts)


def _has_row_numbers(opening: Sequence[Line]) -> bool:
    """Numbers that count up from the start, as in `1 coat`, are not scores."""
    found = (_ROW_NUMBER.match(line.text.lstrip()) for line in opening)
    numbers = [int(one[1]) for one in found if one]
    steps_up = sum(0 < after - before < 10 for before, after in pairwise(numbers))
    is_usual = 2 * len(numbers) > len(opening)
    return is_usual and numbers[0] <= 1 and 2 * steps_up >= len(numbers)


def _without_row_number(line: Line) -> Line:
    found = _ROW_NUMBER.match(text := line.text.lstrip())
    return Line(line.number, text[found.end() :]) if found else line
