"""The pages of a peg position: solve and play."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.responses import RedirectResponse

from app.puzzles.peg import follow_routes, input_routes
from app.puzzles.peg.drawing import Layout, Pegs
from app.puzzles.peg.kind import KIND
from app.puzzles.peg.state import Linked, LinkedState, Loaded, State, load
from app.validation import Fields, WholeNumber
from app.web import polling
from app.web.lessons import lesson_page
from app.web.moves import Move, Moves, play
from app.web.replies import puzzle_page
from app.web.services import AppServices, Services
from app.web.shortcuts import same_for_all
from solvers import peg
from solvers.peg import PRESETS, Game

router = APIRouter(prefix="/peg")
router.include_router(input_routes.router)
router.include_router(follow_routes.router)


@router.get("")
def solve_page(state: LinkedState, request: Request, services: AppServices) -> Response:
    return same_for_all(request, _position_page("solve", _solve_context, state, services))


@router.get("/lesson")
def lesson(loaded: Linked) -> Response:
    return lesson_page(KIND, loaded.state, loaded.to_solve)


@router.get("/play")
def play_page(state: LinkedState, services: AppServices) -> Response:
    return _position_page("play", lambda loaded: _game_context(loaded, []), state, services)


def _position_page(
    view: str, context: Callable[[Loaded], dict[str, Any]], state: State, services: Services
) -> Response:
    """The page, or else the one that makes a game of the position."""
    if (drawing := state.drawing) and not drawing.pegs:
        return RedirectResponse(state.link("new"), 303)
    loaded = load(state, services.library)
    if loaded.puzzle.is_full:
        return puzzle_page(KIND, "lift", view=view, pegs=Pegs(loaded.puzzle.pegs), **_board(loaded))
    return puzzle_page(KIND, view, **context(loaded))


def _board(loaded: Loaded) -> dict[str, Any]:
    layout = Layout(loaded.puzzle.board)
    return {"state": loaded.state, "loaded": loaded, "layout": layout, "presets": PRESETS}


def _solve_context(loaded: Loaded) -> dict[str, Any]:
    peg.check_options(loaded.puzzle, directions=loaded.state.directions or None)
    directions = peg.DIRECTIONS[loaded.puzzle.board.lattice]
    return _board(loaded) | {"pegs": Pegs(loaded.to_solve.pegs), "directions": directions}


@router.post("/jobs/{task}")
async def start_job(task: str, loaded: Linked, request: Request, services: AppServices) -> Response:
    return await polling.start(KIND, await run_in_threadpool(loaded.wish, task), request, services)


@router.post("/play")
def play_moves(loaded: Linked, moves: Moves) -> Response:
    return puzzle_page(KIND, "game", **_game_context(loaded, moves))


class _Rewind(Fields):
    jumps: WholeNumber


def _after(game: Game, move: Move) -> Game:
    match move.name:
        case "jump":
            return game.jumped(move.text)
        case "undo":
            return game.at(len(game.played) - 1)
        case "redo":
            return game.at(len(game.played) + 1)
        case "rewind":
            return game.at(_Rewind.read({"jumps": move.text}).jumps)
    return game


def _parameters(game: Game) -> dict[str, list[str]]:
    name = game.start.board.jump_name
    return {"played": list(map(name, game.played)), "undone": list(map(name, game.undone))}


def _game_context(loaded: Loaded, moves: list[Move]) -> dict[str, Any]:
    played = play(loaded.game, moves, _after, _parameters)
    game, coach = played.position, loaded.state.coach
    legal = game.now.legal_jumps()
    known = peg.known_verdicts(game.start, game.played, game.goal) if coach else None
    return _board(loaded) | {
        "played": played,
        "game": game,
        "pegs": Pegs(game.start.pegs, game.played),
        "moves": peg.moves(game.start, game.played),
        "legal": legal,
        "verdicts": known or dict.fromkeys(legal),
        "coach_must_search": coach and legal and known is None,
    }
