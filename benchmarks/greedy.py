"""Choose the greedy strategy's weights: which come nearest to the fewest words?"""

from itertools import cycle
from pathlib import Path
from statistics import mean

from solvers import WordList, letterboxed
from solvers.letterboxed import Weights
from solvers.letterboxed.fast.playable_words import vocabulary
from solvers.letterboxed.fast.problem import Problem
from solvers.letterboxed.greedy import Greedy
from solvers.search import Search

_BOARDS = 200


def run(data: Path | None) -> None:
    training, held_out = _boards(0), _boards(_BOARDS)
    grid = [
        Weights(coverage / 10, rarity / 10, (10 - coverage - rarity) / 10)
        for coverage in range(0, 11, 2)
        for rarity in range(11 - coverage)
        if coverage + rarity >= 7
    ]
    ranked = sorted((_excess(training, weights), weights) for weights in grid)
    print(
        f"\nGreedy: mean words beyond the fewest, on {_BOARDS} random boards and {_BOARDS} others"
    )
    for place, (excess, weights) in enumerate(ranked, start=1):
        if place <= 5 or weights in (Weights(), Weights(1, 0, 0)):
            print(
                f"  {place:>2} of {len(grid)}  {tuple(weights)}  {excess:.3f}  "
                f"{_excess(held_out, weights):.3f}{'  the default' * (weights == Weights())}"
            )


def _boards(first_seed: int) -> list[tuple[Problem, int]]:
    """Random boxes of every difficulty, each with its fewest words."""
    seeds = range(first_seed, first_seed + _BOARDS)
    boxes = map(letterboxed.random_puzzle, seeds, cycle(letterboxed.DIFFICULTIES))
    return [
        (Problem(box, vocabulary(box, None)), len(letterboxed.solve(box).solutions[0]))
        for box in boxes
    ]


def _excess(boards: list[tuple[Problem, int]], weights: Weights) -> float:
    def excess(problem: Problem, fewest: int) -> int:
        answer = Greedy(problem, weights, Search()).solve() or ()
        letterboxed.check(problem.puzzle, answer, WordList.default())
        return len(answer) - fewest

    return mean(excess(*board) for board in boards)
