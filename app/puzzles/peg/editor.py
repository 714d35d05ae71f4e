"""A peg board while it is being drawn, when it need not be a puzzle yet."""

from dataclasses import dataclass, replace

from solvers import PuzzleError
from solvers.errors import require_choice
from solvers.peg import Board, Goal, Hole, Puzzle

PEG, EMPTY, NO_HOLE = "X", "O", "-"
TOOLS = {"peg": "Peg", "hole": "Hole", "goal": "Goal"}


@dataclass(frozen=True)
class Draft:
    frame: Board
    """Every place where a hole could be."""
    holes: frozenset[Hole]
    pegs: frozenset[Hole]
    goal: Goal

    @classmethod
    def of(cls, puzzle: Puzzle, goal: Goal) -> "Draft":
        board = puzzle.board
        return cls(
            Board.whole(board.lattice, board.rows, board.columns), board.holes, puzzle.pegs, goal
        )

    @classmethod
    def read(cls, text: str, lattice: str, size: tuple[int, int], goal: str) -> "Draft":
        """Rows joined by `/`, cut or filled with empty holes to the size."""
        frame = Board.whole(lattice, *size)
        places = frame.holes
        marks = {
            (row, column): mark
            for row, line in enumerate(text[:300].split("/"))
            for column, mark in enumerate(line)
        }
        holes = frozenset(place for place in places if marks.get(place) != NO_HOLE)
        pegs = frozenset(place for place in places if marks.get(place) == PEG)
        named: dict[str, Goal] = {frame.hole_name(hole): hole for hole in holes}
        return cls(frame, holes, pegs, named.get(goal, "any"))

    @property
    def text(self) -> str:
        marks = dict.fromkeys(self.holes, EMPTY) | dict.fromkeys(self.pegs, PEG)
        rows = [""] * self.frame.rows
        for place in sorted(self.frame.holes):
            rows[place[0]] += marks.get(place, NO_HOLE)
        return "/".join(rows)

    def touched(self, place: Hole, tool: str) -> "Draft":
        """Each tool puts its thing in the place, or takes it away if it is there."""
        require_choice("tool", tool, TOOLS)
        if tool == "peg":
            return replace(self, holes=self.holes | {place}, pegs=self.pegs ^ {place})
        if tool == "goal" and self.goal != place:
            return replace(self, holes=self.holes | {place}, goal=place)
        goal: Goal = "any" if self.goal == place else self.goal
        if tool == "goal":
            return replace(self, goal=goal)
        return Draft(self.frame, self.holes ^ {place}, self.pegs - {place}, goal)

    def after(self, move: str, text: str, tool: str) -> "Draft":
        match move:
            case "touch":
                return self.touched(self.frame.hole_named(text), tool)
            case "fill":
                return replace(self, pegs=self.holes)
            case "clear":
                return replace(self, pegs=frozenset())
            case "anywhere":
                return replace(self, goal="any")
        return self

    def puzzle(self) -> Puzzle:
        if not self.pegs:
            raise PuzzleError("This board has no pegs yet.")
        return Puzzle(Board(self.frame.lattice, self.holes), self.pegs)
