"""All that the editor shows of a draft. Flags and candidates wait for a tab that shows them."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from operator import contains
from typing import NamedTuple

from app.puzzles.crossword.drawing import Marks, Picture, Sheet
from app.puzzles.crossword.editor.clue_book import headwords, read_clues
from app.puzzles.crossword.editor.draft import Draft
from app.puzzles.crossword.editor.tally import Tally, tally
from app.puzzles.crossword.own_words import saved_word_list
from app.puzzles.crossword.state import State, original_of
from app.storage.library import Library
from solvers import crossword
from solvers.crossword import EMPTY, Candidates, Cell, Construction, Flag, Puzzle, Shape, Slot
from solvers.text import tidy_text

_CLUES_A_PAGE = 250


class Entry(NamedTuple):
    slot_index: int
    slot: Slot
    pattern: str
    headword: str


@dataclass(frozen=True)
class Desk:
    state: State
    draft: Draft
    library: Library

    @cached_property
    def original(self) -> Puzzle | None:
        return original_of(self.state.but(title=""), self.library)

    @property
    def is_fill_in(self) -> bool:
        """Words of its own are placed by Solve, and the word list has no say."""
        return bool(self.state.word_lines.strip())

    @cached_property
    def tally(self) -> Tally:
        return tally(self.draft, self.state.word_lines)

    @property
    def shape(self) -> Shape:
        return self.draft.outline.shape

    @cached_property
    def puzzle(self) -> Puzzle:
        """To fill."""
        puzzle, original = self.draft.puzzle, self.original or self.draft.puzzle
        return replace(puzzle, dictionary=original.dictionary, scores=original.scores)

    @cached_property
    def work(self) -> Construction:
        draft, state = self.draft, self.state
        pencil = {cell: one for cell, one in draft.letters.items() if cell not in draft.marks}
        words = self.original.word_list if self.original else None  # which keeps its indexes
        if state.word_list:
            words = saved_word_list(self.library, state.word_list)
        return Construction(self.puzzle, pencil, words, frozenset(draft.banned), state.min_score)

    @property
    def is_advised(self) -> bool:
        return not self.is_fill_in and bool(self.draft.slots) and not self.draft.is_large

    @cached_property
    def flags(self) -> list[Flag]:
        is_wanted = self.is_advised and self.draft.letters and self.state.tab != "clues"
        return crossword.flags_of(self.work) if is_wanted else []

    @property
    def faults(self) -> list[Flag]:
        """The flags that stand in the way of a finished fill."""
        return [flag for flag in self.flags if flag.gravity != "doubtful"]

    @property
    def flag_in_view(self) -> Flag | None:
        """The selected slot's, or else the gravest fault."""
        own = [flag for flag in self.flags if flag.slot == self.draft.slot_index]
        return next(iter(own + self.faults), None)

    def candidates(self, limit: int) -> Candidates | None:
        slot = self.draft.slot_index
        if slot is None or self.draft.corner or not self.is_advised:
            return None
        return crossword.candidates_for(self.work, slot, limit)

    @property
    def is_blank(self) -> bool:
        """Unless it is small, a grid without blocks is hopeless to fill."""
        return not (self.shape.blocks or self.draft.letters)

    @property
    def is_full(self) -> bool:
        return 0 < len(self.draft.letters) == len(self.draft.outline.in_slots)

    @property
    def filled_slots(self) -> int:
        return len(self.draft.slots) - sum(map(contains, self.draft.patterns, repeat(EMPTY)))

    @cached_property
    def _headwords(self) -> list[str]:
        return headwords(self.draft.patterns)

    @cached_property
    def clue_page(self) -> range:
        """The slots whose clues are listed: those around the cursor, if there are many."""
        draft, slot = self.draft, self.draft.slot_index
        near = draft.outline.slots_before(draft.cursor) - 1 if slot is None else slot
        first = max(near, 0) // _CLUES_A_PAGE * _CLUES_A_PAGE
        return range(first, min(first + _CLUES_A_PAGE, len(draft.slots)))

    @cached_property
    def entries(self) -> list[Entry]:
        """On the page of clues."""
        slots, patterns = self.draft.slots, self.draft.patterns
        return [Entry(at, slots[at], patterns[at], self._headwords[at]) for at in self.clue_page]

    @property
    def clues(self) -> tuple[str, ...]:
        """For each slot; empty where none is written."""
        book = read_clues(self.state.clues)
        return tuple(tidy_text(book.get(headword, "")) for headword in self._headwords)

    @property
    def clues_written(self) -> int:
        return len(read_clues(self.state.clues).keys() & self._headwords)

    @property
    def circles(self) -> frozenset[Cell]:
        circles = self.original.circles if self.original else ()
        return frozenset(cell for cell in circles if cell in self.draft.outline.in_slots)

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet(self.draft.grid, self.draft.slots, self.circles)

    @cached_property
    def picture(self) -> Picture:
        shows_breaks = self.state.tab == "grid" and not self.is_fill_in
        tags = self.draft.outline.irregular if shows_breaks else None
        return Picture(self.draft.grid, self.draft.letters, tags)

    @property
    def marks(self) -> Marks:
        draft = self.draft
        return Marks(draft.corners, "region" if draft.corner else "selected", cursor=draft.cursor)
