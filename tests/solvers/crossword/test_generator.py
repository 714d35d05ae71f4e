import os
import subprocess
import sys

import pytest

from solvers import PuzzleError
from solvers.crossword import KINDS, SIZES, generate, solve
from solvers.crossword.checker import check


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", SIZES)
def test_a_generated_puzzle_is_symmetric_and_has_one_solution(size, kind):
    for seed in range(3):
        puzzle = generate(seed, size, kind)
        result = solve(puzzle, strategy="backtrack" if size < 9 else "fast")
        assert result.unique
        check(puzzle, result.grid)
        assert {(size - 1 - row, size - 1 - col) for row, col in puzzle.cells} == set(puzzle.cells)
        assert min(map(len, puzzle.words)) >= 3
        assert "".join(puzzle.words).isdigit() == (kind == "numbers")


@pytest.mark.slow
def test_a_seed_gives_the_same_puzzle_in_any_process():
    script = "from solvers.crossword import *; print(*generate(1, 9, 'words').words)"
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert tuple(printed.split()) == generate(1, 9, "words").words != generate(2, 9, "words").words
    assert generate(1, 5, "numbers").words[:3] == ("322", "327", "445")


@pytest.mark.slow
def test_a_generated_puzzle_is_fit_for_breakfast():
    """Unchecked, these seeds would give SLAVE, PENES, ANAL and RECTA."""
    words = {word for seed in (15, 18, 21, 25) for word in generate(seed, 5).words}
    assert words.isdisjoint({"SLAVE", "PENES", "ANAL", "RECTA"})


@pytest.mark.parametrize("arguments", [(1, 6, "words"), (1, 5, "runes"), ("one", 5, "words")])
def test_bad_requests_are_refused(arguments):
    with pytest.raises(PuzzleError):
        generate(*arguments)
