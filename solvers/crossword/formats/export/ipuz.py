"""Write an `.ipuz` file."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from solvers.crossword.formats import stored
from solvers.crossword.formats.clued.extension import FIELD, UNTITLED
from solvers.crossword.formats.clued.markup import to_html
from solvers.crossword.formats.export.contents import Contents, contents_of
from solvers.crossword.puzzle import BLOCK, EMPTY, Cell, Grid, Puzzle


def to_ipuz(puzzle: Puzzle, grid: Grid | None = None) -> str:
    """A complete `grid` is the solution. Any other is progress, beside the puzzle's own answer."""
    contents = contents_of(puzzle, grid)
    puzzle = contents.puzzle
    block = BLOCK
    while block in puzzle.rebuses.values():
        block += BLOCK
    # Other programs take the digit "0" for the usual mark of an empty cell.
    letters = {*contents.solution.values(), *contents.givens.values(), *contents.progress.values()}
    empty = EMPTY if "0" in letters else 0

    def table(cells: Mapping[Cell, Any]) -> list[list[Any]]:
        def square(cell: Cell) -> Any:
            return cells.get(cell, empty) if cell in puzzle.slots_at else block

        return [[square((row, col)) for col in range(puzzle.columns)] for row in range(puzzle.rows)]

    data = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": to_html(puzzle.title or ("" if puzzle.clues else UNTITLED)),
        "author": to_html(puzzle.author),
        "copyright": to_html(puzzle.copyright),
        "notes": to_html(contents.notes),
        "dimensions": {"width": puzzle.columns, "height": puzzle.rows},
        "block": block != BLOCK and block,
        "empty": empty,
        "puzzle": table(_layout(contents, empty)),
        "clues": {"Across": _clues(contents, across=True), "Down": _clues(contents, across=False)},
        "solution": contents.solution and table(contents.solution),
        "saved": contents.progress and table(contents.progress),
        FIELD: stored.to_data(replace(puzzle, dictionary=(), notices=())),
        "volatile": {FIELD: "*"},
    }
    # In ASCII, no reader can guess the wrong encoding or tidy a character away.
    return json.dumps({key: one for key, one in data.items() if one}, separators=(",", ":")) + "\n"


def _layout(contents: Contents, empty: str | int) -> dict[Cell, Any]:
    """Numbers, circles and given letters, and a bar wherever two open cells only touch."""
    puzzle = contents.puzzle
    numbers = {slot.cells[0]: slot.number for slot in puzzle.slots}
    joined = {pair for slot in puzzle.slots for pair in pairwise(slot.cells)}
    layout: dict[Cell, Any] = {}
    for cell in puzzle.cells:
        row, column = cell
        sides = {"T": (row - 1, column), "L": (row, column - 1)}
        barred = "".join(
            side
            for side, near in sides.items()
            if near in puzzle.slots_at and (near, cell) not in joined
        )
        style = {"barred": barred} if barred else {}
        if cell in puzzle.circles:
            style["shapebg"] = "circle"
        extras: dict[str, Any] = {"style": style} if style else {}
        if cell in contents.givens:
            extras["value"] = contents.givens[cell]
        number = numbers.get(cell, empty)
        layout[cell] = {"cell": number, **extras} if extras else number
    return layout


def _clues(contents: Contents, across: bool) -> list[Any]:
    """A clue lists its cells where its number alone would not tell which word is meant."""
    pairs = zip(contents.puzzle.slots, map(to_html, contents.clues), strict=True)
    clues = [(slot, text) for slot, text in pairs if slot.across == across]
    uses = Counter(slot.number for slot, _ in clues)
    return [
        [slot.number, text]
        if uses[slot.number] == 1 and slot.length > 1
        else {
            "number": slot.number,
            "clue": text,
            "cells": [[column + 1, row + 1] for row, column in slot.cells],
        }
        for slot, text in sorted(clues, key=lambda clue: clue[0].number)
    ]
