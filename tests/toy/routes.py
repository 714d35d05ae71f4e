from fastapi import APIRouter, Request

from app.web import polling
from app.web.links import Parameters
from app.web.replies import puzzle_page
from app.web.services import AppServices
from app.web.state import PageState
from tests.toy.kind import KIND

router = APIRouter(prefix="/toy")


class State(PageState):
    kind = KIND

    numbers: str = "2 1"
    falling: bool = False


@router.get("")
def solve_page(parameters: Parameters):
    state = State.of(parameters)
    return puzzle_page(KIND, "solve", state=state, numbers=KIND.parse(state.numbers, None).numbers)


@router.post("/jobs/{task}")
async def start_job(task: str, parameters: Parameters, request: Request, services: AppServices):
    state = State.of(parameters)
    wish = polling.Wish(task, state.options, state.numbers)
    return await polling.start(KIND, wish, request, services)
