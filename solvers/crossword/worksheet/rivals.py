"""A fill-in's other solutions, each as the cells in which it differs from the answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice

from solvers.bitsets import Bitset, picked
from solvers.crossword import fast
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.problem import problem_for
from solvers.crossword.puzzle import Fill, Letters, Puzzle


class Rivals:
    """Sets of cells are bitsets over `puzzle.cells`. A word that has a clue counts as given."""

    def __init__(self, puzzle: Puzzle, answer: Letters, search: CrosswordSearch) -> None:
        self._puzzle, self._answer, self._search = puzzle, answer, search
        self._bit = {cell: 1 << index for index, cell in enumerate(puzzle.cells)}
        self._fill = {index: slot.pattern(answer) for index, slot in enumerate(puzzle.slots)}
        clued = (slot for slot, clue in zip(puzzle.slots, puzzle.clues, strict=False) if clue)
        self.clued = sum({self._bit[cell] for slot in clued for cell in slot.cells})
        self.known = self._swaps()

    def letters(self, cells: Bitset) -> Letters:
        return {cell: self._answer[cell] for cell in picked(self._puzzle.cells, cells)}

    def unhit(self, starters: Bitset) -> list[Bitset]:
        return [rival for rival in self.known if not rival & starters]

    def are_ruled_out(self, starters: Bitset, effort: int, wanted: int = 1) -> bool:
        """Whether the solver proves so within this effort. The rivals it finds become known."""
        if self.unhit(starters):
            return False
        puzzle = replace(self._puzzle, givens=self.letters(starters | self.clued))
        with self._search.allowing(effort):
            fills = map(fill_of, fast.solutions(problem_for(puzzle), self._search))
            for fill in islice((fill for fill in fills if fill != self._fill), wanted):
                self.known += self._changes(fill)
            return not self.unhit(starters)
        return False

    def _changes(self, fill: Fill) -> Iterator[Bitset]:
        """A rival is often several changes, each a rival alone. Apart, they say much more."""
        home = {word: slot for slot, word in self._fill.items()}
        moved = {slot: word for slot, word in fill.items() if word != self._fill[slot]}
        while moved:
            tied, change = [next(iter(moved))], 0
            for slot in tied:
                if word := moved.pop(slot, None):
                    change |= (changed := self._changed(slot, word))
                    crossed = map(self._puzzle.slots_at.__getitem__, self.letters(changed))
                    tied += [home[word], *(other for through in crossed for other, _ in through)]
            yield change

    def _swaps(self) -> list[Bitset]:
        """The commonest rivals need no solver: two words that can change places."""
        crossings = sum(bit for cell, bit in self._bit.items() if self._puzzle.slots_at[cell][1:])
        swaps = (
            self._changed(slot, other_word) | self._changed(other, word)
            for (slot, word), (other, other_word) in combinations(self._fill.items(), 2)
            if len(word) == len(other_word)
        )
        return [cells for cells in swaps if not cells & (crossings | self.clued)]

    def _changed(self, slot: int, word: str) -> Bitset:
        letters = zip(self._puzzle.slots[slot].cells, word, strict=True)
        return sum(self._bit[cell] for cell, letter in letters if letter != self._answer[cell])
