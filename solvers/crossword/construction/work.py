"""A grid that a constructor is filling."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from solvers.crossword.fast.problem import word_list_for
from solvers.crossword.puzzle import Fill, Letters, Puzzle, finished
from solvers.crossword.stems import stems
from solvers.wordlist import WordList


@dataclass(frozen=True)
class Construction:
    """The puzzle's given letters are in ink, and stay. Those in pencil may be changed."""

    puzzle: Puzzle
    pencil: Letters = field(default_factory=dict)
    word_list: WordList | None = field(default=None, repr=False)
    exclude: Collection[str] = ()
    """In upper case."""
    min_score: float | None = None

    @cached_property
    def words(self) -> WordList:
        """The list that is in use."""
        return word_list_for(self.puzzle, self.word_list)

    @cached_property
    def letters(self) -> Letters:
        return {**self.pencil, **self.puzzle.givens}

    @cached_property
    def entries(self) -> Fill:
        """The word in each slot that has all its letters."""
        return finished(self.puzzle, self.letters)

    def is_inked(self, slot: int) -> bool:
        return all(cell in self.puzzle.givens for cell in self.puzzle.slots[slot].cells)

    def repetition(self, word: str, slot: int) -> str:
        """If the word would repeat another entry here, words to follow it that say so."""
        others = (other for stem in stems(word) for other in self._slots_by_stem.get(stem, ()))
        if (twin := min((other for other in others if other != slot), default=None)) is None:
            return ""
        entry, name = self.entries[twin], self.puzzle.slots[twin].name
        return f"is at {name} too" if entry == word else f"shares a stem with {entry} at {name}"

    @cached_property
    def _slots_by_stem(self) -> dict[str, list[int]]:
        slots: dict[str, list[int]] = {}
        for slot, word in self.entries.items():
            for stem in stems(word):
                slots.setdefault(stem, []).append(slot)
        return slots


def part_of(puzzle: Puzzle, slots: Iterable[int], letters: Letters) -> Puzzle:
    """A puzzle of some slots alone, in which these letters are given."""
    kept = tuple(puzzle.slots[slot] for slot in slots)
    givens = {cell: letters[cell] for slot in kept for cell in slot.cells if cell in letters}
    return Puzzle(puzzle.rows, puzzle.columns, kept, givens)
