"""What goes into a file, whichever its format."""

from dataclasses import replace
from typing import NamedTuple

from solvers.crossword.formats.clued.extension import answer_letters, spelled_out
from solvers.crossword.formats.clued.word_note import with_words
from solvers.crossword.puzzle import Grid, Letters, Puzzle
from solvers.errors import PuzzleError


class Contents(NamedTuple):
    """Its letters have each rebus spelled out."""

    puzzle: Puzzle
    solution: Letters
    """Empty if there is none."""
    givens: Letters
    progress: Letters
    """The letters of a grid that is not finished."""
    clues: tuple[str, ...]
    notes: str


def contents_of(puzzle: Puzzle, grid: Grid | None) -> Contents:
    """A complete grid is the solution. Otherwise the puzzle's own answer is, if it has one."""
    letters = _letters(puzzle, grid) if grid else {}
    if len(letters) == len(puzzle.cells):
        words = puzzle.words or tuple(sorted(slot.pattern(letters) for slot in puzzle.slots))
        puzzle = replace(puzzle, words=words, answer=tuple(puzzle.draw(letters)), locked=False)
        letters = {}
    lists_words = puzzle.words and not (puzzle.clues and puzzle.answer)
    return Contents(
        puzzle,
        solution=spelled_out(puzzle, answer_letters(puzzle)),
        givens=spelled_out(puzzle, puzzle.givens),
        progress=spelled_out(puzzle, letters),
        clues=puzzle.clues or tuple(f"({slot.length})" for slot in puzzle.slots),
        notes=with_words(puzzle.notes, puzzle.words) if lists_words else puzzle.notes,
    )


def _letters(puzzle: Puzzle, grid: Grid) -> Letters:
    if [len(row) for row in grid] != [puzzle.columns] * puzzle.rows:
        raise PuzzleError(f"The grid is not {puzzle.columns} wide and {puzzle.rows} high.")
    return puzzle.read_entries({(row, col): grid[row][col] for row, col in puzzle.cells})
