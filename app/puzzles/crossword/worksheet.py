"""Laying out a list of words, as a job and as a command."""

from dataclasses import dataclass, replace

from app.puzzle_kind import Made
from app.puzzles.crossword.clues import clue_lists
from app.puzzles.crossword.drawing import words_by_length
from app.reading import ReadingNote
from solvers import Observer, crossword
from solvers.crossword import Puzzle
from solvers.text import counted, tidy_title


@dataclass(frozen=True)
class WorksheetMaker:
    seed: int
    title: str
    reading: str | None

    def check(self, data: str | bytes) -> None:
        crossword.read_word_list(data, reading=self.reading)

    def make(self, data: str | bytes, observer: Observer | None) -> Made:
        puzzle = crossword.lay_out(data, self.seed, reading=self.reading, observer=observer)
        puzzle = replace(puzzle, title=tidy_title(self.title) or puzzle.title)
        result = {
            "status": "solved",
            "title": puzzle.title,
            "grid": puzzle.answer,
            "blank": puzzle.draw(puzzle.givens),
            "slots": _slots(puzzle),
            "puzzle": crossword.to_json(puzzle),
        }
        return Made(result | ReadingNote.of(puzzle).model_dump(), _as_text(puzzle))


def _slots(puzzle: Puzzle) -> list[dict[str, object]]:
    rows = puzzle.answer or ()
    clues = puzzle.clues or [""] * len(puzzle.slots)
    return [
        {
            "number": slot.number,
            "across": slot.across,
            "start": slot.cells[0],
            "word": "".join(rows[row][column] for row, column in slot.cells),
            "clue": clue,
        }
        for slot, clue in zip(puzzle.slots, clues, strict=True)
    ]


def _as_text(puzzle: Puzzle) -> str:
    """The sheet, and then its key."""
    key = "Answer key\n" + crossword.to_text(puzzle.answer or ())
    lists = _clue_lines(puzzle) if puzzle.clues else [_word_lines(puzzle)]
    parts = [puzzle.title, crossword.grid_text(puzzle), *lists, puzzle.notes, key]
    return "\n\n".join(filter(None, parts))


def _clue_lines(puzzle: Puzzle) -> list[str]:
    """A grid of text has no room for numbers, so each clue says where its word starts."""
    return [
        heading
        + "".join(
            f"\n{slot.number}. (row {slot.cells[0][0] + 1}, column {slot.cells[0][1] + 1}) {text}"
            for _, slot, text, _ in clues
        )
        for heading, clues in clue_lists(puzzle).items()
    ]


def _word_lines(puzzle: Puzzle) -> str:
    return "\n".join(
        f"{counted(length, 'digit' if words[0][1].isdigit() else 'letter')}: "
        + ", ".join(puzzle.spellings.get(word, word) for _, word in words)
        for length, words in words_by_length(puzzle).items()
    )
