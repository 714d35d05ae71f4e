"""Which words hold which letters, worked out for all the words at once."""

import sys
from collections.abc import Sequence
from typing import TypeAlias

from solvers.bitsets import Bitset, everything

Letters: TypeAlias = int
"""A set of the letters that the game still needs: bit `n` is the `n`th of them."""

_END = 0x20  # a space; the letters are coded from 0 up
_ALL_BYTES = bytes(range(256))
_END_AS_ZERO = bytes.maketrans(b" ", b"0")
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


class LetterTable:
    """A row of digits for each needed letter, with a 1 for each word that holds it."""

    def __init__(self, words: Sequence[str], needed: str) -> None:
        self._size = len(words)
        codes = {ord(letter): code for code, letter in enumerate(needed)}
        text = " ".join([*words, ""]).translate(codes).encode("ascii", "ignore")
        self._rows = [_row(text, code) for code in range(len(needed))]

    def words_by_letter(self) -> list[Bitset]:
        return [int(row[::-1] or b"0", 2) for row in self._rows]

    def letters_by_word(self) -> list[Letters]:
        """Spread each row over 16-bit fields, one for each word, and add the rows together."""
        fields, total = bytearray(2 * self._size), 0
        for place, row in enumerate(self._rows):
            fields[sys.byteorder == "big" :: 2] = row.translate(_DIGIT_VALUES)
            total |= int.from_bytes(fields, sys.byteorder) << place
        return memoryview(total.to_bytes(len(fields), sys.byteorder)).cast("H").tolist()


def _row(text: bytes, code: int) -> bytes:
    """With all other letters deleted, a word holds this one if it stands before the word's end."""
    letter, end = bytes([code]), bytes([_END])
    sparse = text.translate(None, _ALL_BYTES.translate(None, letter + end))
    return sparse.replace(letter + end, b"1").translate(_END_AS_ZERO, letter)


class Finishers:
    """Tells, in two look-ups, which words hold all the letters not yet used."""

    def __init__(self, words_by_letter: list[Bitset], words: int) -> None:
        self._low_size = len(words_by_letter) // 2
        self._low = _by_letters_used(words_by_letter[: self._low_size], words)
        self._high = _by_letters_used(words_by_letter[self._low_size :], words)

    def after_each(self, all_used: list[Letters]) -> list[Bitset]:
        low, high, shift = self._low, self._high, self._low_size
        low_half = everything(shift)
        return [low[used & low_half] & high[used >> shift] for used in all_used]

    def counts(self) -> list[int]:
        """`counts()[used]` is how many words finish after `used`."""
        return [(high & low).bit_count() for high in self._high for low in self._low]


def _by_letters_used(words_by_letter: list[Bitset], words: int) -> list[Bitset]:
    table = [everything(words)]
    for holders in words_by_letter:
        table = [candidates & holders for candidates in table] + table
    return table
