"""Laying out a list of words, as a job and as a command."""

from dataclasses import dataclass, replace

from app.puzzle_kind import Made
from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.paper import Paper
from app.reading import ReadingNote
from solvers import Observer, crossword
from solvers.text import tidy_title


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
        key = Answer.of(puzzle, puzzle.answer or ())
        result = {
            "status": "solved",
            "title": puzzle.title,
            "grid": puzzle.answer,
            "blank": puzzle.draw(puzzle.givens),
            "slots": _slots(key),
            "puzzle": crossword.to_json(puzzle),
        }
        return Made(result | ReadingNote.of(puzzle).model_dump(), _as_text(key))


def _slots(key: Answer) -> list[dict[str, object]]:
    puzzle = key.puzzle
    clues = puzzle.clues or [""] * len(puzzle.slots)
    return [
        {
            "number": slot.number,
            "across": slot.across,
            "start": slot.cells[0],
            "word": slot.pattern(key.letters),
            "clue": clue,
        }
        for slot, clue in zip(puzzle.slots, clues, strict=True)
    ]


def _as_text(key: Answer) -> str:
    """The sheet, and then its key."""
    puzzle = key.puzzle
    paper = Paper(key, has_clues=bool(puzzle.clues))
    words = "\n".join(f"{heading}: {', '.join(words)}" for heading, words in paper.words.items())
    sheet = [puzzle.title, crossword.grid_text(puzzle), *_clue_lines(paper), words, puzzle.notes]
    return "\n\n".join([*filter(None, sheet), "Answer key\n" + crossword.to_text(key.grid)])


def _clue_lines(paper: Paper) -> list[str]:
    """A grid of text has no room for numbers, so each clue says where its word starts."""
    return [
        heading
        + "".join(
            f"\n{slot.number}. (row {slot.cells[0][0] + 1}, column {slot.cells[0][1] + 1}) {text}"
            for _, slot, text, _ in clues
        )
        for heading, clues in paper.clues.items()
    ]
