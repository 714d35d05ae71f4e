"""A depth-first search that stops after so many dead ends with no fuller fill among them."""

from collections import deque
from collections.abc import Iterator

from solvers.crossword.fast.autofill.choosing import Chooser
from solvers.crossword.fast.autofill.sheet import Guess, Sheet
from solvers.crossword.fast.autofill.telling import DraftNarrator
from solvers.crossword.fast.clock import fill_of
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import DeadEnd
from solvers.crossword.result import Placement

_GUESSES_KEPT = 100
"""Patience seldom reaches further back, and a huge grid could not keep them all."""


class Run:
    def __init__(self, chooser: Chooser, kept: list[Placement], patience: int) -> None:
        self.chooser, self.search = chooser, chooser.stock.search
        self.narrator = DraftNarrator(chooser.stock)
        self.fullest, self.patience = kept, patience
        self.is_complete = False
        self._dead_ends = 0
        self._depth = 0
        self._guesses: deque[tuple[Sheet, Guess]] = deque(maxlen=_GUESSES_KEPT)

    def fills(self, offers: dict[int, WordSet]) -> Iterator[list[Placement]]:
        kept = self.fullest
        try:
            start = Sheet.keeping(self.chooser.stock, fill_of(kept), offers)
        except DeadEnd as dead_end:
            self.chooser.trouble.learn(dead_end)
            self.is_complete = True
            return
        start.placed[:0] = kept
        self._note_progress(start, len(kept))
        sheet: Sheet | None = start
        while sheet:
            if sheet := self._descend(sheet):
                yield sheet.placed
            sheet = self._retreat()
        self.is_complete = not self._depth
        self.search.backtracks += self._depth

    def _descend(self, sheet: Sheet) -> Sheet | None:
        """Guess until the grid is full or something fails."""
        while guess := self.chooser.choose(sheet):
            self._guesses.append((before := sheet, guess))
            self._depth += 1
            self.search.guesses += 1
            sheet = before.copy()
            try:
                sheet.accept(guess)
            except DeadEnd as dead_end:
                self._note_failure(before, guess, dead_end, ruling_out=False)
                return None
            self._note_progress(sheet, len(before.placed), guess)
        return sheet

    def _retreat(self) -> Sheet | None:
        """Take back guesses until one can be ruled out, unless patience ends first."""
        while self._guesses and self._dead_ends <= self.patience:
            sheet, guess = self._guesses.pop()
            self._depth -= 1
            self.search.backtracks += 1
            if self.search.tracing:
                self.narrator.gave_up(sheet.placed, guess)
            count = len(sheet.placed)
            try:
                sheet.rule_out(guess)
            except DeadEnd as dead_end:
                del sheet.placed[count:]
                self._note_failure(sheet, guess, dead_end, ruling_out=True)
            else:
                self._note_progress(sheet, count)
                return sheet
        return None

    def _note_progress(self, sheet: Sheet, since: int, guess: Guess | None = None) -> None:
        if self.search.tracing:
            self.narrator.went_on(sheet.placed, since, guess)
        if len(sheet.placed) > len(self.fullest):
            self.fullest, self._dead_ends = sheet.placed.copy(), 0
            self.search.reached(sheet.placed)

    def _note_failure(
        self, sheet: Sheet, guess: Guess, dead_end: DeadEnd, ruling_out: bool
    ) -> None:
        self.chooser.trouble.learn(dead_end)
        self._dead_ends += 1
        if self.search.tracing:
            self.narrator.ran_into(sheet.placed, guess, dead_end, ruling_out)
