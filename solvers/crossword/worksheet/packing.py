"""Fit words into one box by annealing: take a few out, and put back all that will go."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum, log
from random import Random

from solvers.bitsets import Bitset, lowest
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.worksheet.board import Board, Box, Placed, Spot

# A board's score is in letters: a word that is left out costs its length, to begin with.
_CROSSING_WORTH = 2.0
_CLEAR_CELL_WORTH = 0.35
_IMPATIENCE = 0.02
"""What a word gains in worth with each move that it waits, so that hard words get their turn."""
_TEMPERATURE = 1.5
_ORDER_NOISE = 6.0
_MOST_CHOSEN = 3
_MOST_CUT_OFF = 15
_USUAL_LENGTH = 9
_CELLS_THAT_DOUBLE_THE_EFFORT = 2500


class Packer:
    """Its effort counts the words tried, put in and taken out, weighted as their time is."""

    def __init__(self, words: Sequence[str], random: Random, search: CrosswordSearch) -> None:
        self.words = words
        self.effort = 0.0
        self._random, self._search = random, search
        self._length_factor = max(1, sum(map(len, words)) / len(words) / _USUAL_LENGTH)
        self._worth = {word: float(len(word)) for word in words}

    def fresh(self, box: Box) -> Board:
        """Again and again, put in the worthiest word that will go."""
        board, waiting = Board.of(box, {}), self._by_worth(self.words)
        while word := next((word for word in waiting if self._put(board, word, {})), None):
            self._search.check_clock()
            waiting.remove(word)
        return board

    def boards(self, board: Board, effort: float) -> Iterator[Board]:
        """The board filled up, then each that the annealing moves to within this much effort."""
        enough, random = self.effort + effort, self._random
        # What was hard in the last box may be so again.
        self._worth = {word: (len(word) + worth) / 2 for word, worth in self._worth.items()}
        missing = self._refill(board, [word for word in self.words if word not in board.placed], {})
        yield board
        while self.effort < enough:
            self._search.check_clock()
            for word in missing:
                self._worth[word] += _IMPATIENCE
            trial, placed = board.copy(), list(board.placed)
            chosen = dict.fromkeys(random.choices(placed, k=random.randint(1, _MOST_CHOSEN)))
            taken = trial.take_out(list(chosen), _MOST_CUT_OFF)
            self._spend(board, 3 + len(placed) / 10 + len(taken or ()))
            if taken is None:
                continue
            left = self._refill(trial, missing + taken, board.placed)
            gain = self._score(trial, left) - self._score(board, missing)
            if gain > _TEMPERATURE * log(1 - random.random()):
                board, missing = trial, left
                yield board

    def _spend(self, board: Board, effort: float) -> None:
        bulk = 1 + board.box.stride**2 / _CELLS_THAT_DOUBLE_THE_EFFORT
        self.effort += effort * self._length_factor * bulk

    def _score(self, board: Board, missing: Sequence[str]) -> float:
        score = _CROSSING_WORTH * board.crossings + _CLEAR_CELL_WORTH * board.clear.bit_count()
        # Unlike `sum`, `fsum` rounds alike in every version of Python.
        return score - fsum([self._worth[word] for word in missing])

    def _by_worth(self, words: Sequence[str]) -> list[str]:
        worth, noise = self._worth, self._random.random
        return sorted(words, key=lambda word: -worth[word] - _ORDER_NOISE * noise())

    def _refill(self, board: Board, words: list[str], before: Mapping[str, Placed]) -> list[str]:
        """Put in all the words that will go, and return the others."""
        waiting, failures = self._by_worth(words), 0
        while failures < len(waiting):
            word = waiting.pop(0)
            if self._put(board, word, before):
                failures = 0
            else:
                failures += 1
                waiting.append(word)
        return waiting

    def _put(self, board: Board, word: str, before: Mapping[str, Placed]) -> bool:
        """If it can, not where it was before, and across several words."""
        once, twice = board.spots(word)
        self._spend(board, 2.5 if once else 1)
        if once:
            elsewhere = ~(1 << before[word].spot) if word in before else -1
            board.put(word, self._any_of(twice & elsewhere or once & elsewhere or once))
        return bool(once)

    def _any_of(self, spots: Bitset) -> Spot:
        start = int(self._random.random() * spots.bit_length())
        return start + lowest(spots >> start)
