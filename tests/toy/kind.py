from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from app.frames import Frame
from app.puzzle_kind import Kind, Options
from app.rendering import add_template_folder, render
from solvers import PuzzleError, Result

add_template_folder(Path(__file__).with_name("templates"))


@dataclass(frozen=True)
class Puzzle:
    numbers: tuple[int, ...]
    notices: tuple = ()
    other_readings: tuple = ()


@dataclass(frozen=True, kw_only=True)
class Sorted(Result):
    numbers: list[int]

    def to_dict(self):
        return super().to_dict() | {"numbers": self.numbers}


class ToyOptions(Options):
    falling: bool = False


class Painter:
    def __init__(self, puzzle):
        self.puzzle = puzzle

    def paint_start(self):
        return render("toy/board.html", numbers=self.puzzle.numbers)

    def paint_solution(self, result):
        yield Frame(render("toy/board.html", numbers=result.numbers), "In order")


class Toy(Kind):
    name, title, a_puzzle = "toy", "Toy", "a row of numbers"
    strategies = MappingProxyType({"fast": "Sorts them."})
    api_options = page_options = ToyOptions
    tasks = MappingProxyType({})

    def parse(self, data, options):
        words = data.split()
        if not words or not all(word.isdigit() for word in words):
            raise PuzzleError("Give some whole numbers.")
        return Puzzle(tuple(map(int, words)))

    def claims(self, text):
        return False

    def solve(self, puzzle, options, observer):
        return Sorted(status="solved", numbers=sorted(puzzle.numbers, reverse=options.falling))

    def painter(self, puzzle, options):
        return Painter(puzzle)

    def summary(self, puzzle, options, result, observer):
        return f"<p>The first is {result.numbers[0]}.</p>"

    def headline(self, puzzle, result):
        return "Sorted"

    def as_text(self, puzzle, result):
        return " ".join(map(str, result.numbers))

    def card(self):
        return '<h2><a href="/toy?numbers=3+1+2">Sort three numbers</a></h2>'

    def warm_up(self):
        """There is nothing to load."""


KIND = Toy()
