"""A page posts its state with the moves made since. Posting both again gives the same reply."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from fastapi import Depends

from app.bounds import SHORT, require_within
from app.rendering import written
from app.web.forms import Form
from app.web.state import Query
from solvers import PuzzleError

MOST_AT_ONCE = 20

Position = TypeVar("Position")


class Move(NamedTuple):
    name: str
    text: str


def moves_from(**bounds: int) -> Any:
    """A dependency that gives a request's moves. Their texts are short, but for those named."""

    async def read(form: Form) -> list[Move]:
        names, texts = form.getlist("move"), form.getlist("text")
        if len(names) > MOST_AT_ONCE:
            raise PuzzleError(f"A request takes {MOST_AT_ONCE} moves at most.")
        texts += [""] * len(names)
        moves = [Move(str(name), str(text)) for name, text in zip(names, texts, strict=False)]
        for name, text in moves:
            require_within(SHORT, "move", name)
            require_within(bounds.get(name, SHORT), name, text, "text of the move")
        return moves

    return Depends(read)


Moves = Annotated[list[Move], moves_from()]


@dataclass(frozen=True)
class Played(Generic[Position]):
    position: Position
    trail: list[Query]
    """The state's parameters at first and after each move, so that a page can undo them."""
    fault: str | None = None
    """Why the last move was refused."""


def play(
    position: Position,
    moves: list[Move],
    after: Callable[[Position, Move], Position],
    parameters: Callable[[Position], Mapping[str, object]],
) -> Played[Position]:
    """A move that is refused changes nothing, and those after it are still made."""
    trail, fault = [written(parameters(position))], None
    for move in moves:
        try:
            position, fault = after(position, move), None
        except PuzzleError as error:
            fault = str(error)
        trail.append(written(parameters(position)))
    return Played(position, trail, fault)
