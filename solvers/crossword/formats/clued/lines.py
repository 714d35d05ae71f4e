"""What the two formats that are typed by hand share."""

from collections.abc import Sequence

from solvers.errors import PuzzleError
from solvers.text import Line, counted, typed_lines


def written_lines(text: str) -> list[Line]:
    """The lines that are not blank, without their indent, and with their own curly quotes."""
    return [Line(number, typed.lstrip()) for number, typed in typed_lines(text)]


def paragraphs(lines: Sequence[Line]) -> str:
    """The text of the lines, with a blank one where they stand apart."""
    numbers = {line.number for line in lines}
    return "\n".join(text if number - 1 in numbers else f"\n{text}" for number, text in lines)


def require_width(rows: Sequence[Line], width: int, source: str) -> None:
    for number, text in rows:
        if len(text) != width:
            raise PuzzleError(
                f"This row has {counted(len(text), 'cell')}, but {source} {width}.", number
            )
