"""For a slot that good words alone will not fill: the words likeliest to be in a fill.

A word is likely if it is cheap, and if the slots across it have many words with its letters.
Most of a long list is neither, and a search that leaves it out meets a fill several times sooner.
"""

from collections.abc import Iterable
from itertools import zip_longest
from math import log2
from typing import TypeAlias

from solvers.bitsets import letter_index, picked
from solvers.crossword.fast.autofill.costs import Tariff, cost_at
from solvers.crossword.fast.autofill.grades import GOOD
from solvers.crossword.fast.autofill.pools import Shelf
from solvers.crossword.fast.autofill.stock import Stock
from solvers.crossword.fast.lexicon import WordSet

Demerits: TypeAlias = list[WordSet]
"""A number for each word, in binary: item `n` is the words whose number has bit `n` on."""

_DEMERITS_PER_HALVING = 2
_SHARE_OF_LIKELIHOOD = 0.9
_FEWEST_WORDS = 2000
_WORST_NEIGHBOUR = 20


class Shortlists:
    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        self._awkwardness: dict[int, Demerits] = {}
        self._latest: dict[int, tuple[float, tuple[Shelf, Tariff]]] = {}

    def of(self, slot: int, thrift: float) -> tuple[Shelf, Tariff]:
        """A word that costs twice as much is 2 to the power of `thrift` times less likely.

        On a shelf of their own the words make short bitsets, which are several times quicker.
        """
        if slot not in self._latest or self._latest[slot][0] != thrift:
            stock = self._stock
            stock.search.check_clock()
            tariff = stock.tariff_of[slot]
            dearness = ((max(c / cost_at(GOOD), 1) ** thrift, step) for c, step in tariff.steps())
            demerits = _added(self._awkwardness_of(slot), _demerits(dearness))
            chosen = _likeliest(stock.matching[slot], demerits)
            words = picked(stock.shelf_of[slot].words, chosen)
            index = letter_index(words, stock.graph.lengths[slot])
            shelf = Shelf(words, index, stock.graph.alphabet)
            self._latest[slot] = thrift, (shelf, tariff.among(chosen))
        return self._latest[slot][1]

    def _awkwardness_of(self, slot: int) -> Demerits:
        if slot not in self._awkwardness:
            stock, total = self._stock, Demerits()
            for _, own, (other, *_) in stock.joints[slot]:
                usual = stock.tariff_of[other.slot].up_to(cost_at(_WORST_NEIGHBOUR))
                theirs = stock.matching[other.slot] & usual or stock.matching[other.slot]
                room = [(theirs & other.having.get(one, 0)).bit_count() + 0.1 for one in own.having]
                rarity = [max(room) / count for count in room]
                total = _added(total, _demerits(zip(rarity, own.having.values(), strict=True)))
            self._awkwardness[slot] = total
        return self._awkwardness[slot]


def _demerits(groups: Iterable[tuple[float, WordSet]]) -> Demerits:
    """Each group of words comes after how many times less likely it is than the best."""
    bits: Demerits = []
    for odds, words in groups:
        number = round(_DEMERITS_PER_HALVING * log2(odds))
        bits += [0] * (number.bit_length() - len(bits))
        for bit in range(number.bit_length()):
            if number >> bit & 1:
                bits[bit] |= words
    return bits


def _added(first: Demerits, second: Demerits) -> Demerits:
    total, carry = [], 0
    for one, other in zip_longest(first, second, fillvalue=0):
        total.append(one ^ other ^ carry)
        carry = one & other | carry & (one ^ other)
    return [*total, carry] if carry else total


def _likeliest(words: WordSet, demerits: Demerits) -> WordSet:
    groups = [(0, words)]
    for bit in reversed(demerits):
        halves = [(number, group, group & bit) for number, group in groups]
        groups = [
            (2 * number + digit, half)
            for number, group, ones in halves
            for digit, half in enumerate((group ^ ones, ones))
            if half
        ]
    likelihoods = [group.bit_count() / 2 ** (n / _DEMERITS_PER_HALVING) for n, group in groups]
    chosen, wanting = 0, _SHARE_OF_LIKELIHOOD * sum(likelihoods)
    for likelihood, (_, group) in zip(likelihoods, groups, strict=True):
        if wanting <= 0 and chosen.bit_count() >= _FEWEST_WORDS:
            break
        chosen |= group
        wanting -= likelihood
    return chosen
