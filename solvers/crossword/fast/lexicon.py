"""The words of one length, indexed so that a set of them is one integer."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TypeAlias

from solvers.bitsets import Bitset, everything
from solvers.wordlist import Level

WordSet: TypeAlias = Bitset
"""Bit `n` stands for a lexicon's word `n`."""
LetterSet: TypeAlias = Bitset
"""Each letter has the bit that the alphabet gives it."""
Alphabet: TypeAlias = Mapping[str, LetterSet]
Spelling: TypeAlias = Bitset
"""A `LetterSet` for each position, side by side, so that one `|` merges whole words."""


class Column(dict[LetterSet, WordSet]):
    """For one position: `column[letters]` is the words that have one of those letters there."""

    def __init__(self, by_letter: Mapping[str, WordSet], alphabet: Alphabet, room: int) -> None:
        """`room` is how many answers it may remember."""
        self.by_letter = by_letter
        self.parts = [(alphabet[letter], words) for letter, words in by_letter.items()]
        self._room = room

    def __missing__(self, letters: LetterSet) -> WordSet:
        if len(self) >= self._room:
            self.clear()
        union = 0
        for letter, words in self.parts:
            if letter & letters:
                union |= words
        self[letters] = union
        return union

    def letters_of(self, words: WordSet, among: LetterSet) -> LetterSet:
        """Which of these letters some of the words have here."""
        found = 0
        for letter, having in self.parts:
            if letter & among and having & words:
                found |= letter
        return found


class Lexicon:
    def __init__(
        self,
        words: Sequence[str],
        level_counts: Mapping[Level, int],
        columns: Sequence[Column],
        alphabet: Alphabet,
    ) -> None:
        self.words = words
        self.on_offer = everything(len(words))
        self._levels = list(level_counts)
        self._level_ends = list(accumulate(level_counts.values()))
        self.up_to_level = dict(zip(self._levels, map(everything, self._level_ends), strict=True))
        """For each level, the words that are at least that common."""
        self.columns = columns
        self._alphabet = alphabet
        self._spellings: list[Spelling] = [0] * len(words)

    def withhold(self, words: WordSet) -> None:
        self.on_offer &= ~words

    def commonest(self, words: WordSet, level: Level) -> WordSet:
        """Those of the words up to this level or, if there are none, up to the first with any."""
        found = 0
        for its_level, common in self.up_to_level.items():
            if found and its_level > level:
                break
            found = words & common
        return found

    def level(self, number: int) -> Level:
        return self._levels[bisect_right(self._level_ends, number)]

    def only(self, word: str) -> WordSet:
        words = self.on_offer
        for column, letter in zip(self.columns, word, strict=True):
            words &= column.by_letter.get(letter, 0)
        return words

    def word(self, words: WordSet) -> str:
        """The only word of the set, or one of several."""
        return self.words[words.bit_length() - 1]

    def spelling(self, words: WordSet) -> Spelling:
        """The letters that these words have at each position. Meant for a few words."""
        spellings = self._spellings
        merged = 0
        while words:
            last = words.bit_length() - 1
            merged |= spellings[last] or self._spell(last)
            words ^= 1 << last
        return merged

    def _spell(self, number: int) -> Spelling:
        alphabet, width = self._alphabet, len(self._alphabet)
        spelling = 0
        for letter in reversed(self.words[number]):
            spelling = spelling << width | alphabet[letter]
        self._spellings[number] = spelling
        return spelling
