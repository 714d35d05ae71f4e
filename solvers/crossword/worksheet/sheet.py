"""Turn a list of words into a criss-cross to hand out.

All work is rationed by effort, never by time, so a text and a seed give the same sheet everywhere.
"""

from dataclasses import replace
from math import inf

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.puzzle import Puzzle, in_reading_order, numbered
from solvers.crossword.worksheet.arranging import arrange, size_of
from solvers.crossword.worksheet.board import Layout
from solvers.crossword.worksheet.entries import WordSheet, left_out
from solvers.crossword.worksheet.reader import read_word_list
from solvers.crossword.worksheet.starters import Starters
from solvers.errors import PuzzleError
from solvers.search import Observer
from solvers.text import listed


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
    layouts = arrange([entry.word for entry in sheet.entries], seed, search)
    puzzles = (_puzzle(sheet, layout, search) for layout in layouts)
    return min(puzzles, key=lambda puzzle: len(puzzle.givens))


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
