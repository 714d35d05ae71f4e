"""A filled grid that a user chose, to show, download, play or edit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from app.puzzles.crossword.drawing import Sheet
from app.puzzles.crossword.entries import entries_from, grid_as_text
from solvers import PuzzleError, crossword
from solvers.crossword import EMPTY, Cell, Puzzle


@dataclass(frozen=True)
class Answer:
    puzzle: Puzzle
    text: str
    """As links have it. It may be partial, or empty for the blank puzzle."""

    @classmethod
    def of(cls, puzzle: Puzzle, grid: Sequence[str]) -> "Answer":
        return cls(puzzle, grid_as_text(grid))

    @cached_property
    def letters(self) -> dict[Cell, str]:
        return {**entries_from(self.puzzle, self.text), **self.puzzle.givens}

    @property
    def grid(self) -> list[str]:
        return self.puzzle.draw(self.letters)

    @cached_property
    def fill(self) -> dict[int, str]:
        """The word in each slot that has all its letters."""
        patterns = enumerate(slot.pattern(self.letters) for slot in self.puzzle.slots)
        return {index: word for index, word in patterns if EMPTY not in word}

    @property
    def is_whole(self) -> bool:
        return len(self.fill) == len(self.puzzle.slots)

    @property
    def has_bars(self) -> bool:
        """The editor cannot draw them."""
        return bool(Sheet.of(self.puzzle).bars)

    @cached_property
    def left_over(self) -> list[str]:
        return list((Counter(self.puzzle.words) - Counter(self.fill.values())).elements())

    @property
    def label(self) -> str:
        """What it may be called. A link can hold any letters, so they are judged again."""
        if not self.text:
            return "blank"
        if not self.is_whole:
            return "unfinished"
        is_solution = self.puzzle.words and crossword.review(self.puzzle, self.letters).won
        return "solved" if is_solution else "filled"

    def as_puzzle(self) -> Puzzle:
        """The fill-in whose words are those of this grid."""
        if not self.is_whole:
            raise PuzzleError("Only a grid that is wholly filled can be played.")
        words = sorted(self.fill.values())  # the order of the slots would give it away
        puzzle = replace(self.puzzle, words=tuple(words), clues=(), answer=None)
        return replace(puzzle, dictionary=(), scores={}, notices=puzzle.rebus_key)
