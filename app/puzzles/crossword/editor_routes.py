"""Ways to change a crossword: in the editor, by mending its words, or by playing a fill of it."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData

from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.drawing import Marks, Sheet
from app.puzzles.crossword.editor import Draft
from app.puzzles.crossword.keys import ARROWS, are_digits, touched_cell
from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.state import Linked, LinkedState, State, keep, load, permalink
from app.puzzles.crossword.tally import in_the_box, tally
from app.web.forms import Form, text_field
from app.web.moves import Move, Moves, play
from app.web.replies import open_puzzle, puzzle_page
from app.web.services import AppServices, Services
from app.web.uploads import Source, given_puzzle, read_puzzle
from solvers import PuzzleError, crossword
from solvers.crossword import Puzzle
from solvers.text import tidy_title

router = APIRouter()

_NEW_GRID_SIDE = 7


def _original(state: State, services: Services) -> Puzzle | None:
    return load(state, services.library).puzzle if state.names_a_puzzle else None


def _draft(state: State) -> Draft:
    return Draft.read(state.grid, (state.height, state.width), state.symmetric).at(*state.cursor)


@router.get("/editor")
def editor_page(state: LinkedState, services: AppServices) -> Response:
    original, is_fresh = _original(state, services), not (state.grid or state.answer)
    if not state.grid:
        state = _first_state(state, original)
    key = original.rebus_key if original else ()
    context = _drafted(state.but(**_draft(state).parameters), [])
    return puzzle_page(KIND, "editor", is_fresh=is_fresh, rebus_key=key, **context)


def _first_state(state: State, original: Puzzle | None) -> State:
    if original is None:
        return State(height=_NEW_GRID_SIDE, width=_NEW_GRID_SIDE, symmetric=True)
    return State(id=state.id, example=state.example).but(
        word_list=state.word_list,
        grid=" ".join(Answer(original, state.answer).grid),
        title=original.title,
        word_lines="\n".join(original.words),
    )


@router.post("/editor")
def editor_moves(state: LinkedState, moves: Moves, form: Form) -> Response:
    if text_field(form, "tool") == "block":  # a form may name its tool apart from its touch
        moves = [Move("block", move.text) if move.name == "touch" else move for move in moves]
    return puzzle_page(KIND, "draft", **_drafted(state, moves))


def _after(draft: Draft, move: Move) -> Draft:
    name, text = move
    match name:
        case "touch":
            return draft.at(*touched_cell(text))
        case "block":
            return draft.at(*touched_cell(text)).block_toggled()
        case "arrow" if text in ARROWS:
            return draft.moved(*ARROWS[text])
        case "type":
            return draft.typed(text)
        case "erase":
            return draft.erased()
        case "clear":
            return draft.cleared()
        case "restore":
            return Draft.read(text, (None, None), draft.symmetric).at(*draft.cursor)
    return draft


def _drafted(state: State, moves: list[Move]) -> dict[str, Any]:
    played = play(_draft(state), moves, _after, lambda draft: draft.parameters)
    draft = played.position
    counted, slots = tally("\n".join(draft.grid), state.word_lines), draft.slots
    return {
        "state": state,
        "played": played,
        "draft": draft,
        "slots": slots,
        "tally": counted,
        "is_numeric": are_digits(counted.words),
        "sheet": Sheet(draft.grid, slots),
        "marks": Marks(cursor=draft.cursor),
    }


@router.post("/drawn")
async def open_drawn(
    state: LinkedState, request: Request, form: Form, services: AppServices
) -> Response:
    def source() -> Source:
        words = state.word_lines if state.word_lines.strip() else None
        text = "\n".join(_draft(state).grid)
        return Source(text=text, options={"format": "grid", "words": words})

    is_read_again = "source" in form
    given = await (
        given_puzzle(KIND, form, services) if is_read_again else run_in_threadpool(source)
    )
    kept = State().but(word_list=state.word_list)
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
    if original := await run_in_threadpool(_original, state, services):
        puzzle = replace(
            puzzle, rebuses=original.rebuses, notices=original.rebus_key + puzzle.notices
        )
        if not (puzzle.words or puzzle.dictionary):
            puzzle = replace(puzzle, dictionary=original.dictionary)
    heir = State(id=state.id, example=state.example, title=state.title)
    saved = await keep(puzzle, source, heir.link("drawn"), services)
    return open_puzzle(request, form, kept.but(id=saved.id, note=saved.note))


@router.post("/from-fill")
def open_fill(loaded: Linked, request: Request, form: Form) -> Response:
    puzzle = Answer(loaded.puzzle, loaded.state.answer).as_puzzle()
    return open_puzzle(request, form, permalink(puzzle, loaded.library))
