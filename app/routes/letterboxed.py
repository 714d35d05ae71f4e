"""The Letter Boxed pages."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData

from app import nyt
from app.drawing.letterboxed import BoxPainter, Picture
from app.errors import Refusal
from app.kinds import reading
from app.kinds.letterboxed import LETTERBOXED, PageOptions
from app.routes.forms import (
    Form,
    file_or_text,
    seed_from,
    text_field,
    unreadable,
    word_list_upload,
)
from app.routes.replies import as_refusal, open_puzzle, puzzle_page
from app.services import AppServices, Services
from solvers import PuzzleError, WordList, letterboxed
from solvers.letterboxed import Puzzle
from solvers.letterboxed.play import Game

router = APIRouter(prefix="/letterboxed")

_MAX_PLAYED = 100


@dataclass(frozen=True)
class Loaded:
    puzzle: Puzzle
    query: dict[str, str]
    """The parameters of its permalink."""

    @property
    def job_fields(self) -> dict[str, str]:
        stored = self.query.get("id") or self.query.get("date")
        return {"id": stored} if stored else {"puzzle": self.puzzle.name}


async def _load(services: AppServices, sides: str = "", date: str = "", id: str = "") -> Loaded:
    if not (date or id):
        puzzle = letterboxed.parse(sides)
        return Loaded(puzzle, {"sides": puzzle.name})
    stored = id or await services.nyt.ensure(nyt.read_day(date))
    text = await run_in_threadpool(services.library.load, "letterboxed", stored)
    puzzle = await run_in_threadpool(letterboxed.parse, text)
    return Loaded(puzzle, {"id" if id else "date": stored})


LinkedPuzzle = Annotated[Loaded, Depends(_load)]


def _entry_page(error: PuzzleError | Refusal | None = None, text: str = "") -> Response:
    refusal = as_refusal(error) if error else None
    return puzzle_page(
        LETTERBOXED,
        "new",
        refusal.status if refusal else 200,
        refusal=refusal,
        text=text,
        first_day=nyt.FIRST_DAY,
        today=nyt.today(),
        difficulties=letterboxed.DIFFICULTIES,
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(word for word in text.upper().split(",") if word)[:_MAX_PLAYED]


@router.get("")
async def solve_page(
    services: AppServices, sides: str = "", date: str = "", id: str = "", played: str = ""
) -> Response:
    if not (sides or date or id):
        return await run_in_threadpool(_entry_page)
    try:
        loaded = await _load(services, sides, date, id)
    except (PuzzleError, Refusal) as error:
        return await run_in_threadpool(_entry_page, error, sides)
    await run_in_threadpool(letterboxed.check_words, loaded.puzzle, _words(played))
    picture = Picture(loaded.puzzle, _words(played))
    return await run_in_threadpool(
        puzzle_page,
        LETTERBOXED,
        "solve",
        loaded=loaded,
        picture=picture,
        weights=letterboxed.Weights(),
    )


@router.get("/drawing")
def drawing(sides: str, words: str) -> Response:
    """The board with one of the listed answers on it."""
    puzzle = letterboxed.parse(sides)
    for word in _words(words):
        if fault := puzzle.fault_in(word):
            raise PuzzleError(fault)
    return Response(BoxPainter(puzzle, ()).paint(_words(words)), media_type="text/html")


@router.post("/day")
async def open_day(request: Request, form: Form, services: AppServices) -> Response:
    day_id = await services.nyt.ensure(nyt.read_day(text_field(form, "date") or "today"))
    return open_puzzle(LETTERBOXED, request, form, {"date": day_id})


@router.post("/random")
async def open_random(request: Request, form: Form) -> Response:
    seed, difficulty = seed_from(form), text_field(form, "difficulty") or "medium"
    puzzle = await run_in_threadpool(letterboxed.random_puzzle, seed, difficulty)
    return open_puzzle(LETTERBOXED, request, form, {"sides": puzzle.name, "seed": str(seed)})


@router.post("/read")
async def open_given(request: Request, form: Form, services: AppServices) -> Response:
    data = _typed_sides(form) if "letter" in form else await file_or_text(form)
    try:
        puzzle = await services.read(len(data), reading.read, "letterboxed", data, PageOptions())
    except PuzzleError as error:
        return await unreadable(request, error, data)
    return await _save_and_open(puzzle, request, form, services)


@router.post("/words")
async def use_own_words(
    loaded: LinkedPuzzle, request: Request, form: Form, services: AppServices
) -> Response:
    data = await word_list_upload(form)
    puzzle = await services.runner.read(with_own_words, loaded.puzzle.sides, data)
    return await _save_and_open(puzzle, request, form, services)


def with_own_words(sides: tuple[str, ...], data: bytes) -> Puzzle:
    """Only the playable words are kept, so the link costs little to store."""
    puzzle = Puzzle(sides)
    playable = letterboxed.playable_words(
        puzzle, WordList.parse(data).matching(puzzle.word_pattern)
    )
    puzzle = replace(puzzle, dictionary=tuple(playable))
    return letterboxed.parse(letterboxed.to_json(puzzle))  # refuses what could not be read back


def _typed_sides(form: FormData) -> str:
    letters = [str(letter).strip() for letter in form.getlist("letter")]
    if missing := letters.count(""):
        raise PuzzleError(f"The square needs 12 letters, and has {len(letters) - missing} so far.")
    return "".join(letters)


async def _save_and_open(
    puzzle: Puzzle, request: Request, form: FormData, services: Services
) -> Response:
    if puzzle == Puzzle(puzzle.sides):
        query = {"sides": puzzle.name}
    else:
        text = letterboxed.to_json(puzzle)
        query = {"id": await run_in_threadpool(services.library.save, "letterboxed", text)}
    return open_puzzle(LETTERBOXED, request, form, query)


@router.get("/play")
def play_page(loaded: LinkedPuzzle, played: str = "", word: str = "") -> Response:
    game = Game.resumed(loaded.puzzle, _words(played)).typed(word)
    return puzzle_page(LETTERBOXED, "play", **_game_context(loaded, game))


@router.post("/play")
def play_move(loaded: LinkedPuzzle, form: Form) -> Response:
    played = _words(",".join(map(str, form.getlist("played"))))
    game = Game.resumed(loaded.puzzle, played).typed(text_field(form, "word"))
    match text_field(form, "move"):
        case "type":
            game = game.typed(text_field(form, "text"))
        case "tap":
            game = game.tapped(text_field(form, "text"))
        case "enter":
            game = game.entered(text_field(form, "text") or game.word)
        case "undo":
            game = game.undone()
        case "restart":
            game = Game(loaded.puzzle)
    return puzzle_page(LETTERBOXED, "game", **_game_context(loaded, game))


def _game_context(loaded: Loaded, game: Game) -> dict[str, Any]:
    drawn = game.words if game.won else (*game.words, game.word)
    return {"loaded": loaded, "game": game, "picture": Picture(loaded.puzzle, drawn)}
