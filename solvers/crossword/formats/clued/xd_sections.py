"""Tell an `.xd` file by its content, and find its sections."""

import re
from collections import defaultdict
from collections.abc import Sequence

from solvers.text import Line

CLUE = re.compile(r"([A-Z]?)([0-9]{1,5})\.(?:\s+(.*)|$)", re.IGNORECASE)
CLUE_METADATA = re.compile(r"[A-Z]?[0-9]{1,5}\.? \^", re.IGNORECASE)
FIELD = re.compile(r"(?![^a-z\s]*[^a-z\s:]$)([^\W\d][\w -]{0,40}):(.*)")
"""`Title: Farm`, but not a row of the grid with a colon in it."""
_CREDIT = re.compile("(?:title|author) ?:", re.IGNORECASE)
_HEADING = re.compile(r"## +(\w[\w -]{0,40})")
_LETTERED_CLUE = re.compile(r"[AD][0-9]{1,5}\.\s", re.IGNORECASE)
_SECTION_GAP = 3


def is_xd(lines: Sequence[Line]) -> bool:
    headings = {found[1].lower() for line in lines if (found := _HEADING.fullmatch(line.bare))}
    clues = [line.bare for line in lines if CLUE.match(line.bare)]
    is_headed = "grid" in headings or any(_CREDIT.match(line.bare) for line in lines[:8])
    signs = [any(map(_LETTERED_CLUE.match, clues)), any(" ~ " in clue for clue in clues), is_headed]
    return {"grid", "metadata"} <= headings or sum(signs) > 1


def sections_of(lines: Sequence[Line]) -> dict[str, list[Line]]:
    """By their lower-case names. A comment is left out."""
    lines = [line for line in lines if not line.text.startswith("<!--")]
    sections: dict[str, list[Line]] = defaultdict(list)
    name = "metadata"
    for line in lines:
        if heading := _HEADING.fullmatch(line.text):
            name = heading[1].lower()
        else:
            sections[name].append(line)
    if not sections["grid"]:
        sections.update(_without_headings(sections["metadata"]))
    return sections


def _without_headings(lines: list[Line]) -> dict[str, list[Line]]:
    """Blank lines should part them, but mail and editors add and drop those."""
    clues = [at for at, line in enumerate(lines) if _is_clue(line)]
    first_clue = grid = clues[0] if clues else len(lines)
    while grid and not FIELD.match(lines[grid - 1].text):
        stands_apart = grid < first_clue and lines[grid].number - lines[grid - 1].number > 1
        if stands_apart and " " in lines[grid - 1].text:
            break
        grid -= 1
    notes = clues[-1] + 1 if clues else len(lines)
    for at in range(first_clue + 1, notes):
        if lines[at].number - lines[at - 1].number >= _SECTION_GAP and not _is_clue(lines[at]):
            notes = at
            break
    while notes < len(lines) and lines[notes].number == lines[notes - 1].number + 1:
        if "~" not in lines[notes].text:  # else the end of a clue that was wrapped
            break
        notes += 1
    return {
        "metadata": lines[:grid],
        "grid": lines[grid:first_clue],
        "clues": lines[first_clue:notes],
        "notes": lines[notes:],
    }


def _is_clue(line: Line) -> bool:
    clue = CLUE.match(line.text)
    return bool((clue and (clue[1] or "~" in line.text)) or CLUE_METADATA.match(line.text))
