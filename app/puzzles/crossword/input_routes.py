"""Ways to get a crossword: upload or paste one, generate one, or draw one."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from app.puzzles.crossword.drawing import Marks, Sheet
from app.puzzles.crossword.editor import Draft
from app.puzzles.crossword.keys import ARROWS, Touch
from app.puzzles.crossword.kind import KIND, PARSED_LISTS
from app.puzzles.crossword.state import LinkedPuzzle, load, permalink
from app.reading import ReadingNote
from app.rendering import link
from app.validation import Fields, Pair, WholeNumber
from app.web.forms import Form, Move, RandomRequest, read_form, text_field
from app.web.notes import LIST_NOTE, Notes
from app.web.replies import open_puzzle, puzzle_page
from app.web.services import AppServices
from app.web.uploads import (
    Source,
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

_NEW_GRID_SIDE = 7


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
    query = await run_in_threadpool(permalink, puzzle, services.library)
    return open_puzzle(KIND, request, form, query)


@router.post("/words")
async def use_own_words(
    loaded: LinkedPuzzle, request: Request, form: Form, services: AppServices
) -> Response:
    source, reading = await given_word_list(form, services), text_field(form, "list_reading")
    words = await services.read(source.size, ParsedWords.parse, source.data, reading)
    list_id = await run_in_threadpool(
        lambda: services.library.save(PARSED_LISTS, words.model_dump_json())
    )
    url = link("/crossword/words", loaded.query)
    note_id = await save_note(ReadingNote.of(words), source, url, services)
    return open_puzzle(KIND, request, form, loaded.query | {"list": list_id, LIST_NOTE: note_id})


@router.get("/editor")
def editor_page(services: AppServices, id: str = "", example: str = "") -> Response:
    draft = Draft(_NEW_GRID_SIDE, _NEW_GRID_SIDE, {}, symmetric=True)
    words: tuple[str, ...] = ()
    if id or example:
        puzzle = load(services, Notes(), id, example).puzzle
        draft = Draft.read(crossword.grid_text(puzzle), (puzzle.rows, puzzle.columns), False)
        words = puzzle.words
    return puzzle_page(KIND, "editor", words="\n".join(words), **_drafted(draft))


class _DraftForm(Fields):
    grid: str = ""
    height: WholeNumber
    width: WholeNumber
    symmetric: bool = False
    cursor: Pair


def _draft(form: Form) -> Draft:
    sent = read_form(_DraftForm, form)
    return Draft.read(sent.grid, (sent.height, sent.width), sent.symmetric).at(*sent.cursor)


PostedDraft = Annotated[Draft, Depends(_draft)]


def _drafted(draft: Draft) -> dict[str, Any]:
    slots = draft.slots
    marks = Marks(cursor=draft.cursor)
    return {"draft": draft, "slots": slots, "sheet": Sheet(draft.grid, slots), "marks": marks}


@router.post("/editor")
def editor_move(draft: PostedDraft, form: Form) -> Response:
    sent = read_form(Move, form)
    match sent.move:
        case "touch":
            draft = draft.at(*read_form(Touch, form).text)
            if text_field(form, "tool") == "block":
                draft = draft.block_toggled()
        case "arrow" if sent.text in ARROWS:
            draft = draft.moved(*ARROWS[sent.text])
        case "type":
            draft = draft.typed(sent.text)
        case "erase":
            draft = draft.erased()
        case "restore":
            draft = draft.restored(sent.text)
    return puzzle_page(KIND, "draft", **_drafted(draft))


@router.post("/drawn")
async def open_drawn(
    draft: PostedDraft, request: Request, form: Form, services: AppServices
) -> Response:
    text = "\n".join([*draft.grid, "", text_field(form, "word_lines")])
    source = Source(text=text, options={"format": "grid"})
    return await open_source(
        KIND, source, permalink, request, form, services, link_holds_notices=True
    )
