"""A player's letters, judged against the words on offer.

This runs at every key press, so all the slots are sifted at once, by sets and `map`. Only a
pattern that is new, or in trouble, is looked at by itself.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, count, filterfalse, islice, repeat
from operator import contains, gt, not_
from weakref import WeakKeyDictionary

from solvers.crossword.fast.problem import Problem, word_list_for
from solvers.crossword.lettering import Lettering
from solvers.crossword.puzzle import EMPTY, Cell, Fill, Letters, Puzzle, Slot
from solvers.errors import PuzzleError
from solvers.limits import MAX_SLOTS
from solvers.text import counted, listed
from solvers.wordlist import WordList

WRONG = "x"

_MATCHES_KEPT = 4
_NO_WORD = "No listed word fits {name}: {pattern}."
_USED_UP = "Every word that fits {name} is used elsewhere."


@dataclass(frozen=True)
class Conflict:
    cells: tuple[Cell, ...]
    reason: str


class _Stock(dict[str, tuple[str, ...]]):
    """The words on offer. As a dict, it gives the first few that agree with a pattern."""

    def __init__(self, by_length: Mapping[int, Sequence[str]], known: Container[str]) -> None:
        self.known = known
        self.places: dict[str, int] = {}
        self.repeats: dict[str, list[int]] = {}
        """Where each word first comes in a puzzle's own list, and where some come again."""
        self._by_length = by_length
        self._lines: dict[int, str] = {}

    def __missing__(self, pattern: str) -> tuple[str, ...]:
        if len(self) > MAX_SLOTS:
            self.clear()
        self[pattern] = found = tuple(islice(self.matching(pattern), _MATCHES_KEPT))
        return found

    def matching(self, pattern: str) -> Iterator[str]:
        if (length := len(pattern)) not in self._lines:
            self._lines[length] = "\n".join(["", *self._by_length.get(length, ())])
        expression = "\n" + re.escape(pattern).replace(EMPTY, ".")
        return (found[0][1:] for found in re.finditer(expression, self._lines[length]))


@lru_cache(maxsize=16)
def _own_stock(words: tuple[str, ...]) -> _Stock:
    by_length: dict[int, list[str]] = defaultdict(list)
    stock = _Stock(by_length, frozenset(words))
    for index, word in enumerate(words):
        if stock.places.setdefault(word, index) == index:
            by_length[len(word)].append(word)
        else:
            stock.repeats.setdefault(word, []).append(index)
    return stock


_STOCKS: WeakKeyDictionary[WordList, _Stock] = WeakKeyDictionary()


def _stock_for(puzzle: Puzzle, word_list: WordList | None) -> _Stock:
    if puzzle.words:
        return _own_stock(tuple(puzzle.words))
    words = word_list_for(puzzle, word_list)
    return _STOCKS.setdefault(words, _Stock(words.by_length, words.scores))


class Board:
    """A puzzle with a player's letters on it."""

    def __init__(self, puzzle: Puzzle, letters: Letters, word_list: WordList | None) -> None:
        """`letters` are checked already, and include the given ones."""
        if reason := puzzle.why_unsolvable:
            raise PuzzleError(reason)
        self.slots = puzzle.slots
        self.patterns = puzzle.patterns(Lettering.of(letters).grid(puzzle.rows, puzzle.columns))
        self._puzzle = puzzle
        self._word_list = word_list
        self._stock = _stock_for(puzzle, word_list)
        self._is_open = list(map(contains, self.patterns, repeat(EMPTY)))
        self.fill: Fill = dict(compress(enumerate(self.patterns), map(not_, self._is_open)))
        self.uses = Counter(self.fill.values())

    @classmethod
    def of(cls, problem: Problem) -> "Board":
        """It accepts the same words as the problem does."""
        board = cls(problem.puzzle, problem.letters, problem.word_list)
        offered = problem.words
        board._unknown -= {word for n in offered for word in offered[n][: problem.unlisted(n)]}
        return board

    @property
    def won(self) -> bool:
        return len(self.fill) == len(self.slots) and not self.conflict_count

    @property
    def used(self) -> frozenset[int]:
        """Indexes into the puzzle's words: one for each time a listed word is in the grid."""
        places, repeats = self._stock.places, self._stock.repeats
        again = (
            index
            for word in repeats.keys() & self.uses.keys()
            for index in repeats[word][: self.uses[word] - 1]
        )
        return frozenset(map(places.__getitem__, filter(places.__contains__, self.uses))).union(
            again
        )

    def fitting(self, index: int) -> Iterator[str]:
        """The words that agree with a slot and are not used up elsewhere."""
        if (own := self.fill.get(index)) is None:
            return self._unspent(self.patterns[index])
        return iter([] if own in self._unknown or own in self._overused else [own])

    def conflicts(self) -> Iterator[Conflict]:
        for index in self._slots_with(self._hopeless):
            slot, pattern = self.slots[index], self.patterns[index]
            yield Conflict(
                slot.cells, self._hopeless[pattern].format(name=slot.name, pattern=pattern)
            )
        homes = defaultdict(list)
        for index in self._slots_with(self._overused):
            homes[self.patterns[index]].append(self.slots[index])
        for word, slots in homes.items():
            yield _used_too_often(word, slots, self._copies(word))

    @property
    def conflict_count(self) -> int:
        return len(self._slots_with(self._hopeless)) + len(self._overused)

    @property
    def wrong(self) -> Lettering:
        """`WRONG` in each cell of a conflict."""
        slots = self._slots_with(self._overused.union(self._hopeless))
        return Lettering.covering(self._puzzle, slots, WRONG) if slots else Lettering()

    def _slots_with(self, patterns: Collection[str]) -> list[int]:
        is_one = map(patterns.__contains__, self.patterns if patterns else ())
        return list(compress(count(), is_one))

    def _copies(self, word: str) -> int:
        return 1 + len(self._stock.repeats.get(word, ()))

    def _unspent(self, pattern: str) -> Iterator[str]:
        return filterfalse(self._spent.__contains__, self._stock.matching(pattern))

    @cached_property
    def _unknown(self) -> set[str]:
        """A grid without words may keep those that are given. And a player may write an ordinary
        word that the shipped list keeps out."""
        puzzle = self._puzzle
        unknown = set(filterfalse(self._stock.known.__contains__, self.uses))
        if puzzle.words or not unknown:
            return unknown
        unknown.difference_update(puzzle.patterns(puzzle.grid))
        if self._word_list is None and not puzzle.dictionary:
            return set(filterfalse(WordList.default().__contains__, unknown))
        return unknown

    @cached_property
    def _spent(self) -> set[str]:
        repeated = self._stock.repeats.keys() & self.uses.keys()
        return self.uses.keys() - {one for one in repeated if self.uses[one] < self._copies(one)}

    @cached_property
    def _overused(self) -> set[str]:
        repeated = set(compress(self.uses, map(gt, self.uses.values(), repeat(1)))) - self._unknown
        return {word for word in repeated if self.uses[word] > self._copies(word)}

    @cached_property
    def _hopeless(self) -> dict[str, str]:
        """The patterns that no word can complete, each with the reason."""
        hopeless, stock = dict.fromkeys(self._unknown, _NO_WORD), self._stock
        begun = set(compress(self.patterns, self._is_open))
        for pattern in compress(begun, map(self._spent.issuperset, map(stock.__getitem__, begun))):
            if not pattern.strip(EMPTY):
                continue
            if not (first := stock[pattern]):
                hopeless[pattern] = _NO_WORD
            elif len(first) < _MATCHES_KEPT or not any(self._unspent(pattern)):
                hopeless[pattern] = _USED_UP
        return hopeless


def _used_too_often(word: str, slots: Sequence[Slot], copies: int) -> Conflict:
    cells = tuple(dict.fromkeys(cell for slot in slots for cell in slot.cells))
    names = listed([slot.name for slot in slots])
    allowed = "once" if copies == 1 else counted(copies, "time")
    return Conflict(cells, f"{word} is at {names}, but may be used only {allowed}.")
