"""How often words and phrases are said, by CMU Sphinx's trigram model of US English."""

import struct
from bisect import bisect_left
from collections.abc import Sequence
from math import log10
from pathlib import Path
from typing import NamedTuple, TypeAlias

DEBIAN_MODEL = Path("/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")

Zipf: TypeAlias = float
"""The logarithm of uses in a billion words: 7 for “the”, 3 for “otter”, 0 if never heard."""

_HEADER = struct.Struct("<19sB3Ii")
_UNIGRAM = struct.Struct("<ffI")
_CODE_BITS = 16
"""A longer gram holds its probability as a code, which one of three tables explains."""
_TABLE = struct.Struct(f"<{1 << _CODE_BITS}f")
_LOG_UNIT = log10(1.0001)
_BILLION = 9


class _Records(NamedTuple):
    """Bit-packed records, each starting with the number of a word."""

    data: bytes
    start: int
    width: int
    word_bits: int

    def field(self, index: int, offset: int, bits: int) -> int:
        byte, bit = divmod(index * self.width + offset, 8)
        at = self.start + byte
        return int.from_bytes(self.data[at : at + 8], "little") >> bit & (1 << bits) - 1

    def find(self, word: int, among: range) -> int | None:
        at = bisect_left(among, word, key=lambda index: self.field(index, 0, self.word_bits))
        is_there = at < len(among) and self.field(among[at], 0, self.word_bits) == word
        return among[at] if is_there else None

    def end(self, count: int) -> int:
        return self.start + ((count + 1) * self.width + 7) // 8 + 8


class Speech:
    """The model is a trie that runs backwards: from a word to those that come before it."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        _, _, words, pairs, triples, _ = _HEADER.unpack_from(data)
        self._pair_odds = _TABLE.unpack_from(data, _HEADER.size)
        self._triple_odds = _TABLE.unpack_from(data, _HEADER.size + 2 * _TABLE.size)
        start = _HEADER.size + 3 * _TABLE.size
        end = start + (words + 1) * _UNIGRAM.size
        self._unigrams = list(_UNIGRAM.iter_unpack(data[start:end]))
        self._word_bits = bits = words.bit_length()
        self._link_bits = triples.bit_length()
        self._pairs = _Records(data, end, bits + 2 * _CODE_BITS + self._link_bits, bits)
        self._triples = _Records(data, self._pairs.end(pairs), bits + _CODE_BITS, bits)
        vocabulary = data[self._triples.end(triples) + 4 :].decode().split("\0")[:words]
        self._numbers = {word: number for number, word in enumerate(vocabulary)}

    def zipf(self, words: Sequence[str]) -> Zipf:
        """Of lower-case words in a row. It is 0 unless each is known to follow the one before."""
        if not all(word in self._numbers for word in words):
            return 0
        numbers = [self._numbers[word] for word in words]
        total = self._unigrams[numbers[0]][0]
        for end in range(2, len(numbers) + 1):
            if (odds := self._odds(numbers[max(end - 3, 0) : end])) is None:
                return 0
            total += odds
        return round(max(total * _LOG_UNIT + _BILLION, 0), 2)

    def _odds(self, gram: Sequence[int]) -> float | None:
        """Of the last word, after the one or two before it."""
        *earlier, previous, last = gram
        before = range(self._unigrams[last][2], self._unigrams[last + 1][2])
        if (pair := self._pairs.find(previous, before)) is None:
            return None
        if not earlier:
            code = self._pairs.field(pair, self._word_bits + _CODE_BITS, _CODE_BITS)
            return float(self._pair_odds[code])
        link = (self._word_bits + 2 * _CODE_BITS, self._link_bits)
        before = range(self._pairs.field(pair, *link), self._pairs.field(pair + 1, *link))
        if (triple := self._triples.find(earlier[0], before)) is None:
            return None
        return float(self._triple_odds[self._triples.field(triple, self._word_bits, _CODE_BITS)])
