"""Our own field in an `.ipuz`, for what the standard cannot hold, such as slots that overlap.

Another program may edit the file and keep the field, so it counts only where the rest agrees.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from solvers.crossword.formats import stored
from solvers.crossword.formats.clued import ipuz
from solvers.crossword.formats.clued.assembly import assemble, explained, unsolved
from solvers.crossword.formats.clued.draft import Draft
from solvers.crossword.formats.clued.word_note import split_words_off
from solvers.crossword.puzzle import Cell, Letters, Puzzle, Span, by_length
from solvers.errors import PuzzleError
from solvers.text import tidy_text

FIELD = "unpuzzle:puzzle"
UNTITLED = "Fill-in crossword"


def read_ipuz(data: Any) -> Puzzle:
    draft = ipuz.read(data)
    if FIELD not in data:
        return assemble(draft)
    try:
        own = stored.from_data(data[FIELD])
    except PuzzleError:
        draft.notices.append(f"The field “{FIELD}” cannot be read, and is ignored.")
        return assemble(draft)
    if data.get("title") == (own.title or UNTITLED):  # earlier releases did not escape it
        draft.title = own.title
    spans = [slot.span for slot in own.slots]
    if draft.answers.keys() != set(own.cells) or _joins(draft.runs()) != _joins(spans):
        return assemble(draft)
    if untouched := _untouched(draft, own, spans):
        return untouched
    puzzle = assemble(draft, spans)
    words = set(puzzle.words)
    return replace(
        puzzle,
        words=own.words if puzzle.words == by_length(own.words) else puzzle.words,
        spellings={word: text for word, text in own.spellings.items() if word in words},
    )


def spelled_out(puzzle: Puzzle, letters: Letters) -> dict[Cell, str]:
    """With each rebus in place of its stand-in."""
    return {cell: puzzle.rebuses.get(letter, letter) for cell, letter in letters.items()}


def answer_letters(puzzle: Puzzle) -> dict[Cell, str]:
    answer = puzzle.answer
    return {(row, col): answer[row][col] for row, col in puzzle.cells} if answer else {}


def _joins(spans: Iterable[Span]) -> set[tuple[Cell, Cell]]:
    return {pair for span in spans for pair in pairwise(span.cells)}


def _untouched(draft: Draft, own: Puzzle, spans: list[Span]) -> Puzzle | None:
    """The puzzle with our words and letters, unless the file now has others."""
    notes, listed = split_words_off(tidy_text(draft.notes))
    answers = {cell: answer for cell, answer in draft.answers.items() if answer}
    if (
        listed not in ((), by_length(own.words))
        or answers != spelled_out(own, answer_letters(own))
        or draft.givens != spelled_out(own, own.givens)
    ):
        return None
    shown = unsolved(replace(draft, notes=notes), spans)
    if own.why_unsolvable and not shown.clues:
        return None
    return explained(
        replace(
            shown,
            givens=own.givens,
            words=own.words,
            answer=own.answer,
            rebuses=own.rebuses,
            spellings=own.spellings,
            locked=own.locked,
        )
    )
