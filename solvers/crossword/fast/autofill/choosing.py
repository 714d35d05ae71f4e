"""Which word an autofill tries: a cheap one that leaves cheap words for its neighbours."""

from bisect import bisect_right
from math import log

from solvers.bitsets import everything, lowest
from solvers.crossword.fast.autofill.costs import Costs, cost_at
from solvers.crossword.fast.autofill.grades import GOOD, PASSABLE, WORST
from solvers.crossword.fast.choosing import WordChooser
from solvers.crossword.fast.crossing_graph import CrossingGraph, Link
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import DeadEnd, Position

_WORDS_WEIGHED = 300
# A word's appeal is in natural logarithms: one point is worth 2.7 times the room for a neighbour.
_NOISE = 1.0
_THRIFT = 2.0
_STALENESS = 5.0
_ROOM_BY_GRADE = ((GOOD, 1.0), (PASSABLE, 0.25), (WORST, 0.02))
"""A neighbour's word counts for the sum of the grades that it reaches."""
_NO_ROOM = 0.0001


class ThriftyChooser(WordChooser):
    def __init__(self, graph: CrossingGraph, costs: Costs) -> None:
        super().__init__(graph)
        self.costs = costs

    def choose(self, position: Position, slot: int) -> WordSet:
        if not (candidates := position.candidates(slot)):
            raise DeadEnd(slot)
        tariff, listed = self.costs.tariff_of[slot], self.graph.lexicon_of[slot].words
        links = position.undecided_links(slot)
        if not links:
            candidates = self._top_scorers(slot, candidates)
        elif candidates.bit_count() > _WORDS_WEIGHED:
            candidates = tariff.cheapest(candidates, _WORDS_WEIGHED)
        numbers = self.sample(candidates, _WORDS_WEIGHED)
        words = [listed[number] for number in numbers]
        noise, stale = self.random.random, self.costs.stale.get(slot)
        appeals = [
            _NOISE * noise() - _THRIFT * log(tariff.of(number)) - _STALENESS * (word == stale)
            for number, word in zip(numbers, words, strict=True)
        ]
        for link in links:
            letters = [word[link.position] for word in words]
            room = self._room_left(position, link, set(letters))
            appeals = [appeal + room[one] for appeal, one in zip(appeals, letters, strict=True)]
        return 1 << numbers[appeals.index(max(appeals))]

    def _top_scorers(self, slot: int, candidates: WordSet) -> WordSet:
        """With no neighbour to think of, scores count even where they differ too little to cost."""
        words, scores = self.graph.lexicon_of[slot].words, self.costs.scores
        first = lowest(candidates)
        if words[first] not in scores:
            return 1 << first
        end = bisect_right(words, -scores[words[first]], lo=first, key=lambda word: -scores[word])
        return candidates & everything(end)

    def _room_left(self, position: Position, link: Link, letters: set[str]) -> dict[str, float]:
        """For each letter, the logarithm of how many words the crossing slot would still take."""
        other, column = link.others[0]
        theirs = position.candidates(other)
        tariff = self.costs.tariff_of[other]
        tiers = [(theirs & tariff.up_to(cost_at(grade)), worth) for grade, worth in _ROOM_BY_GRADE]
        room = {}
        for letter in letters:
            having = column.by_letter.get(letter, 0)
            count = sum([worth * (words & having).bit_count() for words, worth in tiers])
            room[letter] = log(count or _NO_ROOM)
        return room
