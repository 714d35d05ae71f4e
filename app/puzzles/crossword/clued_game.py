"""A game against clues, as links and the browser keep it.

`entries` has each entry's first letter, as in any game. `rebus` adds the longer ones, as
`12:STAR 40:MOON`, and `marks` has a character for each open cell.
"""

import re
from bisect import bisect_left
from dataclasses import replace

from app.puzzles.crossword.entries import entries_from, entries_text, spread
from solvers.crossword import CluedGame, Lettering
from solvers.text import upper

_REBUS = re.compile(r"(?<!\S)([0-9]{1,5}):(\S+)")


def restored(game: CluedGame, entries: str, rebus: str = "", marks: str = "") -> CluedGame:
    """Other pages change `entries` alone, so what does not agree with it is left out."""
    puzzle = game.puzzle
    letters, cells = entries_from(puzzle, entries), puzzle.cells
    rebuses = {
        cells[place]: found[2]
        for found in _REBUS.finditer(upper(rebus))
        if (place := int(found[1])) < len(cells) and letters.get(cells[place]) == found[2][0]
    }
    return replace(game, entries=letters.changed(rebuses)).marked(spread(puzzle, marks))


def parameters_of(game: CluedGame) -> dict[str, str]:
    puzzle, entries = game.puzzle, Lettering.of(game.entries)
    rebuses = sorted(entries.rebuses.items())
    return {
        "entries": entries_text(puzzle, entries),
        "rebus": " ".join(f"{bisect_left(puzzle.cells, cell)}:{text}" for cell, text in rebuses),
        "marks": entries_text(puzzle, game.marks),
    }
