"""The fewest letters to give away so that a fill-in has one solution.

The starters must hit every rival solution: include a cell in which it differs from the answer.
So take the fewest cells that hit the rivals known so far, and ask the solver for one more.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, islice

from solvers.bitsets import Bitset, picked
from solvers.crossword import fast
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.problem import problem_for
from solvers.crossword.puzzle import Fill, Letters, Puzzle
from solvers.crossword.worksheet.hitting_set import fewest_hitting

_EFFORT_FOR_THE_FEWEST = 60_000
_EFFORT_FOR_A_PROOF = 15_000
_RIVALS_AT_A_TIME = 8


class Starters:
    """Sets of cells are bitsets over `puzzle.cells`."""

    def __init__(self, puzzle: Puzzle, answer: Letters, search: CrosswordSearch) -> None:
        self._puzzle, self._answer, self._search = puzzle, answer, search
        self._bit = {cell: 1 << index for index, cell in enumerate(puzzle.cells)}
        self._fill = {index: slot.pattern(answer) for index, slot in enumerate(puzzle.slots)}
        self._clued = self._cells_of(index for index, clue in enumerate(puzzle.clues) if clue)
        self.proved_fewest = True

    def find(self) -> Letters:
        search, rivals, starters = self._search, self._swaps(), 0
        enough = search.effort + _EFFORT_FOR_THE_FEWEST
        while search.effort < enough:
            starters, self.proved_fewest = fewest_hitting(rivals, search)
            more = self._rivals(starters)
            if more == []:
                return self._letters(starters)
            if more is None:
                break
            rivals += more
        self.proved_fewest = False
        return self._letters(self._added_to(starters))

    def _added_to(self, starters: Bitset) -> Bitset:
        """Add starters, taking none back, until the solver can prove that they are enough."""
        while (rivals := self._rivals(starters)) != []:
            starters |= fewest_hitting(rivals, self._search)[0] if rivals else self._help(starters)
        return starters

    def _help(self, starters: Bitset) -> Bitset:
        """For a proof that takes too long: crossings spread evenly, and more of them each time."""
        known = starters | self._clued
        unknown = [cell for cell, bit in self._bit.items() if not bit & known]
        cells = [cell for cell in unknown if len(self._puzzle.slots_at[cell]) > 1] or unknown
        step = max(1, len(cells) // (4 + starters.bit_count() // 2))
        return sum(self._bit[cell] for cell in cells[step // 2 :: step])

    def _rivals(self, starters: Bitset) -> list[Bitset] | None:
        """How some other solutions differ: [] if there are none, None if the solver cannot tell."""
        puzzle = replace(self._puzzle, givens=self._letters(starters | self._clued))
        rivals = []
        with self._search.allowing(_EFFORT_FOR_A_PROOF):
            fills = map(fill_of, fast.solutions(problem_for(puzzle), self._search))
            others = (fill for fill in fills if fill != self._fill)
            for fill in islice(others, _RIVALS_AT_A_TIME):
                rivals += self._differences(fill)
            return rivals
        return rivals or None

    def _differences(self, fill: Fill) -> list[Bitset]:
        """A rival is often several changes, each a rival alone. Apart, they say much more."""
        slots, home = self._puzzle.slots, {word: index for index, word in self._fill.items()}
        changes: list[Bitset] = []
        moved = {index: word for index, word in fill.items() if word != self._fill[index]}
        changed = {index: self._changed(index, word) for index, word in moved.items()}
        while moved:
            group, cells = [next(iter(moved))], 0
            for index in group:
                if index in moved:
                    group.append(home[moved.pop(index)])
                    cells |= changed[index]
                    for cell in slots[index].cells:
                        if self._bit[cell] & changed[index]:
                            group += [other for other, _ in self._puzzle.slots_at[cell]]
            changes.append(cells)
        return changes

    def _swaps(self) -> list[Bitset]:
        """The commonest rivals need no solver: two words that can change places."""
        crossings = sum(bit for cell, bit in self._bit.items() if self._puzzle.slots_at[cell][1:])
        swaps = (
            self._changed(one, other_word) | self._changed(other, word)
            for (one, word), (other, other_word) in combinations(self._fill.items(), 2)
            if len(word) == len(other_word)
        )
        return [cells for cells in swaps if not cells & (crossings | self._clued)]

    def _changed(self, slot: int, word: str) -> Bitset:
        letters = zip(self._puzzle.slots[slot].cells, word, strict=True)
        return sum(self._bit[cell] for cell, letter in letters if letter != self._answer[cell])

    def _cells_of(self, slots: Iterable[int]) -> Bitset:
        cells = {cell for index in slots for cell in self._puzzle.slots[index].cells}
        return sum(self._bit[cell] for cell in cells)

    def _letters(self, cells: Bitset) -> Letters:
        return {cell: self._answer[cell] for cell in picked(self._puzzle.cells, cells)}
