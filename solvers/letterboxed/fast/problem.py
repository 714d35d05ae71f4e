"""What is left of a game, in the form that the searches use."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from solvers.bitsets import everything
from solvers.letterboxed.fast.letter_tables import Finishers, Letters, LetterTable
from solvers.letterboxed.fast.playable_words import Vocabulary
from solvers.letterboxed.puzzle import Answer, Puzzle
from solvers.letterboxed.result import Candidate, Result, Snapshot, impossible
from solvers.wordlist import Level

ANY_LETTER = ""
"""Stands for the letter before the first word, which any word may follow."""


class Problem:
    """Cover the `needed` letters with a chain of `words` that begins with `start`."""

    def __init__(self, puzzle: Puzzle, vocabulary: Vocabulary, played: Answer = ()) -> None:
        self.puzzle = puzzle
        self.words = vocabulary.words
        """Playable, and neither played nor banned."""
        self.level = vocabulary.level
        self.played = played
        self.start = played[-1][-1] if played else ANY_LETTER
        self.needed = puzzle.unused(played)
        self.complete: Letters = everything(len(self.needed))
        table = LetterTable(self.words, self.needed)
        self.letters_by_word = table.letters_by_word()
        self.words_by_letter = table.words_by_letter()
        self.finishers = Finishers(self.words_by_letter, len(self.words))

    @cached_property
    def covers(self) -> Mapping[str, Letters]:
        return dict(zip(self.words, self.letters_by_word, strict=True))

    @cached_property
    def levels(self) -> Mapping[str, Level]:
        return {word: self.level(word) for word in self.words}

    @cached_property
    def following(self) -> Mapping[str, list[str]]:
        """The words that may follow each letter."""
        following: dict[str, list[str]] = defaultdict(list)
        following[ANY_LETTER] = self.words
        for word in self.words:
            following[word[0]].append(word)
        return following

    @property
    def openers(self) -> list[str]:
        """The words that may come first."""
        return self.following[self.start] if self.start else self.words

    @cached_property
    def letters_within_reach(self) -> Mapping[str, set[str]]:
        """For each letter, those in any word that a chain starting from it could come to."""
        letters = self.puzzle.letters
        endings = {first: {word[-1] for word in self.following[first]} for first in letters}
        reach = {first: set("".join(self.following[first])) for first in letters}
        for _ in letters:
            for first in letters:
                reach[first].update(*(reach[last] for last in endings[first]))
        return reach

    def letters_in_no_word(self) -> list[str]:
        holders = zip(self.needed, self.words_by_letter, strict=True)
        return [letter for letter, words in holders if not words]

    def rank(self, answer: Answer) -> tuple[Level, Level, int, Answer]:
        """Sorts answers by their rarest word, then by all their words, then by length."""
        levels = list(map(self.level, answer))
        return max(levels), sum(levels), sum(map(len, answer)), answer

    def snapshot(self, words: Iterable[str], *candidates: Candidate) -> Snapshot:
        return Snapshot((*self.played, *words), candidates=candidates)


def no_chain(problem: Problem) -> Result:
    if not problem.openers:
        return impossible(f"No playable word is left that starts with {problem.start}.")
    return impossible(
        "Each letter is in some playable word, but no chain of different words uses them all."
    )
