"""Crosswords in the API's description. Each docstring is published."""

from typing import Literal

from app.web.openapi.parts import PuzzleApi, option
from app.web.openapi.shapes import Noted, Place, Result, Shape
from solvers import crossword


class Placement(Shape):
    """A word, as the search placed it."""

    slot: int
    """The index of its slot, from 0."""
    word: str
    """In capitals."""
    forced: bool
    """Whether every other word was ruled out, given the earlier placements."""


class CrosswordResult(Result):
    """A filled grid. Rows and columns count from 0 at the top left."""

    grid: list[str] | None
    """The rows of the first solution, with `#` for a block. When undecided, the fullest fill
    reached, with `_` for an empty cell."""
    unique: bool | None
    """Whether no other grid solves it; null if that was not settled."""
    solutions: list[list[str]]
    """Up to `limit` grids."""
    exhaustive: bool
    """Whether those are proved to be all."""
    differing: list[Place]
    """The cells in which they differ."""
    placements: list[Placement]
    """The words of `grid`, in the order of the search."""
    conflict: list[Place]
    """When impossible: the cells that `reason` speaks of."""
    spare_words: list[str]
    """The listed words that the first solution leaves over."""


class WorksheetSlot(Shape):
    """A word on a worksheet."""

    number: int
    """As it is printed."""
    across: bool
    """Otherwise it runs down."""
    start: Place
    """Its first cell."""
    word: str
    """In capitals."""
    clue: str
    """Empty if the list gave none."""


class Worksheet(Noted):
    """What `lay_out` makes. Its `notices` name any word that was left out."""

    status: Literal["solved"]
    """A layout is always found."""
    title: str
    """From the option, or else from the text."""
    grid: list[str]
    """The rows of the answer, with `#` where there is no cell."""
    blank: list[str]
    """The rows of the sheet, with its starter letters."""
    slots: list[WorksheetSlot]
    """Every word that was placed."""
    puzzle: str
    """The stored form, to upload or to post as a `puzzle`."""


API = PuzzleApi(
    text=(
        "A grid and its words, in any format that is text. A grid without words is autofilled. "
        "With `lay_out`, a list of words."
    ),
    options={
        "words": option("The puzzle's words, if they are apart from the grid."),
        "format": option("By default it is told from the text.", enum=list(crossword.FORMATS)),
        "limit": option("How many solutions to collect; fewer on a large grid."),
        "order": option("For `backtrack`: the order of the slots."),
        "no_memo": option("For `backtrack`: whether to keep no memo."),
        "word_list": option("For autofill: a word list to use instead, as text or as a list."),
        "list_reading": option("As `reading`, for `word_list`."),
        "exclude": option("For autofill: words that it may not use."),
        "min_score": option("For autofill: the lowest score that a word may have."),
        "seed": option("Picks the autofill, or the worksheet's layout."),
        "lay_out": option(
            "Whether to make a `Worksheet` of a list of words. That job has no frames, and takes "
            "no notice of `time_limit`."
        ),
        "title": option("For `lay_out`: the worksheet's title."),
    },
    results=(CrosswordResult, Worksheet),
    examples={
        "Fit words into a grid": {"puzzle": "___\n_##", "options": {"words": ["cat", "co"]}},
        "Make a worksheet": {"puzzle": "otter, newt, heron", "options": {"lay_out": True}},
    },
)
