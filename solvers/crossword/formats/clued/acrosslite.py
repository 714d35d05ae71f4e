"""Across Lite's text format, versions 1 and 2."""

import re
from collections import defaultdict
from collections.abc import Sequence

from solvers.crossword.formats.clued.draft import Draft, are_placeholders
from solvers.crossword.formats.clued.lines import paragraphs, require_width, written_lines
from solvers.crossword.formats.clued.numbering import conventions, pair_in_order
from solvers.crossword.puzzle import BLOCK, require_grid_size
from solvers.errors import PuzzleError, quoted
from solvers.text import Line, counted, upper

BLOCKS = ".:"  # a diagramless puzzle has colons
_TAG = re.compile(r"<([A-Z ]{1,20})(?: V\d)?>")
_PROSE = {"TITLE", "AUTHOR", "COPYRIGHT", "ACROSS", "DOWN", "NOTEPAD"}
_SECTIONS = _PROSE | {"SIZE", "GRID", "REBUS"}
_SIZE = re.compile(r"([0-9]{1,9}) ?[X×] ?([0-9]{1,9})")
_REBUS = re.compile(r"(.):([^:]+):.")


def is_text(lines: Sequence[Line]) -> bool:
    return any(upper(line.bare).startswith("<ACROSS PUZZLE") for line in lines[:8])


def read(text: str) -> Draft:
    sections = _sections(written_lines(text))
    draft = _blank(sections["SIZE"][0], sections["GRID"])
    rebuses, circles_lower_case = _rebuses(sections["REBUS"])
    for row, line in enumerate(sections["GRID"]):
        for column, mark in enumerate(line.text):
            if mark in rebuses or mark not in BLOCKS:
                draft.answers[row, column] = rebuses.get(mark) or answer_for(mark)
            if circles_lower_case and mark.islower():
                draft.circles.add((row, column))
    draft.title, draft.author, draft.copyright = (
        " ".join(line.text for line in sections[name]) for name in ("TITLE", "AUTHOR", "COPYRIGHT")
    )
    draft.notes = paragraphs(sections["NOTEPAD"])
    _pair_clues(draft, *([line.text for line in sections[name]] for name in ("ACROSS", "DOWN")))
    return draft


def answer_for(mark: str) -> str:
    if mark == BLOCK:
        raise PuzzleError("An answer holds “#”, which cannot go in a cell; blocks are “.” here.")
    return "" if mark == "?" else mark


def give_up_clues(draft: Draft, clues: Sequence[str], found: str, needed: str) -> None:
    """One clue too few or too many would move every later one to the wrong word."""
    if not are_placeholders(clues):
        draft.notices.append(
            f"The file has {found}, but its grid has {needed}. "
            "There is no telling which goes with which, so the clues are left out."
        )


def _sections(lines: Sequence[Line]) -> dict[str, list[Line]]:
    sections: dict[str, list[Line]] = defaultdict(list)
    name = ""
    for line in lines:
        tag = _TAG.fullmatch(upper(line.bare))
        if tag and (tag[1] in _SECTIONS or name not in _PROSE):  # `<Sigh>` may be a clue
            name = tag[1]
        else:
            sections[name].append(line)
    for name in ("SIZE", "GRID"):
        if not sections[name]:
            raise PuzzleError(f"This Across Lite text has nothing under <{name}>.")
    return sections


def _blank(size_line: Line, rows: Sequence[Line]) -> Draft:
    size = _SIZE.fullmatch(upper(size_line.bare))
    if size is None:
        raise PuzzleError(
            f"The size should read like 15x15, not {quoted(size_line.text)}.", size_line.number
        )
    width, height = int(size[1]), int(size[2])
    require_grid_size(height, width, size_line.number)
    if len(rows) != height:
        raise PuzzleError(
            f"The size promises {counted(height, 'row')}, but the grid has {len(rows)}.",
            size_line.number,
        )
    require_width(rows, width, "the size promises")
    return Draft("acrosslite", height, width)


def _rebuses(lines: Sequence[Line]) -> tuple[dict[str, str], bool]:
    """Lines such as `1:STAR:S`, and whether a `MARK;` says that lower case is circled."""
    rebuses, is_marked = {}, False
    for line in lines:
        if found := _REBUS.fullmatch(line.text):
            rebuses[found[1]] = found[2]
        elif upper(line.bare) == "MARK":
            is_marked = True
        else:
            raise PuzzleError(
                f"A rebus should read like 1:STAR:S, not {quoted(line.text)}.", line.number
            )
    return rebuses, is_marked


def _pair_clues(draft: Draft, across: Sequence[str], down: Sequence[str]) -> None:
    for spans in conventions(draft):
        if (sum(span.across for span in spans), len(spans)) == (len(across), len([*across, *down])):
            pair_in_order(draft, sorted(spans, key=lambda span: not span.across), [*across, *down])
            return
    directions = [span.across for span in draft.runs()]
    give_up_clues(
        draft,
        [*across, *down],
        f"{counted(len(across), 'clue')} across and {len(down)} down",
        f"{counted(directions.count(True), 'word')} across and {directions.count(False)} down",
    )
