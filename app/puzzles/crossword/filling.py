"""The job behind the editor's buttons that fill."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from app.bounds import Longest
from app.puzzles.crossword.entries import LONGEST_GRID, GridText, marks_in_rows, rectangle, rows_of
from app.rendering import render
from app.validation import Fields
from solvers import Observer, crossword
from solvers.crossword import Cell, Construction
from solvers.limits import MAX_GRID_SIDE

_Place = Annotated[int, Field(ge=0, lt=MAX_GRID_SIDE)]


class Filling(Fields):
    model_config = ConfigDict(frozen=True)

    scope: Literal["rest", "broken", "all", "selection", "around"] = "rest"
    """`rest` is the empty cells and the broken words; `around` lets the crossings go too."""
    pencil: GridText = ""
    corners: list[tuple[_Place, _Place]] = Field(default=[], max_length=2)
    """Of the selection."""
    earlier: Annotated[list[str], Longest(LONGEST_GRID)] = Field(default=[], max_length=100)
    """Pencils that the user has had, and does not want again."""

    def cells(self, work: Construction) -> set[Cell]:
        """Those that are to get new letters."""
        puzzle = work.puzzle
        loose = set(puzzle.cells).difference(puzzle.givens)
        if self.scope == "all":
            return loose
        if self.scope in ("selection", "around"):
            return loose.intersection(rectangle(*self.corners) if self.corners[1:] else ())
        broken = (flag.slot for flag in crossword.flags_of(work) if flag.gravity == "broken")
        cells = work.pencil.keys() & {cell for slot in broken for cell in puzzle.slots[slot].cells}
        return cells if self.scope == "broken" else cells | (loose - work.pencil.keys())


def fill(
    work: Construction, filling: Filling, seed: int, time_limit: float, observer: Observer
) -> str:
    if not (cells := filling.cells(work)):
        return render("crossword/filled.html", scope=filling.scope, result=None)
    is_repair = filling.scope in ("rest", "broken")
    result = crossword.refill(
        work,
        cells,
        widen=filling.scope != "selection",
        unlike=() if is_repair else [*map(marks_in_rows, filling.earlier), work.pencil],
        seed=seed,
        time_limit=time_limit,
        observer=observer,
    )
    return render(
        "crossword/filled.html",
        scope=filling.scope,
        result=result,
        pencil=" ".join(rows_of(result.pencil)),
        words=list(result.new_entries.values()),
        weak=list(filter(work.words.is_weak, result.new_entries.values())),
        could_widen=filling.scope == "selection" and work.pencil.keys() - cells,
    )
