"""One point of an autofill's search, and what follows from it.

Unlike a `Position`, it leaves out the conclusions that seldom pay when most words are spare.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from heapq import heappop, heappush
from operator import or_
from typing import NamedTuple, TypeAlias

from solvers.crossword.fast.autofill.pools import FEW_WORDS, NUMBER, Pool, Spelled
from solvers.crossword.fast.autofill.stock import End, Stock
from solvers.crossword.fast.lexicon import LetterSet, WordSet
from solvers.crossword.fast.position import CLOSED, DeadEnd, SharedStem
from solvers.crossword.fast.stem_rule import Stems
from solvers.crossword.puzzle import Fill
from solvers.crossword.result import Placement

_MANY_WORDS = 300
"""So many words offer nearly every letter, so revising their slot would rule out little."""
_WORTH_REVISING = 0.5
"""Nor is a bitset revised unless one step shrinks it to this share."""


class WordGuess(NamedTuple):
    slot: int
    word: Spelled


class LetterGuess(NamedTuple):
    crossing: int
    letter: LetterSet


Guess: TypeAlias = WordGuess | LetterGuess


@dataclass(slots=True)
class Sheet:
    stock: Stock
    slots: Sequence[int]
    """Those that it is to fill."""
    pools: list[Pool]
    sizes: list[int]
    letters: list[LetterSet]
    """The letters that each crossing may take."""
    stems: Stems
    placed: list[Placement]
    """Not the words that were kept."""
    _queue: list[tuple[int, int]]
    """The slots to revise, each after its size."""

    @classmethod
    def keeping(cls, stock: Stock, kept: Fill, offers: Mapping[int, WordSet]) -> "Sheet":
        """The kept words are known to agree. Each other slot has an offer. May raise `DeadEnd`."""
        graph = stock.graph
        pools: list[Pool] = [0] * len(graph.slots)
        sizes, letters = [CLOSED] * len(pools), [graph.all_letters] * len(graph.crossings)
        sheet = cls(stock, list(offers), pools, sizes, letters, stock.rule.stems_of(kept), [], [])
        for slot, words in offers.items():
            for crossing, own, others in stock.joints[slot]:
                for other, position, _, _ in others:
                    if other in kept:
                        letters[crossing] = letter = graph.alphabet[kept[other][position]]
                        words &= own.having.get(letter, 0)
            sheet.narrow(slot, words)
        sheet.settle()
        return sheet

    def copy(self) -> "Sheet":
        return Sheet(
            self.stock,
            self.slots,
            self.pools.copy(),
            self.sizes.copy(),
            self.letters.copy(),
            self.stems,
            self.placed.copy(),
            [],
        )

    def accept(self, guess: Guess) -> None:
        if isinstance(guess, LetterGuess):
            self._confine(guess.crossing, guess.letter, self.stock.ends[guess.crossing])
            self.settle()
        else:
            self.narrow(guess.slot, [guess.word])
            self.settle(guess.slot)

    def rule_out(self, guess: Guess) -> None:
        if isinstance(guess, LetterGuess):
            rest = self.letters[guess.crossing] ^ guess.letter
            self._confine(guess.crossing, rest, self.stock.ends[guess.crossing])
        elif isinstance(pool := self.pools[guess.slot], int):
            self.narrow(guess.slot, pool ^ 1 << (guess.word & NUMBER))
        else:
            self.narrow(guess.slot, [word for word in pool if word != guess.word])
        self.settle()

    def narrow(self, slot: int, pool: Pool) -> None:
        """Leave the slot only these words, and the conclusions to `settle`."""
        if not pool:
            raise DeadEnd(slot)
        if not isinstance(pool, int):
            size = len(pool)
        elif (size := pool.bit_count()) <= FEW_WORDS:
            pool = self.stock.shelf_of[slot].listed(pool)
        self.pools[slot], self.sizes[slot] = pool, size
        if size <= _MANY_WORDS:
            heappush(self._queue, (size, slot))

    def settle(self, guessed: int | None = None) -> None:
        """Keep at each crossing the letters that its slots can supply, the smallest slot first."""
        self.stock.search.check_clock()
        joints, queue = self.stock.joints, self._queue
        pools, sizes, letters = self.pools, self.sizes, self.letters
        decided = []
        while queue:
            size, slot = heappop(queue)
            pool = pools[slot]
            if isinstance(pool, int):
                for crossing, own, others in joints[slot]:
                    before = letters[crossing]
                    if before.bit_count() > 1:
                        after = 0
                        for letter, words in own.having.items():
                            if letter & before and words & pool:
                                after |= letter
                        if after != before:
                            self._confine(crossing, after, others)
            elif size == sizes[slot]:  # otherwise the slot has shrunk since, and was queued again
                if size == 1:
                    sizes[slot] = CLOSED
                    decided.append((slot, pool[0]))
                spelling = reduce(or_, pool)
                for crossing, own, others in joints[slot]:
                    before = letters[crossing]
                    if (after := before & spelling >> own.shift) != before:
                        self._confine(crossing, after, others)
        # Stems are dear to look up, so they wait until nothing else has failed.
        for slot, word in decided:
            self._place(slot, self.stock.word(slot, word), forced=slot != guessed)

    def _confine(self, crossing: int, after: LetterSet, ends: Sequence[End]) -> None:
        gone, self.letters[crossing] = self.letters[crossing] ^ after, after
        for slot, _, shift, having in ends:
            pool, had = self.pools[slot], self.sizes[slot]
            if isinstance(pool, int):
                if after.bit_count() <= gone.bit_count():
                    pool = _with_one_of(after, pool, having)
                else:
                    pool ^= _with_one_of(gone, pool, having)
                if (size := pool.bit_count()) <= FEW_WORDS:
                    pool = self.stock.shelf_of[slot].listed(pool)
            else:
                wanted = after << shift
                pool = [word for word in pool if word & wanted]
                size = len(pool)
            if not size:
                raise DeadEnd(slot, crossing)
            if size < had:
                self.pools[slot], self.sizes[slot] = pool, size
                if size <= FEW_WORDS or (size <= _MANY_WORDS and size <= _WORTH_REVISING * had):
                    heappush(self._queue, (size, slot))

    def _place(self, slot: int, word: str, forced: bool) -> None:
        if (stems := self.stock.rule.stems_after(slot, word, self.stems)) is None:
            raise SharedStem(slot, word=word)
        self.stems = stems
        self.placed.append(Placement(slot, word, forced))


def _with_one_of(letters: LetterSet, words: WordSet, having: dict[LetterSet, WordSet]) -> WordSet:
    found = 0
    while letters:
        letter = letters & -letters
        letters ^= letter
        found |= words & having.get(letter, 0)
    return found
