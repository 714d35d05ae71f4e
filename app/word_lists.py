"""A user's word list. It is parsed once, on arrival, and travels on as the words that it held."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, compress
from typing import Annotated, Any, Self, TypeAlias

from pydantic import BaseModel, BeforeValidator, ValidationInfo

from solvers import Reading, WordList
from solvers.limits import MEGABYTE
from solvers.scores import Scale, each_score, pack_scores, scores_by_level, unpack_scores
from solvers.search import Search

OUT_OF_TIME = "Time ran out while the word list was being loaded. Allow more time, or fewer words."

_LARGEST_KEPT = 10 * MEGABYTE
"""Room for the largest lists that constructors use, of 600,000 words."""
_PIECE_CHARACTERS = 100_000
_PIECE = re.compile(f"(.{{1,{_PIECE_CHARACTERS}}})(?: |$)", re.DOTALL)


class ParsedWords(BaseModel, frozen=True, defer_build=True):
    by_level: tuple[tuple[int, str], ...]
    """Each level with its words, parted by spaces."""
    scores: str = ""
    """Packed in the same order. Empty if the list has none, or an early release stored it."""
    notices: tuple[str, ...] = ()
    other_readings: tuple[Reading, ...] = ()
    whole_scale: Scale | None = None
    """Once it is narrowed: that of the whole list, by which its words are still judged."""

    @classmethod
    def parse(cls, data: str | bytes, reading: str | None = None) -> Self:
        return cls.of(WordList.parse(data, reading=reading))

    @classmethod
    def of(cls, words: WordList) -> Self:
        return cls(
            by_level=tuple((level, " ".join(group)) for level, group in words.by_level.items()),
            scores=pack_scores(sorted(words.own_scores.values(), reverse=True)),
            notices=words.notices,
            other_readings=words.other_readings,
        )

    @property
    def size(self) -> int:
        return sum(len(words) for _, words in self.by_level) + len(self.scores)

    def narrowed(self, is_useful: Callable[[str], object]) -> Self:
        """To the words that one puzzle can use. A second time changes nothing."""
        if self.whole_scale:
            return self
        every_score = list(self._each_score())
        kept: dict[int, list[str]] = {level: [] for level, _ in self.by_level}
        verdicts = bytearray()
        for level, words in self._pieces():
            verdicts += (useful := bytes(map(bool, map(is_useful, words))))
            if any(useful):
                kept[level].append(" ".join(compress(words, useful)))
        return self.model_copy(
            update={
                "by_level": tuple((level, " ".join(pieces)) for level, pieces in kept.items()),
                "scores": self.scores and pack_scores(compress(every_score, verdicts)),
                "whole_scale": Scale.of(every_score, are_own=bool(self.scores)),
            }
        )

    def without_scores(self) -> WordList:
        """Quick to make, for a question of spelling alone."""
        return WordList({level: words.split() for level, words in self.by_level})

    @property
    def word_list(self) -> WordList:
        groups = self.without_scores().by_level
        words = WordList(groups, unpack_scores(chain.from_iterable(groups.values()), self.scores))
        if self.whole_scale:
            words.scale = self.whole_scale
        return words

    def loaded(self, clock: Search[None]) -> WordList:
        """Ready for a search. A long list is loaded under the clock: see `Search.check_clock`."""
        if self in _kept:
            return _kept[self]
        _kept.clear()
        groups: dict[int, list[str]] = {level: [] for level, _ in self.by_level}
        by_length: dict[int, list[str]] = defaultdict(list)
        scores: dict[str, float] = {}
        scores_to_come = self._each_score()
        for level, piece in self._pieces():
            if self.size > _PIECE_CHARACTERS:
                clock.check_clock()
            groups[level] += piece
            scores.update(zip(piece, scores_to_come, strict=False))
            for word in piece:
                by_length[len(word)].append(word)
        words = WordList(groups, scores if self.scores else None)
        words.scores, words.by_length = scores, dict(sorted(by_length.items()))
        if self.whole_scale:
            words.scale = self.whole_scale
        if self.size <= _LARGEST_KEPT:
            _kept[self] = words
        return words

    def _pieces(self) -> Iterator[tuple[int, list[str]]]:
        for level, words in self.by_level:
            for piece in _PIECE.finditer(words):
                yield level, piece[1].split()

    def _each_score(self) -> Iterator[float]:
        if self.scores:
            return each_score(self.scores)
        return scores_by_level(
            {level: words.count(" ") + bool(words) for level, words in self.by_level}
        )


_kept: dict[ParsedWords, WordList] = {}
"""The latest list that this process loaded, so that solving again reuses its indexes."""


def _parsed(words: Any, info: ValidationInfo) -> Any:
    text = "\n".join(words) if isinstance(words, list) else words
    return ParsedWords.parse(text, info.data.get("list_reading")) if isinstance(text, str) else text


WordsOption: TypeAlias = Annotated[ParsedWords | None, BeforeValidator(_parsed)]
"""Takes text or a list of lines. Its model declares `list_reading` first."""
