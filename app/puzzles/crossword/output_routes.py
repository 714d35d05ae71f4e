"""A crossword to take away: on paper, or as a file."""

from fastapi import APIRouter, Response

from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.state import LinkedPaper, LinkedState
from app.rendering import render
from app.web.replies import download, puzzle_page
from solvers import crossword
from solvers.errors import require_choice

router = APIRouter()


@router.get("/print")
def print_page(paper: LinkedPaper, state: LinkedState) -> Response:
    return puzzle_page(KIND, "print", paper=paper, linked=state)


@router.get("/download/{extension}")
def download_file(extension: str, paper: LinkedPaper) -> Response:
    require_choice("download", extension, ("txt", "ipuz", "puz", "svg"))
    answer, puzzle = paper.answer, paper.puzzle
    name = f"{(puzzle.title or 'crossword')[:45]} {answer.label}"
    grid = answer.grid if answer.text else None
    match extension:
        case "ipuz":
            return download(crossword.to_ipuz(puzzle, grid), name, "ipuz", "application/json")
        case "puz":
            return download(crossword.to_puz(puzzle, grid), name, "puz", "application/x-crossword")
        case "svg":
            picture = render("crossword/picture.svg", sheet=paper.sheet, letters=paper.letters)
            return download(picture, name, "svg", "image/svg+xml")
    return download(crossword.to_text(answer.grid), name, "txt")
