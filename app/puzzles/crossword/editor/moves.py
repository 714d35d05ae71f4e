"""The editor's moves, by the names that its page gives them."""

from dataclasses import replace

from app.puzzles.crossword.editor.draft import Draft
from app.puzzles.crossword.entries import read_rows
from app.puzzles.crossword.keys import ARROWS, chosen_slot, placing, touched_cell, typed_words
from app.puzzles.crossword.state import State
from app.web.moves import Move
from solvers.crossword import BLOCK, EMPTY

_PLAIN_MOVES = {
    "next": Draft.turned,  # by the key, Enter, that in a game goes to the next slot
    "erase": Draft.erased,
    "clear-word": Draft.selection_cleared,
    "clear": Draft.cleared,
    "clear-pencil": Draft.without_pencil,
    "lock": Draft.locked,
    "unlock": Draft.unlocked,
}


def draft_of(state: State) -> Draft:
    draft = Draft.read(state.grid, (state.height, state.width), state.symmetric).at(*state.cursor)
    pencil = read_rows(state.pencil.replace(BLOCK, EMPTY)).without(draft.marks)
    return replace(draft, down=state.down, corner=state.corner, pencil=pencil, banned=state.exclude)


def after(draft: Draft, move: Move) -> Draft:
    name, text = move
    match name:
        case "tap":
            return draft.tapped(touched_cell(text))
        case "touch":
            return draft.at(*touched_cell(text))
        case "block":
            return draft.at(*touched_cell(text)).block_toggled()
        case "arrow" if text in ARROWS:
            return draft.moved(*ARROWS[text])
        case "slot":
            return draft.in_slot(chosen_slot(text))
        case "region":
            return draft.with_corner(draft.corner or draft.cursor)
        case "word":
            return draft.with_corner(None)
        case "type":
            return draft.typed(text)
        case "place":
            return draft.placed(*placing(text))
        case "ban":
            return draft.banning(typed_words(text))
        case "allow":
            return draft.allowing(text)
        case "restore":
            drawn = Draft.read(text, (None, None), draft.symmetric).at(*draft.cursor)
            return replace(drawn, banned=draft.banned)
    return _PLAIN_MOVES[name](draft) if name in _PLAIN_MOVES else draft
