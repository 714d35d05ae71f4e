"""Tell a list's title and headings from its words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solvers.crossword.worksheet.clues import DELIMITERS, MARK, Header
from solvers.crossword.worksheet.entries import word_of
from solvers.crossword.worksheet.lines import without_numbering
from solvers.text import Interpretation, Line, spacing_of, tidy_title
from solvers.text.listing import HEADINGS, LENGTH_HEADING, NO_HEADINGS, NO_TITLE, TITLE

NAMES_A_LIST = re.compile(
    r"\b(?:(?:week|unit|lesson|grade|year|list|chapter|term|module|level|set|test) ?#?\d"
    r"|\w+ words\b|words (?:for|of|to|with)\b|(?:word|spelling) (?:list|bank|test)"
    r"|\w+ (?:spellings?|vocab\w*|crossword|worksheet)\b|(?:vocab\w*|crossword|worksheet) \w)"
    r"|^(?:words|spellings|vocabulary|answers)$",
    re.IGNORECASE,
)

_STATED_TITLE = re.compile(r"^(?:(?:Title|TITLE) *[:=]|#+ |//)")
_REMARK = re.compile(
    r"(?-i:Name|Date):$|(?:name|date|class) ?:? ?_{3}[_ /]*(?:$|date|class)"
    r"|#+ |//|\d{4}-\d\d-\d\d\b",
    re.IGNORECASE,
)
_DIRECTION = re.compile(r"(across|down)(?: words| clues)?:?", re.IGNORECASE)
_MOST_TITLE_LINES = 4
_LONG_PHRASE = 4


def split_off_title(
    lines: Sequence[Line], interpretation: Interpretation
) -> tuple[str, list[Line], list[Line]]:
    """The title, the other lines that hold no words, and the lines that do."""
    skipped = [line for line in lines if _REMARK.match(line.bare)]
    skipped += [*_column_name(lines), *_directions(lines, interpretation)]
    body = [line for line in lines if line not in skipped]
    above = _title_lines(body, interpretation)
    body = body[len(above) :]
    comments = [line for line in skipped if body and line < body[0] and line.bare[0] in "#/"]
    title, *subtitles = [*sorted([*above, *comments]), None]
    is_clued = _share_with_clues(body) > 0.5
    is_first_a_word = NO_TITLE.key in interpretation.wanted
    headings = [line for line in body[is_first_a_word:] if _is_heading(line.bare, is_clued)]
    skipped = sorted({*skipped, *filter(None, subtitles), *headings} - {title})
    text = _STATED_TITLE.sub("", title.bare, count=1).strip("*: ") if title else ""
    return tidy_title(text), skipped, [line for line in body if line not in headings]


def _title_lines(lines: Sequence[Line], interpretation: Interpretation) -> Sequence[Line]:
    opening = lines[: min(_MOST_TITLE_LINES, len(lines) - 1)]
    if header_row := next((at for at, line in enumerate(opening) if Header.of(line.text)), None):
        return lines[:header_row]
    if not opening or Header.of(lines[0].text):
        return []
    count = 0
    while count < len(opening) and _is_plainly_a_title(lines[count], lines[count + 1 :]):
        count += 1
    if count:
        readings = {TITLE: lines[:count], NO_TITLE: lines[:0]}
        if word_of(MARK.split(lines[0].bare)[0]) and not lines[0].bare.endswith(":"):
            return interpretation.choose(readings)
        return lines[:count]
    if _is_phrase(lines[0]) and not any(map(_is_phrase, lines[1:])):
        return interpretation.choose({NO_TITLE: lines[:0], TITLE: lines[:1]})
    return interpretation.choose({NO_TITLE: lines[:0]}, {TITLE: lines[:1]})


def _is_plainly_a_title(line: Line, below: Sequence[Line]) -> bool:
    text = line.bare
    label, *clue = MARK.split(text, 1)
    if _is_numbered(line) or _is_a_row(text):
        return False
    if any(clue):
        is_stated = bool(_STATED_TITLE.match(text))
        is_numbered = _is_about_the_list(label) and any(map(str.isdigit, text))  # Unit 3: Animals
        is_alone = _is_about_the_list(text) and not _share_with_clues(below)
        return is_stated or ((is_numbered or is_alone) and not _is_a_row(clue[0]))
    if any(delimiter in text for delimiter in DELIMITERS) and not _is_about_the_list(text):
        return False
    if _is_about_the_list(text):
        return True
    gap, *other_gaps = (lower.number - upper.number for upper, lower in pairwise([line, *below]))
    is_set_apart = gap > max(other_gaps, default=1 if _is_a_row(below[0].bare) else gap)
    if text.endswith(":"):
        return is_set_apart or _share_with_clues(below) < 0.5 or " " in text
    is_only_one_unclued = len(below) > 1 and _share_with_clues(below) == 1
    is_above_rows = all(_is_a_row(one.bare) for one in below)
    is_long = len(text.split()) >= _LONG_PHRASE and not any(map(_is_phrase, below))
    stands_out = is_set_apart or is_only_one_unclued or is_above_rows or is_long
    return all(map(_is_numbered, below)) or (stands_out and not text.islower())


def _is_about_the_list(text: str) -> bool:
    return bool(NAMES_A_LIST.search(text))


def _is_a_row(text: str) -> bool:
    return sum(map(text.count, DELIMITERS)) > 1


def _is_numbered(line: Line) -> bool:
    has_bullet = without_numbering([line])[0].text != line.text.strip()
    return has_bullet or line.bare.startswith(("1 ", "a. "))


def _is_phrase(line: Line) -> bool:
    return " " in line.bare and word_of(line.bare) is not None and not MARK.search(line.bare)


def _share_with_clues(lines: Sequence[Line]) -> float:
    clued = (MARK.search(line.bare.rstrip(":")) or "," in line.bare for line in lines)
    return sum(map(bool, clued)) / max(1, len(lines))


def _is_heading(text: str, is_clued: bool) -> bool:
    """Among clues, `cat:` is a word whose clue is still to be written."""
    if LENGTH_HEADING.fullmatch(text):
        return True
    label, *rest = MARK.split(text, 1)
    if rest == [""] and text.endswith(":"):
        return _is_about_the_list(label) or not (is_clued or _is_a_row(text))
    return not rest and " " in text and not _is_a_row(text) and text.lower().endswith(" words")


def _column_name(lines: Sequence[Line]) -> Sequence[Line]:
    """`Word` above `work` and `world` names them; `word` is one of them."""
    first, *below = (line.bare for line in lines[:2])
    cases = {(text.islower(), text.isupper()) for text in (first, *below)}
    return lines[:1] if first.upper() in ("WORD", "ANSWER", "TERM") and len(cases) > 1 else []


def _directions(lines: Sequence[Line], interpretation: Interpretation) -> list[Line]:
    """`Across` and `Down` are also words that a child may have to spell."""
    found = [line for line in lines if _DIRECTION.fullmatch(line.bare)]
    others = [line for line in lines if line not in found]
    if len(found) != 2 or not others:
        return []
    gap_above_down = found[1].number - lines[lines.index(found[1]) - 1].number
    if _share_with_clues(others) > 0.5 or gap_above_down > spacing_of(lines):
        return interpretation.choose({HEADINGS: found, NO_HEADINGS: []})
    return []
