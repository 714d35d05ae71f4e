"""New fill-ins in the grids of the hard ones: `python -m benchmarks.crossword_siblings [SEED ...]`.

The search was tuned on seeds below 100. This takes minutes, and is not one of the suites.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from random import Random

from benchmarks.crossword import HARD_TIME_LIMIT, compare_hard
from benchmarks.crossword_cases import Case, generated
from benchmarks.harness import has_peer
from solvers import WordList, crossword
from solvers.crossword import Puzzle
from solvers.crossword.fast.choosing import WordChooser
from solvers.crossword.fast.clock import CrosswordSearch, words_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.fast.problem import problem_for
from solvers.crossword.fast.restarting_search import Engine
from solvers.crossword.puzzle import numbered

SEEDS = range(101, 107)
_RAREST_LEVEL = 50


def refilled(shape: Puzzle, seed: int) -> Puzzle:
    """The same grid, with the words or numbers of a random fill."""
    fill = _numbers if shape.words[0].isdigit() else _words
    return replace(shape, words=tuple(sorted(fill(shape, seed))))


def middle(shape: Puzzle, slots: int) -> Puzzle:
    """A smaller grid to refill: the slots nearest the centre."""

    def distance(index: int) -> float:
        row, column = shape.slots[index].cells[shape.slots[index].length // 2]
        return abs(complex(row - shape.rows / 2, column - shape.columns / 2))

    kept = sorted(range(len(shape.slots)), key=distance)[:slots]
    return replace(shape, slots=numbered([shape.slots[index].span for index in kept]))


def spoiled(puzzle: Puzzle, seed: int) -> Puzzle:
    """Swap two letters of one word, such that no solution is found."""
    random = Random(seed)
    while True:
        words = list(puzzle.words)
        letters = list(words.pop(random.randrange(len(words))))
        one, other = random.sample(range(len(letters)), 2)
        letters[one], letters[other] = letters[other], letters[one]
        trial = replace(puzzle, words=tuple(sorted([*words, "".join(letters)])))
        if crossword.solve(trial, time_limit=HARD_TIME_LIMIT).status != "solved":
            return trial


def _numbers(shape: Puzzle, seed: int) -> list[str]:
    """No number comes twice."""
    random, digits = Random(seed), sorted(set("".join(shape.words)))
    written = {cell: random.choice(digits) for cell in shape.cells}
    while True:
        words = [slot.pattern(written) for slot in shape.slots]
        repeated = [s for s, word in zip(shape.slots, words, strict=True) if words.count(word) > 1]
        if not repeated:
            return words
        written[random.choice(random.choice(repeated).cells)] = random.choice(digits)


class _AnyWord(WordChooser):
    """An autofill would put common letters at the crossings."""

    def choose(self, position: Position, slot: int) -> WordSet:
        if not (numbers := self.sample(position.candidates(slot), 1)):
            raise DeadEnd(slot)
        return 1 << numbers[0]


def _words(shape: Puzzle, seed: int) -> list[str]:
    levels = WordList.default().levels
    everyday = WordList({0: [word for word, level in levels.items() if level <= _RAREST_LEVEL]})
    search = CrosswordSearch(inf)
    problem = problem_for(replace(shape, words=()), word_list=everyday, seed=seed)
    graph = CrossingGraph(problem, search)
    return list(words_of(next(Engine(graph, search, _AnyWord(graph)).solutions())))


def _impossible(seeds: list[int]) -> Iterator[Case]:
    for case in generated():
        if not case.solvable:
            for seed in seeds:
                yield Case(f"seed {seed}", spoiled(refilled(case.puzzle, seed), seed), False)


def _look_alike(seeds: list[int]) -> Iterator[Case]:
    shapes = {case.name: case.puzzle for case in generated()}
    for shape in middle(shapes["h05"], 185), shapes["h05"]:
        for seed in seeds:
            yield Case(f"seed {seed}", refilled(shape, seed))


if __name__ == "__main__":
    seeds = list(map(int, sys.argv[1:] or SEEDS))
    compare_hard("Impossible siblings", list(_impossible(seeds)), has_peer("ortools"))
    compare_hard("Siblings with words of one length", list(_look_alike(seeds)), with_peer=False)
