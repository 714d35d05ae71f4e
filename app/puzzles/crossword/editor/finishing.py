"""From a full draft to a puzzle that others can play."""

from dataclasses import replace

from app.puzzles.crossword.editor.desk import Desk
from solvers import PuzzleError
from solvers.crossword import BLOCK, EMPTY, Puzzle
from solvers.text import counted, tidy_title


def finished_puzzle(desk: Desk) -> Puzzle:
    """With no clue at all, it is a fill-in of its words."""
    _require_full(desk)
    draft, state, clues = desk.draft, desk.state, desk.clues
    puzzle = replace(
        draft.puzzle,
        givens={},
        words=tuple(sorted(sorted(draft.patterns), key=len)),
        answer=tuple(draft.puzzle.draw(draft.letters)),
        clues=clues if any(clues) else (),
        title=tidy_title(state.title),
        author=tidy_title(state.author),
        circles=desk.circles,
    )
    if not (original := desk.original):
        return puzzle
    in_use = set(draft.letters.values())
    puzzle = replace(
        puzzle,
        copyright=original.copyright,
        notes=original.notes,
        rebuses={mark: text for mark, text in original.rebuses.items() if mark in in_use},
        spellings={word: text for word, text in original.spellings.items() if word in puzzle.words},
    )
    return replace(puzzle, notices=puzzle.rebus_key)


def _require_full(desk: Desk) -> None:
    for row, text in enumerate(desk.draft.grid):
        for column, mark in enumerate(text):
            if mark != BLOCK and (row, column) not in desk.puzzle.slots_at:
                raise PuzzleError(
                    f"The cell at row {row + 1}, column {column + 1} is in no word. "
                    "Make it a block, or open a cell beside it."
                )
    if not desk.draft.slots:
        raise PuzzleError("The grid has no words.")
    entries = zip(desk.draft.slots, desk.draft.patterns, strict=True)
    if gaps := [slot.name for slot, pattern in entries if EMPTY in pattern]:
        others = f" and {counted(len(gaps) - 1, 'other slot')}" if gaps[1:] else ""
        raise PuzzleError(f"Fill the grid first: letters are missing in {gaps[0]}{others}.")
