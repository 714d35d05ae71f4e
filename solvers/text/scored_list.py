"""Read a list that gives each word a score or a frequency."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from solvers.limits import MAX_GRID_SIDE
from solvers.text.decoding import upper
from solvers.text.lines import Line, Run, split_fields
from solvers.text.listing import (
    LENGTH_HEADING,
    SEPARATOR,
    USUAL_SCORED_LINE,
    Listing,
    as_word,
    fields_of,
    is_comment,
)

_SCORE = re.compile(r"[-+]?(?:\d{1,18}(?:[.,]\d{1,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?")
_USUAL_SCORE = r"[0-9]{1,18}(?:\.[0-9]{1,30}|)(?:e-[0-9][0-9]|)"
USUAL_LINES = (
    f'"?[A-Za-z]{{1,99}}"?[;,\t ]{_USUAL_SCORE}',
    f"{_USUAL_SCORE}[;,\t ](?!(?i:letter|digit))[A-Za-z]{{1,99}}",  # `5 letters` is a heading
)
"""For each column that the words may be in."""

_shared_float = lru_cache(maxsize=1000)(float)  # a million words may have a dozen scores


def word_column_of(opening: Sequence[Line]) -> int | None:
    """0 if words stand before their scores, 1 if after them, None if the list has no scores."""
    lines = [line for line in opening if not is_comment(line.bare)]
    for column in (0, 1):
        scored = [line for line in lines if _word_and_score(line, column)]
        if any(SEPARATOR.search(line.bare) for line in scored):
            # A lone line such as `cat, 123, dog` is three words.
            is_table = len(scored) > 1 or len(SEPARATOR.findall(scored[0].bare)) == 1
            if is_table and 3 * len(scored) > len(lines):
                return column
        elif len(scored) > 1 and 3 * len(scored) > 2 * len(lines):
            return column
    return None


def _word_and_score(line: Line, word_column: int) -> tuple[str, float] | None:
    text = line.text.strip(" \t,;")
    if len(text) > 10 * MAX_GRID_SIDE or LENGTH_HEADING.match(text):
        return None
    for fields in _ways_to_split(Line(line.number, text), word_column):
        if len(fields) == 2 or (len(fields) > 2 and word_column == 0):
            entry, score = fields[word_column], fields[1 - word_column]
            if _SCORE.fullmatch(score) and any(map(str.isalpha, entry)):
                return entry, float(score.replace(",", "."))
    return None


def _ways_to_split(line: Line, word_column: int) -> Iterator[list[str]]:
    """By each delimiter in it; also without its quotes, which a spreadsheet may put around all."""
    for text in dict.fromkeys([line.text, line.text.replace('"', "")]):
        for delimiter in "\t;,:|":
            if delimiter in text:
                yield split_fields(Line(line.number, text), delimiter)
    if not SEPARATOR.search(line.text):
        yield line.text.split(maxsplit=1) if word_column else line.text.rsplit(maxsplit=1)


def scored_listing(lines: Iterable[Line | Run], word_column: int) -> Listing:
    listing = Listing()
    words, scores = listing.by_level[None], listing.scores
    for line in lines:
        if isinstance(line, Run):
            fields = fields_of(line)
            entries, numbers = fields[word_column::2], fields[1 - word_column :: 2]
            words += entries
            for entry, score in zip(entries, map(_shared_float, numbers), strict=True):
                scores.setdefault(entry, score)
            continue
        if usual := USUAL_SCORED_LINE.fullmatch(line.text):
            words.append(upper(usual[1]))
            scores.setdefault(words[-1], float(usual[2]))
            continue
        scored = _word_and_score(line, word_column)
        # What stands above the first score is a title, or names the columns.
        if is_comment(line.bare) or not (scored or scores):
            listing.headings.append(line)
        elif (scored or not SEPARATOR.search(line.bare)) and (
            word := as_word(scored[0] if scored else line.bare)
        ):
            words.append(word)
            if scored:
                scores.setdefault(word, scored[1])
            else:
                listing.unscored.append(word)
        else:
            listing.odd.append(Line(line.number, line.bare))
    return listing
