"""Which words of `word_list.txt` a generated puzzle may show."""

from functools import cache

from solvers.wordlist import DATA


def is_printable(word: str) -> bool:
    """Whether a daily paper would print this word of the shipped list."""
    return word not in _unprintable()


@cache
def _unprintable() -> frozenset[str]:
    return frozenset((DATA / "unprintable.txt").read_text("ascii").split())
