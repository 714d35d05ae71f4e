"""A user's word list. It is parsed once, on arrival, and travels on as the words that it held."""

from functools import lru_cache
from typing import Annotated, Any, Self, TypeAlias

from pydantic import BaseModel, BeforeValidator, ValidationInfo

from solvers import Reading, WordList
from solvers.limits import MEGABYTE

_LARGEST_KEPT = 4 * MEGABYTE


class ParsedWords(BaseModel, frozen=True, defer_build=True):
    by_level: tuple[tuple[int, str], ...]
    """Each level with its words, parted by spaces."""
    notices: tuple[str, ...] = ()
    other_readings: tuple[Reading, ...] = ()

    @classmethod
    def parse(cls, data: str | bytes, reading: str | None = None) -> Self:
        words = WordList.parse(data, reading=reading)
        by_level = tuple((level, " ".join(group)) for level, group in words.by_level.items())
        return cls(by_level=by_level, notices=words.notices, other_readings=words.other_readings)

    @property
    def size(self) -> int:
        return sum(len(words) for _, words in self.by_level)

    @property
    def word_list(self) -> WordList:
        return (_unpacked_and_kept if self.size <= _LARGEST_KEPT else _unpacked)(self.by_level)


def _unpacked(by_level: tuple[tuple[int, str], ...]) -> WordList:
    return WordList({level: words.split() for level, words in by_level})


_unpacked_and_kept = lru_cache(maxsize=1)(_unpacked)  # solving again reuses the list's indexes


def _parsed(words: Any, info: ValidationInfo) -> Any:
    text = "\n".join(words) if isinstance(words, list) else words
    return ParsedWords.parse(text, info.data.get("list_reading")) if isinstance(text, str) else text


WordsOption: TypeAlias = Annotated[ParsedWords | None, BeforeValidator(_parsed)]
"""Takes text or a list of lines. Its model declares `list_reading` first."""
