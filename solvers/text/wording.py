"""Counts and lists in plain English."""

from collections.abc import Sequence

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def in_words(number: int, noun: str = "") -> str:
    """`two`, `one word`, `12 words`."""
    name = _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"
    return f"{name} {noun}{'s' * (number != 1)}" if noun else name


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 word`, `1,200 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
