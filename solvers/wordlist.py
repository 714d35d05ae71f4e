"""A list of words, the commonest first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import chain, repeat
from pathlib import Path
from typing import TypeAlias

from solvers.bitsets import LetterIndex, letter_index
from solvers.errors import PuzzleError, require_choice
from solvers.limits import MAX_WORD_LIST_BYTES
from solvers.text import WORD_READINGS, Interpretation, Listing, Reading, decode, split_words, upper

__all__ = ["WordList"]

Level: TypeAlias = int
"""How rare a word is, on SCOWL's scale: 10 for the commonest, 80 for the rarest shipped."""

UNGRADED: Level = 50


class WordList:
    """Upper-case words without repeats, the commonest or best-scoring first."""

    notices: tuple[str, ...] = ()
    """Sentences on how `parse` read the text, and what it skipped."""
    other_readings: tuple[Reading, ...] = ()
    """If `parse` had to guess, what else the text may mean."""

    def __init__(self, words_by_level: Mapping[Level, Iterable[str]]) -> None:
        """Takes upper-case words; `parse` takes text."""
        self.by_level: Mapping[Level, tuple[str, ...]] = {
            level: tuple(words_by_level[level]) for level in sorted(words_by_level)
        }
        self._indexes: dict[int, LetterIndex] = {}

    @classmethod
    def parse(cls, data: str | bytes, *, reading: str | None = None) -> "WordList":
        """Read words, one a line or split by commas; or `WORD;score` lines.

        A `# level N` line grades the words below it, and other `#` lines are comments.
        """
        interpretation = Interpretation(reading)
        for key in interpretation.wanted:
            require_choice("reading of a word list", key, WORD_READINGS)
        listing = split_words(decode(data, MAX_WORD_LIST_BYTES, "word list"), interpretation.wanted)
        words = cls(by_level(listing))
        if len(listing.odd) > len(words):
            raise listing.fault()
        if not len(words):
            raise PuzzleError("The word list holds no words.")
        for doubt in listing.doubts:
            interpretation.choose(dict.fromkeys(doubt))
        words.notices = (*interpretation.notices, *listing.notices)
        words.other_readings = tuple(interpretation.others)
        return words

    @staticmethod
    @cache
    def default() -> "WordList":
        """The shipped `word_list.txt`."""
        package = Path(__file__).parent
        path = package / "word_list.txt"  # where the wheel has it
        if not path.exists():
            path = package.parent / "word_list.txt"
        # Its builder guarantees the form, so start-up skips the checks that `parse` makes.
        _, *sections = path.read_text("ascii").upper().split("# LEVEL ")
        groups = (section.split() for section in sections)
        return WordList({int(level): words for level, *words in groups})

    def __len__(self) -> int:
        return sum(map(len, self.by_level.values()))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self.by_level.values())

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and upper(word) in self.levels

    @property
    def graded(self) -> bool:
        """Whether the list says that some words are commoner than others."""
        return len(self.by_level) > 1

    @cached_property
    def levels(self) -> Mapping[str, Level]:
        """Each word's level; lower is commoner."""
        levels: dict[str, Level] = {}
        for level, words in self.by_level.items():
            levels.update(zip(words, repeat(level)))
        return levels

    @cached_property
    def by_length(self) -> Mapping[int, list[str]]:
        """The words of each length, commonest first."""
        groups = defaultdict(list)
        for word in self:
            groups[len(word)].append(word)
        return dict(sorted(groups.items()))

    def matching(self, pattern: str) -> "WordList":
        """The words that match a regular expression in full, at their levels."""
        find_all = re.compile(f"^(?:{pattern})$", re.MULTILINE).findall
        return WordList(
            {level: find_all("\n".join(words)) for level, words in self.by_level.items()}
        )

    def letter_index(self, length: int) -> LetterIndex:
        """The index of `by_length[length]`, built on first use."""
        if length not in self._indexes:
            self._indexes[length] = letter_index(self.by_length.get(length, []), length)
        return self._indexes[length]


def by_level(listing: Listing) -> dict[Level, list[str]]:
    """The words without repeats. Scores, best first, are spread over the levels 10, 20 … 80."""
    scores = listing.scores
    best, worst = max(scores.values(), default=0), min(scores.values(), default=0)
    groups: dict[Level, list[str]] = defaultdict(list)
    for word in sorted(scores, key=scores.__getitem__, reverse=True):
        groups[10 + 10 * round(7 * (best - scores[word]) / (best - worst or 1))].append(word)
    seen = set(scores)
    levels = {key: UNGRADED if key is None else key for key in listing.by_level}
    for key in sorted(levels, key=levels.__getitem__):
        if words := [word for word in dict.fromkeys(listing.by_level[key]) if word not in seen]:
            groups[levels[key]] += words
            if len(levels) > 1:  # a long plain list is spared the memory
                seen.update(words)
    return groups
