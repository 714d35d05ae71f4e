"""Puts the steps of drafting into words, for the trace."""

from collections.abc import Sequence

from solvers.crossword.fast.autofill.sheet import Guess, LetterGuess
from solvers.crossword.fast.autofill.stock import Stock
from solvers.crossword.fast.narrator import Narrator
from solvers.crossword.fast.position import DeadEnd
from solvers.crossword.result import Placement


class DraftNarrator(Narrator):
    def __init__(self, stock: Stock) -> None:
        super().__init__(stock.search)
        self._stock, self._slots = stock, stock.graph.slots
        self._letters = {bit: letter for letter, bit in stock.graph.alphabet.items()}

    def went_on(self, placed: Sequence[Placement], since: int, guess: Guess | None = None) -> None:
        """The words after the first so many are new."""
        if isinstance(guess, LetterGuess):
            slot, _, text = self._described(guess)
            self._report("try", placed[:since], slot, None, "Guess {}", text)
        for count, (slot, word, forced) in enumerate(placed[since:], start=since + 1):
            note = "{} is the last word on offer at {}" if forced else "Guess {} at {}"
            self._report("try", placed[:count], slot, word, note, word, self._slots[slot].name)

    def gave_up(self, placed: Sequence[Placement], guess: Guess) -> None:
        slot, word, text = self._described(guess)
        self._report("undo", placed, slot, word, "Take back {}", text)

    def ran_into(
        self, placed: Sequence[Placement], guess: Guess, dead_end: DeadEnd, ruling_out: bool
    ) -> None:
        slot, word, text = self._described(guess)
        note = "Ruling out {} leaves {}" if ruling_out else "{} leaves {}"
        self._report(
            "reject", placed, slot, word, note, text, dead_end.what_is_left(self._stock.graph)
        )

    def _described(self, guess: Guess) -> tuple[int, str | None, str]:
        """Its slot, its word if it is one, and a phrase such as `CAT at 1 across`."""
        if isinstance(guess, LetterGuess):
            first, second, *_ = (end.slot for end in self._stock.ends[guess.crossing])
            where = f"{self._slots[first].name} meets {self._slots[second].name}"
            return first, None, f"{self._letters[guess.letter]} where {where}"
        word = self._stock.word(*guess)
        return guess.slot, word, f"{word} at {self._slots[guess.slot].name}"
