"""The words that a slot may still take: a bitset while they are many, and then a list.

Each step on a bitset costs as much as its whole lexicon, however few words are left in it.
"""

from collections.abc import Mapping, Sequence
from operator import getitem
from typing import TypeAlias

from solvers.bitsets import everything
from solvers.crossword.fast.lexicon import Alphabet, WordSet

Spelled: TypeAlias = int
"""A word's number in the low bits, and above them a `LetterSet` for each of its positions."""
Pool: TypeAlias = WordSet | list[Spelled]
"""A list has the best words first, and is never changed."""

FEW_WORDS = 16
"""Up to here a pool is a list."""
_NUMBER_BITS = 30
NUMBER = everything(_NUMBER_BITS)
"""`spelled & NUMBER` is the word's number."""
_MOST_REMEMBERED = 20_000


class Shelf(dict[int, Spelled]):
    """Numbered words of one length, the best first. `shelf[number]` is that word, spelled."""

    def __init__(
        self, words: Sequence[str], index: Sequence[Mapping[str, WordSet]], alphabet: Alphabet
    ) -> None:
        self.words = words
        self.shifts = [_NUMBER_BITS + at * len(alphabet) for at in range(len(index))]
        """Where each position's letter lies in a `Spelled`."""
        self.having = [{alphabet[one]: column[one] for one in column} for column in index]
        """For each position and letter, the words that have it there."""
        self._bits = [
            {letter: alphabet[letter] << shift for letter in column}
            for shift, column in zip(self.shifts, index, strict=True)
        ]

    def __missing__(self, number: int) -> Spelled:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        spelled = self[number] = sum(map(getitem, self._bits, self.words[number]), number)
        return spelled

    def listed(self, words: WordSet) -> list[Spelled]:
        found = []
        while words:
            last = words.bit_length() - 1
            found.append(self[last])
            words ^= 1 << last
        return found[::-1]
