"""One way to write an entry, and what it is worth when written so."""

import re
from typing import NamedTuple

LIVELY, FRESH, GOOD, FAIR, PASSABLE = 60, 55, 50, 45, 40
DOUBTFUL, WEAK, POOR, OBSCURE, LAST_RESORT = 35, 30, 25, 20, 10
STEP = 5

_WORD = re.compile("[^ -]+")


class Entry(NamedTuple):
    text: str
    """With its spaces, hyphens, apostrophes and capitals."""
    score: int

    @property
    def words(self) -> list[str]:
        return words_of(self.text)

    @property
    def answer(self) -> str:
        return answer_of(self.text)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace(".", ""))


def answer_of(text: str) -> str:
    """As it stands in a grid."""
    return (text if text.isalpha() else re.sub("[ .'-]", "", text)).upper()
