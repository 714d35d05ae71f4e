"""The pages of a box that has been read: solve and play."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from app.errors import Refusal
from app.puzzles.letterboxed import day_routes, input_routes, nyt
from app.puzzles.letterboxed.archive import archive
from app.puzzles.letterboxed.drawing import BoxPainter, Picture
from app.puzzles.letterboxed.input_routes import entry_page
from app.puzzles.letterboxed.kind import KIND
from app.puzzles.letterboxed.options import words_in
from app.puzzles.letterboxed.state import Linked, LinkedState, Loaded, State, load
from app.web import polling
from app.web.lessons import lesson_page
from app.web.links import Parameters
from app.web.moves import Move, Moves, play
from app.web.replies import note_refusal, puzzle_page
from app.web.services import AppServices, Services
from app.web.shortcuts import same_for_all
from solvers import PuzzleError, letterboxed
from solvers.letterboxed import Game

router = APIRouter()
router.include_router(input_routes.router)
router.include_router(day_routes.router)

_PATIENCE_SECONDS = 1


@router.get("/letterboxed")
async def solve_page(state: LinkedState, request: Request, services: AppServices) -> Response:
    if not (state.sides or state.date or state.id):
        return await run_in_threadpool(entry_page)
    return await _box_page(_solve_page, state, request, services)


@router.get("/letterboxed/play")
async def play_page(state: LinkedState, request: Request, services: AppServices) -> Response:
    return await _box_page(_play_page, state, request, services)


@router.get("/letterboxed/lesson")
def lesson(loaded: Linked) -> Response:
    return lesson_page(KIND, loaded.state, loaded.puzzle)


async def _box_page(
    draw: Callable[[Loaded], Response], state: State, request: Request, services: Services
) -> Response:
    """The page, or else the other ways to get a box."""
    try:
        if await _would_keep_waiting(state, request, services):
            return await run_in_threadpool(entry_page, awaited=state)
        loaded = await load(state, services)
    except (PuzzleError, Refusal) as error:
        note_refusal(request, error)
        return await run_in_threadpool(entry_page, error, state.sides)
    reply = await services.in_turn(draw, loaded)
    return reply if loaded.may_be_today else same_for_all(request, reply)


async def _would_keep_waiting(state: State, request: Request, services: Services) -> bool:
    """Whether a person would sit before a blank page. A program waits for the day itself."""
    if state.id or not state.date or "text/html" not in request.headers.get("accept", ""):
        return False
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await archive(services.library).ensure(nyt.read_day(state.date))
        return False
    return True


def _solve_page(loaded: Loaded) -> Response:
    picture = Picture(loaded.puzzle, loaded.lead)
    return puzzle_page(KIND, "solve", state=loaded.state, loaded=loaded, picture=picture)


@router.post("/letterboxed/jobs/{task}")
async def start_job(
    task: str, loaded: Linked, parameters: Parameters, request: Request, services: AppServices
) -> Response:
    wish = await run_in_threadpool(loaded.wish, task, parameters.get("hint"))
    return await polling.start(KIND, wish, request, services)


@router.get("/letterboxed/drawing")
def drawing(sides: str, words: str) -> Response:
    """The board with these words on it."""
    painter = BoxPainter(letterboxed.parse(sides), ())
    return Response(painter.paint(painter.drawable(words_in(words))), media_type="text/html")


def _play_page(loaded: Loaded) -> Response:
    game = loaded.game.typed(loaded.state.word or loaded.game.word)
    state = loaded.state.but(word=game.text)
    return puzzle_page(KIND, "play", loaded=loaded, **_game_context(state, game, []))


@router.post("/letterboxed/play")
def play_moves(loaded: Linked, moves: Moves) -> Response:
    game = loaded.game.typed(loaded.state.word)
    return puzzle_page(KIND, "game", loaded=loaded, **_game_context(loaded.state, game, moves))


def _game_context(state: State, game: Game, moves: list[Move]) -> dict[str, Any]:
    played = play(game, moves, _after, lambda game: {"played": game.words, "word": game.text})
    game = played.position
    picture = Picture(game.puzzle, (*game.words, game.word))
    return {"state": state, "played": played, "game": game, "picture": picture}


def _after(game: Game, move: Move) -> Game:
    match move.name:
        case "key":
            return game.typed(game.text + move.text)
        case "type":
            return game.typed(move.text)
        case "tap":
            return game.tapped(move.text)
        case "enter":
            return game.entered(move.text or game.text)
        case "undo":
            return game.undone()
        case "restart":
            return Game(game.puzzle)
    return game
