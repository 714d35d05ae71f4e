"""A search among the answers: which words may stand in each place of the chain."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from solvers.letterboxed.puzzle import Answer


class Shape(NamedTuple):
    """What a word must be like. An empty part asks for nothing."""

    word: str = ""
    start: str = ""
    length: int = 0

    def fits(self, word: str) -> bool:
        return (
            self.word in ("", word)
            and self.length in (0, len(word))
            and word.startswith(self.start)
        )

    def among(self, words: list[str]) -> list[str]:
        return list(filter(self.fits, words)) if any(self) else words


ANY_WORD = Shape()

Pattern: TypeAlias = Sequence[Shape]
"""A shape for each word that is still to be played."""


def fitting(answers: Iterable[Answer], pattern: Pattern) -> Iterable[Answer]:
    if not any(map(any, pattern)):
        return answers
    return (answer for answer in answers if all(map(Shape.fits, pattern, answer)))


@dataclass(frozen=True)
class Sieve:
    containing: str = ""
    starting: str = ""
    lengths: Sequence[int] = ()

    def patterns(self, length: int, played: Answer) -> Iterator[Pattern]:
        """One for each place of the wanted word. No word is used twice, so no answer fits two."""
        if len(self.lengths) > length:
            return
        shapes = [Shape(length=one) for one in self.lengths]
        shapes += [ANY_WORD] * (length - len(shapes))
        shapes[0] = shapes[0]._replace(start=self.starting)
        for place in range(length if self.containing else 1):
            pattern = shapes.copy()
            pattern[place] = pattern[place]._replace(word=self.containing)
            if all(map(Shape.fits, pattern, played)):
                yield pattern[len(played) :]

    def passes(self, word: str) -> bool:
        """A word on its own need only hold the letters, and have one of the lengths."""
        has_length = not self.lengths or any(one in (0, len(word)) for one in self.lengths)
        return has_length and self.containing in word and word.startswith(self.starting)
