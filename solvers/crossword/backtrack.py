"""Textbook backtracking: take the slots in order, and try each unused word in turn.

A word that clashes with a letter already in the grid is rejected. When a slot has no word
left to try, the search takes back the word before it and carries on from there.

Each slot being filled has a generator, `choices`, which remembers how far through the words
it has got. They sit on a list rather than on Python's call stack, so a puzzle of any size
stays clear of the recursion limit.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.problem import Problem
from solvers.crossword.puzzle import Cell, Slot
from solvers.crossword.result import Placement, Snapshot

MEMO_CHARACTERS = 10_000_000


class Backtracker:
    def __init__(self, problem: Problem, search: CrosswordSearch) -> None:
        self.problem = problem
        self.search = search
        self.slots = problem.puzzle.slots
        self.letters = dict(problem.letters)
        self.placed: list[Placement] = []
        self.uses: Counter[str] = Counter()
        self.solutions_found = 0
        self.dead_ends = DeadEnds()
        self.considering: tuple[int, str | None] = 0, None
        search.snapshot = self.snapshot

    def solutions(self) -> Iterator[list[Placement]]:
        """Every solution, one after another."""
        stack = [self.choices(0)]
        while stack:
            if next(stack[-1], None) is None:
                stack.pop()
            elif len(self.placed) < len(self.slots):
                stack.append(self.choices(len(self.placed)))
            else:
                self.solutions_found += 1
                yield list(self.placed)

    def choices(self, index: int) -> Iterator[str]:
        """Put each word that fits into one slot, pausing while it is there."""
        slot = self.slots[index]
        if self.dead_ends.any_at(index) and self.dead_ends.holds(index, self.situation()):
            self.considering = index, None
            self.search.rejected("The slots from {} on have failed like this before", slot.name)
            return
        solutions_before = self.solutions_found
        empty_cells = [cell for cell in slot.cells if cell not in self.letters]
        only_one_fits = self.only_one_word_fits(slot)

        for word in self.unused_words(slot):
            self.considering = index, word
            if clash := self.clash(slot, word):
                self.search.rejected("{} clashes {}", word, self.where(clash))
                continue
            self.write(Placement(index, word, forced=only_one_fits))
            self.search.tried("Try {} at {}", word, slot.name)
            yield word
            self.erase(empty_cells)
            self.considering = index, word
            self.search.undid("Take back {} from {}", word, slot.name)

        if self.solutions_found == solutions_before:
            self.dead_ends.add(index, self.situation())

    def unused_words(self, slot: Slot) -> Iterator[str]:
        """In the order of the list; a seed starts an autofill somewhere else in it."""
        words = self.problem.words[slot.length]
        start = (
            Random(self.problem.seed).randrange(len(words)) if self.problem.seed and words else 0
        )
        for step in range(len(words)):
            word = words[(start + step) % len(words)]
            if self.uses[word] < self.problem.repeats.get(word, 1):
                yield word

    def clash(self, slot: Slot, word: str) -> Cell | None:
        """The first cell that already holds a different letter."""
        for cell, letter in zip(slot.cells, word, strict=True):
            if self.letters.get(cell, letter) != letter:
                return cell
        return None

    def write(self, placement: Placement) -> None:
        self.letters.update(zip(self.slots[placement.slot].cells, placement.word, strict=True))
        self.uses[placement.word] += 1
        self.placed.append(placement)
        self.search.reached(self.placed)

    def erase(self, cells: list[Cell]) -> None:
        """Take back the latest word, leaving the letters that were there before it."""
        self.uses[self.placed.pop().word] -= 1
        for cell in cells:
            del self.letters[cell]

    def situation(self) -> str:
        """All that the rest of the search depends on, which is what makes the memo sound.

        That is which words are spent, though not where, and how the open slots read. "This
        word failed in this slot" would not do: it may yet fit among other neighbours.
        """
        spent = sorted(placement.word for placement in self.placed)
        patterns = [slot.pattern(self.letters) for slot in self.slots[len(self.placed) :]]
        return " ".join(spent + patterns)

    # The rest only describes the search to whoever is watching.

    def only_one_word_fits(self, slot: Slot) -> bool:
        fitting = 0
        for word in self.unused_words(slot):
            self.search.check_clock()
            fitting += self.clash(slot, word) is None
            if fitting > 1:
                break
        return fitting == 1

    def where(self, clash: Cell) -> str:
        if clash in self.problem.letters:
            return "with a given letter"
        first_slot, _ = self.problem.puzzle.slots_at[clash][0]
        return f"at {self.slots[first_slot].name}"

    def snapshot(self) -> Snapshot:
        return Snapshot({slot: word for slot, word, _ in self.placed}, *self.considering)


class DeadEnds:
    """The memo: situations that led to no solution. When full it starts afresh."""

    def __init__(self) -> None:
        self._by_slot: dict[int, set[str]] = {}
        self._characters = 0

    def any_at(self, index: int) -> bool:
        return index in self._by_slot

    def holds(self, index: int, situation: str) -> bool:
        return situation in self._by_slot[index]

    def add(self, index: int, situation: str) -> None:
        if self._characters > MEMO_CHARACTERS:
            self._by_slot, self._characters = {}, 0
        self._by_slot.setdefault(index, set()).add(situation)
        self._characters += len(situation)
