"""What a peg page knows, and the position that it names."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, TypeAlias

from fastapi import Depends

from app.bounds import Longest
from app.puzzles.peg.editor import Draft, name_of_goal
from app.puzzles.peg.kind import KIND, game_of
from app.reading import ReadingNote
from app.rendering import render
from app.storage.library import Library
from app.validation import WholeNumber
from app.web.links import state_from
from app.web.notes import Notes, PageNote
from app.web.polling import Wish
from app.web.services import AppServices
from app.web.state import Names, PageState
from solvers import peg
from solvers.errors import require_choice
from solvers.limits import MAX_PEG_SIDE
from solvers.peg import PRESETS, Game, Goal, Hole, Puzzle

_ROOM_FOR_A_HOLE = 10  # a link that is written by hand may space its rows out
Jumps: TypeAlias = Annotated[Names, Longest(len("a10-a12, ") * MAX_PEG_SIDE**2)]


class State(PageState):
    kind = KIND

    board: str = ""
    rows: Annotated[str, Longest(_ROOM_FOR_A_HOLE * MAX_PEG_SIDE**2)] = ""
    lattice: str = "square"
    height: WholeNumber | None = None
    width: WholeNumber | None = None
    """With a size, `rows` are a drawing, of which only so much counts."""
    goal: str = ""
    seed: str = ""
    """Of a random position, so that its maker can tell others."""
    played: Jumps = ()
    undone: Jumps = ()
    coach: bool = False
    objective: str = "any"
    directions: Names = ()
    remember: bool = False

    @property
    def drawing(self) -> Draft | None:
        if self.height is None or self.width is None:
            return None
        return Draft.read(self.rows, self.lattice, (self.height, self.width), self.goal)


def _rows(puzzle: Puzzle) -> str:
    return puzzle.to_text().replace("\n", "/")


def _preset(puzzle: Puzzle, goal: Goal) -> str | None:
    problem = puzzle, goal
    return next((key for key, one in PRESETS.items() if (one.puzzle, one.goal) == problem), None)


def naming(puzzle: Puzzle, goal: Goal) -> dict[str, Any]:
    """The parameters that name a position and its goal, in place of any other."""
    unset = {"board": "", "rows": "", "lattice": "square", "height": None, "width": None}
    if preset := _preset(puzzle, goal):
        return unset | {"board": preset, "goal": ""}
    lattice = puzzle.board.lattice
    return unset | {"rows": _rows(puzzle), "lattice": lattice, "goal": name_of_goal(puzzle, goal)}


@dataclass(frozen=True)
class Loaded:
    state: State
    puzzle: Puzzle
    goal: Goal
    notes: Notes = field(default_factory=Notes)

    @property
    def goal_name(self) -> str:
        return name_of_goal(self.puzzle, self.goal)

    @property
    def preset(self) -> str | None:
        return _preset(self.puzzle, self.goal)

    @cached_property
    def game(self) -> Game:
        return game_of(self.puzzle, self.goal, self.state.played, self.state.undone)

    @property
    def to_solve(self) -> Puzzle:
        """The position that the game has reached, unless it is won or to be left out."""
        return self.puzzle if self.state.origin == "start" or self.game.won else self.game.now

    def wish(self, task: str) -> Wish:
        """Advice is on a game; a solve is of a position."""
        is_advice = task in KIND.tasks
        options = self.state.options | {
            "lattice": self.puzzle.board.lattice,
            "goal": self.goal_name,
            "played": self.state.played if is_advice else (),
        }
        text = _rows(self.puzzle if is_advice else self.to_solve)
        terms = render("peg/terms.html", loaded=self, presets=PRESETS)
        return Wish(task, options, text, guesses=self.notes.guesses, terms=terms)

    @property
    def usual_vacancy(self) -> Hole | None:
        """The hole that is empty at the start of this board's best-known game."""
        board = self.puzzle.board
        starts = (one.puzzle for one in PRESETS.values() if one.puzzle.board == board)
        return next((min(board.holes - start.pegs) for start in starts), None)

    def lifted(self, hole: Hole) -> dict[str, Any]:
        """The game without this peg. The board's usual goal goes only with its usual start."""
        puzzle = Puzzle(self.puzzle.board, self.puzzle.pegs - {hole})
        keeps_goal = self.goal == hole or self.goal != peg.usual_goal(puzzle)
        return naming(puzzle, self.goal if keeps_goal else "any")


def load(state: State, library: Library) -> Loaded:
    notes = Notes.linked(state, library)
    if draft := state.drawing:
        return Loaded(state, draft.puzzle(), draft.goal, notes)
    if not state.rows:
        require_choice("board", name := state.board or "english", PRESETS)
        _, puzzle, usual = PRESETS[name]
        goal = peg.read_goal(puzzle, state.goal or usual)
        return Loaded(state.but(board=name), puzzle, goal, notes)
    puzzle = peg.parse(state.rows, state.lattice)
    goal = peg.read_goal(puzzle, state.goal or None)
    loaded = Loaded(state.but(**naming(puzzle, goal)), puzzle, goal, notes)
    if set(state.rows) <= set("XO-/"):  # as our own links have it, so there is nothing to guess
        return loaded
    fields = {"text": state.rows, "lattice": state.lattice}
    note = PageNote(**dict(ReadingNote.of(puzzle)), url="/peg/read", fields=fields)
    return replace(loaded, notes=notes.or_else(note))


LinkedState = Annotated[State, state_from(State)]


def _loaded(state: LinkedState, services: AppServices) -> Loaded:
    return load(state, services.library)


Linked = Annotated[Loaded, Depends(_loaded)]


def permalink(puzzle: Puzzle, library: Library) -> State:
    return State().but(**naming(puzzle, peg.usual_goal(puzzle)))
