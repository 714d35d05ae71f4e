"""Split a list into its words, whatever stands around them: headings, numbers, scores or clues.

Nothing is dropped in silence. What is skipped is kept for a notice, and where the text leaves a
doubt, the answer taken is recorded beside the others.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from typing import TypeAlias

from solvers.errors import PuzzleError, quoted
from solvers.limits import MAX_GRID_SIDE
from solvers.text.decoding import read_json, upper
from solvers.text.lines import Line, skipped_notice, split_fields, split_lines, split_title
from solvers.text.readings import Reading
from solvers.text.wording import counted

Doubt: TypeAlias = tuple[Reading, ...]
"""The answers to one question about a list, the one taken first."""

TITLE = Reading("title", "the list starts with a title")
NO_TITLE = Reading("no-title", "the list starts with words, not a title")
HEADINGS = Reading("headings", "“Across” and “Down” are headings")
NO_HEADINGS = Reading("no-headings", "ACROSS and DOWN are words")
WORD_FIRST = Reading("word-first", "a line is a word and then its clue")
WORDS_LAST = Reading("words-last", "a line is a clue or label and then its words")
NO_CLUES = Reading("no-clues", "the list has no clues, only words")
PHRASES = Reading("phrases", "a phrase with spaces is one word")
SPACES = Reading("spaces", "a space parts two words")
WORD_READINGS = {
    one.key: one
    for one in (
        TITLE,
        NO_TITLE,
        HEADINGS,
        NO_HEADINGS,
        WORD_FIRST,
        WORDS_LAST,
        NO_CLUES,
        PHRASES,
        SPACES,
    )
}

_OPENING_LINES = 50
_SAMPLED_CHARACTERS = 500
_MOST_TITLE_LINES = 4
_LONGEST_PHRASE = 6
_COLUMN_NAMES = frozenset(
    [
        "WORD",
        "WORDS",
        "ANSWER",
        "ANSWERS",
        "ENTRY",
        "CLUE",
        "CLUES",
        "HINT",
        "DEFINITION",
        "LENGTH",
        "NO",
        "NUMBER",
        "ID",
        "RANK",
    ]
)
_WORD_COLUMNS = frozenset({"WORD", "WORDS", "ANSWERS"})

_LEVEL_HEADING = re.compile(r"# level (\d{1,2})", re.IGNORECASE)
_LENGTH_HEADING = re.compile(
    r"(?:\d{1,3}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)[ -](?:letter|digit)s?"
    r"(?: words?| numbers?)?(?: *:|$|(?<=s) )",
    re.IGNORECASE,
)
_DIRECTION_HEADING = re.compile(
    r"^[^\w\n]{0,9}(across|down)(?: words| clues| answers)?[^\w\n]{0,99}$",
    re.IGNORECASE | re.MULTILINE,
)
_RULE = re.compile(r"[-=*~ ]+")
_BULLET = re.compile(r"^[-*•] +|(?<![^\s,;])\d{1,6}[AD]?[.)](?: +|(?=[^\W\d]))")
_ROW_NUMBER = re.compile(r'"?(\d{1,6})[AD]?"?[ \t,;]+(?="?[^\W\d])')
_ENUMERATION = re.compile(r" ?\(\d[\d, -]{0,20}\)$")
_CLUE_MARK = re.compile(r":|=| [-–—] | \(")
_WORD_BEFORE_PROSE = re.compile(r"(?<=[A-Z]{2}) (?=[A-Z]?[a-z]|[AI] [a-z])")
_SEPARATOR = re.compile(r"[,;\t|]")
_SCORE = re.compile(r"[-+]?(?:\d{1,18}(?:[.,]\d{1,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?")
_PLAIN_SCORED_LINE = re.compile(r'"?([A-Za-z]{1,99})"?[;,\t](\d{1,18}(?:\.\d{1,30})?(?:e-\d\d)?)')
_OVERLONG_LINE = re.compile(f"^.{{{MAX_GRID_SIDE + 1}}}", re.MULTILINE)
_PUNCTUATION_WITHIN = str.maketrans("", "", "'\"-–.,")
_PUNCTUATION_AROUND = "!?…:—()[]{}"


@dataclass
class Listing:
    """One reading of a list."""

    by_level: dict[int | None, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Upper case, in order, repeats kept. A `# level N` line grades the words below it."""
    scores: dict[str, float] = field(default_factory=dict)
    headings: list[Line] = field(default_factory=list)
    """Titles, headings and comments, which are skipped."""
    odd: list[Line] = field(default_factory=list)
    """Entries that are not words, which are skipped too."""
    sentences: list[Line] = field(default_factory=list)
    """Entries of several words."""
    clued_lines: int = 0
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        return list(chain.from_iterable(self.by_level.values()))

    @property
    def graded(self) -> bool:
        return bool(self.scores or self.by_level.keys() - {None})

    @property
    def reading(self) -> Reading:
        return Reading.of(doubt[0] for doubt in self.doubts)

    @property
    def notices(self) -> list[str]:
        notices = skipped_notice(sorted([*self.headings, *self.odd]))
        if self.clued_lines:
            lines = counted(self.clued_lines, "line")
            notices.append(f"Skipped the clue or label beside the words on {lines}.")
        if any(doubt[0] is PHRASES for doubt in self.doubts):
            notices.append(f"Phrases such as {quoted(self.sentences[0].text)} are one word each.")
        return notices

    def fault(self) -> PuzzleError:
        """What is wrong with the first odd entry."""
        number, text = self.odd[0]
        if text.isalnum():
            return PuzzleError(f"{quoted(text)} is longer than {MAX_GRID_SIDE} letters.", number)
        if self.scores and _SEPARATOR.search(text):
            return PuzzleError(f"{quoted(text)} is not a word and its score.", number)
        return PuzzleError(f"{quoted(text)} is not a word: use only letters and digits.", number)


def split_words(text: str, answers: Collection[str] = ()) -> Listing:
    """`answers` are keys of `WORD_READINGS`; any other doubt gets its likeliest answer."""
    if _is_one_word_a_line(text):  # the usual form, made quick
        return Listing({None: upper(text).split()})
    lines = iter(_json_lines(text) or (line for line in split_lines(text) if line.bare))
    opening = list(islice(lines, _OPENING_LINES))
    if _has_row_numbers(opening):
        opening, lines = list(map(_without_row_number, opening)), map(_without_row_number, lines)
    if (word_column := _word_column(opening)) is not None:
        return _scored_listing(chain(opening, lines), word_column)
    splitter = _Splitter(answers)
    splitter.read(opening, lines, text)
    return splitter.listing


def _is_one_word_a_line(text: str) -> bool:
    if not text.replace("\n", "").isalnum() or _OVERLONG_LINE.search(text):
        return False
    first = upper(text.lstrip()[:9].partition("\n")[0])
    return first not in {"ACROSS", "DOWN", *_WORD_COLUMNS}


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


def _word(entry: str) -> str | None:
    """The entry as one word, which is empty if it is all punctuation; None if it is not a word."""
    if not entry.isalnum():
        parts = entry.translate(_PUNCTUATION_WITHIN).split()
        entry = "".join([part.strip(_PUNCTUATION_AROUND) for part in parts])
    word = upper(entry)
    return word if not word or (word.isalnum() and len(word) <= MAX_GRID_SIDE) else None


def _is_comment(text: str) -> bool:
    return text.startswith(("#", "//"))


# Lists with scores


def _word_column(opening: Sequence[Line]) -> int | None:
    """0 if words stand before their scores, 1 if after them, None if the list has no scores."""
    lines = [line for line in opening if not _is_comment(line.bare)]
    for column in (0, 1):
        scored = [line for line in lines if _word_and_score(line, column)]
        if any(_SEPARATOR.search(line.bare) for line in scored):
            # A lone line such as `cat, 123, dog` is three words.
            is_table = len(scored) > 1 or len(_SEPARATOR.findall(scored[0].bare)) == 1
            if is_table and 3 * len(scored) > len(lines):
                return column
        elif len(scored) > 1 and 3 * len(scored) > 2 * len(lines):
            return column
    return None


def _word_and_score(line: Line, word_column: int) -> tuple[str, float] | None:
    text = line.text.strip(" \t,;")
    if len(text) > 10 * MAX_GRID_SIDE or _LENGTH_HEADING.match(text):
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
    if not _SEPARATOR.search(line.text):
        yield line.text.split(maxsplit=1) if word_column else line.text.rsplit(maxsplit=1)


def _scored_listing(lines: Iterable[Line], word_column: int) -> Listing:
    listing = Listing()
    words, scores = listing.by_level[None], listing.scores
    for line in lines:
        if usual := _PLAIN_SCORED_LINE.fullmatch(line.text):  # a long list has many
            words.append(upper(usual[1]))
            scores.setdefault(words[-1], float(usual[2]))
            continue
        scored = _word_and_score(line, word_column)
        # What stands above the first score is a title, or names the columns.
        if _is_comment(line.bare) or not (scored or scores):
            listing.headings.append(line)
        elif (scored or not _SEPARATOR.search(line.bare)) and (
            word := _word(scored[0] if scored else line.bare)
        ):
            words.append(word)
            if scored:
                scores.setdefault(word, scored[1])
        else:
            listing.odd.append(Line(line.number, line.bare))
    return listing


# Lists without


class _Splitter:
    """The opening lines show the list's habits, and so the likeliest answer to each doubt."""

    def __init__(self, answers: Collection[str]) -> None:
        self.listing = Listing()
        self._answers = answers
        self._level: int | None = None
        self._has_directions = False
        self._is_mostly_plain = False
        self._clue_mark = _CLUE_MARK
        self._sample: list[str] = []
        self._side: Reading | None = None
        self._spaces: Reading | None = None

    def read(self, opening: Sequence[Line], rest: Iterable[Line], text: str) -> None:
        body = self._below_title(opening)
        if body and _DIRECTION_HEADING.match(body[0].bare):
            has_both = len({name.lower() for name in _DIRECTION_HEADING.findall(text)}) == 2
            self._has_directions = has_both and self._settle(HEADINGS, NO_HEADINGS) is HEADINGS
        self._sample = [
            _content(line)[:_SAMPLED_CHARACTERS] for line in body if not self._is_heading(line.bare)
        ]
        self._is_mostly_plain = 2 * sum(map(str.isalpha, self._sample)) > len(self._sample)
        columns = sum(bool(_SEPARATOR.search(one)) and _has_phrase(one) for one in self._sample)
        if columns > 1 and 2 * columns > len(self._sample):  # the clues are a column of a table
            self._clue_mark = re.compile(f"{_CLUE_MARK.pattern}|{_SEPARATOR.pattern}")
        elif 2 * sum(bool(_WORD_BEFORE_PROSE.search(one)) for one in self._sample) > len(
            self._sample
        ):
            self._clue_mark = re.compile(f"{_CLUE_MARK.pattern}|{_WORD_BEFORE_PROSE.pattern}")
        for line in chain(body, rest):
            self._read_line(line)

    def _settle(self, *likeliest_first: Reading) -> Reading:
        doubt = sorted(likeliest_first, key=lambda answer: answer.key not in self._answers)
        self.listing.doubts.append(tuple(doubt))
        return doubt[0]

    def _below_title(self, opening: Sequence[Line]) -> Sequence[Line]:
        def is_sure_content(line: Line) -> bool:
            return could_be_words(line) and not _could_be_a_title(line)

        def could_be_words(line: Line) -> bool:
            start = Line(line.number, line.text[:_SAMPLED_CHARACTERS])
            entries = _entries(_CLUE_MARK.split(_content(start), 1)[0])
            names_columns = len(entries) > 1 and _COLUMN_NAMES.issuperset(map(upper, entries))
            is_plain = None not in map(_word, chain.from_iterable(map(str.split, entries)))
            return line is opening[-1] or (is_plain and not names_columns)

        if any(_LEVEL_HEADING.fullmatch(line.bare) for line in opening):
            return opening
        title, body = split_title(opening, could_be_words)
        doubtful, rest = split_title(body, is_sure_content)
        if not rest or len(doubtful) > _MOST_TITLE_LINES:  # phrases are this list's habit
            doubtful, rest = body[: bool(doubtful)], body[bool(doubtful) :]
        is_clued = sum(bool(_WORD_BEFORE_PROSE.search(line.text)) for line in body[:2]) == 2
        if doubtful and rest and not is_clued:
            stands_out = " " in doubtful[0].bare and not any(map(_could_be_a_title, rest))
            if self._settle(*(TITLE, NO_TITLE)[:: 1 if stands_out else -1]) is TITLE:
                title, body = [*title, *doubtful], rest
        self.listing.headings += title
        return body

    def _is_heading(self, text: str) -> bool:
        is_direction = self._has_directions and _DIRECTION_HEADING.match(text)
        is_label = text.endswith(":") and not _SEPARATOR.search(text)
        return bool(
            is_direction or is_label or _is_comment(text) or _LENGTH_HEADING.fullmatch(text)
        )

    def _read_line(self, line: Line) -> None:
        text = line.bare
        if text.isalnum() and len(text) <= MAX_GRID_SIDE and not self._has_directions:
            self.listing.by_level[self._level].append(upper(text))  # a long list has many
        elif level := _LEVEL_HEADING.fullmatch(text):
            self._level = int(level[1])
        elif self._is_mostly_plain and (scored := _PLAIN_SCORED_LINE.fullmatch(text)):
            self.listing.by_level[self._level].append(upper(scored[1]))
            self.listing.headings.append(Line(line.number, scored[2]))  # a stray score is no word
        elif self._is_heading(text):
            self.listing.headings.append(line)
        elif not _RULE.fullmatch(text):
            entries = _entries(self._without_clue(_content(line)))
            is_whole_list = len(entries) == len(self._sample) == 1 and self._side is not WORD_FIRST
            for entry in entries:
                if " " in entry:
                    self._add(line.number, self._words_of(Line(line.number, entry), is_whole_list))
                else:
                    self._add(line.number, [entry])

    def _without_clue(self, text: str) -> str:
        halves = self._clue_mark.split(text, 1)
        if len(halves) == 1:
            return text
        self._side = self._side or self._settle(*self._likeliest_sides())
        if self._side is NO_CLUES:
            return self._clue_mark.sub(",", text)
        self.listing.clued_lines += 1
        return halves[self._side is WORDS_LAST]

    def _likeliest_sides(self) -> Doubt:
        marked = [text for text in self._sample if self._clue_mark.search(text)]
        halves = [self._clue_mark.split(text, 1) for text in marked]
        before, after = (sum(len(pair[side].split()) for pair in halves) for side in (0, 1))
        lists = sum(bool(_SEPARATOR.search(rest)) and not _has_phrase(rest) for _, rest in halves)
        if all(" - " in text and not _has_phrase(text.replace(" - ", ",")) for text in marked):
            return NO_CLUES, WORD_FIRST, WORDS_LAST
        if before > after or 2 * lists > len(halves):
            return WORDS_LAST, WORD_FIRST, NO_CLUES
        return WORD_FIRST, WORDS_LAST, NO_CLUES

    def _words_of(self, phrase: Line, is_whole_list: bool) -> list[str]:
        parts = phrase.text.split()
        could_be_one_word = len(parts) <= MAX_GRID_SIDE and _word(phrase.text)
        if could_be_one_word:
            self.listing.sentences.append(phrase)
        is_no_phrase = is_whole_list or len(parts) > _LONGEST_PHRASE
        is_split = is_no_phrase or (could_be_one_word and self._space_parts_words())
        return parts if is_split else [phrase.text]

    def _space_parts_words(self) -> bool:
        if self._spaces is None:
            phrases_are_few = 3 * sum(map(_has_phrase, self._sample)) < len(self._sample)
            is_phrase = self._side is WORD_FIRST or phrases_are_few
            self._spaces = self._settle(*(PHRASES, SPACES)[:: 1 if is_phrase else -1])
        return self._spaces is SPACES

    def _add(self, number: int, entries: Iterable[str]) -> None:
        for entry in entries:
            if (word := _word(entry)) is None:
                self.listing.odd.append(Line(number, entry))
            elif word:
                self.listing.by_level[self._level].append(word)


def _content(line: Line) -> str:
    """Without list numbers, a leading `5 letters:` or a trailing `(5)`."""
    heading = _LENGTH_HEADING.match(line.bare)
    text = line.bare[heading.end() if heading else 0 :]
    return _ENUMERATION.sub("", _BULLET.sub(",", text)).strip(", ")


def _entries(text: str) -> list[str]:
    return [entry for part in _SEPARATOR.split(text) if (entry := part.strip())]


def _has_phrase(text: str) -> bool:
    return any(" " in entry for entry in _entries(text))


def _could_be_a_title(line: Line) -> bool:
    """A phrase or a column's name, unless a number, heading or clue shows it to be an entry."""
    text = line.bare
    if _SEPARATOR.search(text) or _CLUE_MARK.search(text) or text != _content(line):
        return False
    return (" " in text and len(text) < _SAMPLED_CHARACTERS) or upper(text) in _WORD_COLUMNS
