"""All that the editor shows of a draft. Flags and candidates wait for a tab that shows them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from app.puzzles.crossword.drawing import Marks, Sheet
from app.puzzles.crossword.editor.clue_book import headwords, read_clues
from app.puzzles.crossword.editor.draft import Draft
from app.puzzles.crossword.editor.tally import Tally, tally
from app.puzzles.crossword.own_words import saved_word_list
from app.puzzles.crossword.state import State, original_of
from app.storage.library import Library
from solvers import crossword
from solvers.crossword import Candidates, Cell, Construction, Flag, Puzzle, Shape, Slot

MOST_SLOTS_ADVISED = 500
"""Advice is worked out at every key press."""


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
        return original_of(self.state, self.library)

    @property
    def is_fill_in(self) -> bool:
        """Words of its own are placed by Solve, and the word list has no say."""
        return bool(self.state.word_lines.strip())

    @cached_property
    def tally(self) -> Tally:
        return tally("\n".join(self.draft.grid), self.state.word_lines)

    @cached_property
    def shape(self) -> Shape:
        return Shape.of(self.draft.grid)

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
        return not self.is_fill_in and 0 < len(self.draft.slots) <= MOST_SLOTS_ADVISED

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
        return 0 < len(self.draft.letters) == len(self.puzzle.cells)

    @cached_property
    def entries(self) -> list[Entry]:
        slots, letters = self.draft.slots, self.draft.letters
        return [
            Entry(index, slot, slot.pattern(letters), headword)
            for index, (slot, headword) in enumerate(
                zip(slots, headwords(slots, letters), strict=True)
            )
        ]

    @cached_property
    def clues(self) -> tuple[str, ...]:
        """For each slot; empty where none is written."""
        book = read_clues(self.state.clues)
        return tuple(book.get(entry.headword, "") for entry in self.entries)

    @property
    def circles(self) -> frozenset[Cell]:
        return frozenset(self.original.circles if self.original else ()) & set(self.puzzle.cells)

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.draft.grid, self.draft.slots, self.circles)

    @property
    def marks(self) -> Marks:
        draft = self.draft
        breaks = self.shape.breaks if self.state.tab == "grid" and not self.is_fill_in else ()
        return Marks(
            draft.selection,
            "region" if draft.corner else "selected",
            cursor=draft.cursor,
            flagged=[(draft.slots[flag.slot].cells, flag.gravity) for flag in self.flags],
            irregular=sorted({cell for one in breaks for cell in one.cells}),
        )
