"""Read a box from typed letters, a text file, or the NYT's JSON or page."""

import datetime
import json
import re
from collections import Counter
from typing import Any

from solvers.errors import PuzzleError, quoted
from solvers.letterboxed.puzzle import SIDE_COUNTS, Puzzle
from solvers.text import counted, decode, read_json

_PAGE_DATA = re.compile(r"window\.gameData\s{0,9}=\s{0,9}(?=\{)")
_JSON_OBJECT = re.compile(r"\{\s{0,99}[\"“][^\"”\n]{0,99}[\"”]\s{0,9}:")
_LETTER_RUN = re.compile(r"[^\W_]+")
_LONG_WORD = re.compile(r"[^\W\d_]{5}|\d{4}")
_LONGEST_TYPED_TEXT = 2000
_SQUARE_SIZES = (12, 16)


def parse(data: str | bytes) -> Puzzle:
    """Read letters in any case, with any separator or none; or the NYT's JSON or saved page."""
    text = decode(data)
    if found := _PAGE_DATA.search(text):
        return _from_json(read_json(text, found.end())[0])
    if re.search("<(!doctype|html|div|script)", text, re.IGNORECASE):
        raise PuzzleError("This page holds no Letter Boxed puzzle (no window.gameData).")
    if _JSON_OBJECT.search(text):
        return _from_json(read_json(text, text.index("{"))[0])
    if len(text.strip()) > _LONGEST_TYPED_TEXT:
        raise PuzzleError(f"Expected 12 letters, but this text has {len(text):,} characters.")
    lines = [line.strip() for line in text.split("\n") if _LETTER_RUN.search(line)]
    while len(lines) > 1 and _is_title(lines[0], lines[1:]):
        del lines[0]
    return Puzzle(tuple(map(_upper, _split_sides(lines))))


def to_json(puzzle: Puzzle) -> str:
    """The puzzle in the NYT's shape, which `parse` reads back whole."""
    data = {
        "sides": puzzle.sides,
        "printDate": puzzle.date,
        "ourSolution": puzzle.nyt_answer,
        "dictionary": puzzle.dictionary,
    }
    return json.dumps(data, separators=(",", ":"))


def _upper(letters: str) -> str:
    # ß would become two letters.
    return "".join("ẞ" if letter == "ß" else letter.upper() for letter in letters)


def _is_title(line: str, rest: list[str]) -> bool:
    """Whether the line is prose rather than a mistyped side, which must not be dropped."""
    if line.lower().startswith(("#", "sep=", "```")) or line.endswith(":"):
        return True
    letters, others = ("".join(_LETTER_RUN.findall(text)).upper() for text in (line, "".join(rest)))
    could_be_on_the_box = letters.isalpha() and len(set(letters + others)) == len(letters + others)
    has_prose = bool(_LONG_WORD.search(line)) and " " in line
    stands_above_a_square = len(letters) > 4 and len(others) in _SQUARE_SIZES
    return not could_be_on_the_box and (has_prose or stands_above_a_square)


def _split_sides(lines: list[str]) -> list[str]:
    text = "\n".join(lines)
    runs: list[str] = _LETTER_RUN.findall(text)
    letters = "".join(runs)
    if not letters:
        raise PuzzleError("There are no letters. Type 12, such as TAE NIH OMK LYS.")
    if digit := re.search(r"\d", letters):
        raise PuzzleError(f"{quoted(digit[0])} is a digit, not a letter.")
    if len(runs) == len(letters):
        runs = _group_single_letters(lines, runs)
    if len(runs) in SIDE_COUNTS:
        return runs
    if len(letters) not in _SQUARE_SIZES:
        raise PuzzleError(
            f"Found {counted(len(letters), 'letter')}, but the square takes 12. "
            "For another shape, put a space between the sides."
        )
    size = len(letters) // 4
    return [letters[start : start + size] for start in range(0, len(letters), size)]


def _group_single_letters(lines: list[str], letters: list[str]) -> list[str]:
    """In `t a e, n i h, …` the line ends, or else the rarer of two separators, part the sides."""
    if len(lines) in SIDE_COUNTS:
        return ["".join(_LETTER_RUN.findall(line)) for line in lines]
    gaps = _LETTER_RUN.split("\n".join(lines))[1:-1]
    kinds = Counter(gaps).most_common()
    if len(kinds) != 2 or kinds[1][1] + 1 not in SIDE_COUNTS:
        return letters
    sides = [letters[0]]
    for gap, letter in zip(gaps, letters[1:], strict=True):
        if gap == kinds[1][0]:
            sides.append("")
        sides[-1] += letter
    return sides


def _from_json(data: dict[str, Any]) -> Puzzle:
    data = {key.lower(): value for key, value in data.items()}
    sides = _words_at(data, "sides")
    if sides is None:
        raise PuzzleError("This JSON has no “sides”, so it is not a Letter Boxed puzzle.")
    dictionary = _words_at(data, "dictionary")
    return Puzzle(
        sides,
        dictionary=None if dictionary is None else tuple(dict.fromkeys(dictionary)),
        date=_date(data.get("printdate", data.get("date"))),
        nyt_answer=_words_at(data, "oursolution") or (),
    )


def _words_at(data: dict[str, Any], key: str) -> tuple[str, ...] | None:
    words = data.get(key)
    if words is None:
        return None
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise PuzzleError(f"In this JSON, “{key}” is not a list of words.")
    return tuple(word.strip().upper() for word in words)


def _date(value: object) -> str | None:
    try:
        return datetime.date.fromisoformat(str(value)).isoformat()
    except ValueError:
        return None
