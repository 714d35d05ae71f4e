"""From the ways to see a grid in a text, and the lines around it, to a puzzle."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from string import digits
from typing import NamedTuple

from solvers.crossword.formats.words import Misfit, WordSource
from solvers.crossword.puzzle import (
    BLOCK,
    EMPTY,
    Grid,
    Puzzle,
    Span,
    cell_name,
    in_reading_order,
    lone_cells,
    numbered,
    require_grid_size,
    runs,
)
from solvers.errors import PuzzleError, TooLargeError, quoted
from solvers.text import (
    Interpretation,
    Line,
    Reading,
    counted,
    skipped_notice,
    split_title,
    stated_size,
    tidy_title,
)

CLUE_NUMBERS = Reading("clue-numbers", "the digits only number the slots")
_GIVEN_DIGITS = Reading("given-digits", "the digits are given")

_FEWEST_CLUE_NUMBERS = 3
_MOST_TITLE_LINES = 4
_WORDS_AMISS = 2
"""A reading that fits worse than the best by more words than this makes no sense."""


@dataclass(frozen=True)
class Drawing:
    """One way to see a grid in a text."""

    format: str
    above: Sequence[Line]
    grid: Grid
    below: Sequence[Line]
    choices: tuple[Reading, ...] = ()
    """What sets it apart from the other ways."""
    notices: tuple[str, ...] = ()
    needs_words: bool = False
    """Whether it is so unusual that only a word list can show it to be meant."""

    def choosing(
        self, choice: Reading, grid: Grid, *notices: str, needs_words: bool = False
    ) -> "Drawing":
        return replace(
            self,
            grid=grid,
            choices=(*self.choices, choice),
            notices=(*self.notices, *notices),
            needs_words=self.needs_words or needs_words,
        )

    def with_letters_either_way(self, x_is_a_block: bool) -> list["Drawing"]:
        """Letters are given, unless they stand for blocks, open cells or clue numbers."""
        marks = set().union(*self.grid)
        letters = marks - {EMPTY, BLOCK}
        if self._has_clue_numbers(letters):
            unnumbered = redrawn(self.grid, digits, "")
            return [
                self.choosing(CLUE_NUMBERS, unnumbered),
                self.choosing(_GIVEN_DIGITS, self.grid),
            ]
        letter = "X" if "X" in letters else min(letters) if len(letters) == 1 else ""
        if not letter or (EMPTY in marks) == (BLOCK in marks):
            return [self]
        key, name = letter.lower(), quoted(letter)
        given = Reading(f"{key}-given", f"{name} is a given letter")
        if BLOCK in marks:
            opened = (
                Reading(f"{key}-open", f"{name} is an open cell"),
                redrawn(self.grid, letter, ""),
            )
            return [self.choosing(given, self.grid), self.choosing(*opened, needs_words=True)]
        blocked = Reading(f"{key}-block", f"{name} is a block"), redrawn(self.grid, "", letter)
        if x_is_a_block and letter == "X":
            is_unusual = self.format == "dashes"
            return [
                self.choosing(*blocked),
                self.choosing(given, self.grid, needs_words=is_unusual),
            ]
        return [
            self.choosing(given, self.grid),
            self.choosing(*blocked, needs_words=letters != {"X"}),
        ]

    def _has_clue_numbers(self, letters: set[str]) -> bool:
        if len(letters.intersection(digits)) < _FEWEST_CLUE_NUMBERS:
            return False
        starts = sorted({(span.row, span.column) for span in runs(self.grid)})
        numbers = [self.grid[row][column] for row, column in starts]
        written = [mark for row in self.grid for mark in row if mark in digits]
        return numbers == written == list(digits[1 : len(starts) + 1])


class _Draft(NamedTuple):
    """A drawing with its title and its words."""

    drawing: Drawing
    title: Sequence[Line]
    words: WordSource
    has_unused_words: bool

    @property
    def spans(self) -> list[Span]:
        grid = self.drawing.grid
        spans = runs(grid)
        if self.words.has_single_letters:
            return in_reading_order(spans + lone_cells(grid, spans))
        return spans


def assemble(
    drawings: Sequence[Drawing], words_file: WordSource | None, interpretation: Interpretation
) -> Puzzle:
    """`drawings` come likeliest first. Where there are several, the words' lengths decide."""
    draft = _chosen(_drafts(drawings, words_file), interpretation)
    grid, spans, notices = draft.drawing.grid, draft.spans, interpretation.notices
    notices += draft.drawing.notices
    if draft.has_unused_words:
        notices.append("The words file is used instead of the words in the puzzle.")
    if lone := lone_cells(grid, spans):
        notices.append(
            f"Left out: {counted(len(lone), 'open cell')} with no open neighbour, "
            f"starting at {cell_name(lone[0].cells[0])}."
        )
    slots = numbered(spans)
    words = draft.words.read(_patterns(grid, spans), interpretation)
    cells = sorted({cell for slot in slots for cell in slot.cells})
    return Puzzle(
        len(grid),
        len(grid[0]),
        slots,
        givens={(row, col): grid[row][col] for row, col in cells if grid[row][col] != EMPTY},
        words=words.listed,
        dictionary=words.dictionary,
        scores=words.scores,
        title=title_of(draft.title, interpretation),
        format=draft.drawing.format,
    )


def title_of(lines: Sequence[Line], interpretation: Interpretation) -> str:
    """The first line. A notice shows the rest, and the first too if it could be a word."""
    could_be_a_word = bool(lines) and lines[0].bare.isalnum()
    interpretation.notices += skipped_notice(lines if could_be_a_word else lines[1:])
    return tidy_title(lines[0].bare) if lines else ""


def redrawn(rows: Iterable[str], open_marks: str, block_marks: str) -> list[str]:
    """The rows in the marks that the rest of the package uses."""
    marks = dict.fromkeys(open_marks, EMPTY) | dict.fromkeys(block_marks, BLOCK)
    table = str.maketrans(marks)
    return [row.translate(table) for row in rows]


def _patterns(grid: Grid, spans: Sequence[Span]) -> list[str]:
    return ["".join([grid[row][column] for row, column in span.cells]) for span in spans]


def _drafts(drawings: Sequence[Drawing], words_file: WordSource | None) -> list[_Draft]:
    """Those that have slots and agree with any size line, each once."""
    words_in = cache(WordSource.of_lines)
    drafts: dict[tuple[str, ...], _Draft] = {}
    faults = []
    for drawing in drawings:
        grid = drawing.grid
        try:
            require_grid_size(len(grid), len(grid[0]))
            above, below = _without_sizes(drawing, words_follow=bool(drawing.below or words_file))
        except TooLargeError:
            raise
        except PuzzleError as fault:
            faults.append(fault)
            continue
        title, above = _title_and_words(above, grid, words_follow=bool(below or words_file))
        lines = (*above, *below)
        draft = _Draft(drawing, title, words_file or words_in(lines), bool(words_file and lines))
        drafts.setdefault(tuple(grid), draft)
    if not drafts:
        raise faults[0]
    distinct = list(drafts.values())
    return [draft for draft in distinct if runs(draft.drawing.grid)] or distinct[:1]


def _chosen(drafts: Sequence[_Draft], interpretation: Interpretation) -> _Draft:
    taken, *others = drafts if len(drafts) == 1 else _sensible(drafts)
    sensible = [taken, *(one for one in others if EMPTY in "".join(one.drawing.grid))]
    return interpretation.choose(
        *({Reading.of(one.drawing.choices): one for one in some} for some in (sensible, drafts))
    )


def _sensible(drafts: Sequence[_Draft]) -> list[_Draft]:
    """The best-fitting first. If one fits exactly, only another that does makes sense."""
    fits = [
        (draft.words.misfit(_patterns(draft.drawing.grid, draft.spans)), draft)
        for draft in drafts
        if draft.words
    ]
    fits.sort(key=lambda fit: sum(fit[0]))
    wordless = [draft for draft in drafts if not draft.words and not draft.drawing.needs_words]
    if not drafts[0].words:
        exact = [draft for misfit, draft in fits if misfit == Misfit(0, 0)]
        return wordless + exact or [drafts[0]]
    best = fits[0][0]
    if not any(best):
        return [draft for misfit, draft in fits if misfit == best]
    return [
        draft
        for misfit, draft in fits
        if misfit == best
        or (sum(misfit) <= sum(best) + _WORDS_AMISS and not draft.drawing.needs_words)
    ] + wordless


def _without_sizes(drawing: Drawing, words_follow: bool) -> tuple[Sequence[Line], Sequence[Line]]:
    """Two numbers just above the grid are its size, and must be right."""
    above, grid, below = drawing.above, drawing.grid, drawing.below
    size = stated_size(above[-1]) if above else None
    if size is None:
        return above, below
    if sorted(size) == sorted((len(grid), len(grid[0]))):
        return above[:-1], _without_count(below)
    if len(above) > 1 and not words_follow:
        return above, below  # the end of a list of numbers
    require_grid_size(*size, above[-1].number)
    raise PuzzleError(
        f"The size is given as {quoted(above[-1].bare)}, but the grid has "
        f"{counted(len(grid), 'row')} and {counted(len(grid[0]), 'column')}.",
        above[-1].number,
    )


def _without_count(below: Sequence[Line]) -> Sequence[Line]:
    """Under a size line, the words may start with how many they are."""
    if not below or not re.fullmatch("[0-9]{1,9}", below[0].bare):
        return below
    count, words = int(below[0].bare), WordSource.of_lines(below[1:])
    if count == len(below) - 1 or words.could_number(count):
        return below[1:]
    if all(line.bare[:1].isdigit() for line in below):
        return below
    raise PuzzleError(
        f"This line promises {counted(count, 'word')}, but the list has {len(words)}.",
        below[0].number,
    )


def _title_and_words(
    above: Sequence[Line], grid: Grid, words_follow: bool
) -> tuple[Sequence[Line], Sequence[Line]]:
    """A few lines above a grid are its words only if no others follow, and they fill most of it."""
    if len(above) > _MOST_TITLE_LINES:
        return (), above
    if not above or words_follow:
        return split_title(above, lambda line: False)
    patterns = [EMPTY * span.length for span in runs(grid)]
    fills_most = 2 * WordSource.of_lines(above).misfit(patterns).lacking < len(patterns)
    return split_title(above, lambda line: fills_most or bool(re.search("[,;\t]", line.bare)))
