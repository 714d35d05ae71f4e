"""The pages of a crossword that has been read: solve, play, print and download."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BeforeValidator

from app.puzzles.crossword import input_routes
from app.puzzles.crossword.drawing import GridPainter, Marks, Sheet, letters_in, words_by_length
from app.puzzles.crossword.entries import entries_from, entries_text
from app.puzzles.crossword.keys import ARROWS, Touch
from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.state import LinkedPuzzle, LinkedSubject, Subject, found_by, load
from app.rendering import render
from app.validation import Fields, Pair, WholeNumber
from app.web.forms import Form, Move, read_form
from app.web.notes import LinkedNotes
from app.web.replies import download, puzzle_page
from app.web.services import AppServices
from solvers import crossword
from solvers.crossword import EXAMPLES, Game
from solvers.errors import require_choice

router = APIRouter(prefix="/crossword")
router.include_router(input_routes.router)

_FITTING_WORDS_SHOWN = 24


@router.get("")
def solve_page(
    services: AppServices, notes: LinkedNotes, id: str = "", example: str = "", list: str = ""
) -> Response:
    if not (id or example):
        return puzzle_page(
            KIND, "new", examples=EXAMPLES, formats=crossword.FORMATS, sizes=crossword.SIZES
        )
    return puzzle_page(KIND, "solve", list_id=list, **load(services, notes, id, example).context)


@router.get("/play")
def play_page(loaded: LinkedPuzzle) -> Response:
    return puzzle_page(KIND, "play", **loaded.context, **_game_context(Game(loaded.puzzle)))


class _GameMove(Move):
    entries: str = ""
    cursor: Pair
    """A slot, and a position in it."""


class _Placing(Fields):
    text: Annotated[tuple[WholeNumber, str], BeforeValidator(lambda text: text.split(" ", 1))]
    """A slot, and a word."""


@router.post("/play")
def play_move(loaded: LinkedPuzzle, form: Form) -> Response:
    sent = read_form(_GameMove, form)
    entries = entries_from(loaded.puzzle, sent.text if sent.move == "restore" else sent.entries)
    game = Game(loaded.puzzle, entries, *sent.cursor)
    match sent.move:
        case "touch":
            game = game.at(read_form(Touch, form).text)
        case "arrow" if sent.text in ARROWS:
            game = game.moved(*ARROWS[sent.text])
        case "type":
            game = game.at(game.cell) if sent.text == " " else game.typed(sent.text)
        case "erase":
            game = game.erased()
        case "next" | "previous":
            game = game.next_slot(1 if sent.move == "next" else -1)
        case "place":
            game = game.placed(*read_form(_Placing, form).text)
    return puzzle_page(KIND, "game", **loaded.context, **_game_context(game))


def _game_context(game: Game) -> dict[str, Any]:
    puzzle, entries = game.puzzle, game.entries
    review = crossword.review(puzzle, entries)
    wrong = {cell for conflict in review.conflicts for cell in conflict.cells}
    return {
        "cursor": game,
        "entries_text": entries_text(game),
        "review": review,
        "pattern": game.slot.pattern({**entries, **puzzle.givens}),
        "fitting": crossword.fitting_words(puzzle, entries, game.slot_index, _FITTING_WORDS_SHOWN),
        "marks": Marks(game.slot.cells, cursor=game.cell, wrong=sorted(wrong)),
    }


@router.get("/drawing")
def drawing(services: AppServices, job: str, solution: int) -> Response:
    """The parts of the solve page that show another of several solutions."""
    subject = found_by(services, job, solution)
    differing = (services.jobs.get(job).result or {})["differing"]
    html = GridPainter(subject.puzzle, {}).paint_whole(subject.grid or [], differing)
    downloads = render("crossword/downloads.html", job_id=job, solution=solution)
    return Response(html + downloads, media_type="text/html")


def _printed(subject: Subject) -> dict[str, Any]:
    puzzle = subject.puzzle
    letters = letters_in(subject.grid or [])
    sheet, groups = Sheet.of(puzzle), words_by_length(puzzle)
    return {"puzzle": puzzle, "sheet": sheet, "groups": groups, "letters": letters}


@router.get("/print")
def print_page(subject: LinkedSubject) -> Response:
    return puzzle_page(KIND, "print", **_printed(subject))


@router.get("/download/{extension}")
def download_file(extension: str, subject: LinkedSubject) -> Response:
    require_choice("download", extension, ("txt", "ipuz", "svg"))
    puzzle, grid = subject.puzzle, subject.grid
    name = f"{puzzle.title or 'crossword'} {'solved' if grid else 'blank'}"
    if extension == "ipuz":
        return download(crossword.to_ipuz(puzzle, grid), name, "ipuz", "application/json")
    if extension == "svg":
        picture = render("crossword/picture.svg", **_printed(subject))
        return download(picture, name, "svg", "image/svg+xml")
    return download(crossword.to_text(grid or puzzle.draw(puzzle.givens)), name, "txt")
