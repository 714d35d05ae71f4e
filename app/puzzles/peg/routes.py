"""The peg solitaire pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from app.puzzles.peg.drawing import Layout, Pegs
from app.puzzles.peg.editor import TOOLS, Draft
from app.puzzles.peg.kind import KIND, game_of
from app.puzzles.peg.state import LinkedPuzzle, Loaded, load, permalink
from app.validation import Fields, WholeNumber
from app.web.forms import Form, Move, RandomRequest, read_form, text_field
from app.web.notes import Notes
from app.web.replies import open_puzzle, puzzle_page
from app.web.services import AppServices
from app.web.uploads import given_puzzle, open_source
from solvers import peg
from solvers.peg import PRESETS, Game, Jump

router = APIRouter(prefix="/peg")


def _board(loaded: Loaded, played: Sequence[Jump] = ()) -> dict[str, Any]:
    layout, pegs = Layout(loaded.puzzle.board), Pegs(loaded.puzzle.pegs, played)
    return {"loaded": loaded, "layout": layout, "pegs": pegs, "presets": PRESETS}


@router.get("")
def solve_page(loaded: LinkedPuzzle) -> Response:
    if loaded.puzzle.is_full:
        return puzzle_page(KIND, "lift", tab="Solve", **_board(loaded))
    directions = peg.DIRECTIONS[loaded.puzzle.board.lattice]
    return puzzle_page(KIND, "solve", directions=directions, **_board(loaded))


@router.get("/play")
def play_page(
    loaded: LinkedPuzzle, played: str = "", undone: str = "", coach: str = ""
) -> Response:
    if loaded.puzzle.is_full:
        return puzzle_page(KIND, "lift", tab="Play", **_board(loaded))
    game = game_of(loaded.puzzle, loaded.goal, _split(played), _split(undone))
    return puzzle_page(KIND, "play", **_game_context(loaded, game, bool(coach)))


class _GameMove(Move):
    played: list[str] = Field(default=[])
    undone: str = ""


class _Rewind(Fields):
    text: WholeNumber


@router.post("/play")
def play_move(loaded: LinkedPuzzle, form: Form) -> Response:
    sent = read_form(_GameMove, form)
    game = game_of(loaded.puzzle, loaded.goal, sent.played, _split(sent.undone))
    match sent.move:
        case "jump":
            game = game.jumped(sent.text)
        case "undo":
            game = game.at(len(game.played) - 1)
        case "redo":
            game = game.at(len(game.played) + 1)
        case "rewind":
            game = game.at(read_form(_Rewind, form).text)
    return puzzle_page(KIND, "game", **_game_context(loaded, game, "coach" in form))


def _split(text: str) -> list[str]:
    return [name for name in text.split(",") if name]


def _game_context(loaded: Loaded, game: Game, coach: bool) -> dict[str, Any]:
    legal, name = game.now.legal_jumps(), game.start.board.jump_name
    known = peg.known_verdicts(game.start, game.played, game.goal) if coach else None
    return _board(loaded, game.played) | {
        "now": replace(loaded, puzzle=game.now),
        "played": list(map(name, game.played)),
        "undone": list(map(name, game.undone)),
        "moves": peg.moves(game.start, game.played),
        "legal": legal,
        "won": game.won,
        "coach": coach,
        "verdicts": known or dict.fromkeys(legal),
        "coach_must_search": coach and legal and known is None,
        "fault": game.fault,
    }


@router.get("/new")
def editor_page(loaded: LinkedPuzzle) -> Response:
    draft = Draft.of(loaded.puzzle, loaded.goal)
    boards = {key: one for key, one in PRESETS.items() if one.title == one.puzzle.board.name}
    extras = {"loaded": loaded, "tools": TOOLS, "boards": boards, "difficulties": peg.DIFFICULTIES}
    return puzzle_page(KIND, "new", **extras, **_drafted(draft))


class _DraftForm(Fields):
    rows: str = ""
    lattice: str = "square"
    height: WholeNumber
    width: WholeNumber
    goal: str = "any"


def _draft(form: Form) -> Draft:
    sent = read_form(_DraftForm, form)
    return Draft.read(sent.rows, sent.lattice, (sent.height, sent.width), sent.goal)


PostedDraft = Annotated[Draft, Depends(_draft)]


def _drafted(draft: Draft) -> dict[str, Any]:
    return {"draft": draft, "layout": Layout(draft.frame, draft.holes), "pegs": Pegs(draft.pegs)}


@router.post("/new")
def editor_move(draft: PostedDraft, form: Form) -> Response:
    sent = read_form(Move, form)
    draft = draft.after(sent.move, sent.text, text_field(form, "tool"))
    return puzzle_page(KIND, "draft", **_drafted(draft))


@router.post("/drawn")
def open_drawn(draft: PostedDraft, request: Request, form: Form) -> Response:
    return open_puzzle(KIND, request, form, Loaded(draft.puzzle(), draft.goal).query)


@router.post("/random")
def open_random(request: Request, form: Form) -> Response:
    wanted = read_form(RandomRequest, form)
    board = load(Notes(), text_field(form, "board") or "english").puzzle.board
    loaded = Loaded(*peg.random_puzzle(wanted.seed, wanted.difficulty, board))
    return open_puzzle(KIND, request, form, loaded.query | {"seed": str(wanted.seed)})


@router.post("/read")
async def open_given(request: Request, form: Form, services: AppServices) -> Response:
    source = await given_puzzle(KIND, form, services)
    return await open_source(KIND, source, permalink, request, form, services)
