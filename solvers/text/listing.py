"""What a list of words is read into.

Nothing is dropped in silence. What is skipped is kept for a notice, and where the text leaves a
doubt, the answer taken is recorded beside the others.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeAlias

from solvers.errors import PuzzleError, quoted
from solvers.limits import MAX_GRID_SIDE
from solvers.text.decoding import replaced, upper
from solvers.text.lines import Line, Run, skipped_notice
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

SEPARATOR = re.compile(r"[,;\t|]")
LENGTH_HEADING = re.compile(
    r"(?:\d{1,3}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)[ -](?:letter|digit)s?"
    r"(?: words?| numbers?)?(?: *:|$|(?<=s) )",
    re.IGNORECASE,
)
USUAL_SCORED_LINE = re.compile(r'"?([A-Za-z]{1,99})"?[;,\t](\d{1,18}(?:\.\d{1,30})?(?:e-\d\d)?)')
_PUNCTUATION_WITHIN = str.maketrans("", "", "'\"-–.,")
_PUNCTUATION_AROUND = "!?…:—()[]{}"
_AROUND_FIELDS = dict.fromkeys(",;|", " ") | dict.fromkeys("'\"", "")


@dataclass
class Listing:
    """One reading of a list."""

    by_level: dict[int | None, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Upper case, in order, repeats kept. A `# level N` line grades the words below it."""
    scores: dict[str, float] = field(default_factory=dict)
    unscored: list[str] = field(default_factory=list)
    """In a list with scores, the words of the lines that have none."""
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
        if self.scores and SEPARATOR.search(text):
            return PuzzleError(f"{quoted(text)} is not a word and its score.", number)
        return PuzzleError(f"{quoted(text)} is not a word: use only letters and digits.", number)


def as_word(entry: str) -> str | None:
    """The entry as one word, which is empty if it is all punctuation; None if it is not a word."""
    if not entry.isalnum():
        parts = entry.translate(_PUNCTUATION_WITHIN).split()
        entry = "".join([part.strip(_PUNCTUATION_AROUND) for part in parts])
    word = upper(entry)
    return word if not word or (word.isalnum() and len(word) <= MAX_GRID_SIDE) else None


def fields_of(run: Run) -> list[str]:
    """In upper case, without quotes. Any separator or space parts two."""
    return replaced(run, _AROUND_FIELDS).upper().split()


def is_comment(text: str) -> bool:
    return text.startswith(("#", "//"))
