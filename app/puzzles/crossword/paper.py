"""What goes on a printed page."""

from dataclasses import dataclass
from functools import cached_property

from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.clues import Clue, clue_lists
from app.puzzles.crossword.drawing import Sheet, words_by_length
from solvers.crossword import Cell, Puzzle


@dataclass(frozen=True)
class Paper:
    answer: Answer
    has_clues: bool
    """If not, it lists the words."""
    is_key: bool = False

    @property
    def puzzle(self) -> Puzzle:
        return self.answer.puzzle

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet.of(self.puzzle)

    @property
    def is_worksheet(self) -> bool:
        return self.sheet.is_loose

    @property
    def untitled(self) -> str:
        if self.has_clues:
            return "Crossword"
        return "Criss-cross" if self.is_worksheet else "Fill-in crossword"

    @property
    def letters(self) -> dict[Cell, str]:
        rebuses = self.puzzle.rebuses if self.has_clues else {}
        return {cell: rebuses.get(mark, mark) for cell, mark in self.answer.letters.items()}

    @property
    def clues(self) -> dict[str, list[Clue]]:
        return clue_lists(self.puzzle) if self.has_clues else {}

    @property
    def words(self) -> dict[str, list[str]]:
        """By length, each as it is written."""
        spellings, groups = self.puzzle.spellings, words_by_length(self.puzzle)
        return {
            heading: [spellings.get(word, word) for _, word in words]
            for heading, words in ({} if self.has_clues else groups).items()
        }
