"""Each example does what its blurb says."""

import pytest

from solvers.crossword import EXAMPLES, STRATEGIES, grid_text, parse, solve
from solvers.crossword.checker import check
from tests.solvers.crossword.support import brute_force
from tests.support.observers import Watcher

PUZZLES = {key: parse(example.text) for key, example in EXAMPLES.items()}


@pytest.mark.parametrize("key", EXAMPLES)
def test_each_is_read_without_a_notice_and_solved(key):
    puzzle = parse(EXAMPLES[key].text)
    result = solve(puzzle)
    check(puzzle, result.grid)
    assert result.unique == (key not in ("several", "autofill"))
    assert puzzle.notices == ()


def test_five_words_in_the_slot_format():
    puzzle = PUZZLES["starter"]
    assert (len(puzzle.words), puzzle.format) == (5, "slots")


def test_a_13_by_13_with_one_solution():
    puzzle = PUZZLES["words"]
    assert (puzzle.rows, puzzle.columns, solve(puzzle).unique) == (13, 13, True)


def test_every_digit_is_crossed():
    puzzle = PUZZLES["numbers"]
    assert "".join(puzzle.words).isdigit()
    assert {len(slots) for slots in puzzle.slots_at.values()} == {2}


def test_two_solutions_that_differ():
    assert len(brute_force(PUZZLES["several"])) == 2
    assert solve(PUZZLES["several"]).differing


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_words_are_taken_back_in_a_short_trace(strategy):
    watcher = Watcher()
    result = solve(PUZZLES["undoing"], strategy=strategy, observer=watcher)
    assert brute_force(PUZZLES["undoing"]) == {tuple(result.grid)}
    assert any(step.note.startswith("Take back") for step in watcher.steps)
    assert len(watcher.steps) < 100


def test_the_grid_that_saved_games_rely_on_is_kept():
    assert grid_text(PUZZLES["undoing"]) == "_____#\n_#_#_#\n______\n_#_#_#\n_____#"


def test_an_empty_grid_with_no_words():
    puzzle = PUZZLES["autofill"]
    assert not (puzzle.words or puzzle.givens or puzzle.dictionary)
