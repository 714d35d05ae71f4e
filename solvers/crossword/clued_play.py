"""A game against a puzzle's clues, judged by the answer that came with it."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from solvers.crossword.board import WRONG
from solvers.crossword.lettering import Cells, Lettering, combined
from solvers.crossword.play import Game
from solvers.crossword.puzzle import EMPTY, Cell, is_letter
from solvers.errors import PuzzleError, quoted, require_choice
from solvers.text import upper

_LONGEST_REBUS = 40
_CORRECT, _REVEALED = "c", "r"


@dataclass(frozen=True)
class CluedGame(Game):
    """An entry may have several letters. One that is known to be right cannot be changed."""

    checked: Set[Cell] = frozenset()
    """The cells whose present entries the player has had checked."""
    revealed: Set[Cell] = frozenset()
    skips: bool = False
    """Whether the cursor passes over what is filled."""

    @property
    def won(self) -> bool:
        return self.is_full and not self._mistakes

    @cached_property
    def wrong(self) -> Set[Cell]:
        """Of the checked cells."""
        return Cells(self.marks.only(WRONG))

    @cached_property
    def marks(self) -> Lettering:
        """`c` for each checked entry that is correct, `x` for a wrong one, and `r` if revealed."""
        checked, revealed = Cells.of(self.checked).marked, Cells.of(self.revealed).marked
        if not (checked or revealed):
            return Lettering()
        return combined(_mark, checked, self._mistakes, revealed)

    def marked(self, marks: Lettering) -> Self:
        """With the entries that these `marks` call checked or revealed. They are judged afresh."""
        marks = marks.within(self._entries) if marks and self.puzzle.answer else Lettering()
        checked, revealed = marks.only(_CORRECT + WRONG), marks.only(_REVEALED)
        return replace(self, checked=Cells(checked), revealed=Cells(revealed))

    @property
    def as_fill_in(self) -> dict[Cell, str]:
        """The entries as the solver has them: one character each, and a rebus by its stand-in."""
        return {
            cell: self._answer_at(cell) if self._is_right(cell) else entry[0]
            for cell, entry in self.entries.items()
        }

    def in_slot(self, index: int) -> Self:
        game = replace(self, slot_index=index, position=0)
        return game._at_first_of(game._blanks(game.slot.cells)) if self.skips else game

    def next_slot(self, step: int) -> Self:
        index = next(self._slots_from_here(step))
        if self.skips:
            patterns = self.puzzle.patterns(self.letters.rows)
            index = next((at for at in self._slots_from_here(step) if EMPTY in patterns[at]), index)
        return self.in_slot(index)

    def rebus_typed(self, text: str) -> Self:
        """Put all of this text in the cell, and move on."""
        entry = upper("".join(text.split()))
        if len(entry) > _LONGEST_REBUS or not all(map(is_letter, entry)):
            raise PuzzleError(
                f"{quoted(text)} cannot go in a cell, which takes up to {_LONGEST_REBUS} "
                "characters other than _ and #."
            )
        return self._entered(entry) if entry else self._written(EMPTY)

    def word_cleared(self) -> Self:
        game = super().word_cleared()
        return replace(game, checked=self.checked - set(game._blanks(self.slot.cells)))

    def check(self, scope: str) -> Self:
        """Mark the entries within the scope as right or wrong."""
        if self.puzzle.answer is None:
            raise PuzzleError("This puzzle has no solution to check against.")
        entered = (cell for cell in self.cells_in(scope) if cell in self.entries)
        unrevealed = {cell for cell in entered if cell not in self.revealed}
        return replace(self, checked=self.checked | unrevealed)

    def reveal(self, scope: str) -> Self:
        """Write in the answer. What was right already counts only as checked."""
        game, within = self.check(scope), self.cells_in(scope)
        cells = {cell for cell in within if cell in game.wrong}.union(self._blanks(within))
        return replace(
            game,
            entries=self._entries.changed({cell: self._text_at(cell) for cell in cells}),
            checked=game.checked - cells,
            revealed=self.revealed | cells,
        )

    def cells_in(self, scope: str) -> Sequence[Cell]:
        """Of the cursor's `letter` or `word`, or of the `puzzle`."""
        scopes = {"letter": (self.cell,), "word": self.slot.cells, "puzzle": self.puzzle.cells}
        require_choice("scope", scope, scopes)
        return scopes[scope]

    @cached_property
    def _mistakes(self) -> Lettering:
        """Where a rebus is entered or wanted, one letter is not enough to tell."""
        answer = Lettering(self.puzzle.answer or ())
        wanted = answer.only(self.puzzle.rebuses) if self.puzzle.rebuses else ()
        judged = {
            cell: EMPTY if self._is_right(cell) else WRONG
            for cell in (*self._entries.rebuses, *wanted)
            if cell in self.entries
        }
        return combined(_mistake, self._entries, answer).changed(judged)

    def _answer_at(self, cell: Cell) -> str:
        return self.puzzle.answer[cell[0]][cell[1]] if self.puzzle.answer else EMPTY

    def _text_at(self, cell: Cell) -> str:
        mark = self._answer_at(cell)
        return self.puzzle.rebuses.get(mark, mark).replace(" ", "")

    def _is_right(self, cell: Cell) -> bool:
        """As in the papers, a rebus's first letter will do, and so will either half of `A/B`."""
        text = self._text_at(cell)
        return self.entries.get(cell) in (text, text[0], *text.split("/"))

    def _is_fixed(self, cell: Cell) -> bool:
        is_judged = cell in self.checked or cell in self.revealed
        return super()._is_fixed(cell) or (is_judged and self._is_right(cell))

    def _blanks(self, cells: Iterable[Cell]) -> list[Cell]:
        return [one for one in cells if one not in self.entries and one not in self.puzzle.givens]

    def _at_first_of(self, cells: Sequence[Cell]) -> Self:
        return replace(self, position=self.slot.cells.index(cells[0])) if cells else self

    def _entered(self, entry: str) -> Self:
        game = super()._entered(entry)
        if not (self.skips and self._blanks([self.cell])):
            return game
        cells = self.slot.cells
        return game._at_first_of(game._blanks(cells[self.position :] + cells[: self.position]))

    def _written(self, letter: str) -> Self:
        game = super()._written(letter)
        if game.entries.get(self.cell) == self.entries.get(self.cell):
            return game
        return replace(game, checked=self.checked - {self.cell})


def _mistake(entry: str, answer: str) -> str:
    return EMPTY if entry in (EMPTY, answer) else WRONG


def _mark(checked: str, mistake: str, revealed: str) -> str:
    if revealed != EMPTY:
        return _REVEALED
    if checked == EMPTY:
        return EMPTY
    return _CORRECT if mistake == EMPTY else WRONG
