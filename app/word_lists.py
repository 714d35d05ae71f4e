"""A user's word list. It is parsed once, on arrival, and travels on as the words that it held."""

from functools import lru_cache
from itertools import chain
from typing import Annotated, Any, Self, TypeAlias

from pydantic import BaseModel, BeforeValidator, ValidationInfo

from solvers import Reading, WordList
from solvers.limits import MEGABYTE
from solvers.scores import pack_scores, unpack_scores

_LARGEST_KEPT = 10 * MEGABYTE
"""Room for the largest lists that constructors use, of 600,000 words."""


class ParsedWords(BaseModel, frozen=True, defer_build=True):
    by_level: tuple[tuple[int, str], ...]
    """Each level with its words, parted by spaces."""
    scores: str = ""
    """Packed in the same order. Empty if the list has none, or an early release stored it."""
    notices: tuple[str, ...] = ()
    other_readings: tuple[Reading, ...] = ()

    @classmethod
    def parse(cls, data: str | bytes, reading: str | None = None) -> Self:
        words = WordList.parse(data, reading=reading)
        return cls(
            by_level=tuple((level, " ".join(group)) for level, group in words.by_level.items()),
            scores=pack_scores(sorted(words.own_scores.values(), reverse=True)),
            notices=words.notices,
            other_readings=words.other_readings,
        )

    @property
    def size(self) -> int:
        return sum(len(words) for _, words in self.by_level) + len(self.scores)

    @property
    def word_list(self) -> WordList:
        unpacked = _unpacked_and_kept if self.size <= _LARGEST_KEPT else _unpacked
        return unpacked(self.by_level, self.scores)


def _unpacked(by_level: tuple[tuple[int, str], ...], scores: str) -> WordList:
    groups = {level: words.split() for level, words in by_level}
    return WordList(groups, unpack_scores(chain.from_iterable(groups.values()), scores))


_unpacked_and_kept = lru_cache(maxsize=1)(_unpacked)  # solving again reuses the list's indexes


def _parsed(words: Any, info: ValidationInfo) -> Any:
    text = "\n".join(words) if isinstance(words, list) else words
    return ParsedWords.parse(text, info.data.get("list_reading")) if isinstance(text, str) else text


WordsOption: TypeAlias = Annotated[ParsedWords | None, BeforeValidator(_parsed)]
"""Takes text or a list of lines. Its model declares `list_reading` first."""
