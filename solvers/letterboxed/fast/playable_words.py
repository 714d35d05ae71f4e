"""Find the words that can be drawn on a box."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solvers.bitsets import Bitset, everything, letter_index, picked
from solvers.letterboxed.puzzle import SHORTEST_WORD, Puzzle
from solvers.wordlist import Level, WordList, read_sections

VARIANT_SPELLINGS = Path(__file__).with_name("variant_spellings.txt")
_UNLISTED: Level = 95


class Vocabulary(NamedTuple):
    words: list[str]
    levels: Mapping[str, Level]
    """Of a whole list, which may not know all the words."""
    variants: Mapping[str, Level]
    """Levels that overrule those, for spellings that the NYT is less likely to accept."""

    def level(self, word: str) -> Level:
        return self.variants.get(word) or self.levels.get(word, _UNLISTED)


@cache
def shipped_levels() -> Vocabulary:
    """No words to play: only the shipped list's opinion of any."""
    sections = read_sections(VARIANT_SPELLINGS, "LEVEL")
    variants = {word: level for level, words in sections.items() for word in words}
    return Vocabulary([], WordList.default().levels, variants)


class PairIndex:
    """Bitsets over a whole word list, by which a box rules words out without reading them."""

    def __init__(self, words: WordList) -> None:
        # With the longest words first, the bitsets of late positions are short.
        lengths = sorted((one for one in words.by_length if one >= SHORTEST_WORD), reverse=True)
        self._words: list[str] = []
        self._at: list[dict[str, Bitset]] = [
            defaultdict(int) for _ in range(max(lengths, default=0))
        ]
        for length in lengths:
            for position, column in enumerate(letter_index(words.by_length[length], length)):
                for letter, having in column.items():
                    self._at[position][letter] |= having << len(self._words)
            self._words += words.by_length[length]

        self._containing: dict[str, Bitset] = defaultdict(int)
        for column in self._at:
            for letter, having in column.items():
                self._containing[letter] |= having
        self._doubled = 0
        for letter in self._containing:
            self._doubled |= self._touching(letter, letter)
        self._pairs = {pair: self._touching(*pair) for pair in combinations(ascii_uppercase, 2)}
        if self._containing.keys() <= set(ascii_uppercase):  # no other pair can touch
            self._at = []

    def _touching(self, one: str, other: str) -> Bitset:
        """The words in which the two letters are side by side, in either order."""
        found = 0
        for left, right in reversed(list(pairwise(self._at))):
            found |= left.get(one, 0) & right.get(other, 0) | left.get(other, 0) & right.get(one, 0)
        return found

    def playable(self, puzzle: Puzzle) -> list[str]:
        ruled_out = self._doubled
        for letter, having in self._containing.items():
            if letter not in puzzle.side_of:
                ruled_out |= having
        for side in puzzle.sides:
            for pair in combinations(sorted(side), 2):
                ruled_out |= self._pairs[pair] if pair in self._pairs else self._touching(*pair)
        return picked(self._words, everything(len(self._words)) ^ ruled_out)


_INDEXES: WeakKeyDictionary[WordList, PairIndex] = WeakKeyDictionary()


def vocabulary(puzzle: Puzzle, words: WordList | None) -> Vocabulary:
    """The playable words: of `words`, else of the puzzle's dictionary, else of the shipped list."""
    if words is None and puzzle.dictionary is not None:
        found = list(filter(re.compile(puzzle.word_pattern).fullmatch, puzzle.dictionary))
    else:
        words = WordList.default() if words is None else words
        if words not in _INDEXES:
            _INDEXES[words] = PairIndex(words)
        found = _INDEXES[words].playable(puzzle)
    if words is not None and words.graded and words is not WordList.default():
        return Vocabulary(found, words.levels, {})
    return shipped_levels()._replace(words=found)
