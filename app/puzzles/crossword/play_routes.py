"""The two games: against a puzzle's clues, and as a fill-in of its words."""

from dataclasses import replace
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Response

from app.puzzles.crossword.clued_game import parameters_of, restored
from app.puzzles.crossword.clues import clue_at, clue_lists
from app.puzzles.crossword.drawing import Marks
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
from app.web.moves import Move, moves_from, play
from app.web.replies import puzzle_page
from solvers import crossword
from solvers.crossword import CluedGame, Game

GameT = TypeVar("GameT", bound=Game)

router = APIRouter()

_FITTING_WORDS_SHOWN = 24

_Moves = Annotated[list[Move], moves_from(restore=LONGEST_GRID)]


@router.get("/play")
def play_page(loaded: Linked) -> Response:
    puzzle = loaded.puzzle
    is_numeric = are_digits(puzzle.words)
    if not loaded.has_clues_in_play:
        return puzzle_page(KIND, "play", is_numeric=is_numeric, **_fill_in(loaded, []))
    context = _clued(loaded, [])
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
def play_moves(loaded: Linked, moves: _Moves) -> Response:
    if loaded.has_clues_in_play:
        return puzzle_page(KIND, "clued_game", **_clued(loaded, moves))
    return puzzle_page(KIND, "game", **_fill_in(loaded, moves))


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


def _fill_in(loaded: Loaded, moves: list[Move]) -> dict[str, Any]:
    puzzle = loaded.puzzle
    played = play(
        loaded.game,
        moves,
        _after_in_a_fill_in,
        lambda game: {"entries": entries_text(puzzle, game.entries), **_cursor(game)},
    )
    game = played.position
    review = crossword.review(puzzle, game.entries, game.word_list)
    wrong = {cell for conflict in review.conflicts for cell in conflict.cells}
    fitting = crossword.fitting_words(
        puzzle, game.entries, game.slot_index, _FITTING_WORDS_SHOWN + 1, game.word_list
    )
    return loaded.context | {
        "played": played,
        "game": game,
        "review": review,
        "pattern": game.slot.pattern({**game.entries, **puzzle.givens}),
        "fitting": fitting[:_FITTING_WORDS_SHOWN],
        "more_fit": len(fitting) > _FITTING_WORDS_SHOWN,
        "marks": Marks(game.slot.cells, cursor=game.cell, wrong=sorted(wrong)),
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


def _clued(loaded: Loaded, moves: list[Move]) -> dict[str, Any]:
    played = play(
        loaded.clued_game,
        moves,
        _after_with_clues,
        lambda game: {**parameters_of(game), **_cursor(game)},
    )
    game, puzzle = played.position, loaded.puzzle
    letters = {**game.entries, **puzzle.givens}
    was_a_check = moves and moves[-1].name == "check" and not played.fault
    just_checked = game.cells_in(moves[-1].text) if was_a_check else ()
    return loaded.context | {
        "played": played,
        "game": game,
        "filled": sum(all(cell in letters for cell in slot.cells) for slot in puzzle.slots),
        "entered": len(game.entries.keys() & just_checked) if just_checked else None,
        "mistakes": len(game.wrong.intersection(just_checked)),
        "marks": Marks(
            game.slot.cells,
            cursor=game.cell,
            wrong=sorted(game.wrong),
            right=sorted(game.checked - game.wrong),
            revealed=sorted(game.revealed),
        ),
    }
