"""Ways to get a crossword: upload, paste or generate one; and words of one's own to fill it."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from app.puzzle_kind import Kinds
from app.puzzles.crossword.drawing import Sheet
from app.puzzles.crossword.kind import KIND, without_dictionary
from app.puzzles.crossword.own_words import save_word_list, save_words
from app.puzzles.crossword.state import Linked, State, keep, permalink
from app.puzzles.crossword.worksheet_routes import open_worksheet
from app.reading import ReadingNote, require_own_kind
from app.validation import WholeNumber
from app.web.forms import Form, RandomRequest, read_form
from app.web.replies import go_to, open_puzzle, puzzle_page
from app.web.services import AppServices, Services
from app.web.uploads import (
    Source,
    given_puzzle,
    given_word_list,
    puzzle_in,
    save_note,
    unreadable,
)
from app.word_lists import ParsedWords
from solvers import PuzzleError, crossword
from solvers.crossword import Puzzle, WordSheet
from solvers.limits import MAX_PUZZLE_BYTES

router = APIRouter()

WORD_LIST = "list"
"""In the Format menu, beside the formats of puzzles."""


async def _as_word_list(source: Source, services: Services) -> WordSheet | None:
    """None if the box holds a puzzle, or something that is meant for one."""
    return await services.read(source.size, _read_word_list, services.kinds, source)


def _read_word_list(kinds: Kinds, source: Source) -> WordSheet | None:
    if (format := source.options.get("format")) != WORD_LIST:
        has_words_apart = "words" in source.options or "words" in source.option_files
        if format or has_words_apart or not crossword.is_word_list(source.data):
            return None
    try:
        return crossword.read_word_list(source.data, reading=source.options.get("reading"))
    except PuzzleError:
        require_own_kind(kinds, KIND.name, source.data)  # the sides of a box look like words
        raise


def _read_puzzle(kinds: Kinds, source: Source) -> tuple[Puzzle, ParsedWords | None]:
    """A large dictionary comes apart, to be a saved list: every page reads its puzzle whole."""
    puzzle: Puzzle = puzzle_in(kinds, KIND.name, source)
    if puzzle.word_list and len(crossword.to_json(puzzle)) > MAX_PUZZLE_BYTES:
        return without_dictionary(puzzle), ParsedWords.of(puzzle.word_list)
    return puzzle, None


@router.post("/preview")
async def preview(request: Request, form: Form, services: AppServices) -> Response:
    source = await given_puzzle(KIND, form, services)
    if not source.data:
        return Response()
    try:
        if listed := await _as_word_list(source, services):
            return await services.in_turn(_list_preview, listed, source)
        puzzle, _ = await services.read(source.size, _read_puzzle, services.kinds, source)
        return await services.in_turn(_preview, puzzle, source)
    except PuzzleError as error:
        return await unreadable(request, error, source)


def _list_preview(listed: WordSheet, source: Source) -> Response:
    note = ReadingNote.of(listed)
    return puzzle_page(KIND, "list_preview", listed=listed, note=note, file_text=source.file_text)


def _preview(puzzle: Puzzle, source: Source) -> Response:
    """A file with clues keeps its answers to itself: its text stays out of the box."""
    spoilers = puzzle.rebus_key if puzzle.clues else ()
    unspoiled = replace(puzzle, notices=tuple(one for one in puzzle.notices if one not in spoilers))
    return puzzle_page(
        KIND,
        "preview",
        puzzle=puzzle,
        sheet=Sheet.of(puzzle),
        note=ReadingNote.of(unspoiled),
        formats=crossword.FORMATS | {"worksheet": crossword.FORMATS["json"]},
        file_text=None if puzzle.clues else source.file_text,
    )


@router.post("/read")
async def open_given(request: Request, form: Form, services: AppServices) -> Response:
    source = await given_puzzle(KIND, form, services)
    try:
        if await _as_word_list(source, services):
            return await open_worksheet(source, State(), request, form, services)
        puzzle, words = await services.read(source.size, _read_puzzle, services.kinds, source)
    except PuzzleError as error:
        return await unreadable(request, error, source)
    state = await keep(puzzle, source, State().link("read"), services)
    if words:
        state = state.but(word_list=await run_in_threadpool(save_words, words, services.library))
    if not puzzle.clues:
        return open_puzzle(request, form, state)
    is_watched = form.get("then") == "watch"  # to solve a newspaper's crossword is to play it
    return go_to(request, state.link("solve") + "#solve-now" if is_watched else state.link("play"))


class _RandomGrid(RandomRequest):
    size: WholeNumber
    kind: str = "words"


@router.post("/random")
async def open_random(request: Request, form: Form, services: AppServices) -> Response:
    wanted = read_form(_RandomGrid, form)
    puzzle = await services.apart(crossword.generate, wanted.seed, wanted.size, wanted.kind)
    return open_puzzle(request, form, await run_in_threadpool(permalink, puzzle, services.library))


@router.post("/words")
async def use_own_words(
    loaded: Linked, request: Request, form: Form, services: AppServices
) -> Response:
    source = await given_word_list(form, services)
    list_id, words = await save_word_list(source, form, services)
    url = State(id=loaded.state.id, example=loaded.state.example).link("words")
    note_id = await save_note(ReadingNote.of(words), source, url, services)
    state = loaded.state.but(word_list=list_id, list_note=note_id, answer="", step=None)
    return open_puzzle(request, form, state)
