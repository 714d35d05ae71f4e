"""Read a file's solution into one character for each cell."""

import unicodedata
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from solvers.crossword.formats.clued.draft import Draft
from solvers.crossword.puzzle import EMPTY, Cell, cell_name, is_letter
from solvers.errors import PuzzleError, quoted
from solvers.text import counted, tidy_text, upper

_NO_ANSWER = set("X?-.0")
"""What programs fill a grid with to keep its solution back."""
_LONGEST_REBUS = 200
_STAND_INS = ("19", "①⑳", "㉑㉟", "㊱㊿", "\u4e00\u9fa5", "\U00020000\U0002a6d6")
"""The first and last of each range: enough for a different rebus in every cell of any grid."""


class Solution(NamedTuple):
    letters: dict[Cell, str]
    """Empty unless the file has an answer for every cell."""
    givens: dict[Cell, str]
    rebuses: dict[str, str]
    notices: list[str]


def solution_of(draft: Draft) -> Solution:
    answers, notices = _whole(_tidied(draft.answers))
    shown = {cell: text for cell, text in _tidied(draft.givens).items() if cell in draft.answers}
    givens = {
        cell: text
        for cell, text in shown.items()
        if (text == answers[cell] if answers else len(text) == 1 and text.isalnum())
    }
    if unused := sorted(cell for cell, text in shown.items() if text and cell not in givens):
        notices.append(f"What the file prints in {_cells(unused)} is no given letter: left out.")
    if answers and draft.has_alternatives:
        notices.append("Where the file has more than one answer for a cell, the first is used.")
    marks = _stand_ins(answers[cell] for cell in sorted(answers))
    return Solution(
        {cell: marks.get(text, text) for cell, text in answers.items()},
        {cell: marks.get(text, text) for cell, text in givens.items()},
        {mark: rebus for rebus, mark in marks.items()},
        notices,
    )


def _tidied(texts: Mapping[Cell, str]) -> dict[Cell, str]:
    tidy = {}
    for cell, text in texts.items():
        if len(text) > _LONGEST_REBUS:
            raise PuzzleError(
                f"The answer {quoted(text)} at {cell_name(cell)} cannot go in a cell."
            )
        if text not in tidy:
            tidy[text] = upper(unicodedata.normalize("NFC", " ".join(tidy_text(text).split())))
    return {cell: "" if tidy[text] == EMPTY else tidy[text] for cell, text in texts.items()}


def _whole(answers: dict[Cell, str]) -> tuple[dict[Cell, str], list[str]]:
    """The answers, if they are real and none is missing, and what to say of them."""
    different = set(answers.values()) - {""}
    if len(different) < 2 and different <= _NO_ANSWER:
        return {}, []
    if missing := sorted(cell for cell, answer in answers.items() if not answer):
        return {}, [f"The file has no answer for {_cells(missing)}, so its solution is not used."]
    if len(different) == 1:
        return answers, ["Every cell has the same answer: the file may hold no real ones."]
    return answers, []


def _cells(cells: list[Cell]) -> str:
    others = f" and {counted(len(cells) - 1, 'other cell')}" if cells[1:] else ""
    return cell_name(cells[0]) + others


def _stand_ins(answers: Iterable[str]) -> dict[str, str]:
    """Each rebus gets a character that the puzzle does not otherwise use."""
    used = dict.fromkeys(answers)
    codes = chain.from_iterable(range(ord(ends[0]), ord(ends[1]) + 1) for ends in _STAND_INS)
    free = (mark for mark in map(chr, codes) if mark not in used)
    return dict(zip((answer for answer in used if not is_letter(answer)), free, strict=False))
