"""Which slot to guess at, and which word to try there. Both choices learn from failure."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import inf, log
from random import Random

from solvers.bitsets import members
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph, Link
from solvers.crossword.fast.crowding import crowding
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.result import Placement

_NOTHING_TO_CROSS = 0.1
"""The weight of a slot whose crossings are all decided: it can wait."""
_CROWDING_POWER = 40
"""So steep that crowding comes first, and the other measures mostly break its ties."""

_WORDS_WEIGHED = 2000
# A word's score is in natural logarithms: one point is worth 2.7 times the room for a neighbour.
_AWKWARDNESS_WORTH = 0.5
_NOISE_AMONG_SPARE_WORDS = 1.5


class SlotChooser:
    """Guesses where few words fit and where the search has often failed (dom/wdeg)."""

    def __init__(self, graph: CrossingGraph, search: CrosswordSearch) -> None:
        self.graph = graph
        self.search = search
        self._crossings_of = [[link.crossing for link in links] for links in graph.links]
        self._weights = [1.0] * len(graph.crossings)
        self._urgency = [1.0] * len(graph.slots)
        self._knows_crowding = False
        self._ceilings = [len(links) + _NOTHING_TO_CROSS for links in graph.links]
        """The most that each slot can weigh, which spares adding up most of them."""

    def choose(self, position: Position) -> int | None:
        """The open slot with the fewest words for the weight of its undecided crossings."""
        letters, weights = position.letters, self._weights
        best, least = None, inf
        for slot, (size, ceiling) in enumerate(zip(position.sizes, self._ceilings, strict=True)):
            if size and size < least * ceiling:
                weight = _NOTHING_TO_CROSS
                for crossing in self._crossings_of[slot]:
                    if letters[crossing].bit_count() > 1:
                        weight += weights[crossing]
                weight *= self._urgency[slot]
                if size < least * weight:
                    best, least = slot, size / weight
        return best

    def learn(self, dead_end: DeadEnd) -> None:
        if dead_end.crossing is not None:
            self._add_weight(dead_end.crossing, 1)
        elif dead_end.slot is not None:
            for crossing in (crossings := self._crossings_of[dead_end.slot]):
                self._add_weight(crossing, 1 / len(crossings))

    def _add_weight(self, crossing: int, share: float) -> None:
        self._weights[crossing] += share
        for slot in self.graph.slots_through[crossing]:
            self._ceilings[slot] += share * self._urgency[slot]

    def restart(self) -> None:
        """A puzzle hard enough to restart has its crowded parts filled first from then on."""
        if self._knows_crowding:
            return
        self._knows_crowding = True
        for slot, load in enumerate(crowding(self.graph, self.search)):
            self._urgency[slot] = max(load, 1) ** _CROWDING_POWER
            self._ceilings[slot] *= self._urgency[slot]


class WordChooser:
    """Prefers words that leave room for their neighbours."""

    def __init__(self, graph: CrossingGraph) -> None:
        self.graph = graph
        self._awkwardness: Counter[str] = Counter()

    @cached_property
    def random(self) -> Random:
        return Random(str(self.graph.problem.seed))  # as text, so that -1 differs from 1

    def choose(self, position: Position, slot: int) -> WordSet:
        lexicon = self.graph.lexicon_of[slot]
        numbers = self.sample(position.candidates(slot), _WORDS_WEIGHED)
        if not numbers:
            raise DeadEnd(slot)
        words = [lexicon.words[number] for number in numbers]
        noise = self.random.random
        if self.graph.problem.word_list is None:
            scores = [_AWKWARDNESS_WORTH * (noise() + self._awkwardness[word]) for word in words]
        else:
            scores = [_NOISE_AMONG_SPARE_WORDS * noise() for _ in words]
        for link in self._links_to_favour(position, slot):
            letters = [word[link.position] for word in words]
            room = _room_left(position, link, set(letters))
            scores = [score + room[letter] for score, letter in zip(scores, letters, strict=True)]
        return 1 << numbers[scores.index(max(scores))]

    def restart(self, fullest: Sequence[Placement]) -> None:
        """The words that the last run could not place are tried earlier in the next."""
        placed = {placement.word for placement in fullest}
        for length in self.graph.problem.exact_lengths:
            self._awkwardness.update(set(self.graph.lexicons[length].words) - placed)

    def sample(self, words: WordSet, most: int) -> list[int]:
        numbers = list(members(words))
        return self.random.sample(numbers, most) if len(numbers) > most else numbers

    def _links_to_favour(self, position: Position, slot: int) -> list[Link]:
        links, undecided = self.graph.links, position.undecided_links(slot)
        if self.graph.lengths[slot] not in position.exact_lengths:
            return undecided
        # With no word to spare, taking the easy ones would leave all the hard ones for last.
        # Only the slots that hang by this one crossing are helped, since they get the leftovers.
        return [link for link in undecided if len(links[link.others[0][0]]) == 1]


def _room_left(position: Position, link: Link, letters: set[str]) -> dict[str, float]:
    """For each letter, the logarithm of how many words the crossing slot would still take."""
    other, column = link.others[0]
    theirs = position.candidates(other)
    return {
        letter: log((theirs & column.by_letter.get(letter, 0)).bit_count() + 0.001)
        for letter in letters
    }
