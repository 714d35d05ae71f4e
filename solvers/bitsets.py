"""Sets of small numbers held in one integer: bit `n` is on when `n` is a member."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from operator import itemgetter
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Bitset: TypeAlias = int
LetterIndex: TypeAlias = list[dict[str, Bitset]]
"""For words of one length: `index[position][letter]` is the words with that letter there."""

_FEW_MEMBERS = 12
_FEW_WORDS = 40  # up to here, a plain loop builds an index faster
_OCCUPIED_AS_NEWLINE = b"\0" + b"\n" * 255
_MEMBERS_OF = [tuple(bit for bit in range(8) if octet >> bit & 1) for octet in range(256)]


def everything(size: int) -> Bitset:
    return (1 << size) - 1


def lowest(bitset: Bitset) -> int:
    return (bitset & -bitset).bit_length() - 1


def members(bitset: Bitset) -> Iterator[int]:
    """In rising order."""
    if bitset.bit_count() <= _FEW_MEMBERS:
        while bitset:
            yield lowest(bitset)
            bitset &= bitset - 1
        return
    # Clearing a bit copies the whole integer; one scan of its digits is faster for many members.
    digits = bin(bitset)
    last = len(digits) - 1
    at = digits.rfind("1")
    while at >= 0:
        yield last - at
        at = digits.rfind("1", 0, at)


def picked(items: Sequence[T], bitset: Bitset) -> list[T]:
    """The items whose indexes are members. On a long, sparse set this is quicker than `members`."""
    octets = bitset.to_bytes((bitset.bit_length() + 7) // 8, "little")
    indexes, at = [], -1
    # Reading lines is the quickest way to skip to the next octet that has a member.
    for line in BytesIO(octets.translate(_OCCUPIED_AS_NEWLINE)):
        at += len(line)
        for bit in _MEMBERS_OF[octets[at]]:
            indexes.append(8 * at + bit)
    if len(indexes) < 2:  # for which `itemgetter` gives no tuple
        return [items[index] for index in indexes]
    return list(itemgetter(*indexes)(items))


def places_by_symbol(text: str) -> dict[str, Bitset]:
    """For each character of the text, the indexes at which it stands."""
    # Each pass splits the alphabet in two, so 26 letters take five passes over the text.
    alphabet = list(set(text))
    places = dict.fromkeys(alphabet, everything(len(text)))
    backwards = text[::-1]
    for bit in range((len(alphabet) - 1).bit_length() if text else 0):
        digit = {ord(symbol): "01"[code >> bit & 1] for code, symbol in enumerate(alphabet)}
        ones = int(backwards.translate(digit), 2)
        zeros = ~ones
        for symbol in alphabet:
            places[symbol] &= ones if digit[ord(symbol)] == "1" else zeros
    return places


def letter_index(words: Sequence[str], length: int) -> LetterIndex:
    """Index words that all have the given length; word `n` is bit `n`."""
    if len(words) > _FEW_WORDS:
        joined = "".join(words)
        return [places_by_symbol(joined[position::length]) for position in range(length)]
    index: LetterIndex = [{} for _ in range(length)]
    for number, word in enumerate(words):
        for column, letter in zip(index, word, strict=True):
            column[letter] = column.get(letter, 0) | 1 << number
    return index
