"""The form in which puzzles are stored. Every release must read every earlier version."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    ValidationError,
)

from solvers.crossword.formats.names import FORMATS
from solvers.crossword.puzzle import (
    BLOCK,
    EMPTY,
    MOST_SLOTS_THROUGH_A_CELL,
    Dictionary,
    Puzzle,
    Span,
    is_letter,
    numbered,
    require_grid_size,
    require_slot_count,
    runs,
)
from solvers.errors import PuzzleError, TooLargeError, quoted
from solvers.limits import MAX_GRID_SIDE, MAX_PUZZLE_BYTES, MAX_PUZZLE_WITH_WORDS_BYTES, MAX_SLOTS
from solvers.scores import Scores, pack_scores, unpack_scores
from solvers.text import decode, read_json, require_size, tidy_text, tidy_title, upper

VERSIONS = (1, 2)
"""A puzzle that needs nothing of version 2 is written as version 1, and so keeps its link."""

_Slot: TypeAlias = tuple[StrictInt, StrictInt, Annotated[StrictInt, Field(gt=0)], Literal["h", "v"]]
_Level: TypeAlias = Annotated[StrictInt, Field(ge=0, lt=100)]
_Title: TypeAlias = Annotated[str, BeforeValidator(tidy_title)]
_Rows: TypeAlias = list[Annotated[str, AfterValidator(upper)]]
_Text: TypeAlias = Annotated[str, AfterValidator(tidy_text)]
_ORIGINS = {*FORMATS, "worksheet"}
_OPENING = re.compile(r'\{\s*"version"\s*:\s*\d')
_REBUS_IN_VERSION_1 = re.compile("A cell holds one character, so (.) stands for the rebus “(.+)”.")


class _Version1(BaseModel, defer_build=True):
    grid: _Rows
    slots: list[_Slot] | None = None
    words: str = ""
    dictionary: list[tuple[_Level, str]] = Field(default=[], max_length=100)
    scores: str = ""
    title: _Title = ""
    format: _Title = ""
    notices: list[str] = []


class _Version2(_Version1):
    numbers: list[Annotated[StrictInt, Field(gt=0, lt=1_000_000)]] = []
    clues: list[_Text] = []
    answer: _Rows | None = None
    author: _Text = ""
    copyright: _Text = ""
    notes: _Text = ""
    circles: list[tuple[StrictInt, StrictInt]] = []
    rebuses: dict[str, _Text] = {}
    spellings: dict[str, _Text] = {}
    locked: StrictBool = False


def to_json(puzzle: Puzzle) -> str:
    """Compact and canonical: the same puzzle, read the same way, gives the same text."""
    return _compact(to_data(puzzle))


def _compact(data: dict[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def from_json(text: str) -> Puzzle:
    require_size(text, MAX_PUZZLE_WITH_WORDS_BYTES)
    return from_data(read_json(text.strip())[0])


def is_large(data: str | bytes) -> bool:
    """Whether it starts as the stored form, and is over the limit for a puzzle alone."""
    opening = data[:100] if isinstance(data, str) else data[:100].decode("latin-1")
    return len(data) > MAX_PUZZLE_BYTES and bool(_OPENING.search(opening))


def from_large(data: str | bytes) -> Puzzle:
    """A dictionary has the room that its words file had. The rest has that of any puzzle."""
    text = decode(data, MAX_PUZZLE_WITH_WORDS_BYTES, keep_joiners=True)
    value, _ = read_json(text.strip())
    if is_stored(value):
        require_size(_compact(value | {"dictionary": 0, "scores": 0}))
    return from_data(value)


def to_data(puzzle: Puzzle) -> dict[str, Any]:
    grid = puzzle.draw(puzzle.givens)
    spans = [slot.span for slot in puzzle.slots]
    in_version_2 = {
        "numbers": puzzle.slots != numbered(spans) and [slot.number for slot in puzzle.slots],
        "clues": puzzle.clues,
        "answer": puzzle.answer,
        "author": puzzle.author,
        "copyright": puzzle.copyright,
        "notes": puzzle.notes,
        "circles": sorted(puzzle.circles),
        "rebuses": dict(puzzle.rebuses),
        "spellings": dict(sorted(puzzle.spellings.items())),
        "locked": puzzle.locked,
    }
    data = {
        "version": 2 if any(in_version_2.values()) else 1,
        "grid": grid,
        "slots": None
        if spans == runs(grid)
        else [[*span[:3], "vh"[span.across]] for span in spans],
        "words": " ".join(puzzle.words),
        "dictionary": [[level, " ".join(words)] for level, words in puzzle.dictionary],
        "scores": puzzle.scores
        and pack_scores(map(puzzle.scores.__getitem__, _all_words(puzzle.dictionary))),
        "title": puzzle.title,
        "format": puzzle.format,
        "notices": puzzle.notices,
    }
    return {key: value for key, value in (data | in_version_2).items() if value}


def is_stored(data: object) -> bool:
    return isinstance(data, dict) and type(data.get("version")) is int and "grid" in data


def from_data(data: Any) -> Puzzle:
    if not is_stored(data):
        raise PuzzleError("This JSON is not a saved crossword: it needs a version and a grid.")
    if data["version"] not in VERSIONS:
        raise PuzzleError(
            f"This crossword is saved as version {quoted(data['version'])}, "
            "which this release cannot read."
        )
    try:
        saved = _Version2.model_validate(data)
    except ValidationError as error:
        raise _damaged(str(error.errors()[0]["loc"][0])) from None
    grid = saved.grid
    rows, columns = len(grid), max(map(len, grid), default=0)
    require_grid_size(rows, columns)
    marks = set().union(*grid) - {EMPTY, BLOCK}
    if any(len(row) != columns for row in grid) or not all(map(is_letter, marks)):
        raise _damaged("grid")
    slots = numbered(runs(grid) if saved.slots is None else _spans(saved.slots, rows, columns))
    words = _words(saved.words, "words")
    if len(words) > 10 * MAX_SLOTS:
        raise TooLargeError(f"The puzzle lists more than {10 * MAX_SLOTS:,} words.")
    dictionary = _dictionary(saved.dictionary)
    cells = sorted({cell for slot in slots for cell in slot.cells})
    puzzle = Puzzle(
        rows,
        columns,
        slots,
        givens={(row, col): grid[row][col] for row, col in cells if grid[row][col] in marks},
        words=words,
        dictionary=dictionary,
        scores=_scores(saved.scores, dictionary),
        title=saved.title,
        format=saved.format if saved.format in _ORIGINS else "json",
        notices=tuple("".join(filter(str.isprintable, text)) for text in saved.notices),
    )
    if puzzle.draw(puzzle.givens) != grid:
        raise _damaged("slots")
    if data["version"] == 1:
        keys = filter(None, map(_REBUS_IN_VERSION_1.fullmatch, puzzle.notices))
        return replace(puzzle, rebuses={key[1]: key[2] for key in keys})
    return _with_version_2(puzzle, saved)


def _with_version_2(puzzle: Puzzle, saved: _Version2) -> Puzzle:
    is_sound = {
        "numbers": len(saved.numbers) in (0, len(puzzle.slots)),
        "clues": len(saved.clues) in (0, len(puzzle.slots)),
        "answer": saved.answer is None or _fills(saved.answer, puzzle.draw(puzzle.givens)),
        "circles": all(cell in puzzle.slots_at for cell in saved.circles),
        "rebuses": all(is_letter(mark) and text for mark, text in saved.rebuses.items()),
    }
    if faulty := [name for name, holds in is_sound.items() if not holds]:
        raise _damaged(faulty[0])
    renumbered = zip(puzzle.slots, saved.numbers, strict=False)
    return replace(
        puzzle,
        slots=tuple(replace(slot, number=number) for slot, number in renumbered) or puzzle.slots,
        clues=tuple(saved.clues),
        answer=None if saved.answer is None else tuple(saved.answer),
        author=saved.author,
        copyright=saved.copyright,
        notes=saved.notes,
        circles=frozenset(saved.circles),
        rebuses=saved.rebuses,
        spellings=saved.spellings,
        locked=saved.locked,
    )


def _fills(answer: list[str], grid: list[str]) -> bool:
    """Whether it is the grid with a letter in each empty cell."""
    marks = zip("".join(answer), "".join(grid), strict=True)
    return list(map(len, answer)) == list(map(len, grid)) and all(
        is_letter(letter) if mark == EMPTY else letter == mark for letter, mark in marks
    )


def _damaged(field: str) -> PuzzleError:
    return PuzzleError(f"This saved crossword is damaged: its “{field}” field is not valid.")


def _dictionary(listed: list[tuple[int, str]]) -> Dictionary:
    groups = {level: _words(text, "dictionary") for level, text in listed}
    has_repeats = len(set().union(*groups.values())) < sum(map(len, groups.values()))
    if has_repeats or not all(groups.values()):
        raise _damaged("dictionary")
    return tuple(sorted(groups.items()))


def _all_words(dictionary: Dictionary) -> Iterator[str]:
    return chain.from_iterable(words for _, words in dictionary)


def _scores(packed: str, dictionary: Dictionary) -> Scores:
    try:
        return unpack_scores(_all_words(dictionary), packed)
    except ValueError:
        raise _damaged("scores") from None


def _words(text: str, field: str) -> tuple[str, ...]:
    words = tuple(upper(text).split())
    is_too_long = max(map(len, words), default=0) > MAX_GRID_SIDE
    if is_too_long or not all(map(is_letter, set(text) - {" "})):
        raise _damaged(field)
    return words


def _spans(listed: list[_Slot], rows: int, columns: int) -> list[Span]:
    require_slot_count(len(listed))
    spans = [Span(row, column, length, way == "h") for row, column, length, way in listed]
    crowded = sum(span.length for span in spans) > MOST_SLOTS_THROUGH_A_CELL * rows * columns
    if crowded or not all(span.within(rows, columns) for span in spans):
        raise _damaged("slots")
    through = Counter(cell for span in spans for cell in span.cells)
    if max(through.values()) > MOST_SLOTS_THROUGH_A_CELL:
        raise _damaged("slots")
    return spans
