"""A page posts its state with the moves made since. Posting both again gives the same reply."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from fastapi import Depends

from app.bounds import SHORT, require_within
from app.rendering import written
from app.stamps import LONGEST_STAMPS
from app.web.forms import Form, text_field
from app.web.links import Parameters
from app.web.state import Query
from solvers import PuzzleError

MOST_AT_ONCE = 20
_STRETCH = 200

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


@dataclass(frozen=True)
class Shown:
    """What a page has already, and need not be sent. One that posts no stamps is sent all."""

    stamps: frozenset[str] = frozenset()
    parameters: Mapping[str, str] = field(default_factory=dict)

    def told(self, trail: list[Query]) -> Sequence[Mapping[str, object]]:
        """The trail, in which a long text is told by how it differs from the one before."""
        if not self.stamps:
            return trail
        steps = zip([self.parameters, *trail], trail, strict=False)
        return [{name: _edit(old.get(name, ""), new[name]) for name in new} for old, new in steps]


async def _shown(form: Form, parameters: Parameters) -> Shown:
    return Shown(frozenset(text_field(form, "stamps", LONGEST_STAMPS).split()), parameters)


OnShow = Annotated[Shown, Depends(_shown)]


def _edit(old: str, new: str) -> str | dict[int, str]:
    """The stretches that differ, each under the place at which it starts."""
    if len(new) != len(old) or len(new) <= _STRETCH:
        return new
    starts = range(0, len(new), _STRETCH) if new != old else ()
    stretches = ((at, new[at : at + _STRETCH]) for at in starts)
    return {at: text for at, text in stretches if not old.startswith(text, at)}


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
