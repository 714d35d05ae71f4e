"""A game against clues, as links and the browser keep it.

`entries` has each entry's first letter, as in any game. `rebus` adds the longer ones, as
`12:STAR 40:MOON`, and `marks` has a character for each open cell.
"""

from dataclasses import replace

from app.puzzles.crossword.entries import entries_from, entries_text
from solvers.crossword import EMPTY, CluedGame
from solvers.text import upper

_RIGHT, _WRONG, _REVEALED = "cxr"


def restored(game: CluedGame, entries: str, rebus: str = "", marks: str = "") -> CluedGame:
    """Other pages change `entries` alone, so what does not agree with it is left out."""
    puzzle = game.puzzle
    letters = entries_from(puzzle, entries)
    cells = {str(place): cell for place, cell in enumerate(puzzle.cells)} if rebus else {}
    for place, _, text in (one.partition(":") for one in upper(rebus).split()):
        if place in cells and letters.get(cells[place]) == text[:1]:
            letters[cells[place]] = text
    marked = dict(zip(puzzle.cells, marks if puzzle.answer else "", strict=False))
    return replace(
        game,
        entries=letters,
        checked=frozenset(cell for cell in letters if marked.get(cell) in (_RIGHT, _WRONG)),
        revealed=frozenset(cell for cell in letters if marked.get(cell) == _REVEALED),
    )


def parameters_of(game: CluedGame) -> dict[str, str]:
    puzzle = game.puzzle
    entries = enumerate(game.entries.get(cell, EMPTY) for cell in puzzle.cells)
    marks = (
        dict.fromkeys(game.checked, _RIGHT)
        | dict.fromkeys(game.wrong, _WRONG)
        | dict.fromkeys(game.revealed, _REVEALED)
    )
    return {
        "entries": entries_text(puzzle, {cell: text[0] for cell, text in game.entries.items()}),
        "rebus": " ".join(f"{place}:{text}" for place, text in entries if len(text) > 1),
        "marks": entries_text(puzzle, marks),
    }
