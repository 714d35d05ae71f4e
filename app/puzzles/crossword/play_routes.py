"""The two games: against a puzzle's clues, and as a fill-in of its words."""

from dataclasses import replace
from itertools import islice, repeat
from operator import contains
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Response

from app.puzzles.crossword.clued_game import parameters_of, restored
from app.puzzles.crossword.clues import clue_at, clue_lists
from app.puzzles.crossword.drawing import Marks, Picture, Strikes
from app.puzzles.crossword.entries import LONGEST_GRID, entries_from, entries_text
from app.puzzles.crossword.keys import (
    ARROWS,
    are_digits,
    chosen_slot,
    keyboard_for,
    placing,
    touched_cell,
)
from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.state import Linked, Loaded
from app.web.moves import Move, OnShow, Played, Shown, moves_from, play
from app.web.replies import puzzle_page
from solvers.crossword import EMPTY, CluedGame, Game, Lettering

GameT = TypeVar("GameT", bound=Game)

router = APIRouter()

_FITTING_WORDS_SHOWN = 24

_Moves = Annotated[list[Move], moves_from(restore=LONGEST_GRID)]


@router.get("/play")
def play_page(loaded: Linked) -> Response:
    puzzle = loaded.puzzle
    is_numeric = are_digits(puzzle.words)
    if not loaded.has_clues_in_play:
        context = loaded.context | _fill_in(loaded, [], Shown())
        return puzzle_page(KIND, "play", is_numeric=is_numeric, **context)
    context = loaded.context | _clued(loaded, [], Shown())
    return puzzle_page(
        KIND,
        "clued",
        is_numeric=is_numeric,
        clue=clue_at(puzzle, context["game"].slot_index),
        lists=clue_lists(puzzle),
        keyboard=keyboard_for(puzzle),
        **context,
    )


@router.post("/play")
def play_moves(loaded: Linked, moves: _Moves, shown: OnShow) -> Response:
    if loaded.has_clues_in_play:
        return puzzle_page(KIND, "clued_game", **_clued(loaded, moves, shown))
    return puzzle_page(KIND, "game", **_fill_in(loaded, moves, shown))


def _after(game: GameT, move: Move) -> GameT:
    """The moves that both games have."""
    name, text = move
    match name:
        case "touch":
            return game.at(touched_cell(text))
        case "arrow" if text in ARROWS:
            return game.moved(*ARROWS[text])
        case "type":
            return game.at(game.cell) if text == " " else game.typed(text)
        case "erase":
            return game.erased()
        case "clear-word":
            return game.word_cleared()
        case "next" | "previous":
            return game.next_slot(1 if name == "next" else -1)
    return game


def _cursor(game: Game) -> dict[str, object]:
    return {"cursor": (game.slot_index, game.position)}


def _after_in_a_fill_in(game: Game, move: Move) -> Game:
    match move.name:
        case "place":
            return game.placed(*placing(move.text))
        case "restore":
            return replace(game, entries=entries_from(game.puzzle, move.text))
    return _after(game, move)


def _fill_in(loaded: Loaded, moves: list[Move], shown: Shown) -> dict[str, Any]:
    puzzle = loaded.puzzle
    played = play(
        loaded.game,
        moves,
        _after_in_a_fill_in,
        lambda game: {"entries": entries_text(puzzle, game.entries), **_cursor(game)},
    )
    game, board = played.position, played.position.board
    fitting = list(islice(board.fitting(game.slot_index), _FITTING_WORDS_SHOWN + 1))
    return _game_context(played, board.wrong, shown) | {
        "strikes": Strikes(puzzle.words, board.used),
        "conflict": next(board.conflicts(), None),
        "pattern": board.patterns[game.slot_index],
        "fitting": fitting[:_FITTING_WORDS_SHOWN],
        "more_fit": len(fitting) > _FITTING_WORDS_SHOWN,
    }


def _game_context(played: Played[GameT], tags: Lettering, shown: Shown) -> dict[str, Any]:
    game = played.position
    return {
        "played": played,
        "shown": shown,
        "game": game,
        "puzzle": game.puzzle,
        "picture": Picture(game.puzzle.grid, game.entries, tags),
        "marks": Marks(game.slot.cells, cursor=game.cell),
    }


def _after_with_clues(game: CluedGame, move: Move) -> CluedGame:
    name, text = move
    match name:
        case "slot":
            return game.in_slot(chosen_slot(text))
        case "rebus":
            return game.rebus_typed(text)
        case "check":
            return game.check(text)
        case "reveal":
            return game.reveal(text)
        case "restore":
            return restored(game, text)
    return _after(game, move)


def _clued(loaded: Loaded, moves: list[Move], shown: Shown) -> dict[str, Any]:
    played = play(
        loaded.clued_game,
        moves,
        _after_with_clues,
        lambda game: {**parameters_of(game), **_cursor(game)},
    )
    game, puzzle = played.position, loaded.puzzle
    unfinished = sum(map(contains, puzzle.patterns(game.letters.rows), repeat(EMPTY)))
    was_a_check = moves and moves[-1].name == "check" and not played.fault
    just_checked = game.cells_in(moves[-1].text) if was_a_check else ()
    return _game_context(played, game.marks, shown) | {
        "filled": len(puzzle.slots) - unfinished,
        "entered": sum(cell in game.entries for cell in just_checked) if just_checked else None,
        "mistakes": sum(cell in game.wrong for cell in just_checked),
    }
