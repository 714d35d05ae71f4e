"""Ways to make one crossword of another: from a drawing, with mended words, or from a fill."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData

from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.editor.moves import draft_of
from app.puzzles.crossword.editor.tally import in_the_box
from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.state import Linked, LinkedState, State, keep, original_of, permalink
from app.web.forms import Form, text_field
from app.web.replies import open_puzzle
from app.web.services import AppServices, Services
from app.web.uploads import Source, given_puzzle, read_puzzle
from solvers import PuzzleError, crossword
from solvers.crossword import Puzzle
from solvers.text import tidy_title

router = APIRouter()


@router.post("/drawn")
async def open_drawn(
    state: LinkedState, request: Request, form: Form, services: AppServices
) -> Response:
    def source() -> Source:
        words = state.word_lines if state.word_lines.strip() else None
        text = "\n".join(draft_of(state).grid)
        return Source(text=text, options={"format": "grid", "words": words})

    is_read_again = "source" in form
    given = await (
        given_puzzle(KIND, form, services) if is_read_again else run_in_threadpool(source)
    )
    kept = State().with_word_choices_of(state)
    return await _open_changed(given, state, kept, request, form, services)


@router.post("/mended")
async def open_mended(
    loaded: Linked, request: Request, form: Form, services: AppServices
) -> Response:
    """The same grid, and the same game, with other words."""
    if not (words := text_field(form, "words")).strip():
        raise PuzzleError("The list is empty. Give the words, one a line.")
    grid = replace(loaded.puzzle, words=(), notices=(), answer=None)
    text = await run_in_threadpool(crossword.to_json, grid)
    source = Source(text=text, options={"words": words})
    kept = loaded.state.but(example="", answer="", step=None)
    state = loaded.state.but(title=loaded.puzzle.title)
    return await _open_changed(source, state, kept, request, form, services)


async def _open_changed(
    source: Source, state: State, kept: State, request: Request, form: FormData, services: Services
) -> Response:
    """Go on from `kept` with a new puzzle, which inherits from the one that `state` names."""
    try:
        puzzle: Puzzle = await read_puzzle(KIND, source, services)
    except PuzzleError as error:
        raise in_the_box(error) from None
    puzzle = replace(puzzle, title=tidy_title(state.title))
    if original := await run_in_threadpool(original_of, state, services.library):
        puzzle = replace(
            puzzle, rebuses=original.rebuses, notices=original.rebus_key + puzzle.notices
        )
        if not (puzzle.words or puzzle.dictionary):
            puzzle = replace(puzzle, dictionary=original.dictionary, scores=original.scores)
    heir = State(id=state.id, example=state.example, title=state.title)
    saved = await keep(puzzle, source, heir.link("drawn"), services)
    return open_puzzle(request, form, kept.but(id=saved.id, note=saved.note))


@router.post("/from-fill")
def open_fill(loaded: Linked, request: Request, form: Form) -> Response:
    puzzle = Answer(loaded.puzzle, loaded.state.answer).as_puzzle()
    return open_puzzle(request, form, permalink(puzzle, loaded.library))
