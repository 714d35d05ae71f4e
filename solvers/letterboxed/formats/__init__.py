"""Read a box from typed letters, a text file, or the NYT's JSON or page."""

from solvers.letterboxed.formats import nyt, typed
from solvers.letterboxed.puzzle import Puzzle
from solvers.text import Interpretation, decode


def parse(data: str | bytes, *, reading: str | None = None) -> Puzzle:
    """Read letters in any case, listed, labelled or drawn; or the NYT's JSON or saved page."""
    text, interpretation = decode(data), Interpretation(reading)
    return interpretation.onto(nyt.read(text) or typed.read(text, interpretation))
