"""The open `.ipuz` format, read and written."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from solvers.crossword.formats import stored
from solvers.crossword.formats.answers import from_answers
from solvers.crossword.puzzle import BLOCK, EMPTY, Cell, Grid, Puzzle, Span, require_grid_size, runs
from solvers.errors import PuzzleError, quoted
from solvers.text import upper

_EXTENSION = "unpuzzle:puzzle"
"""The standard has no place for a word list, or for words that touch without crossing."""
_BAR_NEIGHBOURS = {"T": (-1, 0), "B": (1, 0), "L": (0, -1), "R": (0, 1)}


def read(data: Any) -> Puzzle:
    if not isinstance(data, dict) or "kind" not in data:
        raise PuzzleError("This JSON is not a crossword: an .ipuz file has a “kind”.")
    if "crossword" not in str(data["kind"]).lower():
        raise PuzzleError(f"This .ipuz file is not a crossword but {quoted(data['kind'])}.")
    if _EXTENSION in data:
        return replace(stored.from_data(data[_EXTENSION]), format="ipuz")
    if not data.get("solution"):
        raise PuzzleError("This .ipuz file has no solution in it, so there are no words to list.")
    match data.get("dimensions"):
        case {"width": int(width), "height": int(height)}:
            require_grid_size(height, width)
        case _:
            raise PuzzleError("This .ipuz file does not give its width and height as numbers.")

    block, empty = str(data.get("block", BLOCK)), str(data.get("empty", 0))
    layout, solution = (
        _table(data, "puzzle", height, width),
        _table(data, "solution", height, width),
    )
    answers = [
        [_answer(cell, answer, block, empty) for cell, answer in zip(*rows, strict=True)]
        for rows in zip(layout, solution, strict=True)
    ]
    described = {
        (row, column): cell
        for row, cells in enumerate(layout)
        for column, cell in enumerate(cells)
        if isinstance(cell, dict)
    }
    givens = [
        (row, column)
        for (row, column), cell in described.items()
        if cell.get("value") and answers[row][column] != BLOCK
    ]
    shape = ["".join(BLOCK if answer == BLOCK else EMPTY for answer in row) for row in answers]
    bars = set(_bars(described, data.get("styles")))
    spans = [part for span in runs(shape) for part in _between_bars(span, bars)]
    return from_answers(answers, "ipuz", data.get("title"), spans, givens)


def _table(data: dict[str, Any], field: str, height: int, width: int) -> list[list[Any]]:
    rows = data.get(field)
    if (
        not isinstance(rows, list)
        or [isinstance(row, list) and len(row) for row in rows] != [width] * height
    ):
        raise PuzzleError(
            f"The “{field}” of this .ipuz file is not {width} wide and {height} high."
        )
    return rows


def _answer(cell: Any, answer: Any, block: str, empty: str) -> str:
    label = cell.get("cell", empty) if isinstance(cell, dict) else cell
    value = answer.get("value") if isinstance(answer, dict) else answer
    if label is None or label == block or value == block:
        return BLOCK
    if isinstance(value, list) or (
        isinstance(answer, dict) and value is None and answer.keys() - {"style", "value"}
    ):
        raise PuzzleError(
            "This .ipuz file has a cell with more than one answer, which a fill-in cannot have."
        )
    # The number 0 marks an empty cell, but the text "0" is a digit.
    is_missing = not isinstance(value, str | int) or value == 0 or (value == empty != "0")
    return "" if is_missing or value == BLOCK else str(value)


def _bars(described: dict[Cell, dict[str, Any]], styles: Any) -> Iterator[frozenset[Cell]]:
    """Each pair of cells that a bar parts."""
    for (row, column), cell in described.items():
        style = cell.get("style")
        if isinstance(style, str) and isinstance(styles, dict):
            style = styles.get(style)
        sides = style.get("barred") if isinstance(style, dict) else None
        for side, (down, right) in _BAR_NEIGHBOURS.items():
            if isinstance(sides, str) and side in upper(sides[:8]):
                yield frozenset({(row, column), (row + down, column + right)})


def _between_bars(span: Span, bars: set[frozenset[Cell]]) -> Iterator[Span]:
    cells = span.cells
    start = 0
    for end in range(1, len(cells) + 1):
        if end == len(cells) or frozenset(cells[end - 1 : end + 1]) in bars:
            if end - start > 1:
                yield Span(*cells[start], end - start, span.across)
            start = end


def to_ipuz(puzzle: Puzzle, grid: Grid | None = None) -> str:
    """The puzzle with its word list, and with `grid` as its solution if that is complete."""
    solved = grid is not None and not any(EMPTY in row for row in grid)
    if grid and solved and not puzzle.words:
        answers = ("".join(grid[row][col] for row, col in slot.cells) for slot in puzzle.slots)
        puzzle = replace(puzzle, words=tuple(sorted(answers)), dictionary=())
    data: dict[str, Any] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": puzzle.title or "Fill-in crossword",
        "notes": "Words: " + ", ".join(sorted(puzzle.words, key=lambda word: (len(word), word))),
        "dimensions": {"width": puzzle.columns, "height": puzzle.rows},
        "puzzle": _layout(puzzle),
        "clues": {"Across": _clues(puzzle, across=True), "Down": _clues(puzzle, across=False)},
        _EXTENSION: stored.to_data(replace(puzzle, dictionary=(), notices=())),
        "volatile": {_EXTENSION: "*"},
    }
    if not puzzle.words:
        del data["notes"]
    if grid:
        field = "solution" if solved else "saved"
        data[field] = [[0 if mark == EMPTY else mark for mark in row] for row in grid]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"


def _layout(puzzle: Puzzle) -> list[list[Any]]:
    """Numbers and given letters, and a bar wherever two open cells only touch."""
    numbers = {slot.cells[0]: slot.number for slot in puzzle.slots}
    joined = {pair for slot in puzzle.slots for pair in pairwise(slot.cells)}
    rows: list[list[Any]] = [[BLOCK] * puzzle.columns for _ in range(puzzle.rows)]
    for cell in puzzle.cells:
        row, column = cell
        sides = {"T": (row - 1, column), "L": (row, column - 1)}
        barred = "".join(
            side
            for side, near in sides.items()
            if near in puzzle.slots_at and (near, cell) not in joined
        )
        extras: dict[str, Any] = {"style": {"barred": barred}} if barred else {}
        if cell in puzzle.givens:
            extras["value"] = puzzle.givens[cell]
        number = numbers.get(cell, 0)
        rows[row][column] = {"cell": number, **extras} if extras else number
    return rows


def _clues(puzzle: Puzzle, across: bool) -> list[tuple[int, str]]:
    slots = (slot for slot in puzzle.slots if slot.across == across)
    return sorted((slot.number, f"({slot.length})") for slot in slots)
