"""Read a list without scores, whatever stands around its words: headings, numbers or clues."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain

from solvers.limits import MAX_GRID_SIDE
from solvers.text.decoding import upper
from solvers.text.lines import LONGEST_RUN, Line, Run, split_title
from solvers.text.listing import (
    HEADINGS,
    LENGTH_HEADING,
    NO_CLUES,
    NO_HEADINGS,
    NO_TITLE,
    PHRASES,
    SEPARATOR,
    SPACES,
    TITLE,
    USUAL_SCORED_LINE,
    WORD_FIRST,
    WORDS_LAST,
    Doubt,
    Listing,
    as_word,
    fields_of,
    is_comment,
)
from solvers.text.readings import Reading

_SAMPLED_CHARACTERS = 500
_MOST_TITLE_LINES = 4
_LONGEST_PHRASE = 6
WORD_COLUMNS = frozenset({"WORD", "WORDS", "ANSWERS"})
_OTHER_COLUMNS = ("CLUE", "CLUES", "HINT", "DEFINITION", "LENGTH", "NO", "NUMBER", "ID", "RANK")
_COLUMN_NAMES = WORD_COLUMNS | {"ANSWER", "ENTRY", *_OTHER_COLUMNS}

_LEVEL_HEADING = re.compile(r"# level (\d{1,2})", re.IGNORECASE)
_DIRECTION_HEADING = re.compile(
    r"^[^\w\n]{0,9}(across|down)(?: words| clues| answers)?[^\w\n]{0,99}$",
    re.IGNORECASE | re.MULTILINE,
)
_RULE = re.compile(r"[-=*~ ]+")
_BULLET = re.compile(r"^[-*•] +|(?<![^\s,;])\d{1,6}[AD]?[.)](?: +|(?=[^\W\d]))")
_ENUMERATION = re.compile(r" ?\(\d[\d, -]{0,20}\)$")
_CLUE_MARK = re.compile(r":|=| [-–—] | \(")
_WORD_BEFORE_PROSE = re.compile(r" (?<=[A-Z]{2} )(?=[A-Z]?[a-z]|[AI] [a-z])")
_USUAL_ENTRY = f" ?[A-Za-z'\"]{{0,{MAX_GRID_SIDE}}}"
_USUAL_LINE = f"{_USUAL_ENTRY}|(?:{_USUAL_ENTRY}{SEPARATOR.pattern}){{0,99}}{_USUAL_ENTRY} ?"
_SECOND_ENTRY = re.compile(r"[^\s,;|][^\S\t]*[,;\t|][\s,;|]*[^\s,;|]")
_RUN_OR_ENTRY = re.compile(
    f"((?:{_USUAL_ENTRY}{SEPARATOR.pattern}){{1,{LONGEST_RUN}}})|([^,;\t|]+){SEPARATOR.pattern}?"
)


class Splitter:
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

    def read(
        self, opening: Sequence[Line], rest: Callable[[str | None], Iterable[Line | Run]], text: str
    ) -> None:
        """`rest` gives the other lines, with those that match a pattern in runs."""
        body = self._below_title(opening)
        if body and _DIRECTION_HEADING.match(body[0].bare):
            has_both = len({name.lower() for name in _DIRECTION_HEADING.findall(text)}) == 2
            self._has_directions = has_both and self._settle(HEADINGS, NO_HEADINGS) is HEADINGS
        self._sample = [
            _content(line)[:_SAMPLED_CHARACTERS] for line in body if not self._is_heading(line.bare)
        ]
        self._is_mostly_plain = self._is_habit(str.isalpha)
        if self._is_habit(lambda text: SEPARATOR.search(text) and _has_phrase(text)):  # a table
            self._clue_mark = re.compile(f"{_CLUE_MARK.pattern}|{SEPARATOR.pattern}")
        elif self._is_habit(_WORD_BEFORE_PROSE.search):
            self._clue_mark = re.compile(f"{_CLUE_MARK.pattern}|{_WORD_BEFORE_PROSE.pattern}")
        has_runs = self._clue_mark is _CLUE_MARK and not self._has_directions
        for line in chain(body, rest(_USUAL_LINE if has_runs else None)):
            if isinstance(line, Run):
                self._add_run(line)
            else:
                self._read_line(line)

    def _is_habit(self, is_shown_by: Callable[[str], object]) -> bool:
        lines = sum(bool(is_shown_by(text)) for text in self._sample)
        return lines > 1 and 2 * lines > len(self._sample)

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
            odd = sum(" " in entry and None in map(as_word, entry.split()) for entry in entries)
            return line is opening[-1] or not (names_columns or 2 * odd > len(entries))

        if any(_LEVEL_HEADING.fullmatch(line.bare) for line in opening):
            return opening
        title, body = split_title(opening, could_be_words)
        doubtful, rest = split_title(body, is_sure_content)
        if not rest or len(doubtful) > _MOST_TITLE_LINES:  # phrases are this list's habit
            doubtful, rest = body[: bool(doubtful)], body[bool(doubtful) :]
        is_clued = sum(bool(_WORD_BEFORE_PROSE.search(line.text)) for line in body[:2]) == 2
        if doubtful and rest and not is_clued:
            stands_out = " " in doubtful[0].bare and not any(map(_could_be_a_title, rest))
            answers = (TITLE, NO_TITLE) if stands_out else (NO_TITLE, TITLE)
            if self._settle(*answers) is TITLE:
                title, body = [*title, *doubtful], rest
        self.listing.headings += title
        return body

    def _is_heading(self, text: str) -> bool:
        is_direction = self._has_directions and _DIRECTION_HEADING.match(text)
        is_label = text.endswith(":") and not SEPARATOR.search(text)
        return bool(is_direction or is_label or is_comment(text) or LENGTH_HEADING.fullmatch(text))

    def _read_line(self, line: Line) -> None:
        text = line.bare
        if text.isalnum() and len(text) <= MAX_GRID_SIDE and not self._has_directions:
            self.listing.by_level[self._level].append(upper(text))  # a long list has many
        elif level := _LEVEL_HEADING.fullmatch(text):
            self._level = int(level[1])
        elif self._is_mostly_plain and (scored := USUAL_SCORED_LINE.fullmatch(text)):
            self.listing.by_level[self._level].append(upper(scored[1]))
            self.listing.headings.append(Line(line.number, scored[2]))  # a stray score is no word
        elif self._is_heading(text):
            self.listing.headings.append(line)
        elif not _RULE.fullmatch(text):
            self._read_entries(line.number, self._without_clue(_content(line)))

    def _read_entries(self, number: int, text: str) -> None:
        is_only_line = len(self._sample) == 1 and self._side is not WORD_FIRST
        is_whole_list = is_only_line and not _SECOND_ENTRY.search(text)
        for found in _RUN_OR_ENTRY.finditer(text):
            if found[1]:
                self._add_run(found[1])
            elif " " in (entry := found[2].strip()):
                self._add(number, self._words_of(Line(number, entry), is_whole_list))
            else:
                self._add(number, [entry])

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
        lists = sum(bool(SEPARATOR.search(rest)) and not _has_phrase(rest) for _, rest in halves)
        if all(" - " in text and not _has_phrase(text.replace(" - ", ",")) for text in marked):
            return NO_CLUES, WORD_FIRST, WORDS_LAST
        if before > after or 2 * lists > len(halves):
            return WORDS_LAST, WORD_FIRST, NO_CLUES
        return WORD_FIRST, WORDS_LAST, NO_CLUES

    def _words_of(self, phrase: Line, is_whole_list: bool) -> list[str]:
        parts = phrase.text.split()
        could_be_one_word = len(parts) <= MAX_GRID_SIDE and as_word(phrase.text)
        if could_be_one_word:
            self.listing.sentences.append(phrase)
        is_no_phrase = is_whole_list or len(parts) > _LONGEST_PHRASE
        is_split = is_no_phrase or (could_be_one_word and self._space_parts_words())
        return parts if is_split else [phrase.text]

    def _space_parts_words(self) -> bool:
        if self._spaces is None:
            phrases_are_few = 3 * sum(map(_has_phrase, self._sample)) < len(self._sample)
            is_phrase = self._side is WORD_FIRST or phrases_are_few
            answers = (PHRASES, SPACES) if is_phrase else (SPACES, PHRASES)
            self._spaces = self._settle(*answers)
        return self._spaces is SPACES

    def _add_run(self, run: Run) -> None:
        if words := fields_of(run):
            self.listing.by_level[self._level] += words

    def _add(self, number: int, entries: Iterable[str]) -> None:
        for entry in entries:
            if (word := as_word(entry)) is None:
                self.listing.odd.append(Line(number, entry))
            elif word:
                self.listing.by_level[self._level].append(word)


def _content(line: Line) -> str:
    """Without list numbers, a leading `5 letters:` or a trailing `(5)`."""
    heading = LENGTH_HEADING.match(line.bare)
    text = line.bare[heading.end() if heading else 0 :]
    if text.startswith(("-", "*", "•")) or "." in text or ")" in text:  # spares a long line a scan
        text = _ENUMERATION.sub("", _BULLET.sub(",", text))
    return text.strip(", ")


def _entries(text: str) -> list[str]:
    return [entry for part in SEPARATOR.split(text) if (entry := part.strip())]


def _has_phrase(text: str) -> bool:
    return any(" " in entry for entry in _entries(text))


def _could_be_a_title(line: Line) -> bool:
    """A phrase or a column's name, unless a number, heading or clue shows it to be an entry."""
    text = line.bare
    if SEPARATOR.search(text) or _CLUE_MARK.search(text) or text != _content(line):
        return False
    return (" " in text and len(text) < _SAMPLED_CHARACTERS) or upper(text) in WORD_COLUMNS
