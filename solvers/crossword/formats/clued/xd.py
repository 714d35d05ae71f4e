"""The plain-text `.xd` format, with or without its `##` headings."""

import re
from collections import defaultdict
from collections.abc import Sequence

from solvers.crossword.formats.clued.draft import LEFT, TOP, Draft
from solvers.crossword.formats.clued.lines import paragraphs, require_width, written_lines
from solvers.crossword.formats.clued.xd_clues import plain, read_clues
from solvers.crossword.formats.clued.xd_sections import FIELD, sections_of
from solvers.crossword.puzzle import BLOCK, Cell, require_grid_size
from solvers.errors import PuzzleError, quoted
from solvers.text import Line, skipped_notice

_REBUS = re.compile(r"(.)=(.+?)[,;]?")
_ALTERNATIVE = re.compile(r"(?<=.)[/|](?=.)")
_UNSTATED = "N/A"
_BARS = {"bar-top:true": TOP, "bar-left:true": LEFT}
_FEATURES = ("background", "background:circle", *_BARS)


def read(text: str) -> Draft:
    sections = sections_of(written_lines(text))
    if not (rows := sections["grid"]):
        raise PuzzleError("This .xd file has no grid above its clues.")
    draft = Draft("xd", len(rows), len(rows[0].text))
    require_grid_size(draft.rows, draft.columns, rows[0].number)
    require_width(rows, draft.columns, "the first row has")
    fields = _fields(draft, sections["metadata"])
    draft.title, draft.author, draft.copyright, *notes = (
        plain(fields[name].text)
        for name in ("title", "author", "copyright", "description", "note", "notes")
    )
    draft.notes = "\n\n".join(filter(None, [*notes, paragraphs(sections["notes"]).strip()]))
    _read_grid(draft, _marks(rows), _rebuses(fields["rebus"]), fields["special"].text.lower())
    _read_design(draft, sections["design"])
    starters = _marks(_like_the_grid(draft, sections["start"], "start"))
    draft.givens = {cell: mark for cell, mark in starters.items() if mark.isalnum()}
    read_clues(draft, sections["clues"])
    return draft


def _fields(draft: Draft, lines: Sequence[Line]) -> dict[str, Line]:
    fields: dict[str, Line] = defaultdict(lambda: Line(0, ""))
    for line in lines:
        if (field := FIELD.match(line.text)) and field[2].strip() != _UNSTATED:
            fields[field[1].strip().lower()] = Line(line.number, field[2].strip())
    draft.notices += skipped_notice([line for line in lines if not FIELD.match(line.text)])
    return fields


def _marks(rows: Sequence[Line]) -> dict[Cell, str]:
    return {(row, col): mark for row, line in enumerate(rows) for col, mark in enumerate(line.text)}


def _rebuses(field: Line) -> dict[str, list[str]]:
    """From `1=HEART 2=C/P`: for each mark, the answers that its cells take."""
    rebuses: dict[str, list[str]] = defaultdict(list)
    for entry in re.split(r"\s+|,(?=.=)", field.text) if field.text else []:
        if not (rebus := _REBUS.fullmatch(entry)):
            raise PuzzleError(
                f"A rebus should read like 1=STAR, not {quoted(entry)}.", field.number
            )
        rebuses[rebus[1]] += _ALTERNATIVE.split(rebus[2])
    return dict(rebuses)


def _read_grid(
    draft: Draft, marks: dict[Cell, str], rebuses: dict[str, list[str]], special: str
) -> None:
    used = set(marks.values())
    blocks = "#_" if BLOCK in used else "._"  # beside `#`, a dot is a cell with no answer
    if used <= {"#", "_"}:
        blocks = "#"
    has_capitals = any(map(str.isupper, used))
    for cell, mark in marks.items():
        if mark in blocks and mark not in rebuses:
            continue
        answers = rebuses.get(mark, ["" if mark in "._?" else mark])
        draft.answers[cell] = answers[0]
        draft.has_alternatives |= len(answers) > 1
        if mark.islower() and (special or (has_capitals and mark not in rebuses)):
            (draft.shaded if special.startswith("shade") else draft.circles).add(cell)


def _read_design(draft: Draft, lines: Sequence[Line]) -> None:
    """Rules such as `O { background: circle }`, and below them a grid of their letters."""
    last_rule = max(
        (at for at, line in enumerate(lines) if set(line.text) & {"}", ">"}), default=-1
    )
    sheet = " ".join(line.text for line in lines[: last_rule + 1]).replace("<style>", "")
    styles: dict[str, set[str]] = defaultdict(set)
    for rule in sheet.split("}"):
        selectors, _, body = "".join(rule.split()).partition("{")
        features = {name for name in _FEATURES if name in body.lower()}
        for selector in selectors.split(","):
            styles[selector] |= features
    for cell, mark in _marks(_like_the_grid(draft, lines[last_rule + 1 :], "design")).items():
        if "background:circle" in styles[mark]:
            draft.circles.add(cell)
        elif "background" in styles[mark]:
            draft.shaded.add(cell)
        for name in styles[mark] & _BARS.keys():
            draft.add_bar(cell, _BARS[name])


def _like_the_grid(draft: Draft, rows: Sequence[Line], name: str) -> Sequence[Line]:
    require_width(rows, draft.columns, "the grid’s rows have")
    if rows and len(rows) != draft.rows:
        raise PuzzleError(f"The {name} section is not as high as the grid.", rows[0].number)
    return rows
