"""The textbook method: put a word in the next slot, fill the rest, and rub it out if that fails.

The recursion is as deep as the puzzle has slots: one call for each word in the grid.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from solvers.crossword.puzzle import Cell, Fill, Letters, Puzzle, Slot, cell_name
from solvers.crossword.result import Snapshot
from solvers.search import Search

ORDERS = ("numbered", "longest_first")
MOST_REMEMBERED = 10_000_000  # characters; this keeps the memory in bounds


class Backtracker:
    def __init__(
        self,
        puzzle: Puzzle,
        letters: Letters,
        words: Mapping[int, Sequence[str]],
        unused: dict[str, int],
        order: str,
        remember: bool,
        is_enough: Callable[[Fill], bool],
        search: Search[Snapshot],
    ) -> None:
        self.puzzle = puzzle
        self.first_letters = letters  # the given ones, and the player's
        self.letters = dict(letters)  # those in the grid
        self.words = words  # for each length, in the order to try them
        self.unused = unused  # how many copies of each word are left
        self.order = list(range(len(puzzle.slots)))  # the slots' indices, in the order to fill them
        if order == "longest_first":
            self.order.sort(key=lambda index: -puzzle.slots[index].length)
        self.slots = [puzzle.slots[index] for index in self.order]
        self.depth_of = {index: depth for depth, index in enumerate(self.order)}
        self.remember = remember
        self.is_enough = is_enough  # is shown each solution, and says whether to stop
        self.placed: list[str] = []  # the word in the first slot, the second, and so on
        self.fullest: list[str] = []
        self.solutions = 0
        self.dead_ends = DeadEnds()
        self.search = search
        self.considering: tuple[int, str | None] = self.order[0], None
        search.snapshot = lambda: Snapshot(self.fill(self.placed), *self.considering)

    def solve(self, depth: int = 0) -> bool:
        """Fill the slots from this one on, in every way, until told to stop. True if stopped."""
        if depth == len(self.slots):
            self.solutions += 1
            self.search.succeeded("Solved: every slot is filled")
            return self.is_enough(self.fill(self.placed))
        slot = self.slots[depth]
        if self.is_known_dead_end(depth):
            return False
        solutions_before = self.solutions
        name = partial(self.name_if_unused, depth)
        for word in self.search.among(self.words[slot.length], name, "{.name}", slot):
            if self.unused[word] and self.fits(depth, word):
                written = self.write(slot, word)
                if self.solve(depth + 1):
                    return True
                self.rub_out(slot, written)
        is_remembered = self.remember and self.solutions == solutions_before
        if is_remembered:
            self.dead_ends.add(depth, self.situation())
        self.considering = self.order[depth], None
        self.search.failed(is_remembered)
        return False

    def fits(self, depth: int, word: str) -> bool:
        """Whether the word agrees with the letters that are in its slot already."""
        self.considering = self.order[depth], word
        slot = self.slots[depth]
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
        self.considering = self.order[len(self.placed)], word
        self.search.undid("Take back {} from {}", word, slot.name)

    def is_known_dead_end(self, depth: int) -> bool:
        failed = self.dead_ends.at.get(depth)
        if not failed or self.situation() not in failed:
            return False
        self.considering = self.order[depth], None
        name = self.slots[depth].name
        self.search.rejected("The slots from {} on have failed like this before", name, line="memo")
        return True

    def situation(self) -> str:
        """All that the rest of the search depends on: the words spent, and how the open slots read.

        "This word failed in this slot" would not do: it may yet fit among other neighbours.
        """
        open_slots = self.slots[len(self.placed) :]
        return " ".join(sorted(self.placed) + [slot.pattern(self.letters) for slot in open_slots])

    def fill(self, words: list[str]) -> Fill:
        return dict(zip(self.order, words, strict=False))

    def name_if_unused(self, depth: int, word: str) -> str:
        """For the trace, which may ask when deeper slots have taken words that this one had."""
        return word if self.unused[word] or word in self.placed[depth:] else ""

    def source_of(self, cell: Cell) -> str:
        """Where a letter in the grid came from, for the trace."""
        if cell in self.first_letters:
            whose = "the given" if cell in self.puzzle.givens else "your"
            return f"{whose} {self.letters[cell]} at {cell_name(cell)}"
        # Of the slots through the cell, the first to be filled wrote it.
        depth = min(self.depth_of[index] for index, _ in self.puzzle.slots_at[cell])
        return f"{self.placed[depth]} at {self.slots[depth].name}"


class DeadEnds:
    """For each slot, the situations there that led to no solution. When full it starts afresh."""

    def __init__(self) -> None:
        self.at: dict[int, set[str]] = {}
        self.characters = 0

    def add(self, depth: int, situation: str) -> None:
        if self.characters > MOST_REMEMBERED:
            self.at, self.characters = {}, 0
        self.at.setdefault(depth, set()).add(situation)
        self.characters += len(situation)
