"""The fixed part of a puzzle, laid out for speed: which words each slot takes, and who crosses."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.bitsets import everything
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.lexicon import Column, Lexicon, WordSet
from solvers.crossword.fast.problem import Problem
from solvers.crossword.puzzle import Cell, Letters
from solvers.limits import MEGABYTE

_MOST_REMEMBERED_BYTES = 40 * MEGABYTE
_BYTES_OF_AN_ENTRY = 120


class Link(NamedTuple):
    """A crossing, as one of its slots sees it."""

    crossing: int
    position: int
    shift: int
    """Where the position's letters lie in a `Spelling`."""
    column: Column
    others: tuple[tuple[int, Column], ...]
    """The other slots through the cell: one, unless slots overlap."""


class CrossingGraph:
    def __init__(self, problem: Problem, search: CrosswordSearch) -> None:
        problem.require_room()
        self.problem = problem
        self.slots = problem.puzzle.slots
        self.lengths = [slot.length for slot in self.slots]
        self.slots_of_length: dict[int, list[int]] = {length: [] for length in problem.words}
        for slot, length in enumerate(self.lengths):
            self.slots_of_length[length].append(slot)

        self.lexicons = self._lexicons(search)
        for length, cut in problem.cuts.items():
            self.lexicons[length].narrow(cut.end, cut.spared, cut.excluded)
        self.lexicon_of = [self.lexicons[length] for length in self.lengths]
        self.crossings: list[Cell] = []
        self.slots_through: list[list[int]] = []
        self.links: list[list[Link]] = [[] for _ in self.slots]
        for cell, places in problem.puzzle.slots_at.items():
            if len(places) > 1 and cell not in problem.letters:
                search.check_clock()
                self._link(cell, places)

    def _lexicons(self, search: CrosswordSearch) -> dict[int, Lexicon]:
        indexes = {}
        for length in self.problem.words:
            search.check_clock()
            indexes[length] = self.problem.index(length)
        letters = {letter for index in indexes.values() for column in index for letter in column}
        self.alphabet = {letter: 1 << bit for bit, letter in enumerate(sorted(letters))}
        self.all_letters = everything(len(letters))
        one_entry_each = sum(
            length * (len(words) // 8 + _BYTES_OF_AN_ENTRY)
            for length, words in self.problem.words.items()
        )
        room = _MOST_REMEMBERED_BYTES // one_entry_each
        return {
            length: Lexicon(
                words,
                [Column(by_letter, self.alphabet, room) for by_letter in indexes[length]],
                self.alphabet,
            )
            for length, words in self.problem.words.items()
        }

    def _link(self, cell: Cell, places: Sequence[tuple[int, int]]) -> None:
        crossing, width = len(self.crossings), len(self.alphabet)
        self.crossings.append(cell)
        self.slots_through.append([slot for slot, _ in places])
        ends = tuple([(slot, self.lexicon_of[slot].columns[at]) for slot, at in places])
        for end, (slot, position) in enumerate(places):
            others = ends[:end] + ends[end + 1 :]
            self.links[slot].append(
                Link(crossing, position, position * width, ends[end][1], others)
            )

    def matching(self, slot: int, known: Letters) -> WordSet:
        """The words that agree with the known letters."""
        lexicon = self.lexicon_of[slot]
        words = lexicon.on_offer
        if known:
            for cell, column in zip(self.slots[slot].cells, lexicon.columns, strict=True):
                if cell in known:
                    words &= column.by_letter.get(known[cell], 0)
        return words
