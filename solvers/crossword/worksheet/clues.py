"""Tell the words of a list from their clues: by a mark such as a colon, or by columns."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from solvers.crossword.worksheet.entries import Item, word_of
from solvers.text import Line, Reading
from solvers.text.listing import WORD_FIRST

CLUE_FIRST = Reading("clue-first", "a line is a clue and then its word")
DELIMITERS = "\t|;,"
MARK = re.compile(r":(?!\d\d\b)|(?<!\d):|=>?|->|→|\t| [-–—]{1,3}(?: |$)|(?<=\w)[-–] |—|(?<=\w)--")

_OTHER_MARKS = (
    re.compile(r" {2}"),
    re.compile(r"(?<=\?) "),
    re.compile(r"(?<=\w{3})\. (?=\S+ )"),
    re.compile(r"(?<=[^\W\d]{2})[-–](?=\w+ \w+ \w)"),
)
_BRACKETED = re.compile(r"(.{1,400}?) [(\[]((?![\d, -]+\)).+)[)\]]")
_CAPITALS_AND_PROSE = re.compile(r"([^\W\d_a-z]{2,}(?: [A-Z]{2,}){0,3}) ((?=.*[a-z]{2}).+)")
_NUMBER_AND_PROSE = re.compile(r"(\d{2,}) ([^\W\d].+)")
_QUOTED_CELL = re.compile(r' *"((?:[^"]|"")*+)" *')
_WORD_COLUMN = re.compile(r"(?:\w+ )?(?:words?|answers?|terms?)|entry|solution|vocab\w*", re.I)
_CLUE_COLUMN = re.compile(r"(?:clue|hint|definition|meaning|question|description)s?|sentence", re.I)
_OTHER_COLUMN = re.compile(r"#|no\.?|id|length", re.I)
_WORDS_IN_A_SHORT_PHRASE = 4

Cut: TypeAlias = Callable[[str, bool], list[str]]
"""Splits a line into its word and its clue, in the line's order, given if the word is first."""


class Pairing(NamedTuple):
    """One way to give the lines their clues. A line without one is an item too."""

    items: list[Item]

    @property
    def clued(self) -> list[Item]:
        return [item for item in self.items if item.clue]

    @property
    def sound(self) -> int:
        """How many lines it reads as a word and a clue."""
        return sum(map(is_short_entry, (item.text for item in self.clued)))

    @property
    def wordiness(self) -> int:
        return sum(len(item.text.split()) for item in self.clued)


def is_short_entry(text: str) -> bool:
    is_short = len(text.split()) <= _WORDS_IN_A_SHORT_PHRASE
    return is_short and not text.endswith("?") and word_of(text) is not None


def cells_of(text: str, delimiter: str) -> list[str]:
    """As in CSV, but quotes that do not hold a whole cell are text, and spaces are kept."""
    cells, start = [], 0
    while start <= len(text):
        quoted = _QUOTED_CELL.match(text, start)
        if quoted and text[quoted.end() : quoted.end() + 1] in ("", delimiter):
            cell, end = quoted[1].replace('""', '"'), quoted.end()
        else:
            end = found if (found := text.find(delimiter, start)) >= 0 else len(text)
            cell = text[start:end]
        cells.append(cell)
        start = end + 1
    return cells


def unquoted(text: str) -> str:
    """A spreadsheet quotes a whole line if it is one cell with a comma in it."""
    return cells_of(text, "\0")[0]


def _at_mark(mark: re.Pattern[str], text: str, word_first: bool) -> list[str]:
    """A clue may hold the mark too, so cut at the one nearest to the word."""
    marks = list(mark.finditer(text))
    if not marks:
        return [text]
    nearest = marks[0 if word_first else -1]
    return [text[: nearest.start()], text[nearest.end() :]]


def _at_delimiter(delimiter: str, text: str, word_first: bool) -> list[str]:
    cells = [cell for cell in cells_of(text, delimiter) if cell.strip()]
    if len(cells) < 2:
        return cells or [text]
    at = 1 if word_first else -1
    return [delimiter.join(cells[:at]), delimiter.join(cells[at:])]


def _by_shape(shape: re.Pattern[str], text: str, word_first: bool) -> list[str]:
    return list(found.groups()) if (found := shape.fullmatch(text)) else [text]


AT_A_MARK: Cut = partial(_at_mark, MARK)
AT_A_TAB: Cut = partial(_at_delimiter, "\t")
AT_A_SEPARATOR: list[Cut] = [partial(_at_delimiter, one) for one in DELIMITERS[1:]]
BY_HABIT: list[Cut] = [
    *(partial(_by_shape, shape) for shape in (_BRACKETED, _CAPITALS_AND_PROSE, _NUMBER_AND_PROSE)),
    *(partial(_at_mark, mark) for mark in _OTHER_MARKS),
]


def pairings(lines: Sequence[Line], cut: Cut) -> dict[Reading, Pairing]:
    """With the word on either side, the likelier first."""

    def item(line: Line, word_first: bool) -> Item:
        halves = [half.strip() for half in cut(line.text, word_first) if half.strip()]
        return Item(line.number, *(halves if word_first else halves[::-1]) or [line.text])

    first, last = (Pairing([item(line, side) for line in lines]) for side in (True, False))
    is_wordier = first.wordiness > max(1.5 * last.wordiness, last.wordiness + 2)
    if (last.sound, is_wordier) > (first.sound, False):
        return {CLUE_FIRST: last, WORD_FIRST: first}
    return {WORD_FIRST: first, CLUE_FIRST: last}


class Header(NamedTuple):
    """A row that names a table's columns."""

    delimiter: str
    names: list[str]
    word: int
    clue: int | None

    @classmethod
    def of(cls, text: str) -> "Header | None":
        for delimiter in DELIMITERS:
            names = [cell.strip(" *:") for cell in cells_of(text, delimiter)]
            word, clue = (
                next((at for at, name in enumerate(names) if column.fullmatch(name)), None)
                for column in (_WORD_COLUMN, _CLUE_COLUMN)
            )
            others = sum(bool(_OTHER_COLUMN.fullmatch(name)) for name in names)
            is_typed_list = ", " in text and len(names) > 2 + others  # hint, answer, reply
            if word is not None and (clue is not None or others) and not is_typed_list:
                return cls(delimiter, names, word, clue)
        return None

    @property
    def unused(self) -> list[str]:
        return [
            one for at, one in enumerate(self.names) if one and at not in (self.word, self.clue)
        ]

    def item(self, line: Line) -> Item:
        cells = cells_of(line.text.rstrip(self.delimiter), self.delimiter)
        if self.clue is not None and (spare := len(cells) - len(self.names)) > 0:
            unquoted = slice(self.clue, self.clue + spare + 1)  # a clue with commas in it
            cells[unquoted] = [self.delimiter.join(cells[unquoted])]
        by_column: dict[int | None, str] = dict(enumerate(cells))
        word = by_column.get(self.word, "").strip()
        return Item(line.number, word or line.text, by_column.get(self.clue, ""))
