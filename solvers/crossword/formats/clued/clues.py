"""Give each slot its clue. A clue that has no sure place is set aside, never put near by."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from solvers.crossword.formats.clued.draft import (
    ACROSS,
    DOWN,
    EITHER,
    Clue,
    Draft,
    are_placeholders,
    direction_of,
)
from solvers.crossword.puzzle import Cell, Slot
from solvers.text import tidy_text


def place_clues(
    draft: Draft, slots: Sequence[Slot], labels: Mapping[Cell, str]
) -> tuple[tuple[str, ...], list[Clue]]:
    """The text for each slot, or none at all, and the clues that fit no slot."""
    clues = [clue._replace(text=tidy_text(clue.text)) for clue in draft.clues]
    finder = _Finder(draft, slots, labels)
    texts: dict[Slot, str] = {}
    pointers: dict[Slot, str] = {}
    strays = []
    # The usual lists choose first, as another list may clue the same words again.
    for clue in sorted(
        _in_order(clues, slots), key=lambda one: one.direction not in (ACROSS, DOWN)
    ):
        parts = finder.parts_of(clue)
        if parts and parts[0] not in texts and clue.text:
            texts[parts[0]] = clue.text
            pointers.update(dict.fromkeys(parts[1:], f"See {parts[0].name}"))
        elif not are_placeholders([clue.text]):
            strays.append(clue)
    if are_placeholders(texts.values()):
        return (), strays
    return tuple(texts.get(slot) or pointers.get(slot, "") for slot in slots), strays


def _in_order(clues: list[Clue], slots: Sequence[Slot]) -> list[Clue]:
    """A list that has no numbers follows the slots, if it has a clue for each."""
    for direction in (ACROSS, DOWN):
        listed = [at for at, clue in enumerate(clues) if clue.direction == direction]
        words = [slot for slot in slots if slot.length > 1 and direction_of(slot.span) == direction]
        is_bare = not any(clues[at].label or clues[at].cells for at in listed)
        if is_bare and len(listed) == len(words):
            for at, slot in zip(listed, words, strict=True):
                clues[at] = clues[at]._replace(cells=slot.cells)
    return clues


class _Finder:
    def __init__(self, draft: Draft, slots: Sequence[Slot], labels: Mapping[Cell, str]) -> None:
        self._draft = draft
        self._by_cells = {slot.cells: slot for slot in slots}
        self._by_name: dict[tuple[str, str], list[Slot]] = defaultdict(list)
        for slot in slots:
            if label := labels.get(slot.cells[0]):
                for direction in [direction_of(slot.span)] if slot.length > 1 else [ACROSS, DOWN]:
                    self._by_name[label, direction].append(slot)

    def parts_of(self, clue: Clue) -> list[Slot]:
        """The slots that its answer fills, in order; none unless it fills whole slots."""
        if clue.cells:
            spans = list(self._draft.straight_parts(clue.cells))
            parts = [self._by_cells[span.cells] for span in spans if span.cells in self._by_cells]
            if len(parts) < len(spans):
                return []
        else:
            directions = [ACROSS, DOWN] if clue.direction == EITHER else [clue.direction]
            parts = self._named(clue.label, *directions)
        for label, direction in dict.fromkeys(clue.continued if parts else ()):
            parts += (self._named(label, direction) or self._named(label, ACROSS, DOWN))[:1]
        return parts

    def _named(self, label: str, *directions: str) -> list[Slot]:
        found = (self._by_name.get((label, direction), []) for direction in directions)
        return [slots[0] for slots in found if len(slots) == 1]
