"""Judge a player's words, and keep the state of a game."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from solvers.errors import PuzzleError, quoted
from solvers.letterboxed.puzzle import SHORTEST_WORD, Answer, Puzzle
from solvers.text import upper
from solvers.wordlist import WordList

_LONGEST_WORD = 200
_OVER = "The game is won: every letter is used."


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
        return f"{quoted(word)} {_must_follow(before[-1])}"
    if word in before:
        return f"{quoted(word)} has been played already."
    if word not in known:
        return f"{quoted(word)} is not in the word list."
    return None


def _must_follow(word: str) -> str:
    return f"must start with {word[-1]}, the last letter of {word}."


@dataclass(frozen=True)
class Game:
    """A game in play. Each move returns a new game, with a `fault` if the move was refused."""

    puzzle: Puzzle
    words: Answer = ()
    word: str = ""
    """The word being spelled."""
    fault: str | None = None
    refused: str = ""
    """What was typed after `word`, from the first letter that broke a rule."""

    @classmethod
    def resumed(cls, puzzle: Puzzle, words: Answer) -> "Game":
        """With the first letter of the next word filled in."""
        check_words(puzzle, words)
        game = cls(puzzle, words)
        return game if game.won else replace(game, word=game._first_letter)

    @property
    def won(self) -> bool:
        return not self.puzzle.unused(self.words)

    @property
    def text(self) -> str:
        """All that has been typed of this word, legal or not."""
        return self.word + self.refused

    @property
    def _first_letter(self) -> str:
        return self.words[-1][-1] if self.words else ""

    def typed(self, text: str) -> "Game":
        """Spell the word anew, as far as its letters are legal."""
        text, first = "".join(upper(text).split())[:_LONGEST_WORD], self._first_letter
        if first and text.startswith(2 * first):  # it was filled in, and then typed as well
            text = text[1:]
        game = Game(self.puzzle, self.words)
        for place, letter in enumerate(text):
            if (game := game.tapped(letter)).fault:
                return game if game.won else replace(game, refused=text[place:])
        return game

    def tapped(self, letter: str) -> "Game":
        if self.won:
            return replace(self, fault=_OVER)
        if self.words and not self.word and letter != self._first_letter:
            return replace(self, fault=f"This word {_must_follow(self.words[-1])}")
        if fault := self.puzzle.fault_in(self.word[-1:] + letter):
            return replace(self, fault=fault)
        return Game(self.puzzle, self.words, self.word + letter)

    def entered(self, text: str) -> "Game":
        if self.won:
            return replace(self, fault=_OVER)
        game = self.typed(text)
        if game.fault:
            return game
        try:
            return Game.resumed(self.puzzle, (*self.words, game.word))
        except PuzzleError as error:
            return replace(game, fault=str(error))

    def undone(self) -> "Game":
        """Take back a letter, or reopen the word before."""
        if self.words and self.text in ("", self._first_letter):
            return Game(self.puzzle, self.words[:-1], self.words[-1])
        return self.typed(self.text[:-1])
