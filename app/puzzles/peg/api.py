"""Peg solitaire in the API's description. Each docstring is published."""

from itertools import chain
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from app.web.openapi.parts import PuzzleApi, option
from app.web.openapi.shapes import Column, Place, Result, Row, Shape
from solvers import peg

Jump: TypeAlias = tuple[Place, Place]
Weight: TypeAlias = Annotated[int, Field(title="weight")]


class Pattern(Shape):
    """A part of a memorable solution."""

    name: Literal["three-purge", "six-purge", "L-purge", "jump"]
    """A purge, or a plain jump."""
    jumps: list[Jump]
    """In order."""
    cleared: list[Place]
    """The block that it empties; for a plain jump, the hole jumped over."""
    catalyst: Place | None
    """The hole of the peg that starts a purge, and that holds a peg again at its end."""


class PegResult(Result):
    """A game played out. Rows and columns count from 0 at the top left."""

    goal: Place | Literal["any"]
    """Where the last peg had to stand."""
    jumps: list[Jump]
    """The solution, each jump from a hole to a hole. Empty unless solved."""
    moves: int
    """A run of jumps by one peg is one move."""
    fewest_proved: bool | None
    """With `fewest_moves`, when solved: whether no solution is shorter."""
    memorable: bool | None
    """If that was the objective: whether `jumps` is such a solution. False proves that none is."""
    patterns: list[Pattern]
    """If `memorable`: the solution, as its purges and plain jumps."""
    open_holes: list[Place]
    """When not solved: the holes that the position class leaves for the last peg."""
    best_finish: list[Jump]
    """When not solved: the jumps found that leave the fewest pegs, anywhere."""
    best_finish_proved: bool | None
    """When not solved: whether no game leaves fewer."""
    pagoda: list[tuple[Row, Column, Weight]] | None
    """The weight of each hole, when a pagoda count is the reason."""


_DIRECTIONS = list(dict.fromkeys(chain.from_iterable(peg.DIRECTIONS.values())))

API = PuzzleApi(
    text="Rows parted by `/` or line ends: `X` is a peg, `O` an empty hole and `-` no hole.",
    options={
        "lattice": option("How the holes are joined.", enum=list(peg.DIRECTIONS)),
        "goal": option(
            "Where the last peg must stand: a row and a column from 0, a name such as `d4`, or "
            "`any`. By default the centre on the English and Wiegleb boards, and else `any`."
        ),
        "objective": option("What kind of solution to look for.", enum=list(peg.OBJECTIVES)),
        "directions": option(
            "For `backtrack`: each of the lattice's directions once, in the order to try them.",
            items={"type": "string", "enum": _DIRECTIONS},
        ),
        "remember": option("For `backtrack`: whether to remember dead positions."),
    },
    results=(PegResult,),
    examples={"Finish on b1": {"puzzle": "XXOX/OOOO", "options": {"goal": "b1"}}},
)
