"""No EAT beside EATS."""

from collections.abc import Iterable
from typing import TypeAlias

from solvers.crossword.puzzle import Fill
from solvers.crossword.stems import stems

Stems: TypeAlias = tuple[frozenset[str], ...]
"""Those in use, in layers, so that a position shares most of them with the one before."""

_MOST_LAYERS = 16


class StemRule:
    """A word that the search chooses shares a stem with no other entry. Given ones may."""

    def __init__(self, written: Fill, whole_words: bool = False) -> None:
        """With `whole_words`, a word's only stem is itself, so it just may not come twice."""
        self._written = written
        self._stems = _itself if whole_words else stems
        self.has_ruled_out = False
        """Until it has, a search under the rule has missed nothing."""

    def stems_of(self, chosen: Fill) -> Stems:
        """The stems in use, with these words beside those that were written to begin with."""
        return _merged(map(self._stems, {**self._written, **chosen}.values()))

    def stems_after(self, slot: int, word: str, used: Stems) -> Stems | None:
        """The stems in use once the word is placed, or None if it may not be."""
        if slot in self._written:
            return used
        own = self._stems(word)
        if all(map(own.isdisjoint, used)):
            return (*(used if len(used) < _MOST_LAYERS else _merged(used)), own)
        self.has_ruled_out = True
        return None


def _itself(word: str) -> frozenset[str]:
    return frozenset({word})


def _merged(layers: Iterable[frozenset[str]]) -> Stems:
    return (frozenset[str]().union(*layers),)
