"""Judge a player's words, and keep the state of a game."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from solvers.errors import PuzzleError, quoted
from solvers.letterboxed.puzzle import SHORTEST_WORD, Answer, Puzzle
from solvers.text import upper
from solvers.wordlist import WordList

_LONGEST_WORD = 200


def accepted_words(puzzle: Puzzle, words: WordList | None) -> WordList | tuple[str, ...]:
    if words is None and puzzle.dictionary is not None:
        return puzzle.dictionary
    return WordList.default() if words is None else words


def check_words(puzzle: Puzzle, played: Sequence[str], words: WordList | None = None) -> None:
    """Raise a `PuzzleError` that explains the first of these upper-case words to break a rule."""
    for turn, word in enumerate(played):
        if fault := _fault(puzzle, played[:turn], word, accepted_words(puzzle, words)):
            raise PuzzleError(fault)


def _fault(puzzle: Puzzle, before: Sequence[str], word: str, known: Container[str]) -> str | None:
    if fault := puzzle.fault_in(word):
        return fault
    if len(word) < SHORTEST_WORD:
        return f"{quoted(word)} is too short: a word needs three letters."
    if before and word[0] != before[-1][-1]:
        return f"{quoted(word)} must start with {before[-1][-1]}, the last letter of {before[-1]}."
    if word in before:
        return f"{quoted(word)} has been played already."
    if word not in known:
        return f"{quoted(word)} is not in the word list."
    return None


@dataclass(frozen=True)
class Game:
    """A game in play. Each move returns a new game, with a `fault` if the move was refused."""

    puzzle: Puzzle
    words: Answer = ()
    word: str = ""
    """The word being spelled."""
    fault: str | None = None

    @classmethod
    def resumed(cls, puzzle: Puzzle, words: Answer) -> "Game":
        check_words(puzzle, words)
        return cls(puzzle, words, words[-1][-1] if words else "")

    @property
    def won(self) -> bool:
        return not self.puzzle.unused(self.words)

    def typed(self, text: str) -> "Game":
        """Spell the word anew, as far as its letters are legal."""
        first = self.words[-1][-1] if self.words else ""
        # The first letter is filled in already; typing it again, or not at all, is no mistake.
        rest = "".join(upper(text).split()).removeprefix(first).removeprefix(first)
        game = Game(self.puzzle, self.words, first)
        for letter in rest[:_LONGEST_WORD]:
            if (game := game.tapped(letter)).fault:
                break
        return game

    def tapped(self, letter: str) -> "Game":
        if fault := self.puzzle.fault_in(self.word[-1:] + letter):
            return replace(self, fault=fault)
        return Game(self.puzzle, self.words, self.word + letter)

    def entered(self, text: str) -> "Game":
        game = self.typed(text)
        if game.fault:
            return game
        try:
            return Game.resumed(self.puzzle, (*self.words, game.word))
        except PuzzleError as error:
            return replace(game, fault=str(error))

    def undone(self) -> "Game":
        """Take back a letter, or reopen the word before."""
        if self.words and len(self.word) == 1:
            return Game(self.puzzle, self.words[:-1], self.words[-1])
        return Game(self.puzzle, self.words, self.word[:-1])
