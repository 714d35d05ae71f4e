"""How likely a partial fill is to grow into the solution, when no word is spare."""

from collections import Counter
from collections.abc import Sequence
from math import lgamma, log
from operator import getitem

from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.lexicon import Column, LetterSet
from solvers.crossword.fast.position import Position

_SMOOTHING = 0.2
"""How much of a letter's share at one position is taken from its share in the whole list."""
_MOST_REMEMBERED = 200_000


class Likelihood:
    """Words seldom agree on a rare letter by chance, so each that do are evidence for a fill."""

    def __init__(self, graph: CrossingGraph) -> None:
        puzzle = graph.problem.puzzle
        counts = Counter("".join(puzzle.words))
        overall = {bit: counts[letter] / counts.total() for letter, bit in graph.alphabet.items()}
        kinds = [
            tuple(sorted((graph.lengths[slot], at) for slot, at in puzzle.slots_at[cell]))
            for cell in graph.crossings
        ]
        shares = {
            (length, at): _shares(column, len(lexicon.words), overall)
            for length, lexicon in graph.lexicons.items()
            for at, column in enumerate(lexicon.columns)
        }
        distinct = set(kinds)
        of_kind = {
            kind: _Surprise([shares[end] for end in kind], _MOST_REMEMBERED // len(distinct))
            for kind in distinct
        }
        self._surprises = [of_kind[kind] for kind in kinds]
        self.logs = [0.0, *map(log, range(1, len(puzzle.words) + 1))]
        """The logarithm of each size of slot; a closed one counts for nothing."""

    def of(self, position: Position) -> float:
        """A logarithm: of the ways to go on, each weighed by the rarity of its crossings."""
        logs = self.logs
        ways = sum(map(logs.__getitem__, position.sizes))
        surprise = sum(map(getitem, self._surprises, position.letters))
        # Of the n ** n ways to give n slots a word each, n! use no word twice.
        left = map(int.bit_count, position.unused.values())
        return ways + surprise + sum(lgamma(n + 1) - n * logs[n] for n in left)


class _Surprise(dict[LetterSet, float]):
    """For a crossing: the logarithm of the odds against a word's having one of these letters."""

    def __init__(self, ends: Sequence[dict[LetterSet, float]], room: int) -> None:
        self._ends, self._room = ends, room

    def __missing__(self, letters: LetterSet) -> float:
        if len(self) >= self._room:
            self.clear()
        odds = [
            1 / sum(share for letter, share in shares.items() if letter & letters)
            for shares in self._ends
        ]
        self[letters] = surprise = log(sum(odds) / len(odds))
        return surprise


def _shares(column: Column, words: int, overall: dict[LetterSet, float]) -> dict[LetterSet, float]:
    shares = {letter: _SMOOTHING * share for letter, share in overall.items()}
    for letter, having in column.parts:
        shares[letter] += (1 - _SMOOTHING) * having.bit_count() / words
    return shares
