"""Find the words that can be drawn on a box."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import combinations, filterfalse
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from solvers.bitsets import Bitset, everything, letter_index, picked
from solvers.letterboxed.puzzle import SHORTEST_WORD, Puzzle
from solvers.wordlist import Level, WordList, read_sections

Column: TypeAlias = dict[str, Bitset]
"""For each letter, the words that have it at some given positions."""

VARIANT_SPELLINGS = Path(__file__).with_name("variant_spellings.txt")
_UNLISTED: Level = 95
_DOUBLED_LETTER = re.compile(r"(.)\1")  # no box can draw one, and a quarter of all words have one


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
        at: list[Column] = [defaultdict(int) for _ in range(max(lengths, default=0))]
        for length in lengths:
            group = list(filterfalse(_DOUBLED_LETTER.search, words.by_length[length]))
            for position, column in enumerate(letter_index(group, length)):
                for letter, having in column.items():
                    at[position][letter] |= having << len(self._words)
            self._words += group

        self._containing = _union(at)
        # Of two letters side by side, one is at an odd position.
        self._odd_and_beside = [
            (at[odd], _union(at[odd - 1 : odd + 2 : 2])) for odd in reversed(range(1, len(at), 2))
        ]
        self._pairs = {pair: self._touching(*pair) for pair in combinations(ascii_uppercase, 2)}
        if self._containing.keys() <= set(ascii_uppercase):  # no other pair can touch
            self._odd_and_beside = []

    def _touching(self, one: str, other: str) -> Bitset:
        """The words in which the two letters are side by side, in either order."""
        found = 0
        for odd, beside in self._odd_and_beside:
            found |= odd.get(one, 0) & beside.get(other, 0) | odd.get(other, 0) & beside.get(one, 0)
        return found

    def playable(self, puzzle: Puzzle) -> list[str]:
        ruled_out = 0
        for letter, having in self._containing.items():
            if letter not in puzzle.side_of:
                ruled_out |= having
        for side in puzzle.sides:
            for pair in combinations(sorted(side), 2):
                ruled_out |= self._pairs[pair] if pair in self._pairs else self._touching(*pair)
        return picked(self._words, everything(len(self._words)) ^ ruled_out)


def _union(columns: list[Column]) -> Column:
    union: Column = defaultdict(int)
    for column in columns:
        for letter, having in column.items():
            union[letter] |= having
    return union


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
