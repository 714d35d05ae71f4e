"""The box and its rules."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from solvers.errors import PuzzleError, quoted
from solvers.text import Reading, counted, listed, upper

Answer: TypeAlias = tuple[str, ...]

SHORTEST_WORD = 3
SIDE_COUNTS = range(3, 7)
MAX_LETTERS = 16


@dataclass(frozen=True)
class Puzzle:
    sides: tuple[str, ...]
    """Upper case, clockwise from the top; letters run left to right and top to bottom."""
    dictionary: tuple[str, ...] | None = field(default=None, repr=False)
    """The words that this puzzle accepts, if it brings its own."""
    date: str | None = None
    """The day on which the NYT printed it, as YYYY-MM-DD."""
    nyt_answer: Answer = field(default=(), repr=False)
    notices: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """Sentences on how the text was read."""
    other_readings: tuple[Reading, ...] = field(default=(), compare=False, repr=False)
    """If `parse` had to guess, what else the text may mean."""
    par: int | None = field(default=None, repr=False)
    """The number of words that the NYT asks for."""

    def __post_init__(self) -> None:
        _check_letters(self.letters)
        _check_shape(self.sides)

    @cached_property
    def letters(self) -> str:
        return "".join(self.sides)

    @cached_property
    def side_of(self) -> dict[str, int]:
        return {letter: number for number, side in enumerate(self.sides) for letter in side}

    @property
    def name(self) -> str:
        """`TAE-NIH-OMK-LYS`, which `parse` reads back."""
        return "-".join(self.sides)

    @property
    def key(self) -> str:
        """The same for every order of the sides and of their letters, as the answers are."""
        return "-".join(sorted("".join(sorted(side)) for side in self.sides))

    @property
    def word_pattern(self) -> str:
        """A regular expression for the words that can be drawn on the box."""
        letter = "|".join(f"[{side}](?![{side}])" for side in self.sides)
        return f"(?:{letter}){{{SHORTEST_WORD},}}"

    def unused(self, words: Iterable[str]) -> str:
        used = set("".join(words))
        return "".join(letter for letter in self.letters if letter not in used)

    def fault_in(self, letters: str) -> str | None:
        """Why these letters cannot be drawn on the box, or None if they can."""
        for letter in letters:
            if letter not in self.side_of:
                return f"{quoted(letter)} is not on the box."
        for first, second in pairwise(letters):
            if first == second:
                return f"{first} cannot follow itself: each letter must come from another side."
            if self.side_of[first] == self.side_of[second]:
                return f"{first} and {second} are on the same side."
        return None


def _check_letters(letters: str) -> None:
    for character in letters:
        if not character.isalpha() or character != upper(character):
            kind = "a digit, not a letter" if character.isdigit() else "not a capital letter"
            raise PuzzleError(f"{quoted(character)} is {kind}.")
    if len(letters) > MAX_LETTERS:
        raise PuzzleError(f"There are {len(letters):,} letters; a box holds {MAX_LETTERS} at most.")
    if repeated := [letter for letter, times in Counter(letters).items() if times > 1]:
        verb = "is" if len(repeated) == 1 else "are"
        raise PuzzleError(f"{listed(repeated)} {verb} repeated; each letter appears only once.")


def _check_shape(sides: tuple[str, ...]) -> None:
    total = counted(sum(map(len, sides)), "letter")
    if len(sides) not in SIDE_COUNTS:
        raise PuzzleError(
            f"Found {total} on {counted(len(sides), 'side')}; a box has 3 to 6 sides."
        )
    usual, _ = Counter(map(len, sides)).most_common(1)[0]
    for number, side in enumerate(sides, start=1):
        if len(side) != usual or not side:
            raise PuzzleError(
                f"Found {total}: side {number} ({side or 'empty'}) has {len(side)}, "
                + (f"but each side needs {usual}." if usual else "and no side may be empty.")
            )
