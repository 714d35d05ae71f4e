"""The standard fields of the open `.ipuz` format."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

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
from solvers.crossword.formats.clued.markup import from_html
from solvers.crossword.formats.clued.numbering import standard_labels
from solvers.crossword.puzzle import BLOCK, Cell, require_grid_size
from solvers.errors import PuzzleError, quoted
from solvers.text import upper

_SIDES = {"T": TOP, "B": BOTTOM, "L": LEFT, "R": RIGHT}
_DIRECTIONS = {"across": ACROSS, "down": DOWN, "clues": EITHER}
_WHOLE_NUMBER = re.compile("[0-9]{1,9}")
_LONGEST_NAME = 40
_SEVERAL_NUMBERS = re.compile("[0-9]{1,5}(?: ?[,/&] ?[0-9]{1,5})+")


def read(data: Any) -> Draft:
    if not isinstance(data, dict) or "kind" not in data:
        raise PuzzleError("This JSON is not a crossword: an .ipuz file has a “kind”.")
    kind = str(data["kind"]).lower()
    if "crossword" not in kind:
        raise PuzzleError(f"This .ipuz file is not a crossword but {quoted(data['kind'])}.")
    size = [_text(_dict(data.get("dimensions")).get(side)) for side in ("height", "width")]
    if not all(map(_WHOLE_NUMBER.fullmatch, size)):
        raise PuzzleError("This .ipuz file does not give its width and height as numbers.")
    draft = Draft("ipuz", int(size[0]), int(size[1]))
    require_grid_size(draft.rows, draft.columns)
    if "diagramless" in kind:
        draft.notices.append("This is a diagramless puzzle, but its blocks are shown.")
    draft.title, draft.author, draft.copyright, intro, notes = (
        _prose(data.get(name)) for name in ("title", "author", "copyright", "intro", "notes")
    )
    draft.notes = "\n\n".join(dict.fromkeys([intro, notes]))
    _read_grid(draft, data)
    draft.clues = _in_place(list(_clues(data)), draft.labels)
    return draft


def _read_grid(draft: Draft, data: dict[str, Any]) -> None:
    block = _mark(data.get("block")) or BLOCK
    empty = _text(data.get("empty", 0))
    styles = _dict(data.get("styles"))
    solution = _table(draft, data, "solution") if data.get("solution") else {}

    def letter(value: Any) -> str:
        is_digit = value == "0"  # where the number 0 marks an empty cell
        return "" if _text(value) in (block, empty) and not is_digit else _text(value)

    layout = _table(draft, data, "puzzle")
    quotes_zeros = "0" in (data.get("empty"), *layout.values())
    for cell, shown in layout.items():
        fields = shown if isinstance(shown, dict) else {"cell": shown}
        label = fields.get("cell", empty)
        answers = _answers(solution.get(cell))
        style = fields.get("style")
        _apply_style(draft, cell, _dict(styles.get(style) if isinstance(style, str) else style))
        if label is None or block in (_mark(label), _mark(answers[0])):
            continue
        draft.answers[cell] = letter(answers[0])
        draft.has_alternatives |= len(set(map(_text, answers))) > 1
        if _text(label) not in ("", "0", empty):
            draft.labels[cell] = _text(label)
        given = letter(value := fields.get("value"))
        is_text = isinstance(value, str) and not (value == "0" and quotes_zeros)
        if given and (is_text or given == draft.answers[cell]):
            draft.givens[cell] = given
    if any(draft.answers.values()):  # the solution need not repeat a given letter
        draft.answers |= {
            cell: given
            for cell, given in draft.givens.items()
            if given.isalnum() and len(given) == 1 and not draft.answers[cell]
        }
    if empty != "0" and empty.isdigit():  # it may hide the clue number that it equals
        usual = standard_labels(draft.runs())
        if draft.labels == {cell: label for cell, label in usual.items() if label != empty}:
            draft.labels = usual


def _table(draft: Draft, data: dict[str, Any], field: str) -> dict[Cell, Any]:
    rows = _list(data.get(field))
    if [len(_list(row)) for row in rows] != [draft.columns] * draft.rows:
        raise PuzzleError(
            f"The “{field}” of this .ipuz file is not {draft.columns} wide and {draft.rows} high."
        )
    return {(row, col): cell for row, cells in enumerate(rows) for col, cell in enumerate(cells)}


def _answers(value: Any) -> list[Any]:
    """One for a cell, unless it lists several or has one for each direction."""
    if isinstance(value, dict):
        by_direction = [answer for name, answer in value.items() if name != "style"]
        value = value.get("value", by_direction)
    return (value or [None]) if isinstance(value, list) else [value]


def _apply_style(draft: Draft, cell: Cell, style: dict[str, Any]) -> None:
    for name, side in _SIDES.items():
        if isinstance(sides := style.get("barred"), str) and name in upper(sides[:_LONGEST_NAME]):
            draft.add_bar(cell, side)
    colour = style.get("color")
    is_coloured = is_shade(colour) if isinstance(colour, str) else bool(colour)
    if style.get("shapebg") == "circle":
        draft.circles.add(cell)
    elif style.get("shapebg") or style.get("highlight") or is_coloured:
        draft.shaded.add(cell)


def _clues(data: dict[str, Any]) -> Iterator[Clue]:
    for heading, entries in _dict(data.get("clues")).items():
        direction = _direction(heading)
        for entry in _list(entries):
            match entry:
                case dict():
                    yield _clue(entry, direction, bool(data.get("showenumerations")))
                case [number, text, *_]:
                    yield _clue({"number": number, "clue": text}, direction)
                case _:
                    yield _clue({"clue": entry}, direction)


def _clue(fields: dict[str, Any], direction: str, shows_lengths: bool = False) -> Clue:
    text = _prose(fields.get("clue"))
    if shows_lengths:
        text = with_enumeration(text, _text(fields.get("enumeration")))
    number = fields.get("number", fields.get("numbers", fields.get("label")))
    labels = [_text(one) for one in _list(number) or [number]]
    if _SEVERAL_NUMBERS.fullmatch(labels[0]):
        labels = _WHOLE_NUMBER.findall(labels[0])
    continued = [(label, direction) for label in labels[1:]] + [
        (_text(part.get("number")), _direction(_text(part.get("direction"))))
        for part in map(_dict, _list(fields.get("continued")))
    ]
    return Clue(text, direction, labels[0], _cells(fields.get("cells")), tuple(continued))


def _direction(heading: str) -> str:
    """A heading such as `Across:Horizontal` is a direction and then its label."""
    name = heading.partition(":")[0].strip()
    return _DIRECTIONS.get(name.lower(), name[:_LONGEST_NAME])


def _cells(listed: Any) -> tuple[Cell, ...]:
    pairs = [[_text(number) for number in _list(pair)] for pair in _list(listed)]
    if not all(len(pair) == 2 and all(map(_WHOLE_NUMBER.fullmatch, pair)) for pair in pairs):
        return ()
    return tuple((int(row), int(column)) for column, row in pairs)


def _in_place(clues: list[Clue], labels: Mapping[Cell, str]) -> list[Clue]:
    """The standard counts cells from 1 and some programs from 0. The clues' numbers tell which."""

    def counted_from(origin: int) -> list[Clue]:
        return [
            clue._replace(cells=tuple((row - origin, col - origin) for row, col in clue.cells))
            for clue in clues
        ]

    def fit(moved: list[Clue]) -> tuple[bool, int]:
        is_inside = all(min(cell) >= 0 for clue in moved for cell in clue.cells)
        return is_inside, sum(labels.get(one.cells[0]) == one.label for one in moved if one.cells)

    return max(counted_from(1), counted_from(0), key=fit)


def _text(value: Any) -> str:
    """Numbers and strings stand for each other throughout the format."""
    return str(value).strip() if type(value) in (str, int) else ""


def _mark(value: Any) -> str:
    """A file may choose a space as its block."""
    return " " if value == " " else _text(value)


def _prose(value: Any) -> str:
    return from_html(_text(value))


def _dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
