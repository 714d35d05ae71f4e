"""Keys, touches and chosen words, as the games and the editor get them."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Annotated, TypeAlias

from pydantic import BeforeValidator, Field

from app.validation import Fields, Pair, WholeNumber
from solvers.crossword import Cell, Puzzle
from solvers.text import upper

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}

_NOT_IN_A_WORD = re.compile(r"[^\w,;\n]+|_+")
_QWERTY = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_DIGITS = "1234567890"
_KEYS_IN_A_ROW = 9
_MOST_ROWS = 5


class _Touch(Fields):
    cell: Pair


def touched_cell(text: str) -> Cell:
    return _Touch.read({"cell": text}).cell


class _Choice(Fields):
    slot: WholeNumber


def chosen_slot(text: str) -> int:
    return _Choice.read({"slot": text}).slot


def placing(text: str) -> tuple[int, str]:
    """A slot and a word, written `3 CAT`."""
    slot, _, word = text.partition(" ")
    return chosen_slot(slot), word


def typed_words(text: str) -> tuple[str, ...]:
    """Parted by commas or lines. As in a grid, `ice cream` is one word."""
    words = re.split("[,;\n]", _NOT_IN_A_WORD.sub("", upper(text)))
    return tuple(dict.fromkeys(filter(None, words)))


BannedWords: TypeAlias = Annotated[
    tuple[str, ...], Field(max_length=10_000), BeforeValidator(typed_words)
]


def are_digits(words: Sequence[str]) -> bool:
    """Whether a phone should offer its numeric keyboard."""
    return "".join(words).isdigit()


def keyboard_for(puzzle: Puzzle) -> list[str]:
    """Rows of keys for a touch screen; no rows if it takes the device's own keyboard."""
    used = set("".join(puzzle.words) or ascii_uppercase) - puzzle.rebuses.keys()
    if used <= set(_DIGITS):
        return [_DIGITS[:5], _DIGITS[5:]]
    others = "".join(sorted(used.difference(ascii_uppercase, _DIGITS)))
    rows = [others[at : at + _KEYS_IN_A_ROW] for at in range(0, len(others), _KEYS_IN_A_ROW)]
    if not used.isdisjoint(_DIGITS):
        rows.insert(0, _DIGITS)
    if not used.isdisjoint(ascii_uppercase):
        rows += _QWERTY
    return rows if len(rows) <= _MOST_ROWS else []
