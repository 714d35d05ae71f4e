"""The clues of an `.xd` file, each of which repeats its answer."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from solvers.crossword.formats.clued.draft import ACROSS, DOWN, EITHER, Clue, Draft, direction_of
from solvers.crossword.formats.clued.numbering import conventions, standard_labels
from solvers.crossword.formats.clued.xd_sections import CLUE, CLUE_METADATA
from solvers.crossword.puzzle import Letters, Span
from solvers.errors import PuzzleError
from solvers.text import Line, upper

_Answered: TypeAlias = tuple[Clue, str]

_DIRECTIONS = {"A": ACROSS, "D": DOWN, "": EITHER}
_TILDE = re.compile(r"\s~(?=\s|$)|~(?= ?[A-Z]+$)")
_LITERAL = re.compile(r"\{\\([^\\]*)\\\}")
_SPAN = re.compile(r"\{([-/*_~^=@!#])([^{}]*)\1\}")
_DEEPEST_MARKUP = 4


def read_clues(draft: Draft, lines: Sequence[Line]) -> None:
    """The grid has no numbers, so take the numbering under which most answers fit."""
    answered = [_clue(line) for line in _unwrapped(lines)]
    draft.clues = [clue for clue, _ in answered]
    # An answer is written in full, so it cannot be held against a rebus.
    letters = {cell: upper(text) for cell, text in draft.answers.items() if len(text) == 1}

    def fit(spans: list[Span]) -> tuple[int, int]:
        found = list(_located(answered, spans))
        return sum(word == _spelled(span, letters) for _, word, span in found), len(found)

    spans = max(conventions(draft), key=fit)
    draft.labels = standard_labels(spans)
    located = [one for one in _located(answered, spans) if one[1]]
    if not any(draft.answers.values()):
        for _, word, span in located:
            if len(word) == span.length:
                letters.update(zip(span.cells, word, strict=True))
        draft.answers.update(letters)
    for clue, word, span in located:
        if word != (in_grid := _spelled(span, letters)) and len(in_grid) == span.length:
            draft.notices.append(
                f"The answer beside the clue for {clue.label} {clue.direction} differs from the "
                "grid. The grid is used, but the clues may not be this grid’s."
            )
            break


def plain(text: str) -> str:
    """Without markup such as `{/italics/}`. What stands in `{\\...\\}` is taken as it is."""
    parts = _LITERAL.split(text)
    for _ in range(_DEEPEST_MARKUP):
        parts[::2] = [_SPAN.sub(_content, part) for part in parts[::2]]
    parts[1::2] = [literal or "\n" for literal in parts[1::2]]
    return "".join(parts)


def _content(span: re.Match[str]) -> str:
    if span[1] == "!":
        return "[picture]"
    return span[2].partition("|")[0].strip() if span[1] in "@#" else span[2]


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """A clue runs on over the next lines until it has its answer."""
    clues: list[list[Line]] = []
    for line in lines:
        if CLUE.match(line.text):
            clues.append([line])
        elif CLUE_METADATA.match(line.text) or line.text.strip(":").lower() in (ACROSS, DOWN):
            continue
        elif clues and not _TILDE.search(clues[-1][-1].text.removesuffix("~")):
            clues[-1].append(line)
        else:
            raise PuzzleError("A clue should read like “A1. Warm wear ~ COAT”.", line.number)
    return [Line(parts[0].number, " ".join(part.text for part in parts)) for parts in clues]


def _clue(line: Line) -> _Answered:
    reference, _, rest = line.text.partition(".")
    group = reference.rstrip("0123456789").upper()
    text, *answers = _TILDE.split(rest)
    # Of several tildes, those before other answers are not the clue's own.
    own = [part for part in answers[:-1] if not (part.isupper() and part.strip().isalpha())]
    text = " ~".join([text, *own])
    if "{\\" not in text:
        text = re.sub(r"(?<=\S) ?\\ ?(?=\S)", "\n", text)  # the line break of earlier versions
    clue = Clue(plain(text), _DIRECTIONS.get(group, group), str(int(reference[len(group) :])))
    word = answers[len(own)].partition("(")[0] if answers else ""
    return clue, upper("".join(filter(str.isalnum, word)))


def _located(answered: Sequence[_Answered], spans: list[Span]) -> Iterator[tuple[Clue, str, Span]]:
    labels = standard_labels(spans)
    named = {(labels[span.row, span.column], direction_of(span)): span for span in spans}
    for clue, word in answered:
        if span := named.pop((clue.label, clue.direction), None):
            yield clue, word, span


def _spelled(span: Span, letters: Letters) -> str:
    return "".join(filter(str.isalnum, (letters.get(cell, "") for cell in span.cells)))
