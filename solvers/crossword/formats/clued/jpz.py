"""Crossword Compiler's XML, `.jpz`."""

import re
from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element

from solvers.crossword.formats.clued.draft import (
    ACROSS,
    BOTTOM,
    DOWN,
    EITHER,
    LEFT,
    RIGHT,
    TOP,
    Clue,
    Draft,
    is_shade,
    with_enumeration,
)
from solvers.crossword.formats.clued.xml_tree import parse_xml, text_of
from solvers.crossword.puzzle import MOST_SLOTS_THROUGH_A_CELL, Cell, require_grid_size
from solvers.errors import PuzzleError, TooLargeError, quoted

_ROOT = re.compile(r"<\?xml\s|<(?:\w{1,19}:)?(?:crossword-compiler|rectangular-puzzle)")
_RANGE = re.compile("([0-9]{1,9})(?:-([0-9]{1,9}))?")
_BARS = {"top-bar": TOP, "bottom-bar": BOTTOM, "left-bar": LEFT, "right-bar": RIGHT}
_NO_LETTER = ("block", "void", "clue")
_TRUE = ("true", "1")
_LONGEST_HEADING = 40


def is_xml(text: str) -> bool:
    return bool(_ROOT.search(text, endpos=1000))


def read(text: str) -> Draft:
    root = parse_xml(text)
    puzzle = next(root.iter("rectangular-puzzle"), None)
    if puzzle is None:
        raise PuzzleError("This XML is not a .jpz crossword: it has no <rectangular-puzzle>.")
    crossword, grid = puzzle.find("crossword"), puzzle.find("crossword/grid")
    if crossword is None or grid is None:
        kinds = [part.tag for part in puzzle if part.find("grid") is not None]
        cause = f"is not a crossword but {quoted(kinds[0])}" if kinds else "has no grid"
        raise PuzzleError(f"This .jpz file {cause}.")
    draft = Draft("jpz", _numbers(grid, "height")[0], _numbers(grid, "width")[0])
    require_grid_size(draft.rows, draft.columns)
    draft.title, draft.author, draft.copyright = (
        text_of(puzzle.find(f"metadata/{name}")).strip()
        or text_of(root.find(f"applet-settings/{name}"))
        for name in ("title", "creator", "copyright")
    )
    notes = [puzzle.find("instructions"), puzzle.find("metadata/description")]
    draft.notes = "\n\n".join(dict.fromkeys(text_of(note, True).strip() for note in notes))
    draft.clues = list(_clues(draft, crossword))
    in_words = {cell for clue in draft.clues for cell in clue.cells}
    for square in grid.iterfind("cell"):
        _read_cell(draft, square, in_words)
    return draft


def _read_cell(draft: Draft, square: Element, in_words: set[Cell]) -> None:
    cell = next(_cells(draft, square))
    for name, side in _BARS.items():
        if square.get(name) in _TRUE:
            draft.add_bar(cell, side)
    # A clue cell that a word runs through holds a printed letter, and not an arrowword's clue.
    is_printed = square.get("type") == "clue" and cell in in_words
    if square.get("type") in _NO_LETTER and not is_printed:
        return
    draft.answers[cell] = square.get("solution", "")
    if label := square.get("number", "").strip():
        draft.labels[cell] = label
    if is_printed or square.get("hint") in _TRUE:
        draft.givens[cell] = square.get("solve-state") or draft.answers[cell]
    shape, colour = square.get("background-shape"), square.get("background-color", "")
    if shape == "circle":
        draft.circles.add(cell)
    elif shape or is_shade(colour):
        draft.shaded.add(cell)


def _clues(draft: Draft, crossword: Element) -> Iterator[Clue]:
    words = dict(_words(draft, crossword))
    entries = [(EITHER, clue) for clue in crossword.iterfind("grid/cell/clue")]  # an arrowword's
    for group in crossword.iterfind("clues"):
        direction = _direction(text_of(group.find("title")))
        entries += [(direction, clue) for clue in group.iterfind("clue")]
    _require_room(draft, sum(len(words.get(clue.get("word", ""), ())) for _, clue in entries))
    clued = {clue.get("word") for _, clue in entries if not clue.get("is-link")}
    for direction, clue in entries:
        if clue.get("is-link") and clue.get("word") in clued:
            continue  # it only points to the clue that has all the parts
        text = with_enumeration(text_of(clue), clue.get("format", ""))
        label = re.split("[,/]", clue.get("number", ""))[0].strip()
        yield Clue(text, direction, label, words.get(clue.get("word", ""), ()))


def _words(draft: Draft, crossword: Element) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    covered = 0
    for word in crossword.iterfind("word[@id]"):
        cells: list[Cell] = []
        for part in [word] * ("x" in word.attrib) + word.findall("cells"):
            cells += _cells(draft, part)
            _require_room(draft, covered + len(cells))
        covered += len(cells)
        yield word.attrib["id"], tuple(cells)


def _require_room(draft: Draft, cells: int) -> None:
    if cells > 2 * MOST_SLOTS_THROUGH_A_CELL * draft.rows * draft.columns:
        raise TooLargeError("The words in this .jpz file cover its grid too many times over.")


def _direction(heading: str) -> str:
    name = " ".join(heading.split())[:_LONGEST_HEADING]
    return next((way for way in (ACROSS, DOWN) if name.lower().startswith(way)), name)


def _cells(draft: Draft, element: Element) -> Iterator[Cell]:
    """`x` and `y` count from 1, and either may be a range such as `3-7`."""
    rows, columns = _numbers(element, "y"), _numbers(element, "x")
    for numbers, side in (rows, draft.rows), (columns, draft.columns):
        if not (0 < numbers[0] <= side and 0 < numbers[-1] <= side):
            raise PuzzleError(
                f"A <{element.tag}> at x={element.get('x', '').strip()}, "
                f"y={element.get('y', '').strip()} is outside this .jpz file’s grid."
            )
    return ((row - 1, column - 1) for row, column in product(rows, columns))


def _numbers(element: Element, name: str) -> range:
    if not (found := _RANGE.fullmatch(element.get(name, "").strip())):
        raise PuzzleError(f"A <{element.tag}> in this .jpz file has no number as its “{name}”.")
    first, last = int(found[1]), int(found[2] or found[1])
    step = 1 if first <= last else -1
    return range(first, last + step, step)
