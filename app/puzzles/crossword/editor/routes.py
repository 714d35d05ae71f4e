"""The editor's page, its moves, and the requests that its buttons make."""

from random import getrandbits
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.editor.clue_book import clues_of
from app.puzzles.crossword.editor.desk import Desk
from app.puzzles.crossword.editor.finishing import finished_puzzle
from app.puzzles.crossword.editor.moves import after, draft_of
from app.puzzles.crossword.entries import LONGEST_GRID, rows_of
from app.puzzles.crossword.keys import are_digits
from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.own_words import save_word_list
from app.puzzles.crossword.state import LinkedState, State, original_of, permalink
from app.reading import ReadingNote
from app.storage.library import Library
from app.web import polling
from app.web.forms import Form, text_field
from app.web.moves import Move, OnShow, Shown, moves_from, play
from app.web.replies import go_to, puzzle_page
from app.web.services import AppServices
from app.web.uploads import given_word_list
from solvers import PuzzleError, crossword
from solvers.crossword import Puzzle
from solvers.errors import require_choice
from solvers.text import tidy_title

router = APIRouter()

_NEW_GRID_SIDE = 7
_CANDIDATES_SHOWN = 40
_CANDIDATES_ON_REQUEST = 400
_VIEWS = {"play": "play", "print": "print", "puz": "download/puz", "ipuz": "download/ipuz"}

_Moves = Annotated[list[Move], moves_from(restore=LONGEST_GRID, ban=LONGEST_GRID)]


@router.get("/editor")
def editor_page(state: LinkedState, services: AppServices) -> Response:
    is_fresh = not (state.grid or state.answer)
    if not state.grid:
        state = _first_state(state, original_of(state, services.library))
    context = _drafted(state.but(**draft_of(state).parameters), [], Shown(), services.library)
    return puzzle_page(KIND, "editor", is_fresh=is_fresh, patterns=crossword.PATTERNS, **context)


def _first_state(linked: State, original: Puzzle | None) -> State:
    """An autofill comes in pencil, and a puzzle's own answer in ink."""
    state = State(id=linked.id, example=linked.example).with_word_choices_of(linked)
    if original is None:
        return state.but(height=_NEW_GRID_SIDE, width=_NEW_GRID_SIDE, symmetric=True)
    state = state.but(title=original.title, author=tidy_title(original.author))
    if original.clues and original.answer:
        answer = Answer.of(original, original.answer)
        clues = clues_of(original, answer.letters)
        return state.but(grid=" ".join(answer.grid), clues=clues, tab="clues")
    answer = Answer(original, linked.answer)
    if original.words:
        return state.but(grid=" ".join(answer.grid), word_lines="\n".join(original.words))
    return state.but(
        grid=" ".join(original.draw(original.givens)),
        pencil=" ".join(rows_of(answer.letters)),
        tab="fill" if answer.text else "grid",
    )


@router.post("/editor")
def editor_moves(
    state: LinkedState, moves: _Moves, shown: OnShow, form: Form, services: AppServices
) -> Response:
    if text_field(form, "tool") == "block":  # a form may name its tool apart from its touch
        moves = [Move("block", move.text) if move.name == "touch" else move for move in moves]
    return puzzle_page(KIND, "draft", **_drafted(state, moves, shown, services.library))


def _drafted(state: State, moves: list[Move], shown: Shown, library: Library) -> dict[str, Any]:
    played = play(draft_of(state), moves, after, lambda draft: draft.parameters)
    desk = Desk(state, played.position, library)
    wants_more = bool(moves) and moves[-1].name == "more"
    limit = _CANDIDATES_ON_REQUEST if wants_more else _CANDIDATES_SHOWN
    return {
        "state": state,
        "played": played,
        "shown": shown,
        "draft": desk.draft,
        "desk": desk,
        "candidates": desk.candidates(limit) if state.tab == "fill" else None,
        "wants_more": wants_more,
        "is_numeric": are_digits(desk.tally.words),
    }


@router.post("/jobs/fill")
async def start_fill(
    state: LinkedState, request: Request, form: Form, services: AppServices
) -> Response:
    def wish() -> polling.Wish:
        desk = Desk(state, draft_of(state), services.library)
        if not desk.draft.slots:
            raise PuzzleError("The grid has no slots: no two open cells are side by side.")
        filling = {
            "scope": text_field(form, "scope") or "rest",
            "pencil": " ".join(rows_of(desk.draft.pencil)),
            "corners": list(desk.draft.corners),
            "earlier": text_field(form, "earlier", LONGEST_GRID).splitlines(),
        }
        options = {
            "filling": filling,
            "list": state.word_list,
            "exclude": state.exclude,
            "min_score": state.min_score,
            "time_limit": state.time_limit,
            "seed": state.seed or getrandbits(32),  # or all who start from a pattern get one fill
            "is_stored": True,
        }
        return polling.Wish("fill", options, crossword.to_json(desk.puzzle))

    return await polling.start(KIND, await run_in_threadpool(wish), request, services)


@router.post("/editor/words")
async def read_own_words(form: Form, services: AppServices) -> Response:
    """The page stays, and its script takes the list's id from the reply."""
    list_id, words = await save_word_list(await given_word_list(form, services), form, services)
    return puzzle_page(KIND, "own_list", list_id=list_id, note=ReadingNote.of(words))


@router.post("/made")
def open_made(state: LinkedState, request: Request, form: Form, services: AppServices) -> Response:
    """Save the finished puzzle, and go to it or give its link."""
    require_choice("action", then := text_field(form, "then") or "play", [*_VIEWS, "share"])
    puzzle = finished_puzzle(Desk(state, draft_of(state), services.library))
    if then == "puz":
        crossword.to_puz(puzzle, None)  # so that a refusal shows here, beside the work
    saved = permalink(puzzle, services.library)
    if then == "share":
        return puzzle_page(KIND, "shared", link=saved.link("play"))
    return go_to(request, saved.link(_VIEWS[then]))
