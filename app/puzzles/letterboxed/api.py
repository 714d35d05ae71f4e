"""Letter Boxed in the API's description. Each docstring is published."""

from app.puzzles.letterboxed.nyt import FIRST_DAY
from app.web.openapi.parts import RETRY_AFTER, Operation, Parameter, PuzzleApi, Reply, option
from app.web.openapi.shapes import Result, Shape
from solvers import letterboxed


class Candidate(Shape):
    """A word that `greedy` weighed."""

    word: str
    """In capitals."""
    score: float
    """The mean of the next three, by the `weights`. Each is from 0 to 1."""
    coverage: float
    """Its new letters, as a share of the unused ones."""
    rarity: float
    """The rarity of those letters, but for its last, as a share of that of the unused ones."""
    ending: float
    """How common its last letter is, as a share of E's frequency."""


class LetterboxedResult(Result):
    """The answers to a box."""

    solutions: list[list[str]]
    """Up to `limit` answers, best first, each starting with the `played` words.
    `backtrack` and `greedy` give one."""
    total: int | None
    """How many equally short answers exist, if they were counted."""
    fewest_words: int | None
    """The proved minimum, which `greedy` may miss."""
    safe_answer: list[str] | None
    """An answer one word longer, if the NYT may reject the best and is likely to accept this."""
    candidates: list[list[Candidate]]
    """From `greedy`: the five best words at each step."""


class Day(Shape):
    """A day's box. It spoils nothing. Post its text as a `puzzle` to solve with its dictionary."""

    date: str
    """As YYYY-MM-DD."""
    sides: list[str]
    """The letters of each side."""
    dictionary: list[str]
    """The words that the NYT accepts."""


_GET_DAY = Operation(
    id="get_letterboxed_day",
    path="/api/letterboxed/{day}",
    summary="Get a day's box",
    description="The server fetches it from the NYT once, and keeps it.",
    parameters=(
        Parameter(
            "day",
            f"`today`, `yesterday` or a date as YYYY-MM-DD, from {FIRST_DAY}.",
            {"type": "string"},
            example="today",
        ),
    ),
    replies={
        200: Reply("The box and its dictionary.", Day),
        404: Reply("The NYT has no puzzle for that day."),
        422: Reply("It is not a date, or is out of range."),
        502: Reply("The NYT refused or sent something else, or a proxy or certificate failed."),
        503: Reply("The NYT is busy, or the data folder in trouble.", headers=RETRY_AFTER),
        504: Reply("The NYT took too long."),
    },
)

API = PuzzleApi(
    text=(
        "The letters of each side, or the JSON text of a `Day`. A box that is a day which the "
        "server has kept is solved with that day's dictionary, unless `words` is given."
    ),
    options={
        "words": option("A word list to use instead, as text or as a list."),
        "list_reading": option("As `reading`, for `words`."),
        "exclude": option("Words that no answer may use."),
        "played": option("Words with which every answer must start."),
        "limit": option("How many answers to return."),
        "objective": option("`fewest_letters` needs `fast`.", enum=list(letterboxed.OBJECTIVES)),
        "weights": option(
            "For `greedy`: how much coverage, rarity and ending count. One must be above zero.",
            items={"type": "number", "minimum": 0},
            minItems=len(letterboxed.Weights()),
            maxItems=len(letterboxed.Weights()),
        ),
        "order": option(
            "For `backtrack`: which letters to try first.", enum=["box", "unused_first"]
        ),
    },
    results=(LetterboxedResult,),
    examples={"The three best answers": {"puzzle": "tae nih omk lys", "options": {"limit": 3}}},
    operations=(_GET_DAY,),
)
