"""Make a puzzle of a draft. Its answers become the word list, so it solves as a fill-in."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from solvers.crossword.formats.clued.answers import solution_of
from solvers.crossword.formats.clued.clues import place_clues
from solvers.crossword.formats.clued.draft import Clue, Draft
from solvers.crossword.formats.clued.numbering import NUMBER, labels_of, slots_of, spans_of
from solvers.crossword.formats.clued.word_note import split_words_off
from solvers.crossword.puzzle import Puzzle, Span, by_length
from solvers.errors import PuzzleError
from solvers.text import LONGEST_TITLE, counted, tidy_text, tidy_title

_DOUBLE_SPACE = re.compile(r"(?<=\S)[ \xa0]{2}(?=\S)")


def assemble(draft: Draft, spans: Sequence[Span] | None = None) -> Puzzle:
    """Without `spans`, the slots are those that the draft shows."""
    letters, givens, rebuses, notices = solution_of(draft)
    spans = spans or spans_of(draft)
    notes, words = _notes_and_words(draft, spans)
    puzzle = unsolved(replace(draft, notes=notes), spans)
    if letters:
        answers = by_length(slot.pattern(letters) for slot in puzzle.slots)
        words = words if Counter(words) >= Counter(answers) else answers
    puzzle = replace(
        puzzle,
        givens=givens,
        words=words,
        answer=tuple(puzzle.draw(letters)) if letters else None,
        rebuses=rebuses,
        locked=draft.locked,
        notices=(*puzzle.notices, *notices),
    )
    if not puzzle.clues:
        _require_a_fill_in(puzzle, draft)
    return explained(puzzle)


def unsolved(draft: Draft, spans: Sequence[Span]) -> Puzzle:
    """The slots and clues, and all else that a player sees."""
    labels = labels_of(draft, spans)
    slots = slots_of(spans, labels)
    clues, strays = place_clues(draft, slots, labels)
    title = _on_one_line(draft.title)
    notes = [title if len(title) > LONGEST_TITLE else "", draft.notes, _listed(strays)]
    shaded = draft.shaded & draft.answers.keys()
    if len(shaded) == len(draft.answers):  # the colour of the paper
        shaded = set()
    notices = list(draft.notices)
    if strays:
        notices.append(
            f"The notes list {counted(len(strays), 'clue')} with no slot to go to: "
            "a slot runs straight across or down, and takes one clue."
        )
    if shaded:
        notices.append("Shaded or highlighted cells are shown as circles.")
    if clues and not all(NUMBER.fullmatch(labels.get(slot.cells[0], "1")) for slot in slots):
        notices.append("Words that the file labels with letters or signs are given numbers.")
    return Puzzle(
        draft.rows,
        draft.columns,
        slots,
        title=tidy_title(title if len(title) <= LONGEST_TITLE else _shortened(draft.title)),
        format=draft.format,
        notices=tuple(notices),
        clues=clues,
        author=tidy_text(draft.author),
        copyright=tidy_text(draft.copyright),
        notes="\n\n".join(filter(None, map(tidy_text, notes))),
        circles=frozenset((draft.circles & draft.answers.keys()) | shaded),
    )


def explained(puzzle: Puzzle) -> Puzzle:
    """With the notices that follow from its solution, or from its lack of one."""
    notices = (*puzzle.notices, *puzzle.rebus_key, puzzle.why_unsolvable)
    return replace(puzzle, notices=tuple(filter(None, notices)))


def _on_one_line(text: str) -> str:
    return " ".join(tidy_text(text).split())


def _shortened(title: str) -> str:
    """Some papers put their instructions in the title, after two spaces."""
    name = _on_one_line(_DOUBLE_SPACE.split(title, maxsplit=1)[0])
    if len(name) <= LONGEST_TITLE:
        return name
    return name[:LONGEST_TITLE].rsplit(" ", 1)[0][: LONGEST_TITLE - 1] + "…"


def _notes_and_words(draft: Draft, spans: Sequence[Span]) -> tuple[str, tuple[str, ...]]:
    """Beside clues, a line such as `Words: 78` is only a note unless it could fill the grid."""
    notes, words = split_words_off(tidy_text(draft.notes))
    could_fill = Counter(map(len, words)) >= Counter(span.length for span in spans)
    return (notes, words) if could_fill or not draft.has_clues else (draft.notes, ())


def _listed(strays: Sequence[Clue]) -> str:
    names = (f"{clue.label} {clue.direction}".strip() for clue in strays)
    lines = (f"{name}: {clue.text}" for name, clue in zip(names, strays, strict=True))
    return "\n".join(line.removeprefix(": ") for line in lines)


def _require_a_fill_in(puzzle: Puzzle, draft: Draft) -> None:
    if draft.has_alternatives:
        raise PuzzleError(
            "This file has a cell with more than one answer, which a fill-in cannot have."
        )
    if not puzzle.words:
        cause = "is locked" if draft.locked else "has no solution in it"
        refusal = f"This file {cause}, and it has no clues for its grid: there is nothing to play."
        raise PuzzleError(" ".join([refusal, *puzzle.notices]))
