"""A puzzle as a strategy sees it: the letters known so far, and the words on offer."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase, digits

from solvers.bitsets import LetterIndex, letter_index
from solvers.crossword.fast.wishes import Words
from solvers.crossword.puzzle import EMPTY, Letters, Puzzle
from solvers.errors import PuzzleError, TooLargeError
from solvers.limits import MEGABYTE
from solvers.wordlist import UNGRADED, Level, WordList

_MOST_INDEX_BYTES = 110 * MEGABYTE
_ASCII_LETTERS = ascii_uppercase + digits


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
    excluded: frozenset[str] = frozenset()
    """Those of `words` that an autofill may not use."""
    unlike: tuple[Words, ...] = ()
    """Fills to show only if there is no other, the latest last."""

    def offered(self, length: int) -> Sequence[str]:
        """The words that may be used."""
        words = self.words[length]
        return [word for word in words if word not in self.excluded] if self.excluded else words

    def supply(self, length: int) -> int:
        """How many slots of this length the words can fill."""
        words = self.words[length]
        if self.repeats:
            return sum(self.repeats.get(word, 1) for word in words)
        return len(words) - sum(len(word) == length for word in self.excluded)

    def index(self, length: int) -> LetterIndex:
        """A list keeps its index from one solve to the next; given words are put before it."""
        words = self.words[length]
        if self.word_list is None:
            return letter_index(words, length)
        listed = self.word_list.letter_index(length)
        if not (unlisted := len(words) - len(self.word_list.by_length.get(length, ()))):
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
    def level_counts(self) -> Mapping[int, Mapping[Level, int]]:
        """For each length, how many words there are at each level, the commonest first."""
        if self.word_list is None or not self.word_list.graded:
            return {length: {UNGRADED: len(words)} for length, words in self.words.items()}
        return {
            length: _count_levels(words, self.word_list.levels)
            for length, words in self.words.items()
        }


def _count_levels(words: Sequence[str], levels: Mapping[str, Level]) -> Counter[Level]:
    def level_of(word: str) -> Level:
        return levels.get(word, 0)  # a word that only the puzzle knows comes first

    counts: Counter[Level] = Counter()
    while (start := counts.total()) < len(words):
        level = level_of(words[start])
        counts[level] = bisect_right(words, level, lo=start, key=level_of) - start
    return counts


def problem_for(
    puzzle: Puzzle,
    entries: Letters | None = None,
    word_list: WordList | None = None,
    seed: int = 0,
    exclude: frozenset[str] = frozenset(),
    unlike: tuple[Words, ...] = (),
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
        return Problem(puzzle, letters, listed, repeats, seed=seed, unlike=unlike)

    word_list = word_list_for(puzzle, word_list)
    words = {length: word_list.by_length.get(length, []) for length in lengths}
    given = set(given_words(puzzle))
    unlisted = sorted(word for word in given if word not in word_list)
    for length in {len(word) for word in unlisted}:
        words[length] = [*(word for word in unlisted if len(word) == length), *words[length]]
    excluded = frozenset(
        word for word in exclude - given if len(word) in words and word in word_list
    )
    return Problem(puzzle, letters, words, {}, word_list, seed, excluded, unlike)


def word_list_for(puzzle: Puzzle, word_list: WordList | None) -> WordList:
    """The list to autofill from: the caller's, else the puzzle's own, else the shipped one."""
    if word_list is not None:
        return word_list
    return puzzle.word_list or WordList.for_crosswords()


def given_words(puzzle: Puzzle) -> list[str]:
    """Words given in full. An autofill keeps them, whether or not its list knows them."""
    patterns = (slot.pattern(puzzle.givens) for slot in puzzle.slots)
    return [pattern for pattern in patterns if EMPTY not in pattern]
