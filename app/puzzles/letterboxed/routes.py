"""The Letter Boxed pages, and the NYT's days as JSON."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.responses import JSONResponse

from app.errors import Refusal
from app.puzzles.letterboxed import nyt
from app.puzzles.letterboxed.drawing import BoxPainter, Picture
from app.puzzles.letterboxed.kind import KIND
from app.puzzles.letterboxed.state import (
    LinkedPuzzle,
    Loaded,
    archive,
    load,
    permalink,
    with_own_words,
    words_in,
)
from app.rendering import link
from app.web.forms import Form, Move, RandomRequest, read_form, text_field
from app.web.notes import LIST_NOTE, LinkedNotes, Notes
from app.web.replies import as_refusal, open_puzzle, puzzle_page
from app.web.services import AppServices
from app.web.uploads import Source, given_puzzle, given_word_list, open_source, save_note
from solvers import PuzzleError, letterboxed
from solvers.letterboxed import Game

router = APIRouter()


@router.get("/api/letterboxed/{day}")
async def day_as_json(day: str, services: AppServices) -> JSONResponse:
    """`day` is `today` or a date. The reply spoils nothing, and can be posted as a puzzle."""
    puzzle = (await load(services, Notes(), date=day)).puzzle
    return JSONResponse(
        {"date": puzzle.date, "sides": puzzle.sides, "dictionary": puzzle.dictionary}
    )


@router.get("/letterboxed")
async def solve_page(
    services: AppServices,
    notes: LinkedNotes,
    sides: str = "",
    date: str = "",
    id: str = "",
    played: str = "",
) -> Response:
    if not (sides or date or id):
        return await run_in_threadpool(_entry_page)
    try:
        loaded = await load(services, notes, sides, date, id)
    except (PuzzleError, Refusal) as error:
        return await run_in_threadpool(_entry_page, error, sides)
    return await run_in_threadpool(_solve_page, loaded, played)


def _solve_page(loaded: Loaded, played: str) -> Response:
    picture = Picture(loaded.puzzle, Game.resumed(loaded.puzzle, words_in(played)).words)
    return puzzle_page(KIND, "solve", loaded=loaded, picture=picture, weights=letterboxed.Weights())


def _entry_page(error: PuzzleError | Refusal | None = None, text: str = "") -> Response:
    refusal = as_refusal(error) if error else None
    return puzzle_page(
        KIND,
        "new",
        refusal.status if refusal else 200,
        refusal=refusal,
        text=text,
        first_day=nyt.FIRST_DAY,
        today=nyt.today(),
        difficulties=letterboxed.DIFFICULTIES,
    )


@router.get("/letterboxed/drawing")
def drawing(sides: str, words: str) -> Response:
    """The board with one of the listed answers on it."""
    painter = BoxPainter(letterboxed.parse(sides), ())
    return Response(painter.paint_any(words_in(words)), media_type="text/html")


@router.post("/letterboxed/day")
async def open_day(request: Request, form: Form, services: AppServices) -> Response:
    day_id = await archive(services.library).ensure(
        nyt.read_day(text_field(form, "date") or "today")
    )
    return open_puzzle(KIND, request, form, {"date": day_id})


@router.post("/letterboxed/random")
def open_random(request: Request, form: Form) -> Response:
    wanted = read_form(RandomRequest, form)
    puzzle = letterboxed.random_puzzle(wanted.seed, wanted.difficulty)
    return open_puzzle(KIND, request, form, {"sides": puzzle.name, "seed": str(wanted.seed)})


@router.post("/letterboxed/read")
async def open_given(request: Request, form: Form, services: AppServices) -> Response:
    source = _typed_square(form) if "letter" in form else await given_puzzle(KIND, form, services)
    return await open_source(KIND, source, permalink, request, form, services)


def _typed_square(form: FormData) -> Source:
    letters = [str(letter).strip() for letter in form.getlist("letter")]
    if missing := letters.count(""):
        raise PuzzleError(f"The square needs 12 letters, and has {len(letters) - missing} so far.")
    return Source(text="".join(letters))


@router.post("/letterboxed/words")
async def use_own_words(
    loaded: LinkedPuzzle, request: Request, form: Form, services: AppServices
) -> Response:
    source, reading = await given_word_list(form, services), text_field(form, "list_reading")
    puzzle, note = await services.runner.read(
        with_own_words, loaded.puzzle.sides, source.data, reading
    )
    note_id = await save_note(note, source, link("/letterboxed/words", loaded.query), services)
    address = await run_in_threadpool(permalink, puzzle, services.library)
    return open_puzzle(KIND, request, form, address | loaded.notes.query | {LIST_NOTE: note_id})


@router.get("/letterboxed/play")
def play_page(loaded: LinkedPuzzle, played: str = "", word: str = "") -> Response:
    game = Game.resumed(loaded.puzzle, words_in(played)).typed(word)
    return puzzle_page(KIND, "play", **_game_context(loaded, game))


class _GameMove(Move):
    played: list[str] = Field(default=[])
    word: str = ""


@router.post("/letterboxed/play")
def play_move(loaded: LinkedPuzzle, form: Form) -> Response:
    sent = read_form(_GameMove, form)
    game = Game.resumed(loaded.puzzle, words_in(",".join(sent.played))).typed(sent.word)
    match sent.move:
        case "type":
            game = game.typed(sent.text)
        case "tap":
            game = game.tapped(sent.text)
        case "enter":
            game = game.entered(sent.text or game.word)
        case "undo":
            game = game.undone()
        case "restart":
            game = Game(loaded.puzzle)
    return puzzle_page(KIND, "game", **_game_context(loaded, game))


def _game_context(loaded: Loaded, game: Game) -> dict[str, Any]:
    drawn = game.words if game.won else (*game.words, game.word)
    return {"loaded": loaded, "game": game, "picture": Picture(loaded.puzzle, drawn)}
