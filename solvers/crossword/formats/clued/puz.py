"""Across Lite's binary `.puz`."""

import struct
from functools import cache
from typing import Any

from solvers.crossword.formats.clued.acrosslite import BLOCKS, answer_for, give_up_clues
from solvers.crossword.formats.clued.draft import Draft
from solvers.crossword.formats.clued.numbering import conventions, pair_in_order
from solvers.crossword.puzzle import require_grid_size
from solvers.errors import PuzzleError
from solvers.text import counted, from_bytes

MAGIC = b"ACROSS&DOWN\0"
UNFILLED = "-"
WITHHELD = "X"
_HEADER_SIZE = 52
_STRINGS_BEFORE_CLUES = 3


def read(data: bytes) -> Draft:
    import puz  # slow to load, and seldom needed

    file = puz.Puzzle()
    try:
        notices = _load(file, data)
        rebus = file.rebus()
        rebuses = {at: rebus.solutions[key - 1] for at, key in enumerate(rebus.table) if key}
    except (puz.PuzzleFormatError, struct.error, ValueError, LookupError):
        raise PuzzleError("This is not a whole .puz file: it is damaged or cut short.") from None
    require_grid_size(file.height, file.width)
    if not len(file.solution) == len(file.fill) == file.width * file.height:
        raise PuzzleError("The grid in this .puz file does not have the size that it states.")

    @cache
    def text(field: str) -> str:
        """Latin-1 by the standard, but programs write Windows-1252 and UTF-8 too."""
        return from_bytes(file.encode(field))

    draft = Draft("puz", file.height, file.width, notices=notices)
    draft.title, draft.author = text(file.title), text(file.author)
    draft.copyright, draft.notes = text(file.copyright), text(file.notes)
    has_solution = file.solution_state == puz.SolutionState.Unlocked
    draft.locked = not has_solution and file.solution_state != puz.SolutionState.NotProvided
    is_diagramless = file.puzzletype == puz.PuzzleType.Diagramless
    if is_diagramless:
        draft.notices.append("This is a diagramless puzzle, but its blocks are shown.")
    _lay_out(draft, file, [text(clue) for clue in file.clues], is_diagramless)
    if set(file.solution) <= set(WITHHELD + BLOCKS) and 2 * len(rebuses) < len(draft.answers):
        has_solution = False  # its letters were struck out, though not its rebuses

    marks = dict(enumerate(file.extensions.get(puz.Extensions.Markup, b"")))
    # Once the clock has run, a revealed letter is a player's hint, and not the author's.
    starter = 0 if file.has_timer() else puz.GridMarkup.Revealed
    for cell in draft.answers:
        at = cell[0] * file.width + cell[1]
        if has_solution:
            draft.answers[cell] = text(rebuses.get(at) or answer_for(file.solution[at]))
        if marks.get(at, 0) & puz.GridMarkup.Circled:
            draft.circles.add(cell)
        if marks.get(at, 0) & starter:
            draft.givens[cell] = text(rebus.fill[at] or file.fill[at].strip(UNFILLED))
    return draft


def _load(file: Any, data: bytes) -> list[str]:
    """puzpy has read every field by the time that it objects to a checksum."""
    import puz

    try:
        file.load(data)
    except puz.PuzzleFormatError as error:
        cells = file.width * file.height
        strings = data[len(file.preamble) + _HEADER_SIZE + 2 * cells :].count(0)
        grids = [puz.Extensions.Rebus, puz.Extensions.Markup]
        is_whole = strings >= _STRINGS_BEFORE_CLUES + len(file.clues) and all(
            len(file.extensions[name]) == cells for name in grids if name in file.extensions
        )
        if "checksum" not in error.message or not is_whole:
            raise
        return ["A checksum in this .puz file is wrong, so it may have been edited or damaged."]
    return []


def _lay_out(draft: Draft, file: Any, clues: list[str], is_diagramless: bool) -> None:
    """Find the open cells, and the words for which there are just enough clues."""
    # A file that keeps its solution back may draw its blocks in the player's grid alone.
    grid = file.solution if len(set(file.solution)) > 1 else file.fill
    usual = [at for at, mark in enumerate(grid) if mark not in BLOCKS]
    colons = [at for at, mark in enumerate(grid) if mark == ":" and file.fill[at] not in BLOCKS]
    fits = []
    # A colon at the edge may leave the count as it is, so the player's grid is believed first.
    for cells in [usual + colons, usual] if colons and not is_diagramless else [usual]:
        draft.answers = {divmod(at, draft.columns): "" for at in cells}
        ways = enumerate(conventions(draft))
        fits += [(rank, draft.answers, spans) for rank, spans in ways if len(spans) == len(clues)]
    if fits:
        _, draft.answers, spans = min(fits, key=lambda fit: fit[0])
        pair_in_order(draft, spans, clues)
        return
    give_up_clues(draft, clues, counted(len(clues), "clue"), counted(len(draft.runs()), "word"))
