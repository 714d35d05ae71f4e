"""What a peg page shows, read from its link; and the link to a position."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from fastapi import Depends

from app.reading import ReadingNote
from app.storage.library import Library
from app.web.notes import LinkedNotes, Notes, PageNote
from solvers import peg
from solvers.errors import require_choice
from solvers.peg import PRESETS, Goal, Hole, Puzzle


@dataclass(frozen=True)
class Loaded:
    puzzle: Puzzle
    goal: Goal
    notes: Notes = field(default_factory=Notes)

    @property
    def rows(self) -> str:
        return self.puzzle.to_text().replace("\n", "/")

    @property
    def goal_name(self) -> str:
        return "any" if self.goal == "any" else self.puzzle.board.hole_name(self.goal)

    @property
    def preset(self) -> str | None:
        problem = self.puzzle, self.goal
        return next(
            (key for key, one in PRESETS.items() if (one.puzzle, one.goal) == problem), None
        )

    @property
    def query(self) -> dict[str, str]:
        """The parameters of its permalink."""
        if self.preset:
            return {"board": self.preset} | self.notes.query
        lattice = self.puzzle.board.lattice
        unusual = {} if lattice == "square" else {"lattice": lattice}
        return {"rows": self.rows, **unusual, "goal": self.goal_name} | self.notes.query

    @property
    def job_fields(self) -> dict[str, str]:
        fields = {"puzzle": self.rows, "lattice": self.puzzle.board.lattice, "goal": self.goal_name}
        return fields | self.notes.job_fields

    @property
    def usual_vacancy(self) -> Hole | None:
        """The hole that is empty at the start of this board's best-known game."""
        board = self.puzzle.board
        starts = (one.puzzle for one in PRESETS.values() if one.puzzle.board == board)
        return next((min(board.holes - start.pegs) for start in starts), None)

    def lifted(self, hole: Hole) -> "Loaded":
        """The game without this peg. The board's usual goal goes only with its usual start."""
        puzzle = Puzzle(self.puzzle.board, self.puzzle.pegs - {hole})
        keeps_goal = self.goal == hole or self.goal != peg.usual_goal(puzzle)
        return replace(self, puzzle=puzzle, goal=self.goal if keeps_goal else "any")


def load(
    notes: LinkedNotes,
    board: str = "english",
    rows: str = "",
    lattice: str = "square",
    goal: str = "",
) -> Loaded:
    if not rows:
        require_choice("board", board, PRESETS)
        _, puzzle, usual = PRESETS[board]
        return Loaded(puzzle, peg.read_goal(puzzle, goal or usual), notes)
    puzzle = peg.parse(rows, lattice)
    loaded = Loaded(puzzle, peg.read_goal(puzzle, goal or None), notes)
    if set(rows) <= set("XO-/"):  # as our own links have it, so there is nothing to guess
        return loaded
    fields = {"text": rows, "lattice": lattice}
    note = PageNote(**dict(ReadingNote.of(puzzle)), url="/peg/read", fields=fields)
    return replace(loaded, notes=notes.or_else(note))


LinkedPuzzle = Annotated[Loaded, Depends(load)]


def permalink(puzzle: Puzzle, library: Library) -> dict[str, str]:
    return Loaded(puzzle, peg.usual_goal(puzzle)).query
