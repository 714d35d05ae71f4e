"""The fills that break the fewest rules, for a list with several slips in it.

A beam search takes the slots in one order. Each gets an unused word that fits, or at a cost one
that is a letter out, or at a higher cost none. A wrong turn soon costs more than a slip does.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import islice
from math import log
from typing import NamedTuple

from solvers.bitsets import members
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.puzzle import Fill

_COST_OF_A_CLASH = 2
_COST_OF_A_GAP = 3
_FIRST_WIDTH = 30
_WIDENING = 4
_MOST_FILLS = 20
_WORTH_OF_A_LETTER = 2
"""A known letter leaves about one word in e² for a slot."""


class _Draft(NamedTuple):
    cost: int
    words: tuple[str, ...]
    """For the slots so far, in the beam's order; empty for a gap."""
    unused: dict[int, WordSet]


class _Choice(NamedTuple):
    draft: _Draft
    words: WordSet | None
    """None to leave a gap."""


def close_fills(graph: CrossingGraph, search: CrosswordSearch, most_gaps: int) -> Iterator[Fill]:
    """The best few fills of each beam, until a wider one does no better. They may hold clashes."""
    beam, width, has_found_one = _Beam(graph, search), _FIRST_WIDTH, False
    most_cost = most_gaps * _COST_OF_A_GAP
    while True:
        drafts, was_exhaustive = beam.run(width, most_cost)
        for draft in drafts[:_MOST_FILLS]:
            if draft.cost < drafts[0].cost + _COST_OF_A_CLASH:
                yield {at: word for at, word in zip(beam.order, draft.words, strict=True) if word}
        if was_exhaustive or (has_found_one and not drafts):
            return
        if drafts:
            has_found_one, most_cost = True, drafts[0].cost - 1
        width *= _WIDENING


class _Beam:
    def __init__(self, graph: CrossingGraph, search: CrosswordSearch) -> None:
        self.graph, self.search = graph, search
        self.order = _best_known_first(graph)
        self.turn_of = {slot: turn for turn, slot in enumerate(self.order)}

    def run(self, width: int, most_cost: int) -> tuple[list[_Draft], bool]:
        """The whole drafts, the cheapest first, and whether the beam had room for every draft."""
        unused = {length: lexicon.on_offer for length, lexicon in self.graph.lexicons.items()}
        drafts, was_exhaustive = [_Draft(0, (), unused)], True
        for slot in self.order:
            choices = self._choices(slot, drafts)
            children = (
                child
                for cost in sorted(choices)
                if cost <= most_cost
                for choice in choices[cost]
                for child in self._extended(choice, slot, cost)
            )
            drafts = list(islice(children, width))
            was_exhaustive &= len(drafts) < width
            if not drafts:
                break
        return drafts, was_exhaustive

    def _choices(self, slot: int, drafts: Sequence[_Draft]) -> dict[int, list[_Choice]]:
        """The ways to go on, by what they would cost in all."""
        graph, turn_of = self.graph, self.turn_of
        puzzle, letters = graph.problem.puzzle, graph.problem.letters
        given, crossed = [], []
        cells, columns = graph.slots[slot].cells, graph.lexicon_of[slot].columns
        for cell, column in zip(cells, columns, strict=True):
            turn, position = min((turn_of[other], at) for other, at in puzzle.slots_at[cell])
            if cell in letters:
                given.append(column.by_letter.get(letters[cell], 0))
            elif turn < turn_of[slot]:
                crossed.append((column.by_letter, turn, position))

        choices = defaultdict(list)
        for draft in drafts:
            self.search.check_clock()
            fitting, one_out = draft.unused[len(cells)], 0
            agreeing = [
                by_letter.get(word[position], 0)
                for by_letter, turn, position in crossed
                if (word := draft.words[turn])
            ]
            for words in given + agreeing:
                fitting, one_out = fitting & words, one_out & words | fitting & ~words
            if fitting:
                choices[draft.cost].append(_Choice(draft, fitting))
            if one_out:
                choices[draft.cost + _COST_OF_A_CLASH].append(_Choice(draft, one_out))
            choices[draft.cost + _COST_OF_A_GAP].append(_Choice(draft, None))
        return choices

    def _extended(self, choice: _Choice, slot: int, cost: int) -> Iterator[_Draft]:
        (_, placed, unused), words = choice
        if words is None:
            yield _Draft(cost, (*placed, ""), unused)
            return
        listed, repeats = self.graph.lexicon_of[slot].words, self.graph.problem.repeats
        for number in members(words):
            word = listed[number]
            is_last_copy = word not in repeats or placed.count(word) + 1 == repeats[word]
            left = unused[len(word)] ^ is_last_copy << number
            yield _Draft(cost, (*placed, word), unused | {len(word): left})


def _best_known_first(graph: CrossingGraph) -> list[int]:
    """Each slot in turn is the one that the slots before it leave the fewest words for."""
    letters = graph.problem.letters
    doubts = [
        log(len(lexicon.words) + 1) - _WORTH_OF_A_LETTER * len(letters.keys() & slot.cells)
        for slot, lexicon in zip(graph.slots, graph.lexicon_of, strict=True)
    ]
    queue = [(doubt, slot) for slot, doubt in enumerate(doubts)]
    heapify(queue)
    order: dict[int, None] = {}
    while queue:
        _, slot = heappop(queue)
        if slot not in order:
            order[slot] = None
            for other in (other for link in graph.links[slot] for other, _ in link.others):
                doubts[other] -= _WORTH_OF_A_LETTER
                heappush(queue, (doubts[other], other))
    return list(order)
