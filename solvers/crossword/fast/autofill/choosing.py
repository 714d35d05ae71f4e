"""What an autofill guesses: a letter while the words are many, and then a word."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import inf, log
from random import Random
from typing import NamedTuple, TypeAlias

from solvers.bitsets import everything, lowest
from solvers.crossword.fast.autofill.costs import cost_at
from solvers.crossword.fast.autofill.grades import Grade
from solvers.crossword.fast.autofill.pools import FEW_WORDS, NUMBER, Spelled
from solvers.crossword.fast.autofill.sheet import Guess, LetterGuess, Sheet, WordGuess
from solvers.crossword.fast.autofill.stock import End, Stock
from solvers.crossword.fast.autofill.trouble import Trouble
from solvers.crossword.fast.lexicon import LetterSet, WordSet

Room: TypeAlias = dict[LetterSet, float]
"""For each letter, how many words it leaves a slot."""


class Taste(NamedTuple):
    thrift: float
    """A word that costs twice as much must leave 2 to this power times the room."""
    worths: tuple[tuple[Grade, float], ...]
    """As room, a word counts for the worth of the first grade that it reaches."""


CHOOSY = Taste(2.0, ((45, 1.0), (40, 0.25), (0, 0.03)))
EASYGOING = Taste(0.5, ((0, 1.0),))

# A word's appeal is in natural logarithms: one point is worth 2.7 times the room for a neighbour.
_NOISE = 1.0
_STALENESS = 5.0
_NO_ROOM = 0.0001
_NOISE_AMONG_LETTERS = 0.5
_STILL_TRUE = 0.5
"""A crossing is weighed again once one of its slots has shrunk below this share."""
_COMMON_POOL = 400
"""A larger one has been narrowed so little that it is likely to come again, here or elsewhere."""
_MOST_COMMON_ROOMS = 1000


class Chooser:
    def __init__(self, stock: Stock) -> None:
        self.costs = stock.costs
        self.random = Random(str(stock.graph.problem.seed))  # as text, so that -1 differs from 1
        self.trouble = Trouble(stock)
        self._common_rooms: dict[tuple[object, ...], Room] = {}
        self.adopt(stock, [CHOOSY] * len(stock.joints))

    def adopt(self, stock: Stock, tastes: Sequence[Taste]) -> None:
        """Each search of a new sheet starts with this. There is a taste for each slot."""
        self.stock, self._tastes = stock, tastes
        self._tiers: dict[int, list[tuple[WordSet, float]]] = {}
        self._rooms: dict[tuple[int, int], tuple[int, Room]] = {}
        self._favourites: dict[int, tuple[int, int, float, LetterSet]] = {}

    def choose(self, sheet: Sheet) -> Guess | None:
        """None if the sheet is full."""
        if (slot := self.trouble.tightest_slot(sheet)) is None:
            return None
        if not isinstance(pool := sheet.pools[slot], int):
            return self._best_word(sheet, slot, pool)
        own = (crossing for crossing, _, _ in self.stock.joints[slot])
        return (
            self._surest_letter(sheet, self.trouble.crossings_near(slot))
            or self._surest_letter(sheet, own)
            or self._best_word(sheet, slot, self._top_scorers(slot, pool))
        )

    def _surest_letter(self, sheet: Sheet, crossings: Iterable[int]) -> LetterGuess | None:
        """The letter that has the largest share of a crossing's pairs of words."""
        letters, sizes, ends = sheet.letters, sheet.sizes, self.stock.ends
        best, most = None, 0.0
        for crossing in crossings:
            if letters[crossing].bit_count() > 1:
                first, second = ends[crossing][:2]
                one, two, share, letter = self._favourites.get(crossing, (0, 0, 0.0, 0))
                if not (
                    letter & letters[crossing]
                    and _STILL_TRUE * one < sizes[first.slot] <= one
                    and _STILL_TRUE * two < sizes[second.slot] <= two
                ):
                    share, letter = self._favourite(sheet, crossing, first, second)
                if share > most:
                    best, most = LetterGuess(crossing, letter), share
        return best

    def _favourite(
        self, sheet: Sheet, crossing: int, first: End, second: End
    ) -> tuple[float, LetterSet]:
        allowed = sheet.letters[crossing]
        one, ours = self._recent_room(sheet, crossing, first)
        two, theirs = self._recent_room(sheet, crossing, second)
        pairs = {
            letter: count * theirs.get(letter, 0)
            for letter, count in ours.items()
            if letter & allowed
        }
        letter = max(pairs, key=pairs.__getitem__, default=allowed & -allowed)
        share = pairs[letter] / total if (total := sum(pairs.values())) else 1.0
        share *= 1 + _NOISE_AMONG_LETTERS * self.random.random()
        self._favourites[crossing] = one, two, share, letter
        return share, letter

    def _recent_room(self, sheet: Sheet, crossing: int, end: End) -> tuple[int, Room]:
        """With the size that the slot had when it was counted."""
        size, known = sheet.sizes[end.slot], self._rooms.get((crossing, end.slot))
        if not known or not _STILL_TRUE * known[0] < size <= known[0]:
            allowed = sheet.letters[crossing]
            if size <= _COMMON_POOL:
                room = self._room(sheet, end, [one for one in end.having if one & allowed])
            else:
                room = self._common_room(sheet, end)
            known = self._rooms[crossing, end.slot] = size, room
        return known

    def _common_room(self, sheet: Sheet, end: End) -> Room:
        slot = end.slot
        key = self.stock.tariff_of[slot], end.position, sheet.pools[slot], self._tastes[slot]
        if (room := self._common_rooms.get(key)) is None:
            if len(self._common_rooms) >= _MOST_COMMON_ROOMS:
                self._common_rooms.clear()
            room = self._common_rooms[key] = self._room(sheet, end, end.having)
        return room

    def _room(self, sheet: Sheet, end: End, letters: Iterable[LetterSet]) -> Room:
        slot, _, shift, having = end
        room, pool, tiers = (
            dict.fromkeys(letters, _NO_ROOM),
            sheet.pools[slot],
            self._tiers_of(slot),
        )
        if isinstance(pool, int):
            for tier, worth in tiers:
                if words := pool & tier:
                    for letter in room:
                        room[letter] += worth * (words & having.get(letter, 0)).bit_count()
            return room
        all_letters = self.stock.graph.all_letters
        for word in pool:
            if (letter := word >> shift & all_letters) in room:
                for tier, worth in tiers:
                    if word & NUMBER < tier.bit_length():
                        room[letter] += worth
                        break
        return room

    def _tiers_of(self, slot: int) -> list[tuple[WordSet, float]]:
        if (tiers := self._tiers.get(slot)) is None:
            tiers = self._tiers[slot] = []
            better = 0
            for grade, worth in self._tastes[slot].worths:
                words = self.stock.tariff_of[slot].up_to(cost_at(grade))
                tiers.append((words ^ better, worth))
                better = words
        return tiers

    def _best_word(self, sheet: Sheet, slot: int, words: Sequence[Spelled]) -> WordGuess:
        """A cheap one that leaves cheap words for its neighbours."""
        stock, noise = self.stock, self.random.random
        joints = [joint for joint in stock.joints[slot] if sheet.letters[joint[0]].bit_count() > 1]
        if not joints:
            end = self._end_of_the_top(slot, words[0] & NUMBER)
            words = [word for word in words if word & NUMBER < end]
        cost, thrift = self.stock.tariff_of[slot].of, self._tastes[slot].thrift
        appeals = [_NOISE * noise() - thrift * log(cost(word & NUMBER)) for word in words]
        if stale := self.costs.stale.get(slot):
            for n, word in enumerate(words):
                appeals[n] -= _STALENESS * (stock.word(slot, word) == stale)
        for crossing, own, others in joints:
            letters = [word >> own.shift & sheet.letters[crossing] for word in words]
            room = self._room(sheet, others[0], letters)
            appeals = [old + log(room[one]) for old, one in zip(appeals, letters, strict=True)]
        return WordGuess(slot, words[appeals.index(max(appeals))])

    def _top_scorers(self, slot: int, words: WordSet) -> list[Spelled]:
        """A few of them, at random."""
        words &= everything(self._end_of_the_top(slot, lowest(words)))
        while words.bit_count() > FEW_WORDS:
            words = words & self.random.getrandbits(words.bit_length()) or words
        return self.stock.shelf_of[slot].listed(words)

    def _end_of_the_top(self, slot: int, first: int) -> int:
        """With no neighbour to think of, scores count even where they differ too little to cost."""
        words, scores = self.stock.shelf_of[slot].words, self.costs.scores
        least = scores.get(words[first], inf)
        return bisect_right(words, -least, lo=first, key=lambda word: -scores.get(word, inf))
