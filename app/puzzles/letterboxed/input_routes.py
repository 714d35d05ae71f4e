"""Ways to get a box: from the NYT, at random, typed or uploaded; and words of one's own for it."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.responses import JSONResponse

from app.errors import Refusal
from app.puzzles.letterboxed import nyt
from app.puzzles.letterboxed.archive import archive
from app.puzzles.letterboxed.kind import KIND
from app.puzzles.letterboxed.state import (
    Linked,
    LinkedState,
    State,
    load,
    moved_to,
    permalink,
    with_own_words,
)
from app.web.forms import Form, RandomRequest, read_form, text_field
from app.web.replies import as_refusal, open_puzzle, puzzle_page
from app.web.services import AppServices
from app.web.uploads import Source, given_puzzle, given_word_list, open_source, save_note
from solvers import PuzzleError, letterboxed

router = APIRouter()


def entry_page(
    error: PuzzleError | Refusal | None = None, text: str = "", awaited: State | None = None
) -> Response:
    """`awaited` is a link to a day that the NYT has yet to send."""
    refusal = as_refusal(error) if error else None
    return puzzle_page(
        KIND,
        "new",
        refusal.status if refusal else 200,
        refusal=refusal,
        text=text,
        awaited=awaited,
        first_day=nyt.FIRST_DAY,
        today=nyt.today(),
        difficulties=letterboxed.DIFFICULTIES,
    )


@router.get("/api/letterboxed/{day}")
async def day_as_json(day: str, services: AppServices) -> JSONResponse:
    """`day` is `today`, `yesterday` or a date. The reply spoils nothing, and is a puzzle."""
    puzzle = (await load(State(date=day), services)).puzzle
    return JSONResponse(
        {"date": puzzle.date, "sides": puzzle.sides, "dictionary": puzzle.dictionary}
    )


@router.post("/letterboxed/day")
async def open_day(
    state: LinkedState, request: Request, form: Form, services: AppServices
) -> Response:
    day_id = await archive(services.library).ensure(nyt.read_day(state.date or "today"))
    return open_puzzle(request, form, state.but(date=day_id))


@router.post("/letterboxed/random")
def open_random(request: Request, form: Form) -> Response:
    wanted = read_form(RandomRequest, form)
    puzzle = letterboxed.random_puzzle(wanted.seed, wanted.difficulty)
    return open_puzzle(request, form, State(sides=puzzle.name, seed=str(wanted.seed)))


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
    loaded: Linked, request: Request, form: Form, services: AppServices
) -> Response:
    source, reading = await given_word_list(form, services), text_field(form, "list_reading")
    puzzle, note = await services.apart(with_own_words, loaded.puzzle.sides, source.data, reading)
    note_id = await save_note(note, source, State(sides=puzzle.name).link("words"), services)
    state = await run_in_threadpool(moved_to, puzzle, loaded.state, services.library)
    return open_puzzle(request, form, state.but(list_note=note_id))
