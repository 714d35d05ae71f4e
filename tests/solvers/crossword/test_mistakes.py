"""Solving from a player's letters: who is to blame when there is no solution."""

from random import Random

import pytest

from solvers.crossword import EXAMPLES, STRATEGIES, check_entries, parse, solve
from tests.solvers.crossword.support import (
    SAMPLE,
    brute_force,
    generated,
    letters_in,
    random_puzzle,
)

each_strategy = pytest.mark.parametrize("strategy", STRATEGIES)


@each_strategy
def test_wrong_letters_are_blamed_and_marked(strategy):
    entries = {(4, 0): "p", (0, 1): "x", (2, 5): "z"}
    result = solve(parse(SAMPLE), strategy=strategy, entries=entries)
    assert (result.status, result.conflict) == ("impossible", ((0, 1), (2, 5)))
    assert result.reason == (
        "The puzzle has a solution, but not with your letters. 2 of them are wrong."
    )


def test_wrong_letters_in_an_autofill():
    puzzle = parse("_____\n_#_#_\n_____")
    result = solve(puzzle, entries=letters_in(puzzle, ["CHAIR", "A#C#U", "TQTAN"]))
    assert "your letters" in result.reason
    assert result.conflict == ((2, 1),)


@each_strategy
@pytest.mark.parametrize("typo", ["boss", "bashh"])
def test_an_impossible_puzzle_is_explained_without_the_entries(strategy, typo):
    puzzle = parse(SAMPLE.replace("bash", typo))
    bare, played = solve(puzzle), solve(puzzle, strategy=strategy, entries={(0, 1): "x"})
    assert played.reason == f"This puzzle has no solution, whatever is entered. {bare.reason}"
    assert played.conflict == bare.conflict


def test_given_letters_are_not_the_players():
    puzzle = parse("Z__\n_##\n_##\n\ncat cow")
    assert solve(puzzle, entries={(0, 0): "z", (0, 1): ""}).reason == solve(puzzle).reason


@pytest.mark.slow
@each_strategy
def test_the_blame_agrees_with_brute_force(strategy):
    seen = set()
    for seed in range(400):
        puzzle, random = random_puzzle(seed), Random(seed)
        free = [cell for cell in puzzle.cells if cell not in puzzle.givens]
        entries = {cell: random.choice("AB") for cell in free if random.random() < 0.4}
        result = solve(puzzle, strategy=strategy, entries=entries)
        if result.status == "solved":
            continue
        answers = [letters_in(puzzle, grid).items() for grid in brute_force(puzzle)]
        seen.add(bool(answers))
        assert ("your letters" in result.reason) == bool(answers)
        if answers:
            assert "spelling" not in result.reason
            assert set(result.conflict) <= entries.keys()
            kept = {item for item in entries.items() if item[0] not in result.conflict}
            assert any(kept <= answer for answer in answers)
            assert result.conflict == check_entries(puzzle, entries).wrong
    assert seen == {True, False}


def test_nobody_is_blamed_while_the_puzzle_itself_is_undecided(steady_clock):
    puzzle = generated("h05")
    entries = {puzzle.cells[0]: "7"}
    result = solve(puzzle, entries=entries, time_limit=3)
    assert (result.status, result.conflict) == ("impossible", ())
    assert "Time ran out" in result.reason and "No listed word fits" in result.reason
    assert "your letters" not in result.reason
    assert "mistake" not in check_entries(puzzle, entries, time_limit=3).reason


def test_no_time_limit_makes_it_claim_too_much(steady_clock):
    puzzle = parse(EXAMPLES["starter"].text)
    entries = letters_in(puzzle, solve(puzzle).grid) | {puzzle.cells[0]: "X"}
    results = (solve(puzzle, entries=entries, time_limit=looks / 1000) for looks in range(200))
    assert {
        ("your letters" in result.reason, "Time ran out" in result.reason, result.conflict)
        for result in results
    } == {(False, True, ()), (True, True, ()), (True, False, (puzzle.cells[0],))}
