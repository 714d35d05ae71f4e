"""The textbook method: put a word in the next slot, fill the rest, and rub it out if that fails.

The recursion is as deep as the puzzle has slots: one call for each word in the grid.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from solvers.crossword.puzzle import Cell, Letters, Puzzle, Slot, cell_name
from solvers.crossword.result import Snapshot
from solvers.search import Search

MOST_REMEMBERED = 10_000_000  # characters; this keeps the memory in bounds


class Backtracker:
    def __init__(
        self,
        puzzle: Puzzle,
        letters: Letters,
        words: Mapping[int, Sequence[str]],
        unused: Counter[str],
        is_enough: Callable[[list[str]], bool],
        search: Search[Snapshot],
    ) -> None:
        self.puzzle = puzzle
        self.first_letters = letters  # the given ones, and the player's
        self.letters = dict(letters)  # those in the grid
        self.words = words  # for each length, in the order to try them
        self.unused = unused  # how many copies of each word are left
        self.is_enough = is_enough  # is shown each solution, and says whether to stop
        self.placed: list[str] = []  # the word in the first slot, the second, and so on
        self.fullest: list[str] = []
        self.solutions = 0
        self.dead_ends = DeadEnds()
        self.search = search
        self.considering: tuple[int, str | None] = 0, None
        search.snapshot = lambda: Snapshot(dict(enumerate(self.placed)), *self.considering)

    def solve(self, index: int = 0) -> bool:
        """Fill the slots from this one on, in every way, until told to stop. True if stopped."""
        if index == len(self.puzzle.slots):
            self.solutions += 1
            return self.is_enough(self.placed)
        slot = self.puzzle.slots[index]
        if self.is_known_dead_end(index):
            return False
        solutions_before = self.solutions
        for word in self.words[slot.length]:
            if self.unused[word] and self.fits(index, word):
                written = self.write(slot, word)
                if self.solve(index + 1):
                    return True
                self.rub_out(slot, written)
        if self.solutions == solutions_before:
            self.dead_ends.add(index, self.situation())
        return False

    def fits(self, index: int, word: str) -> bool:
        """Whether the word agrees with the letters that are in its slot already."""
        self.considering = index, word
        slot = self.puzzle.slots[index]
        for cell, letter in zip(slot.cells, word, strict=True):
            if self.letters.get(cell, letter) != letter:
                source = self.source_of(cell) if self.search.tracing else ""
                self.search.rejected("{} at {.name} clashes with {}", word, slot, source)
                return False
        return True

    def write(self, slot: Slot, word: str) -> list[Cell]:
        """Returns the cells that were empty."""
        empty_cells = [cell for cell in slot.cells if cell not in self.letters]
        self.letters.update(zip(slot.cells, word, strict=True))
        self.unused[word] -= 1
        self.placed.append(word)
        if len(self.placed) > len(self.fullest):
            self.fullest = self.placed.copy()
        self.search.tried("Try {} at {}", word, slot.name)
        return empty_cells

    def rub_out(self, slot: Slot, cells: list[Cell]) -> None:
        """Take back the latest word, leaving the letters that were there before it."""
        word = self.placed.pop()
        self.unused[word] += 1
        for cell in cells:
            del self.letters[cell]
        self.considering = len(self.placed), word
        self.search.undid("Take back {} from {}", word, slot.name)

    def is_known_dead_end(self, index: int) -> bool:
        failed = self.dead_ends.at.get(index)
        if not failed or self.situation() not in failed:
            return False
        self.considering = index, None
        name = self.puzzle.slots[index].name
        self.search.rejected("The slots from {} on have failed like this before", name)
        return True

    def situation(self) -> str:
        """All that the rest of the search depends on: the words spent, and how the open slots read.

        "This word failed in this slot" would not do: it may yet fit among other neighbours.
        """
        open_slots = self.puzzle.slots[len(self.placed) :]
        return " ".join(sorted(self.placed) + [slot.pattern(self.letters) for slot in open_slots])

    def source_of(self, cell: Cell) -> str:
        """Where a letter in the grid came from, for the trace."""
        if cell in self.first_letters:
            whose = "the given" if cell in self.puzzle.givens else "your"
            return f"{whose} {self.letters[cell]} at {cell_name(cell)}"
        index, _ = self.puzzle.slots_at[cell][0]  # slots are filled in order, so the first wrote it
        return f"{self.placed[index]} at {self.puzzle.slots[index].name}"


class DeadEnds:
    """For each slot, the situations there that led to no solution. When full it starts afresh."""

    def __init__(self) -> None:
        self.at: dict[int, set[str]] = {}
        self.characters = 0

    def add(self, index: int, situation: str) -> None:
        if self.characters > MOST_REMEMBERED:
            self.at, self.characters = {}, 0
        self.at.setdefault(index, set()).add(situation)
        self.characters += len(situation)
