"""What a crossword page shows, read from its link; and the link to a puzzle."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from fastapi import Depends

from app.errors import Refusal
from app.puzzles.crossword.drawing import Sheet, words_by_length
from app.puzzles.crossword.kind import KIND, PageOptions
from app.storage.library import Library
from app.web.notes import LinkedNotes, Notes, PageNote
from app.web.services import AppServices, Services
from solvers import crossword
from solvers.crossword import EXAMPLES, Puzzle
from solvers.errors import require_choice

_parsed = lru_cache(maxsize=8)(crossword.parse)  # a player's every key press needs the puzzle


@dataclass(frozen=True)
class Loaded:
    puzzle: Puzzle
    query: dict[str, str]
    """The parameters of its permalink."""
    job_fields: dict[str, str]
    notes: Notes

    @property
    def context(self) -> dict[str, Any]:
        sheet, groups = Sheet.of(self.puzzle), words_by_length(self.puzzle)
        return {"loaded": self, "puzzle": self.puzzle, "sheet": sheet, "groups": groups}


def load(services: AppServices, notes: LinkedNotes, id: str = "", example: str = "") -> Loaded:
    if id:
        text, address, job_fields = services.library.load(KIND.name, id), {"id": id}, {"id": id}
    else:
        require_choice("example", example, EXAMPLES)
        text = EXAMPLES[example].text
        address, job_fields = {"example": example}, {"puzzle": text}
    puzzle = _parsed(text)
    notes = notes.or_else(PageNote(notices=puzzle.notices))
    return Loaded(puzzle, address | notes.query, job_fields | notes.job_fields, notes)


LinkedPuzzle = Annotated[Loaded, Depends(load)]


def permalink(puzzle: Puzzle, library: Library) -> dict[str, str]:
    text = crossword.to_json(puzzle)
    crossword.parse(text)  # no link is given out that could not be opened
    return {"id": library.save(KIND.name, text)}


@dataclass(frozen=True)
class Subject:
    """What to print or download: a blank puzzle, or one of the grids that a job found."""

    puzzle: Puzzle
    grid: list[str] | None = None


def _subject(
    services: AppServices, id: str = "", example: str = "", job: str = "", solution: int = 1
) -> Subject:
    if job:
        return found_by(services, job, solution)
    return Subject(load(services, Notes(), id, example).puzzle)


def found_by(services: Services, job_id: str, solution: int) -> Subject:
    order, result = services.jobs.order(job_id), services.jobs.get(job_id).result or {}
    grids = result.get("solutions") or [result.get("grid")]
    if order.kind != KIND.name or not 1 <= solution <= len(grids) or not grids[0]:
        raise Refusal(404, "That job has no such solution.")
    return Subject(KIND.parse(order.puzzle, PageOptions.stored(order.options)), grids[solution - 1])


LinkedSubject = Annotated[Subject, Depends(_subject)]
