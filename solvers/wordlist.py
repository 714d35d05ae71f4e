"""A list of words, the commonest or best first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import chain, filterfalse, repeat
from math import inf
from pathlib import Path
from typing import TypeAlias

from solvers.bitsets import LetterIndex, letter_index
from solvers.errors import PuzzleError, require_choice
from solvers.limits import MAX_WORD_LIST_BYTES
from solvers.scores import (
    LEVEL_PLUS_SCORE,
    WEAK_BELOW,
    Scale,
    Scores,
    scores_among,
    scores_by_level,
)
from solvers.text import WORD_READINGS, Interpretation, Listing, Reading, decode, split_words, upper

__all__ = ["WordList"]

Level: TypeAlias = int
"""How rare a word is, on SCOWL's scale: 10 for the commonest, 80 for the rarest shipped."""

UNGRADED: Level = 50
DATA = Path(__file__).parent / "data"


class WordList:
    """Upper-case words without repeats, the commonest or best-scoring first."""

    notices: tuple[str, ...] = ()
    """Sentences on how `parse` read the text, and what it skipped."""
    other_readings: tuple[Reading, ...] = ()
    """If `parse` had to guess, what else the text may mean."""

    def __init__(
        self, words_by_level: Mapping[Level, Iterable[str]], scores: Scores | None = None
    ) -> None:
        """Takes upper-case words, best first, and all their scores or none; `parse` takes text."""
        self.by_level: Mapping[Level, tuple[str, ...]] = {
            level: tuple(words_by_level[level]) for level in sorted(words_by_level)
        }
        self.own_scores: Scores = scores or {}
        """The scores that came with the words; empty if `scores` go by the levels."""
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
        words = cls(*ranked(listing))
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
        """The shipped `word_list.txt`, which has no names, phrases or abbreviations."""
        package = Path(__file__).parent
        path = package / "word_list.txt"  # where the wheel has it
        if not path.exists():
            path = package.parent / "word_list.txt"
        return WordList(read_sections(path, "LEVEL"))

    @staticmethod
    @cache
    def for_crosswords() -> "WordList":
        """The shipped list of words, names and phrases, scored as constructors score them."""
        by_score = read_sections(DATA / "crossword_list.txt", "SCORE")
        words = WordList({LEVEL_PLUS_SCORE - score: group for score, group in by_score.items()})
        words.scale = Scale(WEAK_BELOW)
        return words

    def __len__(self) -> int:
        return sum(map(len, self.by_level.values()))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self.by_level.values())

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and upper(word) in (self.own_scores or self.levels)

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
    def scores(self) -> Scores:
        """Each word's score; higher is better. Without one of its own, 100 less its level."""
        if self.own_scores:
            return self.own_scores
        scores: dict[str, float] = {}
        for level, words in self.by_level.items():
            scores.update(zip(words, repeat(LEVEL_PLUS_SCORE - level)))
        return scores

    def is_weak(self, word: str) -> bool:
        """Whether the list has the word, and scores it so low that a constructor would avoid it."""
        return self.scores.get(upper(word), inf) < self.scale.weak_below

    @cached_property
    def scale(self) -> Scale:
        """What its scores mean. A part of a list is given that of the whole."""
        if self.own_scores:
            return Scale.of(sorted(self.own_scores.values(), reverse=True), are_own=True)
        counts = {level: len(words) for level, words in self.by_level.items()}
        return Scale.of(list(scores_by_level(counts)), are_own=False)

    @cached_property
    def by_length(self) -> Mapping[int, list[str]]:
        """The words of each length, best first."""
        groups = defaultdict(list)
        for word in self:
            groups[len(word)].append(word)
        return dict(sorted(groups.items()))

    def matching(self, pattern: str) -> "WordList":
        """The words that match a regular expression in full, with their levels and scores."""
        find_all = re.compile(f"^(?:{pattern})$", re.MULTILINE).findall
        found = {level: find_all("\n".join(words)) for level, words in self.by_level.items()}
        words = WordList(found, scores_among(found.values(), self.own_scores))
        words.scale = self.scale
        return words

    def letter_index(self, length: int) -> LetterIndex:
        """The index of `by_length[length]`, built on first use."""
        if length not in self._indexes:
            self._indexes[length] = letter_index(self.by_length.get(length, []), length)
        return self._indexes[length]


def read_sections(path: Path, heading: str) -> dict[int, list[str]]:
    """A shipped list's builder guarantees its form, so start-up skips the checks of `parse`."""
    _, *sections = path.read_text("ascii").upper().split(f"# {heading} ")
    return {int(number): words for number, *words in map(str.split, sections)}


def ranked(listing: Listing) -> tuple[dict[Level, list[str]], Scores]:
    """The words without repeats, best first at each level, and their scores if they have any."""
    if listing.scores:
        return _ranked_by_score(listing)
    groups: dict[Level, list[str]] = defaultdict(list)
    seen = set[str]()
    levels = {key: UNGRADED if key is None else key for key in listing.by_level}
    for key in sorted(levels, key=levels.__getitem__):
        words = list(dict.fromkeys(listing.by_level[key]))
        if len(levels) > 1:  # a long plain list is spared the memory
            words = list(filterfalse(seen.__contains__, words))
            seen.update(words)
        if words:
            groups[levels[key]] += words
    return groups, {}


def _ranked_by_score(listing: Listing) -> tuple[dict[Level, list[str]], Scores]:
    """Scores are spread over the levels 10, 20 … 80. A word without one is `UNGRADED`."""
    scores = listing.scores
    by_score: dict[float, list[str]] = defaultdict(list)
    for word, score in scores.items():
        by_score[score].append(word)
    best, worst = max(by_score), min(by_score)
    groups: dict[Level, list[str]] = defaultdict(list)
    for score in sorted(by_score, reverse=True):
        groups[10 + 10 * round(7 * (best - score) / (best - worst or 1))] += by_score.pop(score)
    if unscored := [word for word in listing.unscored if word not in scores]:
        middle = groups[UNGRADED]
        score = scores[middle[-1]] if middle else best - (best - worst) * 4 / 7
        scores = scores | dict.fromkeys(unscored, score)
        middle += dict.fromkeys(unscored)
    return groups, scores
