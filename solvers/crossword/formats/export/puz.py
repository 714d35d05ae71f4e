"""Write an Across Lite `.puz` file."""

import re
from collections import Counter
from typing import Any

from solvers.crossword.formats.clued.puz import UNFILLED, WITHHELD
from solvers.crossword.formats.export.contents import Contents, contents_of
from solvers.crossword.puzzle import Grid, Puzzle, cell_name, find_slots, runs
from solvers.errors import PuzzleError
from solvers.text import from_bytes

_BLOCK = "."
_MEAN_SOMETHING_ELSE = ".:-?#"
_MOST_REBUSES = 255
_LONGEST_SECTION = 0xFFFF
_REFERENCE = re.compile(r"\d[ -]{0,2}(?:across|down|[ad])\b|\bsee \d", re.IGNORECASE)


def to_puz(puzzle: Puzzle, grid: Grid | None = None) -> bytes:
    """A complete `grid` is the solution. Any other is progress, beside the puzzle's own answer."""
    import puz  # slow to load, and seldom needed

    _require_plain_slots(puzzle)
    contents = contents_of(puzzle, grid)
    clues = _clues_in_order(contents)
    letters = {*contents.solution.values(), *contents.givens.values(), *contents.progress.values()}
    texts = [puzzle.title, puzzle.author, puzzle.copyright, contents.notes, *clues, *letters]
    # Version 2 is UTF-8, which older programs do not read.
    is_latin = all(from_bytes(text.encode("latin-1", "replace")) == text for text in set(texts))
    file = puz.Puzzle("1.3" if is_latin else "2.0")
    file.title, file.author, file.copyright = puzzle.title, puzzle.author, puzzle.copyright
    file.width, file.height = puzzle.columns, puzzle.rows
    file.clues, file.notes = clues, contents.notes
    if not contents.solution:
        file.solution_state = puz.SolutionState.NotProvided
    _write_grids(file, contents)
    return bytes(file.tobytes())


def _cannot_hold(what: str) -> PuzzleError:
    return PuzzleError(f"A .puz file cannot hold {what}. Save this puzzle as .ipuz instead.")


def _require_plain_slots(puzzle: Puzzle) -> None:
    """The file has no slots, only blocks, and every run between them is one word."""
    uses = Counter((cell, slot.across) for slot in puzzle.slots for cell in slot.cells)
    crossed = (slot.cells[0] for slot in puzzle.slots if slot.length == 1)
    shared = [cell for (cell, _), count in uses.items() if count > 1]
    if shared := shared or [cell for cell in crossed if len(puzzle.slots_at[cell]) > 1]:
        raise _cannot_hold(f"slots that overlap, as at {cell_name(shared[0])}")
    if unmatched := set(runs(puzzle.draw({}))) - {slot.span for slot in puzzle.slots}:
        raise _cannot_hold(
            "bars, or words that touch without a block between them, "
            f"as from {cell_name(min(unmatched).cells[0])}"
        )


def _clues_in_order(contents: Contents) -> list[str]:
    """Its readers number the grid for themselves, and skip a lone cell."""
    puzzle = contents.puzzle
    for slot, clue in zip(puzzle.slots, puzzle.clues, strict=False):
        if clue and slot.length == 1:
            raise _cannot_hold(f"a clue for a word of one letter, such as {slot.name}")
    usual = find_slots(puzzle.draw({}))
    if not set(usual) <= set(puzzle.slots) and any(map(_REFERENCE.search, puzzle.clues)):
        raise _cannot_hold("this puzzle’s own numbering, to which its clues refer")
    by_span = {slot.span: clue for slot, clue in zip(puzzle.slots, contents.clues, strict=True)}
    return [by_span[slot.span] for slot in usual]


def _write_grids(file: Any, contents: Contents) -> None:
    """A square is one byte. Any other answer goes in the rebus table, a non-Latin letter too."""
    import puz

    puzzle = contents.puzzle
    cells = [(row, column) for row in range(puzzle.rows) for column in range(puzzle.columns)]

    def is_rebus(text: str) -> bool:
        return bool(text) and (len(file.encode(text)) > 1 or text in _MEAN_SOMETHING_ELSE)

    def squares(texts: list[str], blank: str) -> str:
        marks = (_initial(text) if is_rebus(text) else text or blank for text in texts)
        pairs = zip(cells, marks, strict=True)
        return "".join(mark if cell in puzzle.slots_at else _BLOCK for cell, mark in pairs)

    answers = [contents.solution.get(cell, "") for cell in cells]
    entries = [contents.givens.get(cell) or contents.progress.get(cell, "") for cell in cells]
    file.solution, file.fill = squares(answers, WITHHELD), squares(entries, UNFILLED)
    keys = {text: key for key, text in enumerate(dict.fromkeys(filter(is_rebus, answers)))}
    if len(keys) > _MOST_REBUSES:
        raise _cannot_hold(f"more than {_MOST_REBUSES} different rebuses and non-Latin letters")
    if any(";" in text for text in keys):
        raise _cannot_hold("a rebus with a semicolon in it")
    marks = bytes(
        puz.GridMarkup.Circled * (cell in puzzle.circles)
        | puz.GridMarkup.Revealed * (cell in puzzle.givens)
        for cell in cells
    )
    table = "".join(f"{key:2}:{text};" for text, key in keys.items())
    entered = "".join(f"{text}\0" if is_rebus(text) else "\0" for text in entries)
    sections = {
        puz.Extensions.Rebus: bytes(keys.get(text, -1) + 1 for text in answers),
        puz.Extensions.RebusSolutions: file.encode(table),
        puz.Extensions.Markup: marks,
        puz.Extensions.RebusFill: file.encode(entered),
    }
    if max(map(len, sections.values())) > _LONGEST_SECTION:
        raise _cannot_hold("so many rebuses and non-Latin letters")
    file.extensions = {name: section for name, section in sections.items() if any(section)}


def _initial(text: str) -> str:
    """What a program that knows no rebuses takes as the answer."""
    return text[0] if text[0].isascii() and text[0].isalnum() else WITHHELD
