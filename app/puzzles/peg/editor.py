"""A peg board while it is being drawn, when it need not be a puzzle yet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from solvers import PuzzleError
from solvers.errors import require_choice
from solvers.limits import MAX_PEG_SIDE
from solvers.peg import Board, Goal, Hole, Puzzle

PEG, EMPTY, NO_HOLE = "X", "O", "-"
TOOLS = {"peg": "Peg", "hole": "Hole", "goal": "Goal"}


def name_of_goal(puzzle: Puzzle, goal: Goal) -> str:
    return "any" if goal == "any" else puzzle.board.hole_name(goal)


@dataclass(frozen=True)
class Draft:
    lattice: str
    height: int
    width: int
    marks: Mapping[Hole, str]
    """What lies outside the frame is kept, for when the frame grows again."""
    goal_name: str = "any"

    @classmethod
    def of(cls, puzzle: Puzzle, goal: Goal) -> "Draft":
        board = puzzle.board
        places = Board.whole(board.lattice, board.rows, board.columns).holes
        marks = dict.fromkeys(places, NO_HOLE) | dict.fromkeys(board.holes, EMPTY)
        marks |= dict.fromkeys(puzzle.pegs, PEG)
        return cls(board.lattice, board.rows, board.columns, marks, name_of_goal(puzzle, goal))

    @classmethod
    def read(cls, text: str, lattice: str, size: tuple[int, int], goal: str) -> "Draft":
        """Rows joined by `/`. A place that they do not reach is an empty hole."""
        Board.whole(lattice, *size)  # refuses a frame that cannot be
        marks = {
            (row, column): mark if mark in (PEG, NO_HOLE) else EMPTY
            for row, line in enumerate(text.split("/", MAX_PEG_SIDE)[:MAX_PEG_SIDE])
            for column, mark in enumerate(line[:MAX_PEG_SIDE])
        }
        return cls(lattice, *size, marks, goal or "any")

    @cached_property
    def frame(self) -> Board:
        """Every place where a hole could be."""
        return Board.whole(self.lattice, self.height, self.width)

    @cached_property
    def holes(self) -> frozenset[Hole]:
        return frozenset(place for place in self.frame.holes if self.marks.get(place) != NO_HOLE)

    @cached_property
    def pegs(self) -> frozenset[Hole]:
        return frozenset(place for place in self.holes if self.marks.get(place) == PEG)

    @property
    def goal(self) -> Goal:
        named: dict[str, Goal] = {self.frame.hole_name(hole): hole for hole in self.holes}
        return named.get(self.goal_name, "any")

    @property
    def text(self) -> str:
        last_column = dict(sorted(self.frame.holes | self.marks.keys()))
        return "/".join(
            "".join(self.marks.get((row, column), EMPTY) for column in range(last + 1))
            for row, last in last_column.items()
        )

    @property
    def parameters(self) -> dict[str, object]:
        size = {"height": self.height, "width": self.width}
        return {"rows": self.text, "lattice": self.lattice, **size, "goal": self.goal_name}

    def painted(self, places: list[Hole], tool: str) -> "Draft":
        """A tool puts its thing in each place; or takes it away, if the first place has it."""
        require_choice("tool", tool, TOOLS)
        if tool == "peg" and places[0] in self.pegs:
            return self._marked(self.pegs.intersection(places), EMPTY)
        if tool == "peg":
            return self._marked(places, PEG)
        if tool == "hole" and places[0] in self.holes:
            return self._marked(places, NO_HOLE)
        if tool == "hole":
            return self._marked(set(places) - self.holes, EMPTY)
        name = "any" if self.goal == places[-1] else self.frame.hole_name(places[-1])
        return replace(self._marked({places[-1]} - self.holes, EMPTY), goal_name=name)

    def after(self, move: str, text: str) -> "Draft":
        """A tool's move names its places, parted by spaces."""
        match move:
            case "fill":
                return self._marked(self.holes, PEG)
            case "clear":
                return self._marked(self.holes, EMPTY)
            case "invert":
                return self._marked(self.holes, PEG)._marked(self.pegs, EMPTY)
            case "anywhere":
                return replace(self, goal_name="any")
            case _ if move in TOOLS:
                return self.painted(list(map(self.frame.hole_named, text.split(" "))), move)
        return self

    def puzzle(self) -> Puzzle:
        if not self.pegs:
            raise PuzzleError("This board has no pegs yet.")
        return Puzzle(Board(self.lattice, self.holes), self.pegs)

    def _marked(self, places: Iterable[Hole], mark: str) -> "Draft":
        return replace(self, marks={**self.marks, **dict.fromkeys(places, mark)})
