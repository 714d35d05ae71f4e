"""The pages of a crossword that has been read: solve, play, print and download."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BeforeValidator

from app.puzzles.crossword import editor_routes, input_routes
from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.drawing import GridPainter, Marks, Sheet, words_by_length
from app.puzzles.crossword.entries import entries_from, entries_text
from app.puzzles.crossword.keys import ARROWS, are_digits, touched_cell
from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.state import (
    Linked,
    LinkedAnswer,
    LinkedState,
    Loaded,
    State,
    found_by,
    load,
)
from app.rendering import render
from app.validation import Fields, WholeNumber
from app.web import polling
from app.web.links import Parameters
from app.web.moves import Move, Moves, play
from app.web.replies import download, puzzle_page
from app.web.services import AppServices
from solvers import crossword
from solvers.crossword import EXAMPLES, Game
from solvers.errors import require_choice

router = APIRouter(prefix="/crossword")
router.include_router(input_routes.router)
router.include_router(editor_routes.router)

_FITTING_WORDS_SHOWN = 24
_JOB_EXTRAS = ("last_fill", "differing")


@router.get("")
def solve_page(state: LinkedState, services: AppServices) -> Response:
    if not state.names_a_puzzle:
        return puzzle_page(
            KIND,
            "new",
            blank=State(),
            examples=EXAMPLES,
            formats=crossword.FORMATS,
            sizes=crossword.SIZES,
        )
    loaded = load(state, services.library)
    letters = {} if state.origin == "start" else entries_from(loaded.puzzle, state.entries)
    return puzzle_page(KIND, "solve", letters=letters, **loaded.context)


@router.post("/jobs/{task}")
async def start_job(
    task: str, loaded: Linked, parameters: Parameters, request: Request, services: AppServices
) -> Response:
    extras = {name: parameters[name] for name in _JOB_EXTRAS if name in parameters}
    return await polling.start(KIND, loaded.wish(task, extras), request, services)


@router.get("/play")
def play_page(loaded: Linked) -> Response:
    is_numeric = are_digits(loaded.puzzle.words)
    return puzzle_page(KIND, "play", is_numeric=is_numeric, **_game_context(loaded, []))


@router.post("/play")
def play_moves(loaded: Linked, moves: Moves) -> Response:
    return puzzle_page(KIND, "game", **_game_context(loaded, moves))


class _Placing(Fields):
    text: Annotated[tuple[WholeNumber, str], BeforeValidator(lambda text: text.split(" ", 1))]
    """A slot, and a word."""


def _after(game: Game, move: Move) -> Game:
    name, text = move
    match name:
        case "touch":
            return game.at(touched_cell(text))
        case "arrow" if text in ARROWS:
            return game.moved(*ARROWS[text])
        case "type":
            return game.at(game.cell) if text == " " else game.typed(text)
        case "erase":
            return game.erased()
        case "clear-word":
            return game.word_cleared()
        case "next" | "previous":
            return game.next_slot(1 if name == "next" else -1)
        case "place":
            return game.placed(*_Placing.read({"text": text}).text)
        case "restore":
            return replace(game, entries=entries_from(game.puzzle, text))
    return game


def _parameters(game: Game) -> dict[str, object]:
    cursor = game.slot_index, game.position
    return {"entries": entries_text(game.puzzle, game.entries), "cursor": cursor}


def _game_context(loaded: Loaded, moves: list[Move]) -> dict[str, Any]:
    played = play(loaded.game, moves, _after, _parameters)
    game, puzzle = played.position, loaded.puzzle
    review = crossword.review(puzzle, game.entries, game.word_list)
    wrong = {cell for conflict in review.conflicts for cell in conflict.cells}
    fitting = crossword.fitting_words(
        puzzle, game.entries, game.slot_index, _FITTING_WORDS_SHOWN + 1, game.word_list
    )
    return loaded.context | {
        "played": played,
        "game": game,
        "review": review,
        "pattern": game.slot.pattern({**game.entries, **puzzle.givens}),
        "fitting": fitting[:_FITTING_WORDS_SHOWN],
        "more_fit": len(fitting) > _FITTING_WORDS_SHOWN,
        "marks": Marks(game.slot.cells, cursor=game.cell, wrong=sorted(wrong)),
    }


@router.get("/drawing")
def drawing(services: AppServices, job: str, solution: int) -> Response:
    """The parts of the solve page that show one of a job's solutions."""
    answer = found_by(services, job, solution)
    differing = (services.jobs.get(job).result or {})["differing"]
    html = GridPainter(answer.puzzle, {}).paint_whole(answer.letters, differing)
    return Response(html, media_type="text/html")


def _printed(answer: Answer) -> dict[str, Any]:
    puzzle = answer.puzzle
    sheet, groups = Sheet.of(puzzle), words_by_length(puzzle)
    return {"puzzle": puzzle, "sheet": sheet, "groups": groups, "letters": answer.letters}


@router.get("/print")
def print_page(answer: LinkedAnswer) -> Response:
    return puzzle_page(KIND, "print", **_printed(answer))


@router.get("/download/{extension}")
def download_file(extension: str, answer: LinkedAnswer) -> Response:
    require_choice("download", extension, ("txt", "ipuz", "svg"))
    puzzle = answer.puzzle
    name = f"{(puzzle.title or 'crossword')[:45]} {answer.label}"
    if extension == "ipuz":
        text = crossword.to_ipuz(puzzle, answer.grid if answer.text else None)
        return download(text, name, "ipuz", "application/json")
    if extension == "svg":
        picture = render("crossword/picture.svg", **_printed(answer))
        return download(picture, name, "svg", "image/svg+xml")
    return download(crossword.to_text(answer.grid), name, "txt")
