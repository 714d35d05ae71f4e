"""A box as people type it: its sides listed, labelled, or drawn as a square."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.errors import PuzzleError, quoted
from solvers.letterboxed.puzzle import SIDE_COUNTS, Puzzle
from solvers.text import (
    Interpretation,
    Line,
    Reading,
    counted,
    skipped_notice,
    split_lines,
    split_title,
    upper,
)

_LONGEST_TYPED_TEXT = 2000
_SQUARE_SIZES = (12, 16)
_LONGEST_SIDE = 5
_LETTER_RUN = re.compile(r"[^\W_]+")
_PLACES = {
    name: place
    for place, names in enumerate(
        ["TOP UP NORTH T", "RIGHT EAST R", "BOTTOM DOWN SOUTH B", "LEFT WEST L"]
    )
    for name in names.split()
}
_PLACE_NAMES = "|".join(name if len(name) > 1 else f"{name}(?=:)" for name in _PLACES)
_PLACE_LABEL = re.compile(rf"\b({_PLACE_NAMES})(?: (?:side|row|edge))?\b", re.IGNORECASE)
_NUMBER_LABEL = re.compile(r"\b(?:side|row) ?([1-6])\b|\b([1-6])\b", re.IGNORECASE)
_LEADING_LABEL = re.compile(r"(?:sides|letters|box|puzzle|today) ?[:=]", re.IGNORECASE)


class _Box(NamedTuple):
    """One way to take the text."""

    key: str
    sides: Sequence[str]
    skipped: Sequence[Line] = ()


def read(text: str, interpretation: Interpretation) -> Puzzle:
    if len(text.strip()) > _LONGEST_TYPED_TEXT:
        raise PuzzleError(f"Expected 12 letters, but this text has {len(text):,} characters.")
    lines = [line for line in split_lines(text) if _LETTER_RUN.search(line.text)]
    # Labels and drawings are plain to see, so a fault in one is not tried again as a list.
    boxes = [*_labelled(lines)] or [*_drawn(lines)] or [*_listed(lines)]
    sensible = {Puzzle(tuple(map(upper, box.sides))): box for box in boxes}
    puzzle = interpretation.choose(
        {Reading(box.key, f"the sides are {one.name}"): one for one, box in sensible.items()}
    )
    interpretation.notices += skipped_notice(sensible[puzzle].skipped)
    return puzzle


def _letters(text: str) -> str:
    return "".join(_LETTER_RUN.findall(text))


def _labelled(lines: Sequence[Line]) -> Iterator[_Box]:
    """`Top: T A E` and the other three, in any order; or `1. TAE`, `Side 2: NIH` and so on."""
    title, _ = split_title(
        lines, lambda line: bool(_PLACE_LABEL.search(line.bare) or _NUMBER_LABEL.match(line.bare))
    )
    # A label on a line of its own ends in a colon, as a title may.
    start = next((at for at, line in enumerate(title) if _is_only_a_label(line)), len(title))
    title, text = lines[:start], "\n".join(line.text for line in lines[start:])
    before, *named = _PLACE_LABEL.split(text)
    places, sides = [_PLACES[upper(name)] for name in named[::2]], named[1::2]
    if len(places) < 3:
        before, *numbered = _NUMBER_LABEL.split(text)
        numbers = zip(numbered[::3], numbered[1::3], strict=True)
        places, sides = [int(one or other) - 1 for one, other in numbers], numbered[2::3]
        if places != list(range(len(places))):
            return
    elif sorted(places) != [0, 1, 2, 3]:
        raise PuzzleError("Label each side once: top, right, bottom and left.")
    if len(places) == 4 and _letters(before) and not _letters(sides[-1]):  # as in `TAE (top)`
        before, sides = "", list(map(_letters, [before, *sides[:-1]]))
    if len(places) >= 3 and not _letters(before):
        # What follows the last side's line is not part of it, as the answer that we print is not.
        last, *after = sides[-1].strip(": \t\n").split("\n")
        skipped = [*title, *lines[len(lines) - len(after) :]]
        in_order = sorted(zip(places, [*sides[:-1], last], strict=True))
        yield _Box("labelled", [_letters(side) for _, side in in_order], skipped)


def _is_only_a_label(line: Line) -> bool:
    label = line.bare.strip(": ")
    return bool(_PLACE_LABEL.fullmatch(label) or _NUMBER_LABEL.fullmatch(label))


def _drawn(lines: Sequence[Line]) -> Iterator[_Box]:
    """The top side on one line, a line for each left and right letter, then the bottom side."""
    rows = [_letters(line.text) for line in lines]
    for size in (4, 3, 2):
        for start in range(len(rows) - size - 1):
            top, *middle, bottom = drawn = rows[start : start + size + 2]
            end = start + len(drawn)
            if list(map(len, drawn)) != [size, *[2] * size, size]:
                continue
            is_hollow = all(_is_hollow(line, lines[start]) for line in lines[start + 1 : end - 1])
            if size > 2 or is_hollow:
                left, right = map("".join, zip(*middle, strict=True))
                yield _Box("drawn", [top, right, bottom, left], [*lines[:start], *lines[end:]])
                return


def _is_hollow(line: Line, top: Line) -> bool:
    """Whether its two letters stand further apart than those of the top side."""
    return len(_LETTER_RUN.split(line.text)[1]) > len(_LETTER_RUN.split(top.text)[1])


def _listed(lines: Sequence[Line]) -> Iterator[_Box]:
    """Side after side, with any separator or none."""
    title, body = split_title(lines, lambda line: _could_be_sides(line, lines))
    texts = [line.bare for line in body]
    if texts and (label := _LEADING_LABEL.match(texts[0])):
        texts[0] = texts[0][label.end() :]
    runs: list[str] = _LETTER_RUN.findall("\n".join(texts))
    letters = "".join(runs)
    if not letters:
        raise PuzzleError("There are no letters. Type 12, such as TAE NIH OMK LYS.")
    if digit := re.search(r"\d", letters):
        raise PuzzleError(f"{quoted(digit[0])} is a digit, not a letter.")
    if len(runs) == len(letters):
        runs = _group_single_letters(texts, runs)
    if len(runs) in SIDE_COUNTS:
        yield _Box("listed", runs, title)
        return
    if len(letters) not in _SQUARE_SIZES:
        raise PuzzleError(
            f"Found {counted(len(letters), 'letter')}, but the square takes 12. "
            "For another shape, put a space between the sides."
        )
    size = len(letters) // 4
    yield _Box("listed", [letters[at : at + size] for at in range(0, len(letters), size)], title)
    if list(map(len, runs)) == [size, *[1] * 2 * size, size]:  # a drawing without its line ends
        middle = letters[size:-size]
        yield _Box("drawn", [runs[0], middle[1::2], runs[-1], middle[::2]], title)


def _could_be_sides(line: Line, lines: Sequence[Line]) -> bool:
    """A mistyped side must be refused, not skipped as a title."""
    own = upper(_letters(line.text))
    below = upper("".join(_letters(other.text) for other in lines if other.number > line.number))
    if not below or (own.isalpha() and len(set(own + below)) == len(own + below)):
        return True
    if len(below) in _SQUARE_SIZES:
        return len(own) < _LONGEST_SIDE
    runs = _LETTER_RUN.findall(line.text)
    return len(runs) == 1 or all(run.isalpha() and len(run) < _LONGEST_SIDE for run in runs)


def _group_single_letters(lines: list[str], letters: list[str]) -> list[str]:
    """In `t a e, n i h, …` the line ends, or else the rarer of two separators, part the sides."""
    if len(lines) in SIDE_COUNTS:
        return list(map(_letters, lines))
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
