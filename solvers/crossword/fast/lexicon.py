"""The words of one length, indexed so that a set of them is one integer."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from solvers.bitsets import Bitset, everything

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
    def __init__(self, words: Sequence[str], columns: Sequence[Column], alphabet: Alphabet) -> None:
        self.words = words
        self.on_offer = everything(len(words))
        self.columns = columns
        self._alphabet = alphabet
        self._spellings: list[Spelling] = [0] * len(words)

    def narrow(self, count: int, spared: Iterable[str], excluded: Iterable[str]) -> None:
        """Offer only the first so many words and the `spared`, less the `excluded`."""
        words = everything(count) | sum(map(self.only, spared))
        self.on_offer = words & ~sum(map(self.only, excluded))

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
