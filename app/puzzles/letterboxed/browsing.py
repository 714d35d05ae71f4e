"""The lists of a box's answers and words, and a search among them."""

import re
from functools import partial
from typing import Any

from app.puzzles.letterboxed.options import LONGEST_SEARCH, PageOptions
from app.rendering import render
from solvers import Observer, PuzzleError, letterboxed
from solvers.errors import quoted
from solvers.letterboxed import Page, Puzzle
from solvers.text import upper

ANSWERS_A_PAGE = 20
WORDS_A_PAGE = 150


def context(puzzle: Puzzle, options: PageOptions) -> dict[str, Any]:
    return {
        "puzzle": puzzle,
        "options": options,
        "doubtful": partial(letterboxed.doubtful, puzzle),
        "longest_search": LONGEST_SEARCH,
    }


def browse(puzzle: Puzzle, options: PageOptions, observer: Observer) -> str:
    length, offset, fault = options.length, options.offset, None
    size = ANSWERS_A_PAGE if length else WORDS_A_PAGE
    try:
        sought = _sought(puzzle, options)
        if length:
            length = max(length, len(sought["lengths"]))
            page = letterboxed.browse(
                puzzle,
                length,
                exclude=options.exclude,
                played=options.played,
                offset=offset,
                limit=size,
                time_limit=options.time_limit,
                observer=observer,
                **sought,
            )
        else:
            banned = set(options.exclude)
            words = [
                one for one in letterboxed.playable_words(puzzle, **sought) if one not in banned
            ]
            page = Page([(word,) for word in words[offset : offset + size]], len(words))
    except PuzzleError as error:
        page, fault = Page([], 0), str(error)
    listing = {"page": page, "length": length, "offset": offset, "size": size, "fault": fault}
    return render("letterboxed/browse.html", **listing, **context(puzzle, options))


def _sought(puzzle: Puzzle, options: PageOptions) -> dict[str, Any]:
    """The search as the solver takes it. One that is sure to find nothing says why."""
    containing, starting = (upper(text.strip()) for text in (options.containing, options.starting))
    if len(containing.split()) > 1:
        raise PuzzleError("Search for one word at a time.")
    if fault := puzzle.fault_in(containing) or puzzle.fault_in(starting):
        raise PuzzleError(fault)
    if containing and options.length:
        letterboxed.check_words(puzzle, [containing])
        if containing in options.exclude:
            raise PuzzleError(f"{containing} is banned.")
    return {"containing": containing, "starting": starting, "lengths": _lengths(options.lengths)}


def _lengths(text: str) -> list[int]:
    """`7 6`, `7-6`, `(7, 6)` or `7 and 6`; a `?` stands for any length."""
    if re.search(r"[^\W\d_]", re.sub("and|then|letters?", "", text.lower())):
        raise PuzzleError(f"{quoted(text)} is not a list of lengths. Write them as 7 6, or as ? 6.")
    return [int(one) if one.isdecimal() else 0 for one in re.findall(r"\d+|[?*_]", text)]
