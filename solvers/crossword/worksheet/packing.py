"""Fit words into one box by annealing: take a few out, and put back all that will go."""

from collections.abc import Iterator, Sequence
from math import log
from random import Random

from solvers.bitsets import Bitset, lowest
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.worksheet.board import Board, Spot

_CROSSING_WORTH = 3.0
_TEMPERATURE = 1.5
_IMPATIENCE = 0.05
_FADE = 0.5
_NOISE = 6.0
_PATCH = 4
_MOST_LOST = 8
_TWICE_FIRST = 0


class Packer:
    def __init__(self, words: Sequence[str], random: Random, search: CrosswordSearch) -> None:
        self.words, self.random, self.search = words, random, search
        self.worth = {word: float(len(word)) for word in words}
        self.effort = 0

    def boards(self, board: Board, effort: float) -> Iterator[Board]:
        """Each board that the annealing moves to, until it has spent this much effort."""
        enough = self.effort + effort
        self.worth = {
            word: len(word) + _FADE * (worth - len(word)) for word, worth in self.worth.items()
        }
        missing = self._refill(board, [word for word in self.words if word not in board.placed])
        yield board
        while self.effort < enough:
            self.search.check_clock()
            self.effort += 3 + len(board.placed) // 8
            for word in missing:
                self.worth[word] += _IMPATIENCE
            trial = board.copy()
            trial.take_out(board.words_on(self._patch(board)))
            taken = [word for word in board.placed if word not in trial.placed]
            self.effort += len(taken)
            if len(taken) > _MOST_LOST:
                continue
            left = self._refill(trial, missing + taken)
            gain = self._score(trial, left) - self._score(board, missing)
            if gain > _TEMPERATURE * log(1 - self.random.random()):
                board, missing = trial, left
                yield board

    def _score(self, board: Board, missing: Sequence[str]) -> float:
        return _CROSSING_WORTH * board.crossings - sum(self.worth[word] for word in missing)

    def _patch(self, board: Board) -> Bitset:
        spot = self._any_of(board.lying)
        row, column, _, _ = board.box.span(spot, 1)
        height, width = self.random.randint(1, _PATCH), self.random.randint(1, _PATCH)
        row = max(0, row - self.random.randrange(height))
        column = max(0, column - self.random.randrange(width))
        return board.box.patch(
            row, column, min(height, board.box.rows - row), min(width, board.box.columns - column)
        )

    def _refill(self, board: Board, words: Sequence[str]) -> list[str]:
        """Put in all the words that will go, and return the others."""
        noise = self.random.random
        waiting = sorted(words, key=lambda word: -self.worth[word] - _NOISE * noise())
        while True:
            left = []
            for word in waiting:
                self.effort += 1
                once, twice = board.spots(word)
                if once:
                    self.effort += 1
                    board.put(word, self._any_of(twice or once))
                else:
                    left.append(word)
            if len(left) in (0, len(waiting)):
                return left
            waiting = left

    def _any_of(self, spots: Bitset) -> Spot:
        start = int(self.random.random() * spots.bit_length())
        return start + lowest(spots >> start)
