"""Hints that spoil as little as possible."""

from collections.abc import Sequence

from solvers.text import counted, listed

HINTS = ("Number of words", "Lengths", "First letters", "One word", "The whole answer")


def hint(words: Sequence[str], level: int) -> str:
    """Say as much about the words still to be played as `HINTS[level]` names."""
    return (
        f"It can be finished in {counted(len(words), 'word')}.",
        f"{listed([str(len(word)) for word in words])} letters.",
        " then ".join(word[0] + " _" * (len(word) - 1) for word in words),
        f"Play {words[0]}.",
        " – ".join(words),
    )[level]
