"""The NYT's JSON, bare or in its page. Puzzles are stored in the same form."""

import datetime
import json
import re
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, Field, ValidationError

from solvers.errors import PuzzleError
from solvers.letterboxed.puzzle import Puzzle
from solvers.text import read_json, upper

_PAGE_DATA = re.compile(r"window\.gameData\s{0,9}=\s{0,9}(?=\{)")
_JSON_OBJECT = re.compile(r"\{\s{0,99}[\"“][^\"”\n]{0,99}[\"”]\s{0,9}:")

_Words = Annotated[
    tuple[str, ...], AfterValidator(lambda words: tuple(upper(word.strip()) for word in words))
]


class _Day(BaseModel, defer_build=True):
    """With the keys in lower case."""

    sides: _Words
    dictionary: _Words | None = None
    oursolution: _Words | None = None
    date: Any = Field(default=None, validation_alias=AliasChoices("printdate", "date"))
    par: Any = None


def read(text: str) -> Puzzle | None:
    """None if the text is neither JSON nor a page."""
    if found := _PAGE_DATA.search(text):
        return _from_data(read_json(text, found.end())[0])
    if re.search("<(!doctype|html|div|script)", text, re.IGNORECASE):
        raise PuzzleError("This page holds no Letter Boxed puzzle (no window.gameData).")
    if _JSON_OBJECT.search(text):
        return _from_data(read_json(text, text.index("{"))[0])
    return None


def to_json(puzzle: Puzzle) -> str:
    """The puzzle in the NYT's shape, which `parse` reads back whole."""
    data: dict[str, object] = {
        "sides": puzzle.sides,
        "printDate": puzzle.date,
        "ourSolution": puzzle.nyt_answer,
        "dictionary": puzzle.dictionary,
    }
    if puzzle.par:  # a saved puzzle's id is a hash of this text
        data["par"] = puzzle.par
    return json.dumps(data, separators=(",", ":"))


def _from_data(data: dict[str, Any]) -> Puzzle:
    try:
        day = _Day.model_validate({key.lower(): value for key, value in data.items()})
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] == "missing":
            raise PuzzleError(
                "This JSON has no “sides”, so it is not a Letter Boxed puzzle."
            ) from None
        raise PuzzleError(f"In this JSON, “{fault['loc'][0]}” is not a list of words.") from None
    return Puzzle(
        day.sides,
        dictionary=None if day.dictionary is None else tuple(dict.fromkeys(day.dictionary)),
        date=_date(day.date),
        nyt_answer=day.oursolution or (),
        par=_par(day.par),
    )


def _par(value: object) -> int | None:
    found = re.fullmatch(r"([1-9][0-9]?)(\.0)?", str(value))
    return int(found[1]) if found else None


def _date(value: object) -> str | None:
    try:
        return datetime.date.fromisoformat(str(value)).isoformat()
    except ValueError:
        return None
