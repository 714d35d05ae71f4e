"""Which words a grid has, and the numbers that they bear."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from solvers.crossword.formats.clued.draft import Clue, Draft, direction_of
from solvers.crossword.puzzle import Cell, Slot, Span, in_reading_order, require_slot_count

NUMBER = re.compile("0{0,3}[1-9][0-9]{0,4}")


def conventions(draft: Draft) -> list[list[Span]]:
    """What programs number and clue: words only, lone cells too, or every one-letter run too."""
    words = draft.runs()
    lone = draft.lone_cells(words)
    lone_down = [span._replace(across=False) for span in lone]
    covered = {(cell, span.across) for span in words for cell in span.cells}
    one_letter_runs = [
        Span(*cell, 1, across)
        for cell in draft.answers
        for across in (True, False)
        if (cell, across) not in covered
    ]
    extras = [[], lone, lone_down, lone + lone_down, one_letter_runs]
    return [in_reading_order(words + extra) for extra in extras]


def standard_labels(spans: Iterable[Span]) -> dict[Cell, str]:
    starts = sorted({(span.row, span.column) for span in spans})
    return {start: str(number) for number, start in enumerate(starts, start=1)}


def pair_in_order(draft: Draft, spans: Sequence[Span], texts: Sequence[str]) -> None:
    """Give the draft clues that are known only by their order, one for each span."""
    draft.labels = standard_labels(spans)
    draft.clues = [
        Clue(text, direction_of(span), draft.labels[span.row, span.column])
        for span, text in zip(spans, texts, strict=True)
    ]


def spans_of(draft: Draft) -> list[Span]:
    """The grid's runs, parted where the clues' cells make shorter words, and its lone cells."""
    runs = draft.runs()
    run_at = {(cell, run.across): run for run in runs for cell in run.cells}
    words_in: dict[Span, set[Span]] = {run: set() for run in runs}
    # A clue that has only a number may mean any whole run.
    for clue in draft.clues if all(clue.cells for clue in draft.clues) else []:
        parts = list(draft.straight_parts(clue.cells))
        for part in parts:
            is_word = len(parts) == 1 or part in words_in  # else it may be half of a bent word
            if is_word and part.length > 1 and all(cell in draft.answers for cell in part.cells):
                words_in[run_at[part.cells[0], part.across]].add(part)
    spans = [
        span
        for run, words in words_in.items()
        for span in (words if words and _are_apart(words) else [run])
    ]
    return in_reading_order(spans + draft.lone_cells(spans))


def _are_apart(spans: Iterable[Span]) -> bool:
    return max(Counter(cell for span in spans for cell in span.cells).values()) == 1


def labels_of(draft: Draft, spans: Sequence[Span]) -> dict[Cell, str]:
    """Those that the file prints, in its grid or beside its clues; else the usual ones."""
    labels = {clue.cells[0]: clue.label for clue in draft.clues if clue.cells and clue.label}
    labels |= draft.labels
    # Without clues, numbers that repeat are a code for the letters.
    repeats = len(set(labels.values())) < len(labels)
    if not labels or (repeats and not draft.has_clues):
        return standard_labels(span for span in spans if span.length > 1)
    return labels


def slots_of(spans: Sequence[Span], labels: Mapping[Cell, str]) -> tuple[Slot, ...]:
    """A slot that has no number in the file gets one after the last, and so shifts no other."""
    require_slot_count(len(spans))
    numbers = {cell: int(label) for cell, label in labels.items() if NUMBER.fullmatch(label)}
    unnumbered = sorted({(span.row, span.column) for span in spans} - numbers.keys())
    numbers.update(zip(unnumbered, count(max(numbers.values(), default=0) + 1)))
    return tuple(Slot(span.cells, span.across, numbers[span.row, span.column]) for span in spans)
