"""Ways to get a crossword: upload, paste or generate one; and words of one's own to fill it."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from app.puzzles.crossword.drawing import Sheet
from app.puzzles.crossword.kind import KIND, PARSED_LISTS
from app.puzzles.crossword.state import Linked, State, permalink
from app.reading import ReadingNote
from app.validation import WholeNumber
from app.web.forms import Form, RandomRequest, read_form, text_field
from app.web.replies import open_puzzle, puzzle_page
from app.web.services import AppServices
from app.web.uploads import (
    given_puzzle,
    given_word_list,
    open_source,
    read_puzzle,
    save_note,
    unreadable,
)
from app.word_lists import ParsedWords
from solvers import PuzzleError, crossword

router = APIRouter()


@router.post("/preview")
async def preview(request: Request, form: Form, services: AppServices) -> Response:
    source = await given_puzzle(KIND, form, services)
    if not source.data:
        return Response()
    try:
        puzzle = await read_puzzle(KIND, source, services)
    except PuzzleError as error:
        return await unreadable(request, error, source)

    def draw() -> Response:
        context = {"puzzle": puzzle, "sheet": Sheet.of(puzzle), "note": ReadingNote.of(puzzle)}
        return puzzle_page(
            KIND, "preview", formats=crossword.FORMATS, file_text=source.file_text, **context
        )

    return await run_in_threadpool(draw)


@router.post("/read")
async def open_given(request: Request, form: Form, services: AppServices) -> Response:
    source = await given_puzzle(KIND, form, services)
    return await open_source(
        KIND, source, permalink, request, form, services, link_holds_notices=True
    )


class _RandomGrid(RandomRequest):
    size: WholeNumber
    kind: str = "words"


@router.post("/random")
async def open_random(request: Request, form: Form, services: AppServices) -> Response:
    wanted = read_form(_RandomGrid, form)
    puzzle = await services.runner.read(crossword.generate, wanted.seed, wanted.size, wanted.kind)
    return open_puzzle(request, form, await run_in_threadpool(permalink, puzzle, services.library))


@router.post("/words")
async def use_own_words(
    loaded: Linked, request: Request, form: Form, services: AppServices
) -> Response:
    source, reading = await given_word_list(form, services), text_field(form, "list_reading")
    words = await services.read(source.size, ParsedWords.parse, source.data, reading)
    list_id = await run_in_threadpool(
        lambda: services.library.save(PARSED_LISTS, words.model_dump_json())
    )
    url = State(id=loaded.state.id, example=loaded.state.example).link("words")
    note_id = await save_note(ReadingNote.of(words), source, url, services)
    state = loaded.state.but(word_list=list_id, list_note=note_id, answer="", step=None)
    return open_puzzle(request, form, state)
