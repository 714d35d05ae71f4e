"""The crossword's New and Solve pages, and the routers of all its others."""

from fastapi import APIRouter, Request, Response

from app.puzzles.crossword import (
    change_routes,
    input_routes,
    output_routes,
    play_routes,
    worksheet_routes,
)
from app.puzzles.crossword.drawing import GridPainter
from app.puzzles.crossword.editor import routes as editor_routes
from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.state import Linked, LinkedState, State, found_by, load
from app.storage.library import Library
from app.web import polling
from app.web.lessons import lesson_page
from app.web.links import Parameters
from app.web.replies import puzzle_page
from app.web.services import AppServices
from app.web.shortcuts import same_for_all

router = APIRouter(prefix="/crossword")
for part in (
    input_routes,
    editor_routes,
    change_routes,
    play_routes,
    output_routes,
    worksheet_routes,
):
    router.include_router(part.router)

_JOB_EXTRAS = ("last_fill", "differing")


@router.get("")
def solve_page(state: LinkedState, request: Request, services: AppServices) -> Response:
    return same_for_all(request, _solve_page(state, services.library))


def _solve_page(state: State, library: Library) -> Response:
    if not state.names_a_puzzle:
        return worksheet_routes.new_page(wants_worksheet=False)
    loaded = load(state, library)
    if loaded.puzzle.why_unsolvable:
        return puzzle_page(KIND, "unsolvable", **loaded.context)
    letters = {} if state.origin == "start" else loaded.letters_to_solve_from
    return puzzle_page(KIND, "solve", letters=letters, **loaded.context)


@router.get("/lesson")
def lesson(loaded: Linked) -> Response:
    KIND.require_solvable(loaded.puzzle)
    return lesson_page(KIND, loaded.state, loaded.puzzle)


@router.post("/jobs/{task}")
async def start_job(
    task: str, loaded: Linked, parameters: Parameters, request: Request, services: AppServices
) -> Response:
    extras = {name: parameters[name] for name in _JOB_EXTRAS if name in parameters}
    return await polling.start(KIND, loaded.wish(task, extras), request, services)


@router.get("/drawing")
def drawing(services: AppServices, job: str, solution: int) -> Response:
    """The parts of the solve page that show one of a job's solutions."""
    answer = found_by(services, job, solution)
    differing = (services.jobs.get(job).result or {})["differing"]
    html = GridPainter(answer.puzzle, {}).paint_whole(answer.letters, differing)
    return Response(html, media_type="text/html")
