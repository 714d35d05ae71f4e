"""A grid as a few long paths and one line of text a row, so that large grids stay light."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, TypeAlias

from app.frames import Frame
from app.rendering import render
from app.stamps import stamp
from solvers import Step
from solvers.crossword import (
    BLOCK,
    EMPTY,
    Cell,
    CrosswordResult,
    Fill,
    Lettering,
    Puzzle,
    Slot,
    Snapshot,
)
from solvers.text import counted

Grid: TypeAlias = Sequence[str]
Letters: TypeAlias = Mapping[Cell, str]

CELL = 40
IRREGULAR = "!"
"""In the editor, the tag of a cell that breaks a rule. The games' rules give the other tags."""
_TAGS = {  # each with its class, its start within the cell, and its path
    "x": ("wrong", 2, 2, "h36v36h-36zm24 0l12 12"),
    "c": ("right", 29, 7, "l3 3l5-6"),
    "r": ("revealed", 28, 0, "h12v12z"),
    IRREGULAR: ("irregular", 28, 40, "h12v-12z"),
}
_LETTER = re.compile(f"[^{BLOCK}{EMPTY}]")
_OPEN_RUN = re.compile(f"[^{BLOCK}]+")
_MOST_WORDS_STRUCK = 2500  # past this, one frame that strikes them all would be too large
_MOST_WORD_GROUPS = 200
_WHOLE_FILL_MILLISECONDS = 20_000
_SLOWEST_WORD_MILLISECONDS = 800


class Row(NamedTuple):
    number: int
    xs: str
    letters: str

    @classmethod
    def of(cls, number: int, marks: str) -> "Row":
        xs = (str(letter.start() * CELL + CELL // 2) for letter in _LETTER.finditer(marks))
        return cls(number, " ".join(xs), marks.replace(EMPTY, "").replace(BLOCK, ""))


class Band(NamedTuple):
    """All that one row of the board shows, but for its numbers."""

    number: int
    printed: str
    """Blocks and given letters."""
    entered: str
    tags: str
    """A character for each cell, such as `x` if its letter is wrong."""

    @property
    def stamp(self) -> str:
        return stamp(self.number, self.printed, self.entered.rstrip(EMPTY), self.tags.rstrip(EMPTY))

    @property
    def cells(self) -> str:
        top = self.number * CELL
        return "".join(
            f"M{run.start() * CELL} {top}h{len(run[0]) * CELL}v{CELL}h-{len(run[0]) * CELL}z"
            for run in _OPEN_RUN.finditer(self.printed)
        )

    @property
    def givens(self) -> Row:
        return Row.of(self.number, self.printed)

    @property
    def written(self) -> Row:
        return Row.of(self.number, self.entered)

    @property
    def tag_paths(self) -> dict[str, str]:
        """By their classes."""
        paths: dict[str, str] = defaultdict(str)
        for tag in _LETTER.finditer(self.tags):
            name, right, down, path = _TAGS[tag[0]]
            paths[name] += f"M{tag.start() * CELL + right} {self.number * CELL + down}{path}"
        return paths


class Picture:
    """The letters and tags on a grid, in the parts in which a move may change them."""

    def __init__(self, grid: Grid, letters: Letters, tags: Letters | None = None) -> None:
        entries = Lettering.of(letters)
        self.rebuses = dict(sorted(entries.rebuses.items()))
        self.rebus_stamp = stamp("rebuses", self.rebuses)
        single = entries.changed(dict.fromkeys(self.rebuses, EMPTY))
        entered = single.without(Lettering(tuple(grid))).rows
        tagged = Lettering.of(tags or {}).grid(len(grid), len(grid[0]))
        self.bands = list(map(Band, count(), grid, entered, tagged))


class Numbers(NamedTuple):
    """Those in one row of the board."""

    row: int
    by_column: dict[int, int]
    stamp: str


def numbers_by_row(slots: Iterable[Slot], rows: int) -> list[Numbers]:
    found: list[dict[int, int]] = [{} for _ in range(rows)]
    for slot in slots:
        row, column = slot.cells[0]
        found[row][column] = slot.number
    return [Numbers(row, one, stamp("numbers", row, one)) for row, one in enumerate(found)]


@dataclass(frozen=True)
class Marks:
    """What is highlighted. Each kind of mark has a shape as well as a colour."""

    slot: Sequence[Cell] = ()
    style: str = "selected"
    cursor: Cell | None = None
    wrong: Iterable[Cell] = ()
    differing: Iterable[Cell] = ()
    ghost: Letters = field(default_factory=dict)
    """Letters that were considered, and not written."""


class Sheet:
    """All of a grid that does not change during a solve."""

    def __init__(
        self,
        grid: Grid,
        slots: Sequence[Slot],
        circles: Iterable[Cell] = (),
        is_loose: bool = False,
    ) -> None:
        self.grid = grid
        self.rows, self.columns = len(grid), len(grid[0])
        self.circles = sorted(circles)
        self.is_loose = is_loose
        """Whether it is a criss-cross, whose squares lie on a tint and not among blocks."""
        self._slots = slots

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Sheet":
        is_loose = puzzle.format == "worksheet"
        return cls(puzzle.grid, puzzle.slots, puzzle.circles, is_loose)

    @property
    def numbers(self) -> list[Numbers]:
        return numbers_by_row(self._slots, self.rows)

    @property
    def stamp(self) -> str:
        """Of what no smaller part of the board holds."""
        return stamp("board", self.rows, self.columns, self.circles)

    def picture(self, letters: Letters, tags: Letters | None = None) -> Picture:
        return Picture(self.grid, letters, tags)

    @property
    def lines(self) -> str:
        if self.is_loose:
            cells = sorted({cell for slot in self._slots for cell in slot.cells})
            square = f"h{CELL}v{CELL}h-{CELL}z"
            return "".join(f"M{column * CELL} {row * CELL}{square}" for row, column in cells)
        across = (f"M0 {row * CELL}h{self.columns * CELL}" for row in range(self.rows + 1))
        down = (f"M{column * CELL} 0v{self.rows * CELL}" for column in range(self.columns + 1))
        return "".join([*across, *down])

    @property
    def bars(self) -> str:
        """Thick lines where a word ends although the next cell is open."""
        bars = []
        for slot in self._slots:
            (top, left), (bottom, right) = slot.cells[0], slot.cells[-1]
            down, across = (0, 1) if slot.across else (1, 0)
            for row, column in ((top, left), (bottom + down, right + across)):
                if self._is_open(row, column) and self._is_open(row - down, column - across):
                    bars.append(f"M{column * CELL} {row * CELL}{'v' if slot.across else 'h'}{CELL}")
        return "".join(bars)

    def _is_open(self, row: int, column: int) -> bool:
        inside = 0 <= row < self.rows and 0 <= column < self.columns
        return inside and self.grid[row][column] != BLOCK

    def written_row(self, letters: Letters, row: int) -> Row:
        """The letters that are not given ones."""
        marks = (
            letters.get((row, column), EMPTY) if mark == EMPTY else EMPTY
            for column, mark in enumerate(self.grid[row])
        )
        return Row.of(row, "".join(marks))


class Strikes:
    """Which listed words are struck out. They are stamped in groups, as they may be very many."""

    def __init__(self, words: Sequence[str], used: Set[int]) -> None:
        self.used = used
        size = len(words) // _MOST_WORD_GROUPS + 1
        struck = bytes(map(used.__contains__, range(len(words))))
        starts = range(0, len(words), size)
        self.groups = {at: range(at, min(at + size, len(words))) for at in starts}
        self.stamps = {at: stamp("words", at, struck[at : at + size]) for at in starts}
        """Both by the index of a group's first word."""


def words_by_length(puzzle: Puzzle) -> Mapping[str, list[tuple[int, str]]]:
    """The word list under its headings, such as `3 letters`, each word with its index."""
    groups = defaultdict(list)
    for index, word in sorted(enumerate(puzzle.words), key=lambda one: (len(one[1]), one[1])):
        groups[len(word)].append((index, word))
    return {
        counted(length, "digit" if words[0][1].isdigit() else "letter"): words
        for length, words in groups.items()
    }


class GridPainter:
    """Paints only the rows and listed words that have changed since its last frame."""

    def __init__(self, puzzle: Puzzle, entries: Letters) -> None:
        self._puzzle = puzzle
        self._entries = entries
        self._sheet = Sheet.of(puzzle)
        self._letters = dict(entries)
        self._fill: dict[int, str] = {}
        self._uses: Counter[str] = Counter()
        self._listed: dict[str, list[int]] = defaultdict(list)
        if len(puzzle.words) <= _MOST_WORDS_STRUCK:
            for index, word in enumerate(puzzle.words):
                self._listed[word].append(index)

    def paint_start(self) -> str:
        return self._render(range(self._puzzle.rows), (), Marks())

    def paint_whole(self, letters: Letters, differing: Iterable[Cell]) -> str:
        """Every part, for a finished grid."""
        self._letters = dict(letters)
        self._uses = Counter(slot.pattern(self._letters) for slot in self._puzzle.slots)
        return self._render(range(self._puzzle.rows), self._listed, Marks(differing=differing))

    def paint_step(self, step: Step[Snapshot]) -> str:
        fill, index, word = step.state.fill, step.state.slot, step.state.word
        rows, words = self._write(self._changes_to(fill))
        cells = () if index is None else self._puzzle.slots[index].cells
        considered = zip(cells, word or "", strict=False) if step.action == "reject" else ()
        ghost = {
            cell: letter
            for cell, letter in considered
            if cell not in self._letters and cell not in self._puzzle.givens
        }
        return self._render(rows, words, Marks(cells, step.action, ghost=ghost))

    def paint_solution(self, result: CrosswordResult) -> Iterator[Frame]:
        if self._fill and result.placements:
            yield Frame(self._render(*self._write(self._changes_to({})), Marks()), "The solution")
        yield from self._paint_words(
            [
                (slot, word, "forced" if forced else "guessed")
                for slot, word, forced in result.placements
            ]
        )
        last = self._changes_to({index: word for index, word, _ in result.placements})
        listed = bool(self._puzzle.words)
        marks = Marks(wrong=result.conflict, differing=result.differing if listed else ())
        yield Frame(self._render(*self._write(last), marks), verdict(self._puzzle, result))

    def paint_answer(self, fill: Fill, differing: Iterable[Cell]) -> Iterator[Frame]:
        """A fill whose search is not known, slot after slot."""
        yield from self._paint_words([(slot, word, "") for slot, word in fill.items()])
        yield Frame(self._render((), (), Marks(differing=differing)), "The chosen fill")

    def _paint_words(self, words: Sequence[tuple[int, str, str]]) -> Iterator[Frame]:
        """Each with its slot, and how it came to be there."""
        pace = _WHOLE_FILL_MILLISECONDS // max(len(words), 1)
        for index, word, how in words:
            slot = self._puzzle.slots[index]
            yield Frame(
                self._render(*self._write({index: word}), Marks(slot.cells, how)),
                f"{word} at {slot.name}: {how}".removesuffix(": "),
                milliseconds=min(max(pace, 5), _SLOWEST_WORD_MILLISECONDS),
            )

    def _changes_to(self, fill: Fill) -> dict[int, str | None]:
        return {index: fill.get(index) for index, _ in self._fill.items() ^ fill.items()}

    def _write(self, changes: Mapping[int, str | None]) -> tuple[list[int], set[str]]:
        """Place words, or remove them for None. Returns the rows and the words touched."""
        words, cells = set(), set[Cell]()
        for index, word in changes.items():
            if old := self._fill.pop(index, None):
                self._uses[old] -= 1
                words.add(old)
            if word:
                self._fill[index] = word
                self._uses[word] += 1
                words.add(word)
            cells.update(self._puzzle.slots[index].cells)
        for cell in cells:
            through = self._puzzle.slots_at[cell]
            placed = (self._fill[index][at] for index, at in through if index in self._fill)
            if letter := next(placed, self._entries.get(cell)):
                self._letters[cell] = letter
            else:
                self._letters.pop(cell, None)
        return sorted({row for row, _ in cells}), words

    def _render(self, rows: Iterable[int], words: Iterable[str], marks: Marks) -> str:
        listed = [
            (index, word, copy < self._uses[word])
            for word in words
            for copy, index in enumerate(self._listed.get(word, ()))
        ]
        written = [self._sheet.written_row(self._letters, row) for row in rows]
        return render("crossword/frame.html", rows=written, listed=listed, marks=marks)


def verdict(puzzle: Puzzle, result: CrosswordResult) -> str:
    if result.status != "solved":
        return result.status.capitalize()
    if result.unique is None or not puzzle.words:
        return "Filled"
    if result.unique:
        return "Exactly one solution"
    solutions = counted(max(len(result.solutions), 2), "solution")
    return solutions if result.exhaustive else f"At least {solutions}"
