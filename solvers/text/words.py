"""Split a list into its words: for a word list, and for the words of a puzzle."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise

from solvers.errors import PuzzleError
from solvers.limits import MAX_GRID_SIDE
from solvers.text.decoding import read_json, upper
from solvers.text.lines import Line, Run, lines_and_runs, split_lines
from solvers.text.listing import Listing
from solvers.text.plain_list import WORD_COLUMNS, Splitter
from solvers.text.scored_list import USUAL_LINES, scored_listing, word_column_of

_OPENING_LINES = 50
_ROW_NUMBER = re.compile(r'"?(\d{1,6})[AD]?"?[ \t,;]+(?="?[^\W\d])')
_OVERLONG_LINE = re.compile(f"\n.{{{MAX_GRID_SIDE + 1}}}")


def split_words(text: str, answers: Collection[str] = ()) -> Listing:
    """`answers` are keys of `WORD_READINGS`; any other doubt gets its likeliest answer."""
    if _is_one_word_a_line(text):  # the usual form, made quick
        return Listing({None: upper(text).split()})
    rows = _json_lines(text)
    lines = rows or (line for line in split_lines(text) if line.bare)
    opening = list(islice(lines, _OPENING_LINES))
    if is_numbered := _has_row_numbers(opening):
        opening, lines = list(map(_without_row_number, opening)), map(_without_row_number, lines)

    def rest(usual: str | None) -> Iterable[Line | Run]:
        if not usual or rows or is_numbered or len(opening) < _OPENING_LINES:
            return lines
        found = lines_and_runs(text, opening[-1].number, usual)
        return (one for one in found if isinstance(one, Run) or one.bare)

    if (word_column := word_column_of(opening)) is not None:
        return scored_listing(chain(opening, rest(USUAL_LINES[word_column])), word_column)
    splitter = Splitter(answers)
    splitter.read(opening, rest, text)
    return splitter.listing


def _is_one_word_a_line(text: str) -> bool:
    if not text.replace("\n", "").isalnum() or _OVERLONG_LINE.search(f"\n{text}"):
        return False
    first = upper(text.lstrip()[:9].partition("\n")[0])
    return first not in {"ACROSS", "DOWN", *WORD_COLUMNS}


def _json_lines(text: str) -> Iterator[Line] | None:
    """A JSON array or object as the lines of a table; None if the text is something else."""
    start = len(text) - len(text.lstrip())
    with suppress(PuzzleError):
        if text.startswith(("[", "{"), start):
            rows, end = read_json(text, start)
            if not text[end:].strip():
                if isinstance(rows, dict):
                    lists = [value for value in rows.values() if isinstance(value, list)]
                    rows = chain.from_iterable(lists) if lists else map(list, rows.items())
                number = text.count("\n", 0, start) + 1
                lines = (Line(number, row) for row in map(_json_row, rows) if row)
                return chain([first], lines) if (first := next(lines, None)) else None
    return None


def _json_row(row: object) -> str:
    if isinstance(row, str):  # a long list has many
        return " ".join(row.split())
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
