"""A puzzle as a strategy sees it: the letters known so far, and the words on offer."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from string import ascii_uppercase, digits
from typing import NamedTuple

from solvers.bitsets import LetterIndex, letter_index
from solvers.crossword.fast.wishes import NO_WISHES, Wishes
from solvers.crossword.puzzle import Fill, Letters, Puzzle, finished
from solvers.errors import PuzzleError, TooLargeError
from solvers.limits import MEGABYTE
from solvers.wordlist import WordList

_MOST_INDEX_BYTES = 110 * MEGABYTE
_ASCII_LETTERS = ascii_uppercase + digits


class Cut(NamedTuple):
    """Which of the words of one length are on offer."""

    end: int
    """So many come before those that score too little."""
    spared: tuple[str, ...]
    """Given words that come later."""
    excluded: frozenset[str]
    """Those that come earlier, and may not be used."""


@dataclass(frozen=True)
class Problem:
    puzzle: Puzzle
    letters: Letters
    words: Mapping[int, Sequence[str]]
    """The distinct words for each length of slot, the preferred ones first."""
    repeats: Mapping[str, int]
    """How often a word may be used, where that is more than once."""
    word_list: WordList | None = None
    """Where the words come from, if this is an autofill."""
    seed: int = 0
    cuts: Mapping[int, Cut] = field(default_factory=dict)
    """For the lengths at which an autofill may not use all of `words`."""
    wishes: Wishes = NO_WISHES

    def offered(self, length: int) -> Sequence[str]:
        """The words that may be used."""
        words = self.words[length]
        if (cut := self.cuts.get(length)) is None:
            return words
        return [*cut.spared, *(word for word in words[: cut.end] if word not in cut.excluded)]

    def supply(self, length: int) -> int:
        """How many slots of this length the words can fill."""
        if cut := self.cuts.get(length):
            return cut.end + len(cut.spared) - len(cut.excluded)
        words = self.words[length]
        return sum(self.repeats.get(word, 1) for word in words) if self.repeats else len(words)

    def unlisted(self, length: int) -> int:
        """How many of `words` come before those of the word list, which lacks them."""
        listed = self.word_list.by_length.get(length, ()) if self.word_list is not None else ()
        return len(self.words[length]) - len(listed)

    def index(self, length: int) -> LetterIndex:
        """A list keeps its index from one solve to the next; given words are put before it."""
        words = self.words[length]
        if self.word_list is None:
            return letter_index(words, length)
        listed = self.word_list.letter_index(length)
        if not (unlisted := self.unlisted(length)):
            return listed
        index = letter_index(words[:unlisted], length)
        for column, listed_column in zip(index, listed, strict=True):
            for letter, having in listed_column.items():
                column[letter] = column.get(letter, 0) | having << unlisted
        return index

    @cached_property
    def demand(self) -> Counter[int]:
        """How many slots there are of each length."""
        return Counter(slot.length for slot in self.puzzle.slots)

    @cached_property
    def exact_lengths(self) -> frozenset[int]:
        """The lengths with no spare words, so that every word must go somewhere."""
        return frozenset(n for n, slots in self.demand.items() if self.supply(n) == slots)

    def require_room(self) -> None:
        """Each slot, and each letter at each position, costs the search a bit for every word."""
        letters = set[str]()
        for words in self.words.values():
            text = "".join(words)
            letters.update(_ASCII_LETTERS if text.isascii() else text)
        bits = sum(
            len(words) * (self.demand[length] + length * len(letters))
            for length, words in self.words.items()
        )
        if bits // 8 > _MOST_INDEX_BYTES:
            raise TooLargeError(
                "There are too many words, or too many different characters in them, "
                "for a grid of this size."
            )

    @cached_property
    def written(self) -> Fill:
        """The word in each slot that has all its letters."""
        return finished(self.puzzle, self.letters)


def problem_for(
    puzzle: Puzzle,
    entries: Letters | None = None,
    word_list: WordList | None = None,
    seed: int = 0,
    wishes: Wishes = NO_WISHES,
) -> Problem:
    if reason := puzzle.why_unsolvable:
        raise PuzzleError(reason)
    letters = puzzle.read_entries(entries)
    lengths = sorted({slot.length for slot in puzzle.slots})
    if puzzle.words:
        copies = Counter(puzzle.words)
        listed: dict[int, list[str]] = {length: [] for length in lengths}
        for word in copies:
            listed.get(len(word), []).append(word)
        repeats = {word: count for word, count in copies.items() if count > 1}
        return Problem(puzzle, letters, listed, repeats, seed=seed, wishes=wishes)

    # An autofill keeps the words given in full, whether or not its list knows them.
    given = set(finished(puzzle, puzzle.givens).values())
    if word_list is None and not puzzle.dictionary:
        given.update(_real_but_never_offered(finished(puzzle, letters).values()))
    word_list = word_list_for(puzzle, word_list)
    words = {length: word_list.by_length.get(length, []) for length in lengths}
    unlisted = sorted(word for word in given if word not in word_list.scores)
    for length in {len(word) for word in unlisted}:
        words[length] = [*(word for word in unlisted if len(word) == length), *words[length]]
    cuts = {
        length: cut for length in lengths if (cut := _cut(words[length], word_list, given, wishes))
    }
    return Problem(puzzle, letters, words, {}, word_list, seed, cuts, wishes)


def _real_but_never_offered(written: Iterable[str]) -> Iterator[str]:
    """A player may write an ordinary word that the crossword list keeps out."""
    offered = WordList.for_crosswords().scores
    return (word for word in written if word not in offered and word in WordList.default())


def _cut(words: Sequence[str], word_list: WordList, given: set[str], wishes: Wishes) -> Cut | None:
    """None if the wishes take nothing from these words, which are of one length."""
    if not words or not (wishes.exclude or wishes.min_score > -inf):
        return None
    scores, least, length = word_list.scores, wishes.min_score, len(words[0])
    end = bisect_right(words, -least, key=lambda word: -scores.get(word, inf))
    spared = sorted(word for word in given if len(word) == length and scores.get(word, inf) < least)
    excluded = frozenset(
        word
        for word in wishes.exclude - given
        if len(word) == length and word in scores and scores[word] >= least
    )
    return Cut(end, tuple(spared), excluded) if excluded or end + len(spared) < len(words) else None


def word_list_for(puzzle: Puzzle, word_list: WordList | None) -> WordList:
    """The list to autofill from: the caller's, else the puzzle's own, else the shipped one."""
    if word_list is not None:
        return word_list
    return puzzle.word_list or WordList.for_crosswords()
