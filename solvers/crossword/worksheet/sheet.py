"""Turn a list of words into a criss-cross to hand out.

All work is rationed by effort, never by time, so a text and a seed give the same sheet everywhere.
"""

from dataclasses import replace
from math import inf

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.puzzle import Puzzle, in_reading_order, numbered
from solvers.crossword.worksheet.arranging import Arranger
from solvers.crossword.worksheet.entries import WordSheet, left_out
from solvers.crossword.worksheet.layout import Layout, mirrored, rank_of, size_of
from solvers.crossword.worksheet.reader import read_word_list
from solvers.crossword.worksheet.starters import Starters
from solvers.errors import PuzzleError
from solvers.search import Observer
from solvers.text import listed

_SHORT_LIST = 8
_TURNS = 16
_SLACK = 9
_WORDS_TO_COMPARE = 120
"""In all the layouts together whose starters are counted."""


def lay_out(
    text: str | bytes,
    seed: int = 0,
    *,
    reading: str | None = None,
    observer: Observer | None = None,
) -> Puzzle:
    """A compact criss-cross of the listed words, with its answer. Another seed gives another."""
    if type(seed) is not int:
        raise PuzzleError("The seed must be a whole number.")
    sheet = read_word_list(text, reading=reading)
    search = CrosswordSearch(inf, observer)
    search.tracing = False
    words = [entry.word for entry in sheet.entries]
    if len(words) <= _SHORT_LIST:
        return _in_turn(sheet, Arranger(words, 0, search).layouts(_SLACK), seed, search)
    layouts = Arranger(words, seed, search).layouts()
    return _best_first(sheet, _equal_best(layouts), search)[0][1]


def _equal_best(layouts: list[Layout]) -> list[Layout]:
    first, *others = layouts[: max(1, _WORDS_TO_COMPARE // len(layouts[0]))]
    return [first, *(one for one in others if rank_of(one) == rank_of(first))]


def _in_turn(sheet: WordSheet, layouts: list[Layout], seed: int, search: CrosswordSearch) -> Puzzle:
    """Every search of a short list ends alike, so its seeds take the best few layouts in turn."""
    choices = _best_first(sheet, layouts[:_TURNS], search)
    lap, turn = divmod(seed, len(choices))
    layout, puzzle = choices[turn]
    return _puzzle(sheet, mirrored(layout), search) if lap % 2 else puzzle


def _best_first(
    sheet: WordSheet, layouts: list[Layout], search: CrosswordSearch
) -> list[tuple[Layout, Puzzle]]:
    most = max(map(len, layouts))
    choices = [(one, _puzzle(sheet, one, search)) for one in layouts if len(one) == most]
    return sorted(choices, key=lambda choice: (rank_of(choice[0]), len(choice[1].givens)))


def _puzzle(sheet: WordSheet, layout: Layout, search: CrosswordSearch) -> Puzzle:
    placed = {layout[entry.word]: entry for entry in sheet.entries if entry.word in layout}
    spans = in_reading_order(placed)
    entries = [placed[span] for span in spans]
    answer = {
        cell: letter
        for word, span in layout.items()
        for cell, letter in zip(span.cells, word, strict=True)
    }
    unplaced = [entry.spelling for entry in sheet.entries if entry.word not in layout]
    notices = [*sheet.notices, *left_out(unplaced, "as no place was found in this layout")]
    clues = tuple(entry.clue for entry in entries)
    unclued = sorted(entry.spelling for entry in entries if not entry.clue) if any(clues) else []
    if unclued:
        notices.append(f"The sheet lists the words that have no clue: {listed(unclued)}.")
    puzzle = Puzzle(
        *size_of(layout),
        numbered(spans),
        words=tuple(sorted(layout, key=lambda word: (len(word), word))),
        title=sheet.title,
        format="worksheet",
        notices=tuple(notices),
        other_readings=sheet.other_readings,
        clues=clues if any(clues) else (),
        notes=f"Words without a clue: {', '.join(unclued)}" if unclued else "",
        spellings={word: spelling for word, spelling, _ in entries if spelling != word},
    )
    givens = {} if all(clues) else Starters(puzzle, answer, search).find()
    return replace(puzzle, givens=givens, answer=tuple(puzzle.draw(answer)))
