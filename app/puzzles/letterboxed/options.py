"""What a Letter Boxed job can be asked."""

from typing import Annotated

from pydantic import AfterValidator, Field

from app.bounds import Longest
from app.puzzle_kind import Options
from app.word_lists import WordsOption
from solvers import letterboxed
from solvers.text import upper

MOST_WORDS = 100
ROOM_FOR_A_GAME = Longest(MOST_WORDS * 201)  # a word may have 200 letters
LONGEST_SEARCH = 100
_MAX_OFFSET = 200_000  # ranking holds every answer before the page in memory

_Word = Annotated[str, AfterValidator(lambda word: upper(word.strip()))]
_Game = Annotated[list[_Word], Field(max_length=MOST_WORDS), ROOM_FOR_A_GAME]
Searched = Annotated[str, Field(max_length=LONGEST_SEARCH)]


class _CommonOptions(Options):
    list_reading: str | None = None
    exclude: list[_Word] = Field(default=[], max_length=10_000)
    played: _Game = Field(default=[])
    limit: int = Field(default=100, ge=0, le=10_000)
    objective: str = "fewest_words"
    weights: list[float] = Field(default=list(letterboxed.Weights()))
    order: str = "box"


class ApiOptions(_CommonOptions):
    words: str | list[str] | None = None


class PageOptions(_CommonOptions):
    words: WordsOption = None
    length: int = Field(default=2, ge=0, le=MOST_WORDS)
    """Of the answers to browse; 0 browses the playable words."""
    offset: int = Field(default=0, ge=0, le=_MAX_OFFSET)
    containing: Searched = ""
    starting: Searched = ""
    lengths: Searched = ""
    """A search among those, as it was typed."""
    shown: _Game = Field(default=[])
    hint: int = Field(default=0, ge=0, le=100)
    """How many steps to take beyond what hints have `shown`."""
    hints: int = Field(default=0, ge=0)
    """How many the player has had."""
    answer: str = Field(default="", max_length=1000)
    """To replay: words parted by commas."""


def words_in(text: str) -> tuple[str, ...]:
    return tuple(upper(text).replace(",", " ").split())[:MOST_WORDS]
