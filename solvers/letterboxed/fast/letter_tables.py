"""Which words hold which letters, worked out for all the words at once."""

import sys
from array import array
from collections.abc import Sequence
from itertools import islice
from string import ascii_lowercase
from typing import TypeAlias

from solvers.bitsets import Bitset, everything
from solvers.letterboxed.puzzle import MAX_LETTERS

Letters: TypeAlias = int
"""A set of the letters that the game still needs: bit `n` is the `n`th of them."""

_WIDTH = MAX_LETTERS + 1  # of a word's row, to which the tab after it pads it
_CODES = ascii_lowercase[:MAX_LETTERS].encode()  # stand for the needed letters, and are in no word
_BYTE = 8
_CODE_AS_BIT = [
    bytes(1 << codes.index(byte) if byte in codes else 0 for byte in range(256))
    for codes in (_CODES[:_BYTE], _CODES[_BYTE:])
]
_BIT_AS_DIGIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(_BYTE)]


class LetterTable:
    """The `Letters` of all the words, as two planes: their low bytes, and their high bytes."""

    def __init__(self, words: Sequence[str], needed: str) -> None:
        self._letter_count = len(needed)
        columns = _columns(words, needed)
        self._planes = [_merged(columns, as_bit, len(words)) for as_bit in _CODE_AS_BIT]

    def words_by_letter(self) -> list[Bitset]:
        backwards = [plane[::-1] for plane in self._planes]
        rows = (plane.translate(as_digit) for plane in backwards for as_digit in _BIT_AS_DIGIT)
        return [int(row or b"0", 2) for row in islice(rows, self._letter_count)]

    def letters_by_word(self) -> Sequence[Letters]:
        low, high = self._planes
        fields = bytearray(2 * len(low))
        fields[::2], fields[1::2] = (low, high) if sys.byteorder == "little" else (high, low)
        return array("H", fields)


def _columns(words: Sequence[str], needed: str) -> list[bytes]:
    """The first letters of all the words, then the second …, a byte for each."""
    codes = dict(zip(map(ord, needed), _CODES, strict=False))
    rows = "\t".join([*words, ""]).translate(codes).encode("ascii", "ignore").expandtabs(_WIDTH)
    if len(rows) > _WIDTH * len(words):  # without its repeats, any word fits a row
        return _columns([one if len(one) < _WIDTH else "".join(set(one)) for one in words], needed)
    # Where the longest words come first, stripping leaves little of the late columns.
    return [rows[place::_WIDTH].rstrip() for place in range(MAX_LETTERS)]


def _merged(columns: list[bytes], as_bit: bytes, size: int) -> bytes:
    """A byte for each word, with the bits of all its letters."""
    merged = 0
    for column in columns:
        merged |= int.from_bytes(column.translate(as_bit), "little")
    return merged.to_bytes(size, "little")


class Finishers:
    """Tells, in two look-ups, which words hold all the letters not yet used."""

    def __init__(self, words_by_letter: list[Bitset], words: int) -> None:
        self._low_size = len(words_by_letter) // 2
        self._low_half = everything(self._low_size)
        self._low = _by_letters_used(words_by_letter[: self._low_size], words)
        self._high = _by_letters_used(words_by_letter[self._low_size :], words)

    def after(self, used: Letters) -> Bitset:
        return self._low[used & self._low_half] & self._high[used >> self._low_size]

    def counts(self) -> list[int]:
        """`counts()[used]` is how many words finish after `used`."""
        return [(high & low).bit_count() for high in self._high for low in self._low]


def _by_letters_used(words_by_letter: list[Bitset], words: int) -> list[Bitset]:
    table = [everything(words)]
    for holders in words_by_letter:
        table = [candidates & holders for candidates in table] + table
    return table
