"""Turn a list of words into a criss-cross to hand out.

All work is rationed by effort, never by time, so a text and a seed give the same sheet everywhere.
"""

from dataclasses import replace
from math import inf

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.puzzle import Puzzle, by_length, in_reading_order, numbered
from solvers.crossword.worksheet.arranging import Arranger
from solvers.crossword.worksheet.entries import WordSheet, left_out
from solvers.crossword.worksheet.layout import Layout, mirrored, rank_of, size_of
from solvers.crossword.worksheet.reader import read_word_list
from solvers.crossword.worksheet.starters import starters_for
from solvers.errors import PuzzleError
from solvers.search import Observer
from solvers.text import listed

_SHORT_LIST = 8
_TURNS = 16
_SLACK = 9
_EFFORT_TO_COMPARE = 5000


def lay_out(
    text: str | bytes,
    seed: int = 0,
    *,
    reading: str | None = None,
    observer: Observer | None = None,
) -> Puzzle:
    """A compact criss-cross of the listed words, with its answer. Another seed gives another.

    The grid is one piece, cropped to its cells, and every run in it is a listed word. `notices`
    name the words left out; none could be added to this grid, though another might hold it.
    Words without a clue are proved to have one place each, given the starter letters in `givens`.
    """
    if type(seed) is not int:
        raise PuzzleError("The seed must be a whole number.")
    sheet = read_word_list(text, reading=reading)
    search = CrosswordSearch(inf, observer)
    search.tracing = False
    words = [entry.word for entry in sheet.main_group]
    if len(words) <= _SHORT_LIST:
        return _in_turn(sheet, Arranger(words, 0, search).layouts(_SLACK), seed, search)
    return _with_fewest_starters(sheet, Arranger(words, seed, search).layouts(), search)


def _with_fewest_starters(
    sheet: WordSheet, layouts: list[Layout], search: CrosswordSearch
) -> Puzzle:
    """Of the layouts that tie for the best, as far as a little effort shows."""
    enough = search.effort + _EFFORT_TO_COMPARE
    best = _puzzle(sheet, layouts[0], search)
    for layout in layouts[1:]:
        if not best.givens or search.effort > enough or rank_of(layout) > rank_of(layouts[0]):
            break
        best = min(best, _puzzle(sheet, layout, search), key=lambda puzzle: len(puzzle.givens))
    return best


def _in_turn(sheet: WordSheet, layouts: list[Layout], seed: int, search: CrosswordSearch) -> Puzzle:
    """Every search of a short list ends alike, so its seeds take the best few layouts in turn."""
    choices = [(layout, _puzzle(sheet, layout, search)) for layout in layouts[:_TURNS]]
    choices.sort(key=lambda choice: (rank_of(choice[0]), len(choice[1].givens)))
    lap, turn = divmod(seed, len(choices))
    layout, puzzle = choices[turn]
    return _puzzle(sheet, mirrored(layout), search) if lap % 2 else puzzle


def _puzzle(sheet: WordSheet, layout: Layout, search: CrosswordSearch) -> Puzzle:
    placed = {layout[entry.word]: entry for entry in sheet.entries if entry.word in layout}
    spans = in_reading_order(placed)
    entries = [placed[span] for span in spans]
    answer = {
        cell: letter
        for word, span in layout.items()
        for cell, letter in zip(span.cells, word, strict=True)
    }
    unplaced = [entry.spelling for entry in sheet.main_group if entry.word not in layout]
    notices = [*sheet.notices, *left_out(unplaced, "as no place was found in this layout")]
    clues = tuple(entry.clue for entry in entries)
    unclued = sorted(entry.spelling for entry in entries if not entry.clue) if any(clues) else []
    if unclued:
        notices.append(f"The sheet lists the words that have no clue: {listed(unclued)}.")
    puzzle = Puzzle(
        *size_of(layout),
        numbered(spans),
        words=by_length(layout),
        title=sheet.title,
        format="worksheet",
        notices=tuple(notices),
        other_readings=sheet.other_readings,
        clues=clues if any(clues) else (),
        notes=f"Words without a clue: {', '.join(unclued)}" if unclued else "",
        spellings={word: spelling for word, spelling, _ in entries if spelling != word},
    )
    givens = {} if all(clues) else starters_for(puzzle, answer, search)
    return replace(puzzle, givens=givens, answer=tuple(puzzle.draw(answer)))
