"""Turn a finished crossword into a fill-in: its answers become the word list."""

from collections.abc import Iterable, Sequence
from itertools import chain

from solvers.crossword.puzzle import (
    BLOCK,
    EMPTY,
    Cell,
    Puzzle,
    Span,
    cell_name,
    in_reading_order,
    is_letter,
    lone_cells,
    numbered,
    runs,
)
from solvers.errors import PuzzleError, quoted
from solvers.text import tidy_title, upper

Answers = Sequence[Sequence[str]]
"""What each cell holds: a letter, several for a rebus, or `BLOCK`."""

_STAND_INS = "123456789" + "".join(map(chr, range(ord("①"), ord("⑳") + 1)))


def from_answers(
    answers: Answers,
    format: str,
    title: object,
    spans: Sequence[Span] | None = None,
    givens: Iterable[Cell] = (),
) -> Puzzle:
    """Without `spans`, the slots are the runs between blocks."""
    grid, notices = _one_letter_a_cell([[upper(answer) for answer in row] for row in answers])
    spans = runs(grid) if spans is None else spans
    slots = numbered(in_reading_order([*spans, *lone_cells(grid, spans)]))
    # Sorted, because the order of the slots would give the solution away.
    words = sorted(
        ("".join(grid[row][column] for row, column in slot.cells) for slot in slots),
        key=lambda word: (len(word), word),
    )
    if len(letters := set("".join(words))) == 1:
        notices.append(f"Every answer is all {letters.pop()}: the file may hold no real answers.")
    return Puzzle(
        len(grid),
        len(grid[0]),
        slots,
        givens={(row, column): grid[row][column] for row, column in givens},
        words=tuple(words),
        title=tidy_title(title),
        format=format,
        notices=tuple(notices),
    )


def _one_letter_a_cell(answers: Answers) -> tuple[list[str], list[str]]:
    """Each rebus gets a character that the puzzle does not otherwise use."""
    for row, cells in enumerate(answers):
        for column, answer in enumerate(cells):
            if answer in ("", EMPTY):
                raise PuzzleError(f"The file has no answer for {cell_name((row, column))}.")
            if answer != BLOCK and not all(map(is_letter, answer.replace(" ", "") or " ")):
                where = cell_name((row, column))
                raise PuzzleError(f"The answer {quoted(answer)} at {where} cannot go in a cell.")
    used = dict.fromkeys(chain.from_iterable(answers))
    rebuses = [answer for answer in used if len(answer) > 1]
    free = [mark for mark in _STAND_INS if mark not in used]
    if len(rebuses) > len(free):
        raise PuzzleError(f"The puzzle has more than {len(free)} different rebus cells.")
    stand_in = dict(zip(rebuses, free, strict=False))
    notices = [
        f"A cell holds one character, so {mark} stands for the rebus {quoted(rebus)}."
        for rebus, mark in stand_in.items()
    ]
    return ["".join(stand_in.get(answer, answer) for answer in row) for row in answers], notices
