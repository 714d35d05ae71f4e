"""Split text into numbered lines, a line into fields, and a title from what it stands above."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple, TypeAlias

from solvers.errors import PuzzleError, quoted
from solvers.text.decoding import JOINERS, straighten_quotes
from solvers.text.wording import counted, listed

Run: TypeAlias = str
"""Many lines or entries of a list's usual form, which can be read without a look at each."""
LONGEST_RUN = 1000

_LINE = re.compile("^.*", re.MULTILINE)
_NOT_CONTENT = re.compile(r"\s*(?:sep=.?[,;\t]*$|```)", re.IGNORECASE)
"""A spreadsheet's hint at its delimiter, and the fence around text copied from a chat."""
_COMMENT_OR_LABEL = re.compile(r"(?:#+ |//).{0,200}?[^\W\d_]{3}|.{0,200}:$|\d{4}-\d\d-\d\d\b")
_TITLE_WORDS = re.compile(r"[^\W\d_]{4}|[A-Z][a-z]{2}|[^\W\d_]{2} \w|\d{4}")
_CAPITALISED = re.compile("#?[A-Z][a-z]{2}")
_SMALL_WORD = re.compile("[a-z]{3,}")
_SIZE = re.compile(r"([0-9]{1,9})[ \t,;x×]{1,9}([0-9]{1,9})", re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
LONGEST_TITLE = 120
_MOST_SKIPS_SHOWN = 5


class Line(NamedTuple):
    number: int
    text: str
    """Without trailing spaces."""

    @property
    def bare(self) -> str:
        """Without the indent, quotes and padding that editors and spreadsheets add."""
        return self.text.strip(' \t,;"')


def split_lines(text: str, blank: str | None = None) -> Iterator[Line]:
    """The lines that are not blank. A gap in their numbers shows where blank ones were.

    `blank` is the characters that count as nothing; by default, all white space.
    """
    for number, line in enumerate(_LINE.finditer(straighten_quotes(text)), start=1):
        if (kept := line[0].rstrip(blank)) and not _NOT_CONTENT.match(kept):
            yield Line(number, kept)


def lines_and_runs(text: str, after: int, usual: str) -> Iterator[Line | Run]:
    """The lines below that one, as `split_lines` gives them; but `usual` ones come many at once."""
    number = after + 1
    text = straighten_quotes(text)
    start = next(islice(_LINE.finditer(text), after - 1, None)).end() + 1
    for found in re.compile(f"((?:(?:{usual})\n){{1,{LONGEST_RUN}}})|.*\n?").finditer(text, start):
        if run := found[1]:
            yield run
        elif (kept := found[0].rstrip()) and not _NOT_CONTENT.match(kept):
            yield Line(number, kept)
        number += run.count("\n") if run else 1


def typed_lines(text: str) -> list[Line]:
    """The same lines with their own curly quotes, which belong to a clue."""
    typed = text.split("\n")
    return [Line(number, typed[number - 1].rstrip()) for number, _ in split_lines(text)]


def join_lines(lines: Sequence[Line]) -> str:
    """A text in which each of these lines has its old number."""
    texts = dict(lines)
    return "\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1))


def first_paragraph(lines: Sequence[Line]) -> list[Line]:
    return [line for at, line in enumerate(lines) if line.number - lines[0].number == at]


def spacing_of(lines: Sequence[Line]) -> int:
    """1, unless there is a blank line after every line."""
    return min((below.number - above.number for above, below in pairwise(lines)), default=1)


def split_fields(line: Line, delimiter: str) -> list[str]:
    """The fields of one line of CSV, without their quotes and spaces."""
    try:
        fields = next(csv.reader([line.text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise PuzzleError(f"{quoted(line.text)} is too long for one field.", line.number) from None
    return [field.strip() for field in fields]


def split_title(
    lines: Sequence[Line], could_be_content: Callable[[Line], bool]
) -> tuple[Sequence[Line], Sequence[Line]]:
    """The title's lines, and the rest.

    A title is comments, dates, labels such as `Words:`, and lines of words that the notation
    cannot use. A line with no words is left for the reader to refuse: it is likelier a slip.
    """
    for at, line in enumerate(lines):
        is_remark = _COMMENT_OR_LABEL.match(line.bare)
        if not is_remark and (not _TITLE_WORDS.search(line.text) or could_be_content(line)):
            return lines[:at], lines[at:]
    return lines, ()


def reads_as_prose(text: str) -> bool:
    """By its case, as `Puzzle#2` and `my_first_puzzle` do, where a row of letters does not."""
    return bool(_CAPITALISED.match(text)) or len(_SMALL_WORD.findall(text)) > 1


def tidy_title(text: object) -> str:
    if not isinstance(text, str):
        return ""
    spaced = " ".join(text[: 10 * LONGEST_TITLE].split())
    title = "".join(mark for mark in spaced if mark.isprintable() or mark in JOINERS)
    return " ".join(title.split()).lstrip("# ")[:LONGEST_TITLE].strip()


def tidy_text(text: str) -> str:
    """A clue or a note, without control characters or spare spaces. It keeps its line breaks."""
    lines = (" ".join(_CONTROL.sub("", line).split()) for line in text.splitlines())
    return "\n".join(lines).strip()


def stated_size(line: Line) -> tuple[int, int] | None:
    """The two numbers of a line such as `7 7` or `15x15`."""
    size = _SIZE.fullmatch(line.bare)
    return (int(size[1]), int(size[2])) if size else None


def skipped_notice(lines: Sequence[Line]) -> list[str]:
    """A sentence that counts the lines and shows the first few; none if there are none."""
    if not lines:
        return []
    shown = [f"{quoted(line.bare)} (line {line.number:,})" for line in lines[:_MOST_SKIPS_SHOWN]]
    if more := len(lines) - len(shown):
        shown.append(f"{more:,} more")
    count = counted(len({line.number for line in lines}), "line")
    return [f"Skipped text on {count}: {listed(shown)}."]
